#!/usr/bin/env bats
# What was derived from a layer does not outlive a change in it, and nothing is lost in silence.

load helpers

setup_file() {
    export ISLAND=$BATS_FILE_TMPDIR/island.wp CIV=$BATS_FILE_TMPDIR/civ.wp
    orebound-world --seed 1 --preview >"$ISLAND"
    civ-world --seed 1991 >"$CIV"
}

# contents: the names of the layers and tables on standard input, in alphabetical order.
contents() {
    grid-sum | cut -d' ' -f2 | LC_ALL=C sort | xargs
}

# lost FILE COMMAND...: the layers, tables and settings of FILE that the command's output lacks.
# What it says is left in the file "said".
lost() {
    "${@:2}" <"$1" >after.wp 2>said
    grid-info "$1" | awk '/^(layer|table|setting)/ { print $2 }' | LC_ALL=C sort >before.txt
    grid-info after.wp | awk '/^(layer|table|setting)/ { print $2 }' | LC_ALL=C sort >after.txt
    LC_ALL=C comm -23 before.txt after.txt | xargs
}

SURVEY='continent-count continents ids largest-continent oceans overlays values'

@test "every stage that changes blocks drops their light" {
    beta-world --seed 404 --size 2x2 --until density | light >lit.wp
    maze-world --seed 1 --size 2x2 >maze.wp
    local stage
    for stage in surface carve 'beta-paste --stand-in stone maze.wp' "beta-sculpt $ISLAND"; do
        # shellcheck disable=SC2086 # a command and its arguments
        same "$(lost lit.wp $stage)" 'blocklight skylight'
    done
    same "$(lost lit.wp populate)" 'blocklight skylight temperature'
}

@test "answers about blocks go when the blocks change, and totals go when the window does" {
    beta-world --seed 404 --size 2x2 --until surface | beta-find --blocks sand | beta-count |
        beta-peak >asked.wp
    same "$(lost asked.wp carve)" 'counts found peak'
    same "$(cat said)" \
        'carve: dropped found, counts and peak, now out of date; run beta-find, beta-count and beta-peak again'
    same "$(lost asked.wp grid-crop --size 16x16)" 'counts peak'
    [[ $(lost asked.wp beta-heights) == *found* ]]
    grep -q 'dropped the earlier found' said
}

@test "a Civ map loses its survey to any edit, crop or resize, and can be surveyed again" {
    local stage
    for stage in civ-age civ-rain civ-climate civ-rivers civ-poles 'grid-resize --size 40x32' \
        'grid-crop --at 20,8 --size 40x32'; do
        # shellcheck disable=SC2086 # a command and its arguments
        same "$(lost "$CIV" $stage)" "$SURVEY"
        grep -q 'run civ-survey again' said
    done
    same "$(civ-survey after.wp | contents)" 'continents ids oceans overlays terrain values'
}

@test "a crop, a resize or a join that changes nothing drops nothing" {
    grid-crop "$CIV" | grid-resize --size 80x50 | grid-join - "$CIV" 2>said | same_world "$CIV"
    [[ ! -s said ]]
}

@test "a layer laid over another, or given its name, is an edit" {
    civ-world --seed 1 | grid-pick --keep terrain >other.wp
    same "$(lost "$CIV" grid-join - other.wp)" "$SURVEY"
    grid-pick --rename terrain=other other.wp | grid-join "$CIV" - >both.wp
    same "$(lost both.wp grid-pick --rename other=terrain)" "${SURVEY/oceans/oceans other}"
    same "$(grid-pick --keep ids --rename other=terrain both.wp | contents)" 'ids terrain'
}

@test "new heights end what was measured or stood on the old, and keep biomes and roads" {
    local stage
    for stage in erode benches relief; do
        same "$($stage "$ISLAND" 2>said | contents)" 'biome height moisture places road roads temperature'
        grep -q 'kept biome, road, places and roads, now out of date; run biomes, flood, flow' said
    done
    erode "$ISLAND" >worn.wp
    refused 1 'no layer "filled"; run flood first' 'flow worn.wp'
    run ! grep -aq '^about filled' worn.wp
}

@test "a stage keeps the work of those before it, and drops that of those after" {
    same "$(lost "$ISLAND" rivers)" 'blocked nodes paint paint-blend paint-under paint-variant rocks trees'
    same "$(lost "$ISLAND" shores)" 'paint paint-blend paint-under paint-variant'
    grep -q 'kept road, places, roads, nodes, trees and rocks' said
}

@test "heights that are only stretched keep their water, and upturned ones do not" {
    [[ $(lost "$ISLAND" grid-scale --to 0..100) == 'blocked filled nodes '*' trees water-level' ]]
    [[ $(lost "$ISLAND" grid-scale --to 100..0) == *' flow '*' water '* ]]
}

@test "a maze's route and blocks go with its cells, and its doors with its shape" {
    maze-world --seed 1 --size 5x5 >built.wp
    same "$(lost built.wp grid-scale --layer cells --type u8)" 'blocks bounds dead-ends route route-length'
    maze-route after.wp | maze-build | grid-diff built.wp
    maze-world --seed 1 --size 5x5 --until maze-route >plan.wp
    same "$(lost plan.wp grid-crop --size 3x3)" \
        'dead-ends entrance entrance-side exit exit-side route route-length'
}

@test "grid-calc drops what came from the layers that it assigns, though it may read that" {
    same "$(lost "$CIV" grid-calc 'terrain = values > 12 ? 4 : terrain')" "$SURVEY"
    same "$(lost "$CIV" grid-calc 'good = values > 12' | wc -w)" 0
    same "$(grid-calc 'height = filled' 'flow = flow + 1' "$ISLAND" | contents)" \
        'biome flow height moisture places road roads temperature'
}

@test "a stage that replaces an earlier table says so" {
    trees "$ISLAND" 2>said | to-tsv trees >/dev/null
    same "$(cat said)" 'trees: replaced the earlier trees; to keep a table, rename it with grid-pick'
    beta-world --seed 404 --size 1x1 --until density | beta-peak | beta-peak 2>said >/dev/null
    grep -q 'replaced the earlier peak' said
    civ-world --seed 1 | grid-join "$CIV" - 2>said >/dev/null
    grep -q 'replaced the earlier oceans' said
}

@test "a stage that makes a world of another family names the tables that it leaves behind" {
    civ-classify "$ISLAND" 2>said >/dev/null
    grep -q 'dropped the earlier .*trees' said
    beta-world --seed 404 --size 8x8 | beta-find --blocks spawner | beta-heights 2>said >/dev/null
    same "$(cat said)" 'beta-heights: dropped the earlier found; to keep a table, save it first with to-tsv'
}

@test "a batch is told once, and a family's own pipeline has nothing to tell" {
    civ-world --seeds 1..3 | civ-age 2>said | grid-sum | grep -c terrain | has -x 3
    same "$(wc -l <said)" 1
    {
        orebound-world --seed 1 --preview --waterfalls
        civ-world --seed 1 | civ-relief --cells 2 | erode | biomes | flood | flow | rivers
        maze-world --seed 1
        beta-world --seed 1 --size 1x1 | beta-heights | erode
    } 2>said >/dev/null
    [[ ! -s said ]]
}
