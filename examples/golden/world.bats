# Pins a game's world, so that no upgrade or edit can change it unnoticed.
# Run `bats world.bats`, or `ACCEPT=yes bats world.bats` to accept a change.

level_one() {
    maze-world --seed 42 --size 15x15 --complexity 0.9
}

@test "level one is the maze that we shipped" {
    level_one | worldpipe grid-sum --names >"$BATS_TEST_TMPDIR/actual.sum"
    [[ -z ${ACCEPT-} ]] || cp "$BATS_TEST_TMPDIR/actual.sum" "$BATS_TEST_DIRNAME/level-one.sum"
    diff "$BATS_TEST_DIRNAME/level-one.sum" "$BATS_TEST_TMPDIR/actual.sum"
}

@test "level one takes at least fifty steps" {
    steps=$(level_one | worldpipe grid-info route-length)
    [ "$steps" -ge 50 ]
}
