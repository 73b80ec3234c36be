#!/usr/bin/env bats
# The Studio in Chromium. Each story is in studio/, and holds what the page shows to the commands.

load ../helpers

story() {
    node "$TESTS/consumers/studio/$1.cjs" 3>&-
}

@test "from the gallery, a Civ map follows its knobs, stages, views, seeds and history" {
    story civ
}

@test "an island is drafted, refused, painted, saved and opened again, or raised on a heightmap" {
    story island
}

@test "a maze takes a preset, a start and a painted mask, and turns in 3D" {
    story maze
}

@test "every export of every family downloads, and no converter is left out" {
    story exports
}
