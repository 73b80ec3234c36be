#!/usr/bin/env bats
# GeoTIFF, against GDAL both ways.

load ../helpers
load ../grids

# survey.asc: whole numbers that fit any type, over several tiles, with some missing.
survey() {
    hills 70x45 | grid-calc 'height = x == 2 * z ? sqrt(-1) : floor(height) + 35' |
        to-asc --nodata 127 >survey.asc
}

# theirs OPTION...: survey.asc as GDAL writes it, in theirs.tif.
theirs() {
    gdal_translate -q "$@" survey.asc theirs.tif
}

# as_gdal_sees FILE: its place, no-data value and coordinate system.
as_gdal_sees() {
    gdalinfo "$1" | grep -E '^(Size is|Upper Left|Lower Right)|NoData'
    gdalsrsinfo -o proj4 "$1"
}

@test "we read every type, layout and compression that GDAL writes" {
    local options expected
    survey
    expected=$(from-asc survey.asc | to-asc --nodata 127 | sha)
    while read -ra options; do
        theirs "${options[@]}"
        same "$(from-tiff theirs.tif | to-asc --nodata 127 | sha)" "$expected"
    done <<'EOF'
-ot Byte -co COMPRESS=PACKBITS -co BLOCKYSIZE=7
-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG
-ot UInt16 -co TILED=YES -co BLOCKXSIZE=32 -co BLOCKYSIZE=16
-ot Int32 -co COMPRESS=ZSTD -co BIGTIFF=YES
-ot UInt32 -co COMPRESS=LZMA -mo AREA_OR_POINT=Point -a_srs EPSG:32611
-ot Float32 -co COMPRESS=DEFLATE -co PREDICTOR=3 -co TILED=YES
-ot Float64 -co COMPRESS=LERC
-ot Float32 -of COG
EOF
}

@test "we read any band, mixed or apart, but not a colour picture unasked" {
    survey
    for layout in PIXEL BAND; do
        theirs -ot Int16 -b 1 -b 1 -scale_2 0 1 0 2 -co INTERLEAVE=$layout
        from-tiff --band 2 theirs.tif | is_true 'at(height, 1, 0) == 14'
        from-tiff theirs.tif | is_true 'at(height, 1, 0) == 7'
    done
    theirs -ot Byte -b 1 -b 1 -b 1 -co PHOTOMETRIC=RGB
    refused 1 'is a colour picture' 'from-tiff theirs.tif'
}

@test "we read a sparse file, a scaled one and one that runs from the south" {
    survey
    theirs -srcwin 0 0 200 45 -co TILED=YES -co BLOCKXSIZE=32 -co SPARSE_OK=TRUE 2>warnings
    from-tiff theirs.tif | is_true 'count(missing(height)) == 130 * 45 + 35'
    theirs -ot Int16 -a_scale 0.25 -a_offset 1000
    from-tiff theirs.tif | is_true 'at(height, 1, 0) == 1001.75 && count(missing(height)) == 35'
    theirs -a_ullr 500 900 640 990
    same "$(from-tiff theirs.tif | to-asc --nodata 127 | sha)" \
        "$(from-asc --flip survey.asc | to-asc --nodata 127 | sha)"
}

@test "feet become metres, and only the map's go back" {
    survey
    theirs -a_srs EPSG:2229+6360
    from-tiff theirs.tif >feet.wp
    is_true 'abs(at(height, 1, 0) - 7 * 1200 / 3937) < 1e-6' <feet.wp
    grid-info feet.wp | has 'cells of 0.6096'
    to-tiff feet.wp >ours.tif
    theirs -a_srs EPSG:2229
    same "$(as_gdal_sees ours.tif)" "$(as_gdal_sees theirs.tif)"
}

@test "GDAL finds its own place and coordinate system in what we write back" {
    local options
    survey
    while read -ra options; do
        theirs -a_srs "${options[0]//|/ }" "${options[@]:1}"
        from-tiff theirs.tif | to-tiff >ours.tif
        same "$(as_gdal_sees ours.tif)" "$(as_gdal_sees theirs.tif)"
    done <<'EOF'
EPSG:32611
EPSG:27700 -mo AREA_OR_POINT=Point -co GEOTIFF_VERSION=1.1
EPSG:4269 -a_ullr -118.5 34.5 -118.25 34.25
ESRI:54009
+proj=lcc|+lat_1=33|+lat_2=45|+lon_0=9.5|+ellps=intl|+towgs84=1,2,3
EOF
}

@test "GDAL reads our samples, however they are packed" {
    hills 400x300 | grid-calc 'height = x == z ? sqrt(-1) : height' >hills.wp
    for packing in lzw deflate none; do
        to-tiff --compress $packing --nodata -9999 --crs EPSG:32611 hills.wp >ours.tif
        gdal_translate -q -of ENVI ours.tif theirs.raw 2>warnings
        [[ ! -s warnings ]]
        to-raw height --nodata -9999 hills.wp | same_bytes theirs.raw
    done
    same "$(gdalsrsinfo -o epsg ours.tif | xargs)" EPSG:32611
    flood hills.wp | flow | to-tiff --layer flow >flow.tif
    gdalinfo flow.tif | has Type=UInt32
}
