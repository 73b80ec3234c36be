#!/usr/bin/env bats
# The general tools that crop, join, pick, resize, scale, compare and show.

load helpers
load grids
load chunks

names() {
    grid-sum | cut -d' ' -f2 | xargs
}

@test "a crop takes the layers, tables and places of its rectangle" {
    isle | grid-crop --at 2,0 --size 2x2 >part.wp
    same "$(values <part.wp)" "3 90 7 8"
    same "$(values biome <part.wp)" "1 2 1 1"
    same "$(rows trees <part.wp)" 3,1,oak
    same "$(rows huts <part.wp)" 1,0
    same "$(grid-info depot part.wp)" 1,3
    same "$(isle | grid-crop --at 3,1 | values)" "8 12"
}

@test "a crop keeps its place on the map" {
    same "$(hills 9x9 | grid-crop --at 2,3 --size 4x4 | to-asc | grep corner | xargs)" \
        "xllcorner 504 yllcorner 904"
}

@test "a crop of tiles cuts through them, in 2D and 3D, and keeps the world's coordinates" {
    window 2 2 6 4 | grid-crop --at 3,4 --size 3x1 >part.wp
    same "$(values biome <part.wp)" "43 44 45"
    same "$(to-raw blocks part.wp | numbers u1)" "3 4 4 4 5 4"
    same "$(rows wells <part.wp)" 4,4
}

@test "a crop outside the world, or of layers on two grids, is refused" {
    isle >isle.wp
    refused 1 'which is 4x3 cells at 0,0' 'grid-crop --at 1,1 --size 4x1 isle.wp'
    refused 1 'reaches outside' 'grid-crop --at -1,0 isle.wp'
    printf '%s\n' 'grid a u8 1x1 +1' 'agrid b u8 2x1 +2' 'bbset k v' | stream >two.wp
    refused 1 'drop one with grid-pick' 'grid-crop two.wp'
}

@test "a built maze is cropped by its blocks, and its parts join again" {
    maze-world --seed 7 --size 4x3 --origin 100,64,-20 >maze.wp
    grid-crop --size 9x13 maze.wp >west.wp 2>said
    grep -q 'left out "cells"' said
    same "$(names <west.wp)" blocks
    grid-crop --at 109,-20 maze.wp >east.wp
    grid-join east.wp west.wp | to-npy --layer blocks | cmp - <(to-npy --layer blocks maze.wp)
}

@test "four windows join to the same world as one, halo and all, from files or from a pipe" {
    window 0 0 6 4 >whole.wp
    window 4 2 2 2 >d.wp
    window 0 2 4 2 >c.wp
    window 2 0 4 2 >b.wp
    window 0 0 4 2 >a.wp
    grid-join d.wp a.wp c.wp b.wp | grep -av '^step' | cmp - whole.wp
    cat b.wp d.wp a.wp c.wp | grid-join | grep -av '^step' | cmp - whole.wp
}

@test "Beta windows join to the blocks and the save of one run, and crop back to themselves" {
    beta-world --seed 404 --at -1,0 --size 3x2 >whole.wp
    beta-world --seed 404 --at -1,0 --size 1x2 >west.wp
    beta-world --seed 404 --at 0,0 --size 2x2 >east.wp
    grid-join east.wp west.wp >joined.wp
    grid-diff whole.wp joined.wp
    to-mcr one whole.wp
    to-mcr two joined.wp
    diff -r one two
    grid-crop --at 0,0 whole.wp | grid-diff east.wp
    same "$(grid-crop --at -3,5 --size 7x20 whole.wp | to-raw blocks | wc -c)" $((7 * 20 * 128))
}

@test "windows that leave a gap, or are of different worlds, are refused" {
    window 0 0 2 2 >a.wp
    window 4 0 2 2 >far.wp
    window 2 0 2 4 >long.wp
    window 2 0 2 2 | sed 's/^set seed 7/set seed 8/' >other.wp
    isle >isle.wp
    refused 1 'do not fit together at 2,0' 'grid-join a.wp far.wp | grid-sum'
    refused 1 'do not fit together at 0,2' 'grid-join a.wp long.wp | grid-sum'
    refused 1 'one has seed 7, and another 8' 'grid-join a.wp other.wp'
    refused 1 'cannot be joined to one in one piece' 'grid-join a.wp isle.wp'
    refused 1 'cut short' 'head -c -11 a.wp | grid-join - a.wp | grid-sum'
}

@test "overlapping crops join to the world that they came from" {
    isle >whole.wp
    grid-crop --at 1,0 whole.wp >east.wp
    grid-crop --at 0,1 --size 2x2 whole.wp >south-west.wp
    grid-crop --size 1x1 whole.wp >corner.wp
    grid-join east.wp south-west.wp corner.wp >joined.wp
    same_world joined.wp <whole.wp
}

@test "maps that leave a gap join with missing cells" {
    marked | grid-crop --size 1x1 >a.wp
    marked | grid-crop --at 1,1 --size 1x1 >b.wp
    same "$(grid-join a.wp b.wp | values)" "1 -9999 -9999 6"
}

@test "a layer with no place joins a map of its size, and takes its cells" {
    hills 4x3 >hills.wp
    marked | grid-pick --rename height=mask >mask.wp
    grid-join hills.wp mask.wp >both.wp
    same "$(names <both.wp)" "height mask"
    to-asc --layer mask both.wp | has '^cellsize 2'
    grid 1x1 5 >dot.wp
    refused 1 'has no origin to place it' 'grid-join hills.wp dot.wp'
    refused 1 'one part has cells of 2x2 and another of 4x2' \
        'grid-resize --size 2x3 hills.wp | grid-join hills.wp -'
}

@test "an edited picture of a class layer replaces it, and keeps its classes" {
    isle >isle.wp
    to-png --layer biome --bits 8 isle.wp | from-png --layer biome --keep-type --cell-size 2 |
        grid-scale --layer biome --to 2..0 --type u8 | grid-join isle.wp - >edited.wp
    run -1 grid-diff --only height,biome isle.wp edited.wp
    same "$output" 'layer biome: 3 of 12 values differ, by up to 2; first at 0,0: reef and snow'
}

@test "grid-pick keeps, drops and renames, and a layer takes its description along" {
    same "$(isle | grid-pick --keep biome,trees | names)" "biome trees"
    same "$(isle | grid-pick --drop paint,paint-under,paint-blend,huts | names)" "height biome trees"
    isle | grid-pick --keep height --rename biome=height,height=old >swapped.wp
    same "$(values <swapped.wp)" "$(isle | values biome)"
    grid-info swapped.wp | grep 'layer *height' | has '3 classes'
    same "$(isle | grid-pick --keep paint --rename biome=paint,paint=biome | values paint)" \
        "$(isle | values biome)"
}

@test "grid-pick works tile by tile, and keeps the halo" {
    window 0 0 4 2 | grid-pick --drop blocks --rename biome=zone >picked.wp
    same "$(names <picked.wp)" "zone wells"
    same "$(grep -ac ' halo$' picked.wp)" 1
    same "$(grep -a '^about' picked.wp)" 'about zone unit=zone'
}

@test "a world whose tiles are all left empty is in one piece" {
    { printf '%s\n' 'grid a u8 1x1 +1' 'awindow 0,0 2x2' && chunk 0 0; } | stream >both.wp
    same "$(grid-pick --keep a both.wp | grid-crop | values a)" 97
}

@test "grid-pick refuses a name that is not there, and rules at odds" {
    isle >isle.wp
    refused 1 'no layer or table "hieght"' 'grid-pick --drop hieght isle.wp | grid-sum'
    refused 2 'named twice' 'grid-pick --drop height --rename height=h isle.wp'
    refused 2 'both be renamed "a"' 'grid-pick --rename height=a,biome=a isle.wp'
    refused 2 'takes OLD=NEW' 'grid-pick --rename height isle.wp'
    refused 2 'nothing to do' 'grid-pick isle.wp'
}

@test "resizing to the same size changes nothing" {
    isle >isle.wp
    for method in nearest linear cubic; do
        grid-resize --size 4x3 --method $method isle.wp >resized.wp
        same_world resized.wp <isle.wp
    done
}

@test "resizing keeps 16-bit precision, and never mixes classes" {
    same "$(grid 2x2 65533 65535 65533 65535 | grid-resize --size 3x2 --align corners | values)" \
        "65533 65534 65535 65533 65534 65535"
    same "$(isle | grid-resize --size 8x3 | values paint | cut -d' ' -f1-8)" "0 0 0 0 0 0 4 4"
}

@test "resizing keeps the ground's size: metres stay, and cells are counted anew" {
    isle | grid-resize --longest 12 >fine.wp
    grid-info fine.wp | has 'height *f32 12x9, in m, cells of 0.666'
    same "$(rows trees <fine.wp)" "7,1,oak 1,5,spruce"
    same "$(rows huts <fine.wp)" "10,1 4,7"
    same "$(grid-info depot fine.wp)" 5,3
}

@test "holes keep their shape and do not spread" {
    same "$(grid 2x1 4 nan | grid-resize --size 4x1 | values)" "4 4 -9999 -9999"
}

@test "tiles are resized into one piece, and volumes by whole columns" {
    window 2 2 4 2 >window.wp
    grid-pick --drop blocks window.wp | grid-resize --size 2x1 --method nearest >small.wp
    same "$(values biome <small.wp)" "33 35"
    same "$(rows wells <small.wp)" "0,0 1,0"
    same "$(grid-resize --size 2x3 window.wp | to-raw blocks | numbers u1)" "3 2 3 3 3 3 5 2 5 3 5 3"
    refused 1 'the limits are' "$(with_little_memory) grid-resize --longest 1000000 small.wp"
}

@test "a resized Beta world or built maze can still be exported" {
    beta-world --seed 404 --size 2x2 | grid-resize --longest 8 >small.wp
    to-schem small.wp | gzip -t
    grid-render small.wp >biomes.png
    same "$(maze-world --seed 7 --size 2x2 | grid-resize --longest 18 | grid-sum | cut -d' ' -f2-)" \
        'blocks u8 18x18x5'
}

@test "resizing is the same on every path" {
    hills 50x40 >hills.wp
    same_on_every_path 'grid-resize --size 31x97 hills.wp'
    grid-resize --size 31x97 hills.wp | grid-sum | golden grid/resize
}

@test "grid-scale maps the layer's own range, or a given one, and the sea follows" {
    same "$(grid 3x1 10 nan 30 | grid-scale --to 1..0 | values)" "1 -9999 0"
    same "$(grid 3x1 10 20 30 | grid-scale --from 0..20 --to 0..2 | values)" "1 2 3"
    same "$(grid 3x1 10 20 30 | grid-scale --from 0..20 --to 0..2 --clamp | values)" "1 2 2"
    same "$(grid 2x1 7 7 | grid-scale --to 3..9 | values)" "3 3"
    same "$(isle | grid-scale --from 0..1 --to 10..13 | grid-info sea-level)" 16
}

@test "grid-scale changes type, in tiles too" {
    window 0 0 4 2 | grid-scale --layer biome --from 0..1 --to 0..100 --type u16 >scaled.wp
    same "$(to-raw biome scaled.wp | numbers u2)" "0 100 1000 1100 200 300 1200 1300"
    same "$(grid 2x1 1.4 nan | grid-scale --type u8 --nodata 9 | to-raw height | numbers u1)" "1 9"
}

@test "grid-scale refuses what it would have to guess or lose" {
    isle >isle.wp
    window 0 0 2 2 >window.wp
    grid 2x1 1 nan >holed.wp
    refused 1 'holds classes' 'grid-scale --layer biome --to 0..1 isle.wp'
    refused 1 'give its range with --from' 'grid-scale --layer biome --to 0..1 window.wp'
    refused 1 'type u8 cannot hold 300' 'grid-scale --to 0..300 --type u8 isle.wp'
    refused 1 'has missing cells' 'grid-scale --type u8 holed.wp'
    refused 1 'and so be missing' 'grid-scale --type u8 --nodata 1 holed.wp'
    refused 2 'two different ends' 'grid-scale --from 1..1 --to 0..1 isle.wp'
}

@test "grid-diff tells where layers first differ, how many do, and by how much" {
    grid 3x2 1 2 3 4 5 nan >a.wp
    grid 3x2 1 2 3 4.5 3 6 >b.wp
    run -1 grid-diff a.wp b.wp
    same "$output" 'layer height: 3 of 6 values differ, by up to 2; first at 0,1: 4 and 4.5'
    run -1 grid-diff --tolerance 2 a.wp b.wp
    same "$output" 'layer height: 1 of 6 values differ; first at 2,1: missing and 6'
}

@test "grid-diff tells of tables, settings, shapes and what one side lacks" {
    isle >a.wp
    isle 8 | grid-pick --drop paint-under | grid-crop --size 4x2 >b.wp
    run -1 grid-diff a.wp b.wp
    golden grid/diff <<<"$output"
    grid-diff --only sea-level,family a.wp b.wp
    refused 1 'neither world has a layer, table or setting "hieght"' 'grid-diff --only hieght a.wp b.wp'
}

@test "grid-diff gives places in tiles as the world's x, y and z" {
    window 2 4 4 2 >a.wp
    grid-scale --layer blocks --from 0..4 --to 0..4 --clamp a.wp >b.wp
    run -1 grid-diff a.wp b.wp
    same "$output" 'layer blocks: 6 of 16 values differ, by up to 1; first at 2,1,5: 5 and 4'
    run -1 grid-diff a.wp <(window 2 4 2 2)
    same "$output" 'window: 4x2 at 2,4 and 2x2 at 2,4'
}

@test "grid-diff sees the names of classes, where both layers have them and a cell uses them" {
    named() { printf '%s\n' "about kind $1" 'grid kind u8 3x1 +3' && bytes 0 1 1; }
    named classes=air,stone,gold | stream >stone.wp
    run -1 grid-diff --tolerance 5 stone.wp <(named classes=air,tnt | stream)
    same "$output" 'layer kind: 2 of 3 values differ; first at 1,0: stone and tnt'
    named classes=air,stone,iron | stream | grid-diff stone.wp
    named unit=m | stream | grid-diff stone.wp
}

@test "grid-sum --names covers the names of classes and columns, and changes no other line" {
    isle >isle.wp
    sed 's/reef,beach/ree,fbeach/; s/spruce,oak/spruce,elm/; s/huts 2 x:u8 z:u8/huts 2 z:u8 x:u8/' \
        isle.wp >other.wp
    same "$(grid-sum other.wp)" "$(grid-sum isle.wp)"
    grid-sum --names isle.wp >isle.sums
    same "$(grid-sum --names other.wp | grep -vxFf isle.sums | cut -d' ' -f2 | xargs)" 'biome trees huts'
    same "$(grep height isle.sums)" "$(grid-sum isle.wp | grep height)"
}

@test "grid-diff goes through a batch" {
    { isle 1 && isle 2 && isle 3; } >a.wp
    { isle 1 && isle 5; } >b.wp
    run -1 grid-diff a.wp b.wp
    same "$output" $'world 2: setting seed: 2 and 5\nworld 3: only in the first'
}

@test "a row that lies nowhere is refused" {
    { printf '%s\n' 'grid a u8 1x1 +1' 'atable t 1 x:f32 z:f32 +8' && floats nan 0; } | stream >lost.wp
    for tool in grid-crop 'grid-resize --size 2x2' grid-join 'to-tmx --layer a'; do
        refused 1 'row 1 of table "t" has no finite x and z' "$tool lost.wp"
    done
}

@test "grid-show fits the terminal, two pixels to a character, with north at the top" {
    printf '%s\n' 'reef #0000FF' 'beach #FFFF00' 'snow #FFFFFF' >palette
    isle | grid-pick --keep biome >isle.wp
    grid-show --palette palette --columns 4 isle.wp | tr '\033' E | golden grid/show
    same "$(hills 40x30 | grid-show --layer height | wc -l)" 30
    same "$(hills 40x30 | grid-show --layer height --rows 6 | head -n 1 | grep -o ▀ | wc -l)" 16
    grid-show --palette palette --colours 256 --columns 4 isle.wp | has '38;5;21m'
}

@test "grid-show shows each world of a batch, with its seed made harmless" {
    same "$({ isle 1 && isle '%1B[2J'; } | grid-show --layer biome | grep '^seed' | tr '\n' ' ')" \
        'seed 1 seed \x1b[2J '
}

@test "grid-probe gives a cell's numbers exactly, its classes by name, and nothing for a missing value" {
    printf '\1\2\3\4\5\6' | from-raw --size 3x2 --type u8 | grid-calc 'third = x == 0 ? sqrt(-1) : height / 3' >six.wp
    same "$(grid-probe --at 1,1 six.wp | cut -f 1,2 | sort | xargs)" 'height 5 layer value third 1.6666666'
    grid-probe --at 0,1 six.wp | grep -x $'third\t\t'
    refused 1 'no flat layer has a cell at 3,0' 'grid-probe --at 3,0 six.wp'
    same "$(beta-world --seed 1 --at -2,-2 --size 4x4 --biomes | grid-probe --at -20,17 | sed 1d | cut -f 2)" \
        "$(beta-seek --seeds 1..1 --show 'biome(-20,17)' | cut -f 2)"
}
