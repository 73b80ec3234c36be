#!/usr/bin/env bats
# Every Civ seed.

load ../helpers

@test "the sweep of all 65,536 seeds finds its golden continents, under both rule sets" {
    for rules in article dos; do
        "$ROOT/examples/civ/largest-continent.sh" --rules "$rules"
    done | golden civ/largest-continents
}
