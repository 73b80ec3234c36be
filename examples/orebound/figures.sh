#!/bin/sh
# usage: examples/orebound/figures.sh SEED...
# Measures islands as worldpipe-orebound(7) does: one line of figures for each seed.
set -eu

island=$(mktemp)
trap 'rm -f "$island"' EXIT

# cells LAYER VALUE: how many cells of a layer of bytes hold the value, which is given in octal.
cells() {
    to-raw "$1" "$island" | tr -dc "\\$2" | wc -c
}

# Squeezing out the repeats first leaves little to sort.
count_biomes() {
    to-raw biome "$island" | tr -s '\000-\034' | od -An -v -tu1 |
        awk '{ for (i = 1; i <= NF; i++) count += !seen[$i]++ } END { print count }'
}

# The number of the highest cell. Positive floats are in the same order as their bits, which are far
# quicker to print.
highest_cell() {
    to-raw height "$island" | od -An -v -td4 |
        awk '{ for (i = 1; i <= NF; i++) if ($i > top) { top = $i; cell = read + i - 1 }; read += NF }
             END { print cell }'
}

# sample LAYER TYPE BYTES CELL
sample() {
    to-raw "$1" "$island" | od -An -t"$2$3" -j $(($3 * $4)) -N "$3" | tr -d ' '
}

# Its height and cover. Biomes 7 and 8 are snow and glacier.
summit() {
    cell=$(highest_cell)
    echo "$(sample height f 4 "$cell") $(sample biome u 1 "$cell")" |
        awk '{ printf "%.0f\t%s", $1, $2 == 7 || $2 == 8 ? "snow" : "bare" }'
}

printf 'seed\tbuildable\tbiomes\tnodes\ttrees\tcommonest\tsummit\tcap\n'
for seed; do
    orebound-world --seed "$seed" >"$island"
    printf '%s\t%s%%\t%s\t%s\t%s\t%s\t%s\n' "$seed" \
        $((100 * $(cells blocked 000) / $(cells water 000))) \
        "$(count_biomes)" \
        "$(to-tsv nodes "$island" | awk 'END { print NR - 1 }')" \
        "$(to-tsv trees "$island" | awk 'END { print NR - 1 }')" \
        "$(to-tsv trees "$island" | cut -f3 | sort | uniq -c | sort -rn | awk 'NR == 1 { print $2 }')" \
        "$(summit)"
done
