#!/usr/bin/env bats
# flood and flow.

load helpers
load grids
load sites

# A basin 2 m deep, and one 1 m deep, that spill eastward.
basins() {
    grid 7x3 9 9 9 9 9 9 9 \
        9 3 5 3 4 2 1 \
        9 9 9 9 9 9 9
}

middle_row() {
    values "$1" | cut -d' ' -f8-14
}

@test "flood and flow give their goldens" {
    coast 260x200 4 | flood >flooded.wp
    sums filled,water <flooded.wp | golden sites/flood
    flow flooded.wp | sums direction,flow,water | golden sites/flow
    flow --descent steepest flooded.wp | sums direction,flow,water | golden sites/flow-steepest
}

@test "every hollow is filled to its spill level, and only a deep one is a lake" {
    same "$(basins | flood | middle_row filled)" "9 5 5 4 4 2 1"
    same "$(basins | flood | middle_row water)" "0 2 0 0 0 0 0"
    same "$(basins | flood --lake-depth 0.5 | middle_row water)" "0 2 0 2 0 0 0"
    same "$(basins | flood --lake-depth 2 | middle_row water)" "0 0 0 0 0 0 0"
}

@test "a heightmap has no sea until it is given one, and the sea is an outlet" {
    same "$(basins | flood --sea-level 3 | middle_row filled)" "9 3 5 3 4 2 1"
    same "$(basins | flood --sea-level 3 | middle_row water)" "0 1 0 1 0 1 1"
    same "$(basins | flood --sea-level 3 | grid-info sea-level)" 3
}

@test "water leaves the map beside a missing cell" {
    grid 7x3 9 9 nan 9 9 9 9 9 3 5 3 4 2 1 9 9 9 9 9 9 9 | flood | flow >holed.wp
    same "$(middle_row filled <holed.wp)" "9 3 5 3 4 2 1"
    same "$(middle_row direction <holed.wp)" "255 255 255 255 0 0 255"
    same "$(values flow <holed.wp | cut -d' ' -f3)" 0
}

@test "a count includes the cell itself, and a river starts above an area" {
    same "$(basins | flood | flow | middle_row flow)" "1 1 2 3 4 5 6"
    same "$(basins | flood | flow --river-area 4 | middle_row water)" "0 2 0 0 0 3 3"
    basins | to-raw height | from-raw --size 7x3 --cell-size 10 | flood >wide.wp
    same "$(flow --river-area 300 wide.wp | middle_row water)" "0 2 0 0 3 3 3"
    same "$(flow --river-area 300 --river-cells 5 wide.wp | middle_row water)" "0 2 0 0 0 0 3"
}

@test "running flow again forgets the earlier rivers" {
    same "$(basins | flood | flow --river-area 1 | flow | middle_row water)" "0 2 0 0 0 0 0"
}

@test "maps with no inside are all outlets" {
    same "$(grid 1x1 5 | flood | flow | values direction)" 255
    same "$(grid 3x2 5 1 5 5 0 5 | flood | flow | values filled)" "5 1 5 5 0 5"
    same "$(grid 1x3 5 1 5 | flood | flow | values flow)" "1 1 1"
}

@test "a lake of two million cells needs no deep stack" {
    rim=$(printf '%1500s' '' | tr ' ' 9)
    {
        printf %s "$rim"
        printf '9%1498.0s9' {1..1498}
        printf %s "$rim"
    } | from-raw --size 1500x1500 --type u8 >pan.wp
    sh -c 'ulimit -s 1024; flood pan.wp | flow' | to-raw water | tr -cd '\002' | wc -c >count
    same "$(<count)" $((1498 * 1498))
}

@test "drainage is the same on every path" {
    coast 260x200 4 >coast.wp
    same_on_every_path 'flood coast.wp | flow'
    same_on_every_path 'flood coast.wp | flow --descent steepest'
}

@test "a map that threads flood in slabs fills as one, with or without a sea" {
    noise orebound --seed 3 --size 300x1100 >deep.wp
    same_on_every_path 'flood deep.wp | flow'
    same_on_every_path 'relief deep.wp | flood'
}

@test "flow refuses ground that was not flooded" {
    basins >basins.wp
    refused 1 'no layer "filled"; run flood first' 'flow basins.wp'
    flood basins.wp | grid-pick --drop filled >stripped.wp
    grid-pick --rename height=filled basins.wp | grid-join stripped.wp - >pitted.wp
    refused 1 '"filled" has a pit at cell 1,1' 'flow pitted.wp'
}

@test "an infinite height is refused" {
    printf 'grid height f32 1x1 +4\n\0\0\200\177' | stream >infinite.wp
    refused 1 '"height" has values beyond' 'flood infinite.wp'
}
