#!/bin/sh
# usage: double-spawner.sh [A..B]
# Lists the seeds with two spawners within 16 blocks of each other and 64 of the spawn.
# Nine chunks across hold all of that, wherever in its chunk the spawn is.
beta-world --seeds "${1:-1..200}" --at spawn --size 9x9 --until populate |
    beta-spawners --within 16 --near-spawn 64 |
    to-tsv pairs --with seed
