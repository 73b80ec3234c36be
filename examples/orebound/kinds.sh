#!/bin/sh
# usage: examples/orebound/kinds.sh > kinds.png
# Draws three seeds of each kind of land on one sheet. It needs ImageMagick's montage.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

for seed in 1 2 3; do
    for recipe in volcano atoll fjords canyon delta inland; do
        orebound-world --recipe $recipe --seed $seed >"$folder/land.wp"
        grid-render --no-legend --scale 0.125 "$folder/land.wp" >"$folder/$seed-$recipe.png"
        set -- "$@" "$folder/$seed-$recipe.png"
    done
done
montage "$@" -tile 6x -geometry +2+2 -strip +dither -colors 255 png8:-
