#!/bin/sh
# usage: examples/pictures.sh FOLDER
# Draws the README's pictures there. Not the one from Blender, which pictures/scene.sh renders,
# nor studio.png, a screenshot of the island of seed 7 with relief.land=0.5 and relief.summit=240.
set -eu

mkdir -p -- "$1"
CDPATH='' cd -- "$1"
beta-world --seed gargamel --at -4,-2 --size 12x12 | grid-render --view isometric --scale 2 >beta.png
orebound-world --seed ksdyfnwt | grid-render --scale 0.3 --no-legend >island.png
civ-world --seed 1991 | grid-render --scale 12 --no-legend >civ.png
maze-world --seed 42 --size 29x18 | grid-render --route --scale 24 --no-legend >maze.png
