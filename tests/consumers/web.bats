# The maps in Chromium: that of to-web, opened from the disk, and Beta's endless one in the Studio.
load ../helpers

@test "to-web's pages show grid-render's pictures, their markers and their places" {
    node "$TESTS/consumers/web/static.cjs"
}

@test "the Studio roams Beta's worlds, and searches their seeds" {
    node "$TESTS/consumers/web/roam.cjs"
}
