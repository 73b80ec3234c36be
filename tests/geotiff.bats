#!/usr/bin/env bats
# from-tiff and to-tiff. tests/consumers/geotiff.bats holds them to GDAL.

load helpers
load grids

# about: the description of the layer on standard input.
about() {
    grep -a '^about '
}

@test "heights, holes and place come back from a file or a pipe, however they are packed" {
    hills 400x300 | grid-calc 'height = x == z ? sqrt(-1) : height' >hills.wp
    for packing in lzw deflate none; do
        to-tiff --compress $packing hills.wp >$packing.tif
        same "$(from-tiff $packing.tif | to-asc | sha)" "$(to-asc hills.wp | sha)"
    done
    same "$(to-tiff hills.wp | from-tiff | to-asc | sha)" "$(to-asc hills.wp | sha)"
    (($(wc -c <lzw.tif) < $(wc -c <none.tif)))
}

@test "a layer keeps its type" {
    for type in u8 i8 u16 i16 u32 i32 f32 f64; do
        grid 3x2 1 2 3 4 5 120 | to-raw height --type $type >samples
        from-raw --size 3x2 --type $type --keep-type samples | to-tiff | from-tiff --keep-type |
            to-raw height | same_bytes samples
    done
}

@test "the coordinate system travels through other stages, and follows a crop" {
    hills 40x30 | to-tiff --crs epsg:32611 | from-tiff | weather | grid-crop --at 5,10 --size 8x8 |
        to-tiff | from-tiff >part.wp
    same "$(grid-info geokeys part.wp)" '1024=1 3072=32611'
    same "$(about <part.wp)" 'about height unit=m cell=2 origin=510,940'
    to-tiff part.wp | from-tiff --origin 0,0 >moved.wp
    refused 1 geokeys 'grid-info geokeys moved.wp'
}

@test "keys of every kind come back as they were, and malformed ones are refused" {
    local keys='1024=1 1026="a ""b"" c" 2057=6378137.0 2062=1.5,-2.0,3.0 3072=32611'
    hills 4x3 | sed "/^set family/a set geokeys $keys" >keyed.wp
    same "$(to-tiff keyed.wp | from-tiff | grid-info geokeys)" "$keys"
    for keys in 1024 1024=70000 '1026="open' '3072=1 1024=1' 7=1; do
        hills 4x3 | sed "/^set family/a set geokeys $keys" >keyed.wp
        refused 1 'is malformed; give --crs' 'to-tiff keyed.wp'
    done
}

@test "cells in degrees are in WGS 84, and a system must suit the cells" {
    marked | to-raw height | from-raw --size 4x3 --units degrees --cell-size 0.5 --origin 7,44 >geo.wp
    same "$(to-tiff geo.wp | from-tiff | about)" "$(about <geo.wp)"
    same "$(to-tiff geo.wp | from-tiff | grid-info geokeys)" '1024=2 2048=4326'
    marked >plain.wp
    refused 1 'the cells are in degrees, but' 'to-tiff --crs EPSG:32611 geo.wp'
    refused 1 'has no place on a map' 'to-tiff --crs EPSG:32611 plain.wp'
    refused 2 'a known system' 'to-tiff --crs EPSG:1025 geo.wp'
}

@test "the file's no-data value can be chosen, and overruled" {
    grid 3x1 5 nan 7 >holed.wp
    to-tiff --nodata -1 holed.wp >holed.tif
    same "$(from-tiff holed.tif | to-raw height --nodata 99 | numbers f4)" '5 99 7'
    same "$(from-tiff --nodata 5 holed.tif | to-raw height --nodata 99 | numbers f4)" '99 -1 7'
    refused 1 'would read as missing' 'to-tiff --nodata 5 holed.wp'
}

@test "a file that is cut, too large or no TIFF is refused in one line" {
    hills 40x30 | to-tiff >whole.tif
    head -c 900 whole.tif >cut.tif
    refused 1 'cut.tif, which may be cut short' 'from-tiff cut.tif'
    refused 1 'has no band 2' 'from-tiff --band 2 whole.tif'
    marked | to-png >valley.png
    refused 1 'read it with from-png' 'from-tiff valley.png'
    # 65535 cells a side, in one strip of a byte.
    bytes 73 73 42 0 8 0 0 0 4 0 0 1 3 0 1 0 0 0 255 255 0 0 1 1 3 0 1 0 0 0 255 255 0 0 \
        17 1 4 0 1 0 0 0 8 0 0 0 23 1 4 0 1 0 0 0 1 0 0 0 0 0 0 0 >huge.tif
    refused 1 'has 65535x65535 cells' "$(with_little_memory) from-tiff huge.tif"
}
