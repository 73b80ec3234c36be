# A made-up coast for the suites of drainage and sites, so that their goldens do not depend on the
# stages that shape an island. All is worked out in whole numbers, which every awk agrees on.

# coast WxD CELL: rolling hills that rise from a sea in the west, with a hole, and patches of every
# land biome. CELL is in metres.
coast() {
    local program='
        function wave(t, period) { t %= period; t = t * (period - t); return int(4000 * t / period ^ 2) }
        BEGIN {
            print "ncols", width, "nrows", depth, "xllcorner 0 yllcorner 0 cellsize", cell, "nodata_value -9"
            for (z = 0; z < depth; z++)
                for (x = 0; x < width; x++) {
                    h = 9 * x + int(wave(2 * x + z, 173) * wave(3 * z + 999 - x % 999, 211) / 900) - 700
                    if (layer == "biome")
                        print h <= 0 ? 1 : 6 + (int(x / 31) * 7 + int(z / 23) * 3) % 23
                    else
                        print (x - 150) ^ 2 + (z - 40) ^ 2 < 30 ? -9 : h "e-2"
                }
        }'
    local shape=(-v width="${1%x*}" -v depth="${1#*x}" -v cell="$2")
    grid-join <(awk "${shape[@]}" "$program" | from-asc --sea-level 0) \
        <(awk "${shape[@]}" -v layer=biome "$program" | from-asc | to-raw height --type u8 |
            from-raw --size "$1" --type u8 --keep-type --layer biome --cell-size "$2" --origin "0,$(($2 * ${1#*x}))")
}

# shellcheck disable=SC2034 # for the suites
STAGES='flood | flow | roads | depot | nodes | trees | rocks | paint'

# sums NAME,...: the fingerprints of those layers and tables of standard input.
sums() {
    grid-pick --keep "$1" | grid-sum | sort -k 2
}

# rows TABLE: that table of standard input, without its header.
rows() {
    to-tsv "$1" | tail -n +2
}
