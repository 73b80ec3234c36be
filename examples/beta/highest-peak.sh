#!/bin/sh
# usage: highest-peak.sh [A..B]
# Lists the ten seeds with the highest ground in the 256 x 256 blocks around the spawn.
# The bare rock will do for that, which saves four stages and the halo.
set -e
peaks=$(
    beta-world --seeds "${1:-1..200}" --at spawn --size 16x16 --margin 0 --until density |
        beta-peak |
        to-tsv peak --with seed
)
printf '%s\n' "$peaks" | sed -n 1p
printf '%s\n' "$peaks" | sed 1d | sort -k3,3nr -k1,1n | sed -n 1,10p
