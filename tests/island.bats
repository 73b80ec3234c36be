#!/usr/bin/env bats
# The island's land, from noise to rivers, and its whole pipeline.

load helpers
load grids

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    export BENCHED=$PWD/benched.wp ISLAND=$PWD/island.wp DRAINED=$PWD/drained.wp
    orebound-world --seed ksdyfnwt >"$ISLAND"
    orebound-world --seed 7 --size 700x500 --until benches >"$BENCHED"
    erode "$BENCHED" | biomes | flood | flow --river-area 4000 >"$DRAINED"
}

# column LAYER TYPE: that layer of standard input, a sample a line.
column() {
    to-raw "$1" | od -An -v -t"$2" -w"${2#?}"
}

# cells LAYER VALUE: how many cells of a layer of bytes hold the value.
cells() {
    to-raw "$1" | tr -dc "\\$(printf %03o "$2")" | wc -c
}

mean() {
    awk '{ sum += $1 } END { printf "%.2f\n", sum / NR }'
}

holds() {
    awk "BEGIN { exit !($1) }" || { echo "not so: $1" && false; }
}

@test "each stage gives its golden" {
    noise orebound --seed 7 --size 700x500 | tee noise.wp | grid-sum | golden island/noise
    relief noise.wp | grid-sum | golden island/relief
    relief --latitude 0.5 noise.wp | grid-sum | golden island/latitude
    grid-sum "$BENCHED" | golden island/benches
    erode "$BENCHED" | tee eroded.wp | grid-sum | golden island/erode
    biomes eroded.wp | grid-sum | golden island/biomes
    shores "$DRAINED" | grid-sum | golden island/shores
    rivers "$DRAINED" | grid-sum | golden island/rivers
    rivers --waterfalls --fall-slope 10 --fall-height 0.5 "$DRAINED" | grid-sum | golden island/falls
    noise field --layer ore "$BENCHED" | grid-sum | golden island/field
}

@test "the whole island and its preview give their goldens, as generator 1" {
    same "$(grid-info generator "$ISLAND")" 1
    grid-sum "$ISLAND" | golden island/whole
    orebound-world --seed ksdyfnwt --preview | grid-sum | golden island/preview
}

@test "the land is the same on any threads and vectors" {
    same_on_every_path 'orebound-world --seed 7 --size 650x610 --until flood |
        flow --river-area 4000 | shores | rivers --waterfalls'
}

@test "an island in a batch is the same as alone" {
    same "$(orebound-world --seeds 4..5 --size 200x150 | grid-sum | sed '/^world/d')" \
        "$(for seed in 4 5; do orebound-world --seed $seed --size 200x150 | grid-sum; done)"
}

@test "the border is sea, however much land is asked for" {
    noise orebound --seed 1 --size 90x60 | relief --land 0.9 --bays 8 | column height f4 |
        awk '(NR <= 90 || NR > 90 * 59 || NR % 90 < 2) && $1 >= 0 { exit 1 } $1 > 0 { land++ }
             END { exit land < 2000 }'
}

@test "relief gives the summit, share of land and sea level asked for" {
    noise orebound --seed 1 --size 300x300 | relief --summit 50 --land 0.3 --sea-level 10 >isle.wp
    same "$(grid-info sea-level isle.wp)" 10
    read -r top share < <(column height f4 <isle.wp |
        awk '$1 > top { top = $1 } $1 > 10 { land++ } END { print top, land / NR }')
    holds "$top > 59.5 && $top <= 60 && $share > 0.29 && $share < 0.33"
}

@test "the temperature falls by 0.75 to the summit, and with a latitude towards the north" {
    noise orebound --seed 1 --size 200x200 --temperature 0.8 --temperature-spread 0 >even.wp
    same "$(relief even.wp | column temperature f4 | sort -g | sed -n '1p; $p' | xargs printf '%.2f ')" \
        '0.05 0.80 '
    relief --latitude 0.4 even.wp | column temperature f4 >rows
    same "$(head -n 200 rows | mean) $(tail -n 200 rows | mean)" '0.60 1.00'
}

@test "the preview has its hills in the same places, and no survey" {
    orebound-world --seed ksdyfnwt --preview >preview.wp
    run ! grep -q '^step *survey' <(grid-info preview.wp)
    likeness=$(paste <(column height f4 <preview.wp) \
        <(grid-pick --keep height "$ISLAND" | grid-resize --size 176x176 | column height f4) |
        awk '{ a += $1; b += $2; aa += $1 * $1; bb += $2 * $2; ab += $1 * $2 }
             END { print (NR * ab - a * b) / sqrt((NR * aa - a * a) * (NR * bb - b * b)) }')
    holds "$likeness > 0.96"
}

@test "the example island is close to the figures that its makers give" {
    read -r _ buildable biomes nodes trees commonest _ cap \
        < <("$ROOT/examples/orebound/figures.sh" ksdyfnwt | sed 1d)
    holds "${buildable%\%} >= 45 && ${buildable%\%} <= 58 && $biomes >= 26"
    holds "$nodes >= 34 && $nodes <= 44 && $trees >= 12000 && $trees <= 21000"
    same "$commonest $cap" 'spruce snow'
}

@test "lakes survive erosion" {
    before=$(orebound-world --seed ksdyfnwt --until benches | flood | cells water 2)
    holds "$(cells water 2 <"$ISLAND") > 0.7 * $before && $before > 10000"
}

@test "a slope is cliff from 37 degrees" {
    for rise in 0.74:0 0.77:12; do
        # shellcheck disable=SC2046 # one value a word
        same "$(grid 4x3 $(awk "BEGIN { for (i = 0; i < 12; i++) print i % 4 * ${rise%:*} }") |
            biomes | cells biome 5)" "${rise#*:}"
    done
}

@test "low ground is beach only beside the sea" {
    # shellcheck disable=SC2046 # one value a word
    grid 200x1 $(seq 200 | awk '{ print NR <= 50 ? -1 : 0.2 }') | flood --sea-level 0 | biomes |
        column biome u1 >row
    same "$(sed -n 51p row | xargs)" 4
    run -1 grep -w 4 <(tail -n 100 row)
}

@test "shelves leave ground for trees high in the ranges" {
    orebound-world --seed ksdyfnwt --until benches >benched.wp
    high_trees() {
        erode --shelves "$1" benched.wp | biomes | flood | depot | trees | to-tsv trees |
            awk 'NR > 1 && $5 > 60' | wc -l
    }
    holds "$(high_trees 0.4) > 5 * $(high_trees 0)"
}

@test "shores change only what is near water, and a dry climate has no wetland" {
    run ! cmp -s <(to-raw biome "$DRAINED") <(shores "$DRAINED" | to-raw biome)
    same "$(shores --reach 0 --ring 0 "$DRAINED" | to-raw biome | sha)" "$(to-raw biome "$DRAINED" | sha)"
    same "$(shores --damp 1 "$DRAINED" | to-raw biome | tr -dc '\012-\014' | wc -c)" 0
}

@test "waterfalls are off by default, and listed when asked for" {
    refused 1 waterfalls "to-tsv waterfalls '$ISLAND'"
    orebound-world --seed ksdyfnwt --waterfalls --until rivers | to-tsv waterfalls >falls
    same "$(sed -n 1p falls | xargs)" 'x z y drop width flow'
    awk 'NR > 1 && $4 < 2 { exit 1 } END { exit NR < 2 }' falls
}

@test "noise field adds only the climate that is missing" {
    hills 60x40 | noise field --layer moisture --mean 0.2 --spread 0.05 >dry.wp
    noise field dry.wp >whole.wp
    same "$(column moisture f4 <whole.wp | mean)" 0.20
    holds "$(column temperature f4 <whole.wp | mean) > 0.05"
    same "$(noise field whole.wp | grid-sum)" "$(grid-sum whole.wp)"
    run ! cmp -s <(hills 60x40 | noise field --seed 1 | to-raw moisture) \
        <(hills 60x40 | noise field --seed 2 | to-raw moisture)
}

@test "any heightmap goes from benches to a picture: tiny, level, holed or all missing" {
    for map in '1x1 5' '1x3 1 2 3' '3x1 1 2 3' '2x2 0 0 0 0' '3x2 1 nan 3 -0 5 nan' '2x1 nan nan'; do
        # shellcheck disable=SC2086 # a size and its values
        grid $map | benches | erode | biomes | flood | flow | shores | rivers | grid-render >map.png
        png_size map.png
    done
}

@test "cells in degrees give the same slopes as in metres" {
    ramp() {
        printf 'ncols 3 nrows 2 xllcorner 7 yllcorner 59.999 cellsize 0.001\n0 %s %s 0 %s %s\n' \
            "$1" $((2 * $1)) "$1" $((2 * $1)) | from-asc --units degrees | biomes | cells biome 5
    }
    # At 60 degrees north such a cell is 55.6 m wide, and 37 degrees is a rise of 41.9 m.
    same "$(ramp 41) $(ramp 43)" '0 6'
}

@test "a missing layer is named with the stage that makes it" {
    refused 1 'run flood first' "rivers '$BENCHED'"
    refused 1 'run flow first' "flood '$BENCHED' | rivers"
    refused 1 'run biomes first' "flood '$BENCHED' | shores"
    refused 1 'no layer "height"' 'maze-grow --seed 1 | erode'
    grid 2x1 1 nan >holed.wp
    refused 1 'run noise field first' 'relief holed.wp'
    refused 1 'has missing cells' 'noise field holed.wp | relief'
    refused 2 '--period shapes one field' 'noise field --period 9 holed.wp'
    refused 2 'would replace the ground' 'noise field --layer height holed.wp'
}

@test "absurd heights, classes out of range and rivers that lead nowhere are refused" {
    grid 2x1 1 3e38 >absurd.wp
    refused 1 'import them as no-data' 'erode absurd.wp'
    drained() {
        {
            for layer in height filled; do echo "grid $layer f32 2x1 +8" && floats 1 1; done
            echo 'grid flow u32 2x1 +8' && bytes 9 0 0 0 9 0 0 0
            echo 'grid water u8 2x1 +2' && bytes "$1" 3
            echo 'grid direction u8 2x1 +2' && bytes "$2" "$3"
        } | stream >drained.wp
    }
    drained 3 0 4
    refused 1 'round a loop or off the map' 'rivers drained.wp'
    drained 3 0 0
    refused 1 'round a loop or off the map' 'rivers drained.wp'
    drained 3 0 77
    refused 1 'round a loop or off the map' 'rivers drained.wp'
    drained 9 0 255
    refused 1 '"water"' 'rivers drained.wp'
}
