#!/usr/bin/env bats
# Every seed gives a playable island.

load ../helpers
load ../steady

# playable COUNT OPTION...: the seeds from 1 to COUNT pass the survey, with the full totals.
playable() {
    orebound-world --seeds "1..$1" --until nodes "${@:2}" | survey --iron-total 6 --coal-total 4 |
        grid-info seed >surveyed
    seq "$1" | diff - surveyed
}

@test "500 seeds pass the survey at full size" {
    playable 500
}

@test "500 seeds of generator 2 pass it, with its rules for roads, banks and spikes" {
    playable 500 --generator 2
}

@test "200 seeds pass it on the smallest map that promises everything" {
    playable 200 --size 700x700
}

@test "30 seeds of each stock recipe pass it" {
    for recipe in "$ROOT"/share/recipes/*; do
        playable 30 --recipe "$recipe"
    done
}

@test "a small change to the rain leaves the nodes and places of 20 islands where they were" {
    is_steady {1..20}
}
