#!/bin/sh
# usage: examples/pictures/scene.sh PICTURE.png
# Renders the README's first picture. Needs Blender and pngquant, and a few minutes.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

orebound-world --seed 7 | to-glb --scene >"$scratch/island.glb"
blender -b --factory-startup --python-exit-code 1 -P "$(dirname "$0")/scene.py" -- \
    "$scratch/island.glb" "$scratch/full.png" 1715,100,1765 1290,-30,1270 1200 24 >"$scratch/log"
pngquant --nofs --strip --force --output "$1" "$scratch/full.png"
