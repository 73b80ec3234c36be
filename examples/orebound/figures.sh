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
    to-raw biome "$island" | tr -s '\000-\034' | od -An -v -tu1 -w1 | sort -un | wc -l
}

# The height and biome of the highest cell. Biomes 7 and 8 are snow and glacier.
summit() {
    to-raw height "$island" | od -An -v -tf4 -w4 |
        awk '$1 > top { top = $1; at = NR - 1 } END { print int(top + 0.5), at }' | {
        read -r top cell
        case $(to-raw biome "$island" | od -An -j "$cell" -N1 -tu1 | tr -d ' ') in
        7 | 8) printf '%s\tsnow' "$top" ;;
        *) printf '%s\tbare' "$top" ;;
        esac
    }
}

printf 'seed\tbuildable\tbiomes\tnodes\ttrees\tcommonest\tsummit\tcap\n'
for seed; do
    orebound-world --seed "$seed" >"$island"
    printf '%s\t%s%%\t%s\t%s\t%s\t%s\t%s\n' "$seed" \
        $((100 * $(cells blocked 000) / $(cells water 000))) \
        "$(count_biomes)" \
        "$(to-tsv nodes "$island" | sed 1d | wc -l)" \
        "$(to-tsv trees "$island" | sed 1d | wc -l)" \
        "$(to-tsv trees "$island" | cut -f3 | sort | uniq -c | sort -rn | awk 'NR == 1 { print $2 }')" \
        "$(summit)"
done
