#!/bin/sh
# usage: diamonds-under-spawn.sh [A..B]
# Lists the seeds in which digging straight down from the spawn strikes diamonds.
beta-world --seeds "${1:-1..500}" --at spawn --size 1x1 --until populate |
    beta-find --blocks diamond-ore --near-spawn 0 |
    to-tsv found --with seed
