#!/usr/bin/env bats
# Scenes. tests/unit/scene-tin.c checks the ground's error, and tests/consumers/scene.bats opens
# them in other programs.

load helpers
load grids

# json: the description of the scene on standard input, with each named thing starting a line.
json() {
    cat >scene.glb
    head -c $((20 + $(numbers u4 -j 12 -N 4 <scene.glb))) scene.glb | tail -c +21 |
        sed 's/{"name"/\n&/g'
}

# named LIST: the names in that list of the scene.
named() {
    json | awk -F '"' -v wanted="$1" '
        list == wanted { print $4 }
        /\[$/ { list = $(NF - 1) }' | xargs
}

# place NODE: where it is.
place() {
    json | sed -n "s/^{\"name\":\"$1\".*\"translation\":\[\([^]]*\).*/\1/p"
}

triangles() {
    json | grep -o '"count":[0-9]*,"type":"SCALAR"' | awk -F '[:,]' '{ n += $2 / 3 } END { print n }'
}

# blocks WxDxH VALUE...: a volume, column by column from the bottom.
blocks() {
    {
        echo 'about blocks classes=air,stone,glass,water,snow,poppy,odd:thing'
        echo "grid blocks u8 $1 +$(($# - 1))"
        bytes "${@:2}"
    } | stream
}

@test "an island has a start, trees, a marker, solid ground and a sea" {
    same "$(isle | to-glb --scene | named nodes)" \
        'spawn oak-0 spruce-1 trees-0-0 trees depot markers ground-0-0-col ground sea sea-floor water'
    same "$(isle | to-glb --scene | place oak-0 | tr , " " | xargs printf "%.2f ")" "7.00 90.00 1.00 "
    same "$(isle | to-glb --scene | place depot)" 5,7,3
}

@test "every tree, rock and node is there, and a kind has one mesh" {
    orebound-world --seed 7 --preview >island.wp
    to-glb --scene island.wp | json >scene.json
    for table in trees rocks nodes; do
        to-tsv $table island.wp | sed 1d | cut -f3 | sort | uniq -c >kinds
        [[ -s kinds ]]
        while read -r count kind; do
            same "$(grep "^{\"name\":\"$kind-[0-9]" scene.json | cut -d, -f2 | uniq -c | sed 's/ *//; s/ .*//')" "$count"
        done <kinds
    done
    grep -q '^{"name":"water-0-0"' scene.json
    same "$(to-glb --scene island.wp | place spawn | cut -d, -f1,3)" "$(grid-info drop island.wp)"
}

@test "a bridge is solid, and one that is off the map or has no length is left out" {
    same "$({
        printf '%s\n' 'about height cell=9' 'grid height u8 2x2 +4'
        bytes 0 0 0 0
        echo 'table bridges 3 x0:f32 z0:f32 x1:f32 z1:f32 y:f32 width:f32 +72'
        floats 5 5 5 5 1 2 5 5 12 9 1 2 5 5 99 9 1 2
    } | stream | to-glb --scene | named nodes)" 'spawn bridge-1-col bridges ground-0-0-col ground'
}

@test "bridges move with a crop, a resize and a join" {
    {
        printf '%s\n' 'about height cell=9' 'grid height u8 3x2 +6'
        bytes 0 0 0 0 0 0
        echo 'table bridges 2 x0:f32 z0:f32 x1:f32 z1:f32 y:f32 width:f32 +48'
        floats 5 5 12 9 1 2 12 5 20 9 1 2
    } | stream >whole.wp
    grid-crop --at 0,0 --size 1x2 whole.wp >west.wp
    grid-crop --at 1,0 --size 2x2 whole.wp >east.wp
    same "$(to-tsv bridges east.wp | sed 1d | xargs)" '3 5 11 9 1 2'
    same "$(to-glb --scene east.wp | named nodes)" 'spawn bridge-0-col bridges ground-0-0-col ground'
    same "$(grid-resize --size 6x4 east.wp | to-tsv bridges | sed 1d | xargs)" '3 5 11 9 1 2'
    same "$(grid-join west.wp east.wp | to-tsv bridges | sed 1d | xargs)" '5 5 12 9 1 2 12 5 20 9 1 2'
}

@test "the error decides how much of the ground's shape is kept" {
    hills 257x257 >hills.wp
    same "$(to-glb --scene --error 1000 hills.wp | triangles)" 2
    (($(to-glb --scene hills.wp | triangles) > $(to-glb --scene --error 1 hills.wp | triangles)))
}

@test "a walk starts on dry ground" {
    same "$(grid 5x3 0 0 0 0 0 0 0 0 9 0 0 0 0 0 0 | to-raw height |
        from-raw --size 5x3 --sea-level 1 | to-glb --scene | place spawn)" 3.5,9,1.5
}

@test "a start that has been cropped away gives way to the middle" {
    same "$(beta-world --seed gargamel --at 40,40 --size 1x1 --until surface --margin 0 |
        to-glb --scene | place spawn | cut -d, -f1,3)" 8.5,8.5
    same "$({
        printf '%s\n' 'set drop -50,2' 'grid height u8 5x3 +15'
        bytes 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    } | stream | to-glb --scene | place spawn)" 2.5,1,1.5
}

@test "faces of one look are merged, and hidden ones are left out" {
    same "$(blocks 2x2x2 1 1 1 1 1 1 1 1 | to-glb --scene | triangles)" 12
    same "$(blocks 2x1x1 1 6 | to-glb --scene | triangles)" 20
    # Stone is seen through glass and water, but not through snow.
    same "$(blocks 1x1x2 1 2 | to-glb --scene | triangles)" 22
    same "$(blocks 1x1x3 1 3 3 | to-glb --scene | triangles)" 22
    same "$(blocks 1x1x2 1 4 | to-glb --scene | triangles)" 20
}

@test "glass and water are clear, and water and flowers are not solid" {
    blocks 4x1x1 1 2 3 5 | to-glb --scene >row.glb
    same "$(json <row.glb | grep -o '"[a-z]*","alphaMode":"[A-Z]*' | cut -d'"' -f2,6 --output-delimiter=: | xargs)" \
        'stone:OPAQUE glass:BLEND water:BLEND poppy:MASK'
    same "$(named nodes <row.glb)" 'spawn solid-0-0-col loose-0-0 blocks'
}

@test "a maze starts in its entrance, under its roof unless that is left off" {
    maze-grow --seed 3 --size 4x3 | maze-route --entrance 3,1,E --exit W >plan.wp
    maze-build --roof --ceiling bricks --origin 100,64,-7 plan.wp >roofed.wp
    same "$(to-glb --scene roofed.wp | place spawn)" 14.5,1,6.5
    [[ $(to-glb --scene roofed.wp | named materials) == *' bricks'* ]]
    maze-build --origin 100,64,-7 plan.wp >open.wp
    to-glb --scene open.wp >open.glb
    to-glb --scene --no-roof roofed.wp | same_bytes open.glb
    to-glb --scene --no-roof open.wp | same_bytes open.glb
}

@test "a Beta world starts at its spawn, counted from the window's corner" {
    IFS=, read -r x _ z < <(beta-world --seed gargamel --size 1x1 --biomes | grid-info spawn)
    beta-world --seed gargamel --at $(((x >> 4) - 1)),$((z >> 4)) --size 2x1 >two.wp
    same "$(to-glb --scene two.wp | place spawn | cut -d, -f1,3)" "$((16 + (x & 15))).5,$((z & 15)).5"
}

@test "a scene is the same on every path" {
    orebound-world --seed 7 --preview | grid-resize --size 300x270 >island.wp
    maze-world --seed 1 --size 20x20 >maze.wp
    same_on_every_path 'to-glb --scene island.wp && to-glb --scene maze.wp'
}

@test "a Godot project has the scene and the files of its version" {
    isle >isle.wp
    to-engine --engine godot --error 2 four isle.wp
    to-engine --engine godot3 three isle.wp
    to-glb --scene --error 2 isle.wp | same_bytes four/world.glb
    same "$(cd three && LC_ALL=C && echo *)" 'README.txt main.tscn player.gd project.godot world.gd world.glb'
    same "$(head -qn1 {three,four}/project.godot | xargs)" 'config_version=4 config_version=5'
}

@test "what makes no scene, or is not for one, is refused" {
    isle >isle.wp
    grid 2x2 nan nan nan nan >void.wp
    grid 3x1 1 2 3 >line.wp
    blocks 1x1x2 0 0 >air.wp
    refused 1 'no ground' 'to-glb --scene void.wp'
    refused 1 'at least 2x2' 'to-glb --scene line.wp'
    refused 1 'every block is air' 'to-glb --scene air.wp'
    refused 1 'run maze-build first' 'maze-grow --seed 1 | to-glb --scene'
    refused 1 'several worlds' 'cat isle.wp isle.wp | to-glb --scene'
    refused 2 'give --scene' 'to-glb --error 1 isle.wp'
    refused 2 'has no roof' 'to-glb --scene --no-roof isle.wp'
    refused 2 'is exact' 'to-glb --scene --error 1 air.wp'
    refused 2 'takes no --samples' 'to-engine --engine godot --samples 33 out isle.wp'
    refused 2 'are for --engine godot' 'to-engine --engine unity --no-roof out isle.wp'
    [[ ! -e out ]]
}
