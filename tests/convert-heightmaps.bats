# Heightmaps as other programs write them.
load helpers
load grids

PLACE='xllcorner 412000 yllcorner 5230000 cellsize 25'

# row CELLS [HEADER-LINE...]: an ASCII grid of three cells.
row() {
    printf '%s\n' 'ncols 3' 'nrows 1' "${@:2}" "$1"
}

# heights: those of standard input, with 777 for a missing cell.
heights() {
    to-raw height --nodata 777 | numbers f4
}

# quietly COMMAND...: it succeeds, and says nothing.
quietly() {
    "$@" 2>said && [[ ! -s said ]]
}

# array DESCR SHAPE BYTE...: a .npy file.
array() {
    local header="{'descr': '$1', 'fortran_order': False, 'shape': $2}"
    printf '\223NUMPY\001\000'
    bytes $((${#header} + 1)) 0
    echo "$header"
    bytes "${@:3}"
}

# chunk_of_png TYPE BYTE...: gzip ends with the checksum that a PNG needs, lowest byte first.
chunk_of_png() {
    local sum
    bytes 0 0 0 $(($# - 1))
    {
        printf %s "$1"
        (($# == 1)) || bytes "${@:2}"
    } | tee body
    read -ra sum <<<"$(gzip <body | tail -c 8 | numbers u1)"
    bytes "${sum[3]}" "${sum[2]}" "${sum[1]}" "${sum[0]}"
}

# picture CHANNELS SAMPLE...: a PNG of one row of colours, with alpha if there are four channels.
picture() {
    local sample low=1 high=0
    for sample in 0 "${@:2}"; do
        low=$((low + sample)) high=$(((high + low) % 65521))
    done
    printf '\211PNG\r\n\032\n'
    chunk_of_png IHDR 0 0 0 $((($# - 1) / $1)) 0 0 0 1 8 $(($1 == 3 ? 2 : 6)) 0 0 0
    chunk_of_png IDAT 120 1 1 $# 0 $((255 - $#)) 255 0 "${@:2}" \
        $((high >> 8)) $((high & 255)) $((low >> 8)) $((low & 255))
    chunk_of_png IEND
}

@test "an ASCII grid's missing cells are known however they are spelt or rounded" {
    while read -r stated cell; do
        row "$cell 120 122" "$PLACE" "NODATA_value $stated" >in.asc
        same "$(quietly from-asc in.asc | heights)" '777 120 122'
    done <<'END'
-3.40282e+38 -3.4028235e+38
-3.4028234663852886e+38 -3.4e38
-1.79769e+308 -inf
-2.14748e+09 -2147483648
1.70141e38 1.701410009e38
-inf -Infinity
inf 1.#INF00
null NULL
-9999 NA
-9999 -1.#IND
void Void
END
    same "$(row '-9998.99 -9999.01 -9999' "$PLACE" 'NODATA_value -9999' | from-asc | heights)" \
        '-9998.99 -9999.01 777'
}

@test "with no value stated, -9999 is missing unless the user says otherwise" {
    row '5 -9999 7' "$PLACE" >in.asc
    same "$(quietly from-asc in.asc | heights)" '5 777 7'
    same "$(quietly from-asc --nodata none in.asc | heights)" '5 -9999 7'
    row '5 -inf 7' "$PLACE" >in.asc
    refused 1 'give it as --nodata' 'from-asc in.asc'
    same "$(from-asc --nodata -inf in.asc | heights)" '5 777 7'
}

@test "a likely mark of missing cells is pointed out, with the option that takes it" {
    { floats 5 7 && bytes 255 255 127 255; } >lowest.f32
    { floats 5 7 && bytes 0 0 128 127; } >infinite.f32
    bytes 5 0 7 0 255 255 >white.u16
    bytes 5 0 0 0 7 0 0 0 1 0 0 128 >lowest.i32
    array '<i2' '(1, 3)' 5 0 7 0 0 128 >in.npy
    row '5 7 -32767' "$PLACE" 'NODATA_value -9999' >in.asc
    picture 3 128 5 0 128 7 0 0 0 0 >in.png
    while read -ra import; do
        "${import[@]}" 2>said >/dev/null
        value=$(sed -n 's/.*give --nodata \(.*\), and if not, --nodata none/\1/p' said)
        same "$(quietly "${import[@]}" --nodata "$value" | heights)" '5 7 777'
        quietly "${import[@]}" --nodata none >/dev/null
    done <<'END'
from-raw --size 3x1 lowest.f32
from-raw --size 3x1 infinite.f32
from-raw --size 3x1 --type u16 white.u16
from-raw --size 3x1 --type i32 lowest.i32
from-npy in.npy
from-asc in.asc
from-png --encoding terrarium in.png
END
    same "$(from-raw --size 3x1 --nodata -3.4e38 lowest.f32 | heights)" '5 7 777'
    bytes 0 0 255 255 0 0 | quietly from-raw --size 3x1 --type u16 >/dev/null
}

@test "decimal commas, other separators, a title and Ctrl-Z change nothing" {
    row '120.5 -0.75 3' 'xllcorner 412000.5' 'yllcorner 5230000' 'cellsize 2.5' >clean.asc
    from-asc clean.asc >clean.wp
    for change in 'tr . ,' "tr ' ' ," "tr '. ' ',;'" "sed 's/ /, /g; s/\$/,/'" "sed '1,5s/ / = /'" \
        "sed 's/[^ ]*/\"&\"/g' | tr ' ' ," "sed 's/ /\xc2\xa0/g'" "cat; printf '\032\032'" \
        "head -c -1; printf '\032'" "echo 'Valley, 1.5 km'; echo; tr . ,"; do
        sh -c "$change" <clean.asc | quietly from-asc | same_bytes clean.wp
    done
}

@test "commas that could mean two things are not guessed in silence" {
    row '1,234 987 1,020' "$PLACE" >in.asc
    refused 0 'if they part thousands, remove them' 'from-asc in.asc'
    row '1,234 987.5 1,020' "$PLACE" >in.asc
    refused 1 'commas that seem to part thousands' 'from-asc in.asc'
    row '1,234.5 987 1' "$PLACE" >in.asc
    refused 1 'its commas were taken to part values' 'from-asc in.asc'
    printf '%s\n' "ncols 2 nrows 2 $PLACE" 1,2 3,4 >in.asc
    refused 1 'its commas were taken for decimal marks' 'from-asc in.asc'
}

@test "a grid may have no corner, and cells that are not square" {
    row '1 2 3' 'cellsize 30' | quietly from-asc | grid-info | has 'cells of 30 m$'
    row '1 2 3' 'cellsize 30' | from-asc --origin 500,900 | to-asc | has -x 'yllcorner 870'
    row '1 2 3' 'cellsize 30' 'xllcorner 5' >half.asc
    refused 1 'no yllcorner line' 'from-asc half.asc'
    row '1 2 3' 'dx 30' 'dy 20' | from-asc >oblong.wp
    same "$(to-asc oblong.wp | grep '^d' | xargs)" 'dx 30 dy 20'
    row '1 2 3' 'cellsize 30 20' | from-asc | same_bytes oblong.wp
    row '1 2 3' 'XDIM 30' 'YDIM 20' | from-asc | same_bytes oblong.wp
}

@test "cells that may be degrees are pointed out by every import" {
    row '1 2 3' 'xllcorner -10 yllcorner 35 cellsize 1' >coarse.asc
    refused 0 'taking cells of 1 for metres' 'from-asc coarse.asc'
    floats 1 2 3 >in.f32
    refused 0 'taking cells of 0.000833 for metres' 'from-raw --size 3x1 --cell-size 0.000833 in.f32'
    refused 0 'give --units' 'from-raw --size 3x1 --cell-size 0.25 --origin 7,44 in.f32'
    quietly from-raw --size 3x1 --cell-size 0.25 in.f32 >/dev/null
}

@test "feet become metres" {
    floats 10 0 -5 >in.f32
    quietly from-raw --size 3x1 --cell-size 10 --units feet --height-units feet in.f32 >in.wp
    same "$(heights <in.wp)" '3.048 0 -1.524'
    grid-info in.wp | has 'cells of 3.048 m'
    refused 0 'give --height-units' 'from-raw --size 3x1 --cell-size 10 --units feet in.f32'
}

@test "a .prj beside an ASCII grid gives its units" {
    local globe='GEOGCS["GCS",DATUM["D",SPHEROID["S",6378137,298.25]],UNIT["Degree",0.01745]]'
    local plane="PROJCS[\"P\",$globe,PARAMETER[\"X\",5],UNIT[\"Foot\",0.3048]]"
    row '10 0 -5' 'xllcorner 10 yllcorner 40 cellsize 0.5' >in.asc
    echo "$globe" >in.prj
    quietly from-asc in.asc | grid-info | has 'cells of 0.5 degrees'
    echo "$plane" >in.prj
    refused 0 'the cells are in feet, but the heights' 'from-asc in.asc'
    echo "$plane,VERTCS[\"V\",UNIT[\"Foot\",0.3048]]" >in.prj
    quietly from-asc in.asc >in.wp
    same "$(heights <in.wp)" '3.048 0 -1.524'
    grid-info in.wp | has 'cells of 0.1524 m, origin 3.048,12.344'
    printf '%s\r\n' 'Projection    UTM' 'Zunits        NO' 'Units         METERS' >in.prj
    quietly from-asc in.asc | grid-info | has 'cells of 0.5 m'
}

@test "a web map's tile gives metres, and its colours are not taken for brightness in silence" {
    picture 3 1 134 160 1 134 255 1 182 217 >rgb.png
    picture 4 128 255 128 255 127 246 64 255 9 9 1 0 >terrarium.png
    same "$(quietly from-png --encoding terrain-rgb rgb.png | heights)" '0 9.5 1234.5'
    same "$(quietly from-png --encoding terrarium terrarium.png | heights)" '255.5 -9.75 777'
    refused 0 'give --encoding terrain-rgb or terrarium' 'from-png rgb.png'
    refused 0 'it may need --encoding terrain-rgb' 'from-png --encoding terrarium rgb.png'
    refused 2 'leave out --range' 'from-png --encoding terrarium --range 0..9 terrarium.png'
    same "$(quietly from-png --encoding brightness rgb.png | heights)" '108 114 146'
    same "$(picture 3 10 10 10 200 200 200 | quietly from-png | heights)" '10 200'
    marked | to-png >grey.png
    refused 1 'is grey, and packed heights are colours' 'from-png --encoding terrarium grey.png'
}

@test "--flip takes rows from the south" {
    same "$(marked | to-raw height --type u16 | from-raw --size 4x3 --type u16 --flip | values)" \
        '9 10 11 12 5 6 7 8 1 2 3 900'
    same "$(grid 2x2 1 2 3 4 | to-png | from-png --flip | values)" '3 4 1 2'
}

@test "NumPy's float16 is read exactly, and axes of length 1 do not count" {
    same "$(array '<f2' '(1, 5)' 0 62 128 192 255 123 0 126 1 0 | from-npy | heights)" \
        '1.5 -2.25 65504 777 5.9604645e-08'
    same "$(array '>f2' '(1, 1)' 62 0 | from-npy | heights)" 1.5
    array '|u1' '(2, 3)' 1 2 3 4 5 6 | from-npy >plain.wp
    for shape in '(1, 2, 3)' '(2, 3, 1)' '(1, 1, 2, 3)' '(1,2,3,1,)'; do
        array '|u1' "$shape" 1 2 3 4 5 6 | from-npy | same_bytes plain.wp
    done
    array '|u1' '(3, 2, 2)' 0 >bands.npy
    refused 1 'save one band' 'from-npy bands.npy'
}

@test "every import names a file of another format, and the way to read it" {
    { printf 'II*\0' && head -c 99 /dev/zero; } >valley.tif
    marked | to-asc | gzip >valley.gz
    for import in from-asc from-png from-npy from-hgt 'from-raw --size 9x9'; do
        refused 1 'valley.tif is a TIFF; read it with from-tiff' "$import valley.tif"
        refused 1 'pipe it through gzip -dc' "$import valley.gz"
    done
    marked | to-png >valley.png
    refused 1 'read it with from-png' 'from-asc valley.png'
}
