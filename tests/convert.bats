#!/usr/bin/env bats
# The converters, by themselves. tests/consumers/convert.bats reads their files with other tools.

load helpers
load grids

# npy DICTIONARY: the header of a .npy file.
npy() {
    printf '\223NUMPY\001\000'
    bytes $((${#1} + 1)) 0
    echo "$1"
}

# asc HEADER-LINE...: a file with those lines, after two that say it is 2x1.
asc() {
    printf '%s\n' 'ncols 2' 'nrows 1' "$@"
}

@test "bare samples of every type and byte order come back as they went" {
    marked | grid-scale --to 0..127 --type u8 | grid-scale --type f32 >small.wp
    for type in u8 i8 u16 i16 u32 i32 f32 f64; do
        for order in little big; do
            to-raw height --type $type --byte-order $order small.wp |
                from-raw --size 4x3 --type $type --byte-order $order | same_world small.wp
        done
    done
}

@test "bare samples run west to east from the north, in the byte order asked for" {
    same "$(marked | to-raw height --type u16 | numbers u2)" "1 2 3 900 5 6 7 8 9 10 11 12"
    same "$(grid 2x1 1 900 | to-raw height --type u16 --byte-order big | numbers u1)" "0 1 3 132"
    same "$(bytes 255 254 | from-raw --size 1x1 --type i16 --byte-order big | values)" -2
}

@test "a range spans the whole type, and every 16-bit sample survives the way in and out" {
    same "$(bytes 0 51 255 | from-raw --size 3x1 --type u8 --range -10..40 | values)" "-10 0 40"
    { echo 'ncols 256 nrows 256 xllcorner 0 yllcorner 0 cellsize 1' && seq 0 65535; } | from-asc |
        to-raw height --type u16 >all.r16
    from-raw --size 256x256 --type u16 --range -31.5..612 all.r16 |
        to-raw height --type u16 --range -31.5..612 | cmp - all.r16
}

@test "values beyond a range are held to its ends, and counted" {
    grid 3x1 -5 5 50 | to-raw height --type u8 --range 0..10 >out 2>said
    same "$(numbers u1 <out)" "0 128 255"
    grep -q 'leaves out 2 of the values' said
}

@test "values that the type cannot hold are refused, with a range that would do" {
    grid 2x1 -3.5 140.2 >in.wp
    refused 1 'give --range, such as -4..141' 'to-raw height --type u16 in.wp'
    refused 2 'a low end and a higher one' 'to-raw height --range 5..5 in.wp'
    refused 2 'not a value of type u8' 'to-raw height --type u8 --nodata -1 in.wp'
}

@test "a no-data sample is a missing cell on the way in, and is written back on the way out" {
    bytes 7 255 | from-raw --size 2x1 --type u8 --nodata 255 >in.wp
    same "$(to-raw height --nodata -9999 in.wp | numbers f4)" "7 -9999"
    same "$(to-raw height --type u8 in.wp | numbers u1)" "7 255"
    grid 2x1 1 nan >holed.wp
    refused 1 'has missing cells; give --nodata' 'to-raw height --type u8 holed.wp'
}

@test "to-raw writes tile after tile without the halo, and each world of a batch in turn" {
    same "$({ window 2 0 4 2 && window 0 0 2 2; } | to-raw biome | numbers u1)" \
        "2 3 12 13 4 5 14 15 0 1 10 11"
}

@test "a tile without the layer is blank in every export" {
    { printf '%s\n' 'window 0,0 4x2' 'tile 0,0 2x2' 'end tile' && chunk 2 0; } | stream >gap.wp
    same "$(to-raw biome --nodata 99 gap.wp | numbers u1)" "99 99 99 99 2 3 12 13"
    same "$(values biome <gap.wp)" "0 0 2 3 0 0 12 13"
}

@test "a short or overlong file is refused with both lengths" {
    refused 1 'has 23 bytes of samples, but 4x3 of 16 bits take 24' \
        'head -c 23 /dev/zero | from-raw --size 4x3 --type u16 | grid-info'
    refused 1 'has 70000 bytes of samples, but 4x3 of 32 bits take 48' \
        'head -c 70000 /dev/zero | from-raw --size 4x3'
    refused 1 'has over' 'from-raw --size 4x3 /dev/zero'
    refused 1 'has 100 bytes, but an SRTM tile has 2884802' 'head -c 100 /dev/zero | from-hgt'
    asc 'xllcorner 0 yllcorner 0 cellsize 1' 1 >short.asc
    refused 1 'has 1 values, but ncols 2 and nrows 1 call for 2' 'from-asc short.asc'
    refused 1 'has 3 values' '{ cat short.asc; echo 2 3; } | from-asc'
    marked | to-npy >whole.npy
    refused 1 'has 47 bytes of samples, but 4x3 of 32 bits take 48' 'head -c -1 whole.npy | from-npy'
    marked | to-png >whole.png
    refused 1 'cut short' 'head -c -1 whole.png | from-png'
}

@test "sizes past the limits are refused before any memory is taken" {
    little=$(with_little_memory)
    refused 1 'the limits are' "$little from-raw --size 100000x100000"
    refused 1 'the limits are' "$little echo ncols 99999 nrows 99999 | from-asc"
    refused 1 'has 1 values' \
        "$little echo ncols 20000 nrows 20000 xllcorner 0 yllcorner 0 cellsize 1 5 | from-asc"
    npy "{'descr': '<f4', 'fortran_order': False, 'shape': (99999, 99999)}" >huge.npy
    refused 1 'the limits are' "$little from-npy huge.npy"
}

@test "an import takes what its format lacks as options" {
    bytes 1 2 | from-raw --size 2x1 --type u8 --layer mask --keep-type --cell-size 67x93 \
        --origin 500,-20 --sea-level 1.5 >in.wp
    grid-info in.wp | golden convert/options
    refused 2 'give --size' 'from-raw'
    refused 2 'a length such as 30' 'from-raw --size 1x1 --cell-size 0'
    refused 2 'a name of letters' 'from-raw --size 1x1 --layer "a b"'
    refused 2 'needs --cell-size, and --origin' 'printf abcd | from-raw --size 1x1 --units degrees'
}

@test "an ASCII grid keeps every bit, its place, its cell size and its no-data value" {
    hills 40x30 | grid-scale --to -1e-7..3e9 >wide.wp
    to-asc wide.wp | from-asc | grid-diff wide.wp
    hills 40x30 >hills.wp
    to-asc hills.wp | from-asc | grid-diff hills.wp
    asc 'xllcorner 7.25' 'yllcorner 43.65' 'dx 0.1' 'dy 0.3' 'NODATA_value -1.0' '0.1 -1' |
        from-asc | to-asc >again.asc
    asc 'xllcorner 7.25' 'yllcorner 43.65' 'dx 0.1' 'dy 0.3' 'NODATA_value -1.0' '0.1 -1' |
        diff - again.asc
}

@test "an ASCII grid reads the same however it was saved" {
    asc 'xllcorner 100' 'yllcorner 200' 'cellsize 10' '1.5 -2' | from-asc >clean.wp
    for text in \
        '\357\273\277NCOLS 2\r\nNROWS 1\r\nXLLCORNER 100\r\nYLLCORNER 200\r\nCELLSIZE 10\r\n1.5 -2' \
        '\n\ncellsize\t10\nnrows 1\nncols 2.0\nxllcenter 105\nyllcenter 205\n\n+15e-1\n-2.\n\n' \
        'ncols 2\rnrows 1\rxllcorner 100\ryllcorner 200\rdx 10\rdy 10\r 1.500000000000000000 -2\r'; do
        printf '%b' "$text" | from-asc | same_bytes clean.wp
    done
}

@test "an ASCII grid's no-data value is known at any precision" {
    place='xllcorner 0 yllcorner 0 cellsize 1'
    for pair in '-3.4028234663852886e+38 -3.4028235e38' '-1.7976931348623157e308 -1.7976931348623157e+308' \
        'nan NaN'; do
        same "$(asc "$place" "nodata_value $pair 4" | from-asc | to-raw height --nodata 9 | numbers f4)" "9 4"
    done
}

@test "a faulty ASCII grid is refused with its line and cause" {
    place='xllcorner 0 yllcorner 0 cellsize 1'
    check() {
        asc "${@:2}" >bad.asc
        refused 1 "$1" 'from-asc bad.asc'
    }
    check 'bad.asc:4: "1,5m" is not a number; put spaces' "$place" '1,5m 2'
    check 'bad.asc:5: "inf" is not a number' "$place" 1 inf
    check 'bad.asc:4: 1e39 is too large' "$place" '1e39 2'
    check 'bad.asc:3: "title" is not a key' 'title hills'
    check 'bad.asc:3: ncols is given twice' 'NCOLS 2'
    check 'bad.asc:3: cellsize has no value' cellsize '1 2'
    check 'no cellsize line' 'xllcorner 0 yllcorner 0' '1 2'
    check 'cellsize must be above 0' 'xllcorner 0 yllcorner 0 cellsize -1' '1 2'
    check 'both xllcorner and xllcenter' "$place" 'xllcenter 3' '1 2'
    refused 1 'UTF-16' 'printf "\377\376n\0c\0" | from-asc'
    refused 1 'no ncols line' 'from-asc'
}

@test "cells in degrees are told from cells in metres, and the user has the last word" {
    asc 'xllcorner 7 yllcorner 60 cellsize 0.001' '1 2' >globe.asc
    from-asc globe.asc | grid-info | has '0.001 degrees'
    from-asc --units metres globe.asc | grid-info | has 'cells of 0.001 m'
    from-asc --cell-size 30 globe.asc | grid-info | has 'cells of 30 m$'
    asc 'xllcorner 0 yllcorner 0 cellsize 0.05' '1 2' | from-asc | grid-info | has '0.05 m'
    asc 'xllcorner 380000 yllcorner 60 cellsize 0.05' '1 2' | from-asc | grid-info | has '0.05 m'
}

@test "cells that could be either metres or degrees are not guessed in silence" {
    asc 'xllcorner 7 yllcorner 60 cellsize 0.25' '1 2' >coarse.asc
    from-asc coarse.asc 2>said | grid-info | has 'cells of 0.25 m'
    grep -q 'give --units' said
    from-asc --units degrees coarse.asc 2>said | grid-info | has '0.25 degrees'
    [[ ! -s said ]]
}

@test "an SRTM tile is big-endian, has voids, and is placed by its name" {
    { bytes 1 2 128 0 255 245 && head -c $((2884802 - 6)) /dev/zero; } >s05w072.SRTMGL3.hgt
    from-hgt s05w072.SRTMGL3.hgt >tile.wp
    same "$(grid-crop --size 3x1 tile.wp | to-raw height --nodata -9999 | numbers f4)" "258 -9999 -11"
    grid-info tile.wp | has 'degrees, origin -72.00041666666.*,-3.99958333333'
    from-hgt --tile S05W072 <s05w072.SRTMGL3.hgt | to-asc | cmp - <(to-asc tile.wp)
    from-hgt <s05w072.SRTMGL3.hgt 2>said | grid-info | has 'cells of 92.66'
    grep -q 'give --tile' said
    refused 2 'such as N43E007' 'from-hgt --tile N95E007'
}

@test "whole numbers go into a PNG as they stand, and come back" {
    marked >in.wp
    to-png in.wp 2>said | from-png | grid-diff in.wp
    [[ ! -s said ]]
    same "$(window 0 0 4 2 | to-png --layer biome --bits 8 | from-png | values)" "0 1 2 3 10 11 12 13"
}

@test "other heights are stretched over a PNG, and the range that it tells brings them back" {
    hills 40x30 >in.wp
    to-png in.wp >out.png 2>said
    same "$(cat said)" 'to-png: black and white stand for --range -31..69'
    from-png --range -31..69 out.png | grid-diff --tolerance 0.0008 in.wp
    from-png --range -31..69 out.png | to-png --range -31..69 | cmp - out.png
}

@test "missing cells stay missing through a PNG" {
    for row in '0 nan 7' '3 nan 7' '-1 nan 0.5'; do
        same "$(grid 3x1 "$row" | to-png | from-png | to-raw height --nodata -1 | numbers f4 |
            awk '{ print ($1 >= 0), $2, ($3 >= 0) }')" "1 -1 1"
    done
    grid 2x1 0 nan | to-png --nodata 0 2>said >/dev/null
    grep -q 'not transparent' said
}

@test "a damaged PNG, or another kind of file, is refused" {
    marked | to-png >whole.png
    { head -c 50 whole.png && printf X && tail -c +52 whole.png; } >damaged.png
    refused 1 'is a damaged PNG' 'from-png damaged.png'
    refused 1 'is not a PNG' 'echo GIF89a | from-png'
}

@test "a NumPy array keeps its type and every bit" {
    hills 40x30 >in.wp
    to-npy in.wp | from-npy | grid-diff in.wp
    bytes 255 255 255 255 | from-raw --size 1x1 --type u32 --keep-type >wide.wp
    same "$(to-npy wide.wp | from-npy --keep-type | values)" 4294967295
}

@test "a NumPy header may have its keys in any order, and its samples in either" {
    same "$({ npy '{"shape":(2,3),"fortran_order":True,"descr":">u2"}' &&
        bytes 0 1 0 4 0 2 0 5 0 3 1 0; } | from-npy | values)" "1 2 3 4 5 256"
}

@test "a NumPy file that is no grid of numbers is refused" {
    check() {
        npy "$2" >bad.npy
        refused 1 "$1" 'from-npy bad.npy'
    }
    check "holds type '|O'" "{'descr': '|O', 'fortran_order': False, 'shape': (1, 1)}"
    check 'has shape (4,)' "{'descr': '<f4', 'fortran_order': False, 'shape': (4,)}"
    check 'has shape (2, 2, 3)' "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2, 3)}"
    check 'has shape (0, 2)' "{'descr': '<f4', 'fortran_order': False, 'shape': (0, 2)}"
    check 'with no "shape"' "{'descr': '<f4', 'fortran_order': False}"
    refused 1 'not a .npy file' 'echo PK | from-npy'
}

@test "an export of tiles is in one piece, and remembers where the window was" {
    window 2 4 4 2 | to-asc --layer biome | golden convert/window.asc
}

@test "a Tiled map has its tileset beside it, and tables as objects" {
    mkdir maps
    isle | to-tmx --tile-size 8 --tileset maps/tiles.png >maps/isle.tmx
    same "$(png_size maps/tiles.png)" 24x8
    sed 's/"zlib">.*</"zlib"></' maps/isle.tmx | golden convert/isle.tmx
    run ! grep -q '<object' <(isle | to-tmx --no-objects)
}

@test "a mesh has a vertex for each cell and no triangle at a hole" {
    isle | to-glb --colour height | sha | golden convert/isle.glb.sha
    grid 3x2 1 2 nan 4 5 6 | to-glb | tail -c 24 | numbers u4 >indices
    same "$(cat indices)" "0 3 1 1 3 4"
    grid 2x1 1 2 >line.wp
    refused 1 'no mesh to make' 'to-glb line.wp'
}

@test "odd text stays text in a Tiled map and a mesh" {
    isle '<a%20b="c">&%0A%FF\%01é' >odd.wp
    to-tmx odd.wp | has -F 'value="&#60;a b=&#34;c&#34;&#62;&#38;&#10;�\�é"'
    to-glb odd.wp | has -aF '"terrain <a b=\u0022c\u0022>&\u000a�\u005c\u0001é"'
}

@test "an export refuses a batch, a cut stream, a volume and a missing layer, writing nothing" {
    isle >isle.wp
    window 0 0 2 2 >window.wp
    for export in to-png to-asc to-npy to-glb 'to-tmx --tileset tiles.png'; do
        refused 1 'several worlds' "cat isle.wp isle.wp | $export >>out"
        refused 1 'cut short' "head -c -11 isle.wp | $export >>out"
        refused 1 'no layer "depth"' "$export --layer depth isle.wp >>out"
        [[ $export == to-npy ]] || refused 1 'is 3D' "$export --layer blocks window.wp >>out"
    done
    refused 1 'run beta-heights first' 'beta-world --seed 1 --size 1x1 | to-glb >>out'
    refused 1 'run civ-relief first' 'civ-world --seed 1 | to-png >>out'
    [[ ! -s out && ! -e tiles.png ]]
}

@test "hostile values are refused by name" {
    { floats 1 2 3 && bytes 0 0 128 127; } | from-raw --size 2x2 >infinite.wp
    refused 1 'infinite values' 'to-png infinite.wp'
    refused 1 'infinite values' 'to-asc infinite.wp'
    refused 1 'values beyond' 'to-glb infinite.wp'
    { printf '%s\n' 'about biome classes=a,b' 'grid biome u8 1x1 +1' && bytes 2; } | stream >class.wp
    refused 1 'holds 2, but its classes end at 1' 'to-tmx class.wp'
    hills 4x3 >hills.wp
    refused 1 'is not one of classes' 'to-tmx --layer height hills.wp'
    { printf '%s\n' 'grid height u8 2x2 +4' 'abcdgrid biome u8 1x1 +1' && bytes 0; } | stream >sizes.wp
    refused 1 'is 1x1, but must be 2x2' 'to-glb sizes.wp'
    printf '%s\n' 'window 0,0 2x2' 'tile 0,0 2x2' 'grid height u8 1x1 +1' 'aend tile' | stream >tile.wp
    refused 1 'is 1x1 in a tile of 2x2 cells' 'to-asc tile.wp'
}
