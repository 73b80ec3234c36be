#!/usr/bin/env bats
# The folders for game engines. tests/consumers/convert.bats checks their weight maps.

load helpers
load grids

# sample FILE INDEX: one 16-bit sample.
sample() {
    numbers u2 -j $((2 * $2)) -N 2 <"$1"
}

@test "each engine gets its files, the numbers to type, and tables in its own axes" {
    for engine in unity unreal terrain3d; do
        isle | to-engine --engine $engine $engine
        (cd $engine && LC_ALL=C ls && tail -n +1 README.txt trees.csv huts.csv markers.csv) |
            golden engine/$engine
    done
}

@test "Unity's heights run from the south, and a sample is 1/65536 of the range" {
    isle | to-engine --engine unity --range 0..128 out
    same "$(wc -c <out/height.raw)" $((2 * 33 * 33))
    same "$(sample out/height.raw 0)" $((9 * 512))
    same "$(sample out/height.raw $((33 * 33 - 1)))" $((90 * 512))
    same "$(png_size out/splat-1.png)" 32x32
}

@test "Unreal's heights run from the north, over whole components" {
    hills 120x50 | to-engine --engine unreal oblong
    same "$(png_size oblong/height.png)" 127x64
    isle | to-engine --engine unreal --range 0..128 out
    same "$(from-png out/height.png | grid-crop --at 126,0 --size 1x1 | values)" $((90 * 512))
    same "$(png_size out/weight-04-snow.png)" "$(png_size out/height.png)"
}

@test "a map that already has a legal size keeps its very samples" {
    hills 40x30 >hills.wp
    to-engine --engine terrain3d --range -40..90 out hills.wp
    from-raw --size 256x256 --type u16 out/height.r16 | grid-crop --size 40x30 |
        to-raw height --type u16 >corner.r16
    to-raw height --type u16 --range -40..90 hills.wp | cmp - corner.r16
    hills 127x127 >square.wp
    to-engine --engine unreal --range -128..128 square square.wp
    to-png --range -128..127.99609375 square.wp | cmp - square/height.png
}

@test "Terrain3D gets whole regions, over which the map's edges go on" {
    grid 3x2 10 15 20 30 35 40 | to-engine --engine terrain3d --range 0..65535 --samples 301 out 2>said
    grep -q 'R16 Size *512 x 256' out/README.txt
    same "$(for at in 0 511 $((255 * 512)) $((256 * 512 - 1)); do sample out/height.r16 $at; done | xargs)" \
        '10 20 30 40'
    same "$(png_size out/colour.png)" 512x256
    grep -q 'takes a vertex spacing of 0.25 to 100 m' said
}

@test "Godot is told to keep each table as it is" {
    isle | to-engine --engine terrain3d out
    same "$(grep -lx 'importer="keep"' out/* | xargs)" \
        'out/huts.csv.import out/markers.csv.import out/trees.csv.import'
}

@test "Terrain3D's control map holds base, overlay and blend" {
    isle | to-engine --engine terrain3d out
    row=$((8 + 256 * 4))
    same "$(tail -c $((256 * row - 8)) out/control.exr | numbers u4 -N 16)" \
        "0 0 0 $((4 << 27 | 2 << 22 | 55 << 14))"
}

@test "cells in degrees become metres, and square ones for Terrain3D" {
    marked | to-raw height |
        from-raw --size 4x3 --units degrees --cell-size 0.001 --origin 7,60.0015 >north.wp
    to-engine --engine terrain3d out north.wp
    grep -q 'Vertex Spacing *55.597' out/README.txt
    grep -q 'the first 4 x 5 samples' out/README.txt
}

@test "a whole island goes out with its paint, its water and all its tables" {
    orebound-world --seed 7 --preview >island.wp
    to-engine --engine unity out island.wp
    same "$(cd out && echo *.png *.raw)" \
        "colour.png normal.png occlusion.png splat-0.png splat-1.png splat-2.png splat-3.png height.raw water-level.raw"
    for table in trees rocks nodes roads places; do
        same "$(wc -l <out/$table.csv)" "$(to-tsv $table island.wp | wc -l)"
    done
}

@test "a bridge goes out with both its ends on the ground" {
    {
        printf '%s\n' 'about height cell=10' 'grid height f32 2x2 +16'
        floats 1 2 3 4
        echo 'table bridges 1 x0:f32 z0:f32 x1:f32 z1:f32 y:f32 width:f32 +24'
        floats 5 5 15 15 3 6
    } | stream | to-engine --engine terrain3d out
    same "$(xargs <out/bridges.csv)" 'id,x,y,z,x1,y1,z1,width 0,0.000,1.000,0.000,10.000,4.000,10.000,6'
}

@test "tiles share their edges and one range, and join up to the whole terrain" {
    hills 65x65 >hills.wp
    to-engine --engine unity whole hills.wp
    to-engine --engine unity --tiles 2 cut hills.wp
    for tile in 0_0 0_1 1_0 1_1; do
        from-raw --size 65x65 --type u16 whole/height.raw |
            grid-crop --at $((32 * ${tile%_*})),$((32 * ${tile#*_})) --size 33x33 |
            to-raw height --type u16 | same_bytes cut/height_$tile.raw
    done
    grep -q 'Terrain Size *X 64, Y [0-9.]*, Z 64' cut/README.txt
    isle | to-engine --engine unity --tiles 3 isle
    same "$(png_size isle/splat-1_2_2.png) $(png_size isle/normal_0_1.png)" '32x32 33x33'
    refused 2 'leave out --tiles' 'to-engine --engine terrain3d --tiles 2 out hills.wp'
    refused 1 'give fewer' 'to-engine --engine unity --tiles 5 --samples 4097 out hills.wp'
}

@test "Unreal's tiles count from the north-west" {
    isle | to-engine --engine unreal --tiles 2 --range 0..128 out
    same "$(from-png out/height_x1_y0.png | grid-crop --at 126,0 --size 1x1 | values)" $((90 * 512))
    same "$(from-png out/weight-02-rock_x0_y0.png | grid-crop --at 126,0 --size 1x64 | values)" \
        "$(from-png out/weight-02-rock_x1_y0.png | grid-crop --at 0,0 --size 1x64 | values)"
}

@test "the occlusion map is dark in a pit, and white on the plain" {
    grid 5x5 9 9 9 9 9 9 9 9 9 9 9 9 0 9 9 9 9 9 9 9 9 9 9 9 9 | to-engine --engine terrain3d out
    same "$(from-png out/occlusion.png | grid-crop --at 0,0 --size 1x1 | values)" 255
    (($(from-png out/occlusion.png | grid-crop --at 2,2 --size 1x1 | values) < 20))
}

@test "a terrain that is too large for Unity is reported" {
    floats 0 1 2 20000 | from-raw --size 2x2 --cell-size 150000 | to-engine --engine unity out 2>said
    grep -q '100000 m a side' said
    grep -q '10000 m in height' said
}

@test "the folder is the same on every path" {
    isle >isle.wp
    same_on_every_path 'to-engine --engine unreal --replace out isle.wp && cat out/*'
}

@test "a failed export leaves nothing" {
    isle >isle.wp
    mkdir empty && cd empty
    refused 1 'cut short' 'head -c -11 ../isle.wp | to-engine --engine unity out'
    refused 1 'several worlds' 'cat ../isle.wp ../isle.wp | to-engine --engine unity out'
    refused 1 'cannot write' 'ulimit -f 8; to-engine --engine unity --samples 513 out ../isle.wp'
    refused 2 'takes one of 33, 65' 'to-engine --engine unity --samples 512 out ../isle.wp'
    refused 2 'give --engine' 'to-engine out ../isle.wp'
    [[ -z $(ls -A) ]]
}

@test "an earlier export is replaced only when asked, and only by a whole one" {
    isle | to-engine --engine unity assets/land/
    touch assets/land/height.raw.meta
    cp -r assets before
    hills 9x9 >hills.wp
    refused 1 'is not empty' 'to-engine --engine unity assets/land hills.wp'
    refused 1 'cut short' 'head -c -11 hills.wp | to-engine --engine unity --replace assets/land'
    diff -r assets before
    to-engine --engine unity --replace assets/land hills.wp
    run ! cmp -s assets/land/height.raw before/land/height.raw
    [[ -e assets/land/height.raw.meta ]]
}

@test "class names stay text in files' names and in tables" {
    {
        printf '%s\n' 'grid height u8 2x2 +4' 'abcdabout biome classes=../up' 'grid biome u8 2x2 +4'
        bytes 0 0 0 0
        echo 'table signs 1 x:u8 z:u8 words:u8:a%2C"b" +3'
        bytes 0 0 0
    } | stream | to-engine --engine unreal out
    [[ -e out/weight-00----up.png ]]
    same "$(tail -n 1 out/signs.csv)" '0,0.0,0.0,9700.0,"a,""b"""'
}

@test "a terrain with nothing to stand on is refused" {
    grid 2x2 nan nan nan nan >void.wp
    refused 1 'every cell of "height" is missing' 'to-engine --engine unity out void.wp'
    grid 3x1 1 2 3 >line.wp
    refused 1 'at least 2x2 cells' 'to-engine --engine unity out line.wp'
}
