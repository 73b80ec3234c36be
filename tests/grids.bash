# Small hand-made grids and streams, for the suites of the converters and general tools.

# grid WxD VALUE...: a heightmap with these values, row by row. "nan" is a missing cell.
grid() {
    printf 'ncols %s nrows %s xllcorner 0 yllcorner 0 cellsize 1\n%s\n' "${1%x*}" "${1#*x}" "${*:2}" |
        from-asc | to-raw height | from-raw --size "$1"
}

# marked: oblong, with a peak in the north-east corner, so that any flip or swap shows.
marked() {
    grid 4x3 1 2 3 900 5 6 7 8 9 10 11 12
}

# hills WxD: smooth ground with fractions, of about -30 to 70 m.
hills() {
    awk -v width="${1%x*}" -v depth="${1#*x}" 'BEGIN {
        printf "ncols %d nrows %d xllcorner 500 yllcorner 900 cellsize 2\n", width, depth
        for (z = 0; z < depth; z++)
            for (x = 0; x < width; x++)
                print (x * (width - x) / width ^ 2 * 200 + z / depth * 50 - 30.125 + x * z % 7 / 9)
    }' | from-asc
}

# values [LAYER]: that layer of standard input, as a line of numbers.
values() {
    to-asc --layer "${1:-height}" | sed '/^[A-Za-z]/d' | xargs
}

# is_true EXPRESSION: of the world on standard input.
is_true() {
    same "$(grid-where "$1" | grid-info family | wc -l)" 1
}

# bytes VALUE...: one byte of each value.
bytes() {
    printf '%b' "$(printf '\\%03o' "$@" | sed 's/\\/\\0/g')"
}

# numbers OD-TYPE [OPTION...]: binary samples on standard input, as a line of numbers.
numbers() {
    od -An -v -t"$1" "${@:2}" | xargs
}

floats() {
    grid "$#x1" "$@" | to-raw height
}

# stream: wraps the records on standard input as a stream of one world.
stream() {
    printf 'worldpipe 1\nworld\n'
    cat
    printf 'end world\nend stream\n'
}

# isle: 4x3 cells of 2 m, with classes, paint, a table in metres and one in cells.
isle() {
    {
        printf '%s\n' 'set family orebound' "set seed ${1:-7}" 'set sea-level 2' 'set depot 5,3' \
            'about height unit=m cell=2' 'grid height f32 4x3 +48'
        floats 1 2 3 90 5 6 7 8 9 10 11 12
        printf '%s\n' 'about biome cell=2 classes=reef,beach,snow' 'grid biome u8 4x3 +12'
        bytes 0 0 1 2 1 1 1 1 1 1 1 1
        printf '%s\n' 'about paint cell=2 classes=grass,sand,rock,mud,snow' 'grid paint u8 4x3 +12'
        bytes 0 0 0 4 0 0 0 0 1 0 0 0
        printf '%s\n' 'grid paint-under u8 4x3 +12'
        bytes 2 2 2 2 2 2 2 2 2 2 2 2
        printf '%s\n' 'grid paint-blend u8 4x3 +12'
        bytes 0 0 0 55 0 0 0 0 0 0 0 0
        printf '%s\n' 'table trees 2 x:f32 z:f32 species:u8:spruce,oak +18'
        floats 7 1
        bytes 1
        floats 1 5
        bytes 0
        printf '%s\n' 'table huts 2 x:u8 z:u8 +4'
        bytes 3 0 1 2
    } | stream
}

# chunk X Z [halo]: a tile of 2x2 cells whose values tell their place, and a row for its corner.
chunk() {
    local x z
    echo "tile $1,$2 2x2${3:+ $3}"
    echo 'grid biome u8 2x2 +4'
    for z in $2 $(($2 + 1)); do bytes $((10 * z + $1)) $((10 * z + $1 + 1)); done
    echo 'grid blocks u8 2x2x2 +8'
    for x in $1 $(($1 + 1)); do bytes "$x" "$2" "$x" $(($2 + 1)); done
    echo 'table wells 1 x:u8 z:u8 +2'
    bytes "$1" "$2"
    echo 'end tile'
}

# window X Z W D: chunks over those cells, with one more to the east of each row as halo.
window() {
    local x z
    {
        printf '%s\n' 'set family chunks' 'set seed 7' 'about biome unit=zone' "window $1,$2 $3x$4"
        for ((z = $2; z < $2 + $4; z += 2)); do
            for ((x = $1; x < $1 + $3; x += 2)); do chunk $x $z; done
            chunk $x $z halo
        done
    } | stream
}
