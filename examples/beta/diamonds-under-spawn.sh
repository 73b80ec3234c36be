#!/bin/sh
# usage: diamonds-under-spawn.sh [A..B]
# Lists the seeds in whose save from to-mcr digging straight down from the spawn strikes diamonds.
# A world that the game grows from the seed may have another spawn, and other ores.
set -e
seeds=$(beta-seek --seeds "${1:-1..500}" \
    --where 'blocks("diamond-ore", spawn_x,spawn_z, spawn_x,spawn_z) > 0')
[ -n "$seeds" ] || exit 0
echo "$seeds" |
    beta-world --seeds - --at spawn --size 1x1 --until populate |
    beta-find --blocks diamond-ore --near-spawn 0 |
    to-tsv found --with seed
