#!/usr/bin/env bats
# The example of a user's own stage, in Python.

load ../helpers
load ../grids
load python

VOLCANO=$BATS_TEST_DIRNAME/../../examples/crossovers/volcano
STAGE="PYTHONPATH=\$(worldpipe path --python) python3 '$VOLCANO.py'"

setup_file() {
    find_python
}

@test "the stages after the volcano fill its crater with a lake" {
    "$VOLCANO.sh" 7 300x300 | grid-crop --at 150,150 --size 1x1 >crater.wp
    same "$(values water <crater.wp)" 2
    (($(to-raw height --type i16 crater.wp | numbers d2) > 50))
}

@test "it changes the heights of every world in a batch, and nothing else" {
    { marked && window 0 0 2 2 && hills 5x4; } >before.wp
    sh -c "$STAGE" <before.wp >after.wp
    run -1 grid-diff before.wp after.wp
    same "$(grep -o '^.*: [0-9]* of' <<<"$output" | sed 's/: [0-9]* of//')" \
        $'layer height\nworld 3: layer height'
    same "${#lines[@]}" 2
}

@test "a failure before it reaches the end of the pipeline" {
    marked >map.wp
    refused 1 'cut short' "head -c -11 map.wp | $STAGE | grid-sum"
    refused 2 'give --size' "from-raw | $STAGE | grid-sum"
}
