#!/usr/bin/env bats
# Mazes of up to a hundred million cells.

load ../helpers
load ../maze

@test "every large reference maze agrees, on a small stack and with no stage over 600 MB of address space" {
    local rows=0 row
    [[ -n ${SANITIZED-} ]] || ulimit -v $((600 * 1000 * 1000 / 1024))
    ulimit -s 1024
    while read -ra row; do
        same "$(routed_row "${row[@]}")" "${row[*]:8}"
        rows=$((rows + 1))
    done < <(tail -n +2 "$REFERENCE/large.tsv")
    same "$rows" 4
}

@test "the eight billion blocks of the largest stream through as little" {
    [[ -n ${SANITIZED-} ]] || ulimit -v $((600 * 1000 * 1000 / 1024))
    same "$(maze-world --seed 42 --size 10000x10000 | to-raw blocks | wc -c)" 8000400005
}
