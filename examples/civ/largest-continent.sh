#!/bin/sh
# usage: largest-continent.sh [CIV-WORLD-OPTION...]
# Sweeps all 65,536 seeds for maps on which one continent has most of the land, and lists the ten
# largest. Later options win, so the game's own seeds and rules are: --rules dos --seeds 0..32767
set -eu

# In a file, a failed sweep cannot pass for a short one.
continents=$(mktemp)
trap 'rm -f "$continents"' EXIT

civ-world --seeds 0..65535 "$@" |
    grid-where 'largest_continent > count(terrain != "ocean") / 2' |
    to-tsv continents --with seed >"$continents"
printf 'seed\tsquares\tsites\n'
awk -v OFS='\t' '$2 == 1 { print $1, $3, $4 }' "$continents" | sort -k2,2nr -k1,1n | head -n 10
