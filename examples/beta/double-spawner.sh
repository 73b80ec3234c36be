#!/bin/sh
# usage: double-spawner.sh [A..B]
# Lists the seeds that, typed into the game, start within 32 blocks east, west, north or south of
# two spawners that are 16 blocks apart at most. The pipeline then says where those are.
set -e
seeds=$(beta-seek --seeds "${1:-1..3000}" \
    --where 'spawn_at_origin && spawners_within(16, -32,-32, 31,31) > 0')
[ -n "$seeds" ] || exit 0
echo "$seeds" |
    beta-world --seeds - --from -32,-32 --to 31,31 --until populate |
    beta-spawners --within 16 |
    to-tsv pairs --with seed
