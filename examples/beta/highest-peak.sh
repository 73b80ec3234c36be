#!/bin/sh
# usage: highest-peak.sh [A..B]
# Lists the ten seeds that, typed into the game, have the highest ground in the 256 x 256 blocks
# around the spawn. The pipeline then says where that is; bare rock will do, with no halo.
set -e
peaks=$(beta-seek --seeds "${1:-1..2000}" --where spawn_at_origin --show 'peak(-128,-128, 127,127)')
[ -n "$peaks" ] || exit 0
echo "$peaks" | sort -k2,2nr -k1,1n | sed 10q | cut -f1 |
    beta-world --seeds - --from -128,-128 --to 127,127 --margin 0 --until density |
    beta-peak |
    to-tsv peak --with seed
