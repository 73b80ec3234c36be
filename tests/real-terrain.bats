#!/usr/bin/env bats
# What surveyed ground needs: it has voids, tall mountains, oblong cells and no sea round it.

load helpers
load grids

# ground WxD CELL EXPRESSION
ground() {
    head -c $((${1%x*} * ${1#*x} * 4)) /dev/zero | from-raw --size "$1" --cell-size "$2" |
        grid-calc "height = $3"
}

HOLE='sqrt(-1)'

@test "grid-mend carries a slope across a void of any size, and changes nothing else" {
    ground 300x200 67x93 '900 + 3 * x - 2 * z' |
        grid-calc 'was = height' 'void = abs(x - 150) + abs(z - 90) < 70 || x * z % 97 == 1' \
            'void = void && min(x, z, 299 - x, 199 - z) > 0' "height = void ? $HOLE : was" >holed.wp
    is_true 'count(missing(height)) > 9000' <holed.wp
    grid-mend holed.wp | is_true 'count(missing(height)) + count(!void && height != was) == 0 &&
        highest(abs(height - was)) < 0.5'
}

@test "grid-mend does not dam a gorge" {
    ground 60x60 30 "abs(x - 30) < 8 && abs(z - 30) < 8 ? $HOLE : 20 * abs(x - 30) + z" |
        grid-mend | flood | is_true 'highest(filled - height) < 1 && at(height, 30, 30) < 60'
}

@test "grid-mend --inner leaves the holes that reach the edge" {
    grid 4x4 nan 2 2 2 nan 2 nan 2 2 2 2 2 2 2 2 2 >holed.wp
    same "$(grid-mend holed.wp | values)" '2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2'
    same "$(grid-mend --inner holed.wp | values)" '-9999 2 2 2 -9999 2 2 2 2 2 2 2 2 2 2 2'
}

@test "grid-mend takes any layer, and refuses one with no ground" {
    grid 3x1 4 nan 8 | grid-calc 'wet = height / 2' >holed.wp
    same "$(grid-mend --layer wet holed.wp | values wet)" '2 3 4'
    grid 2x1 nan nan >empty.wp
    refused 1 'every cell of "height" is missing' 'grid-mend empty.wp'
}

@test "erode wears the edge of an inland tile as deeply as the ground within" {
    ground 256x256 4 '1500 + 150 * noise(90) + 20 * noise(25)' |
        grid-calc 'inside = min(x, z, 255 - x, 255 - z)' | erode --maps >worn.wp
    is_true 'mean(wear) > 10' <worn.wp
    is_true 'sum(wear * (inside == 0)) / count(inside == 0) >
        0.85 * sum(wear * (inside == 12)) / count(inside == 12)' <worn.wp
}

@test "climate, snow and trees reach as far up a tall mountain as up a low one" {
    local rise
    for rise in 200 2000; do
        ground 200x200 "$((rise / 50))" "700 + $rise * x / 199" | biomes >"$rise.wp"
        is_true 'mean(temperature * (x < 20)) > 3 * mean(temperature * (x >= 180))' <"$rise.wp"
        is_true 'count(biome == "snow" && x < 110) == 0 && count(biome == "snow") > 4000' <"$rise.wp"
        flood "$rise.wp" | trees --density 0.2 | to-tsv trees | sort -gk 5 | tail -n 1 |
            awk -v rise="$rise" '{ share = ($5 - 700) / rise } END { exit share < 0.45 || share > 0.68 }'
    done
    flood 2000.wp | trees --tree-line 92..108 | to-tsv trees | sort -gk 5 | tail -n 1 |
        awk '{ y = $5 } END { exit y < 750 || y > 808 }'
}

@test "cells that are not square are drawn in proportion" {
    local view
    ground 40x30 10x25 'x * z' >deep.wp
    to-raw height deep.wp |
        from-raw --size 40x30 --cell-size 0.01 --origin 7,60.15 --units degrees >north.wp
    for view in '--view shade' '--layer height'; do
        # shellcheck disable=SC2086 # an option and its value
        set -- $view --scale 2 --no-legend
        grid-render "$@" deep.wp >deep.png
        same "$(png_size deep.png)" 80x150
        grid-render "$@" north.wp >north.png
        [[ $(png_size north.png) == 80x12[01] ]]
    done
}
