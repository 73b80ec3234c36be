#!/usr/bin/env bats
# What grid-render draws for finding one's way: coordinates, chunks, slime chunks, sea and corners.

load helpers
load chunks

setup_file() {
    export WORLD=$BATS_FILE_TMPDIR/world.wp
    beta-world --seed 407 --at -2,-1 --size 4x3 >"$WORLD"
}

# shades: the PNG on standard input, as the brightness of one pixel a line.
shades() {
    from-png 2>/dev/null | to-raw height | od -An -v -tf4 -w4
}

# changed OPTION OPTION...: the X and Y of each pixel that the first option changes.
changed() {
    grid-render --no-legend "${@:2}" >plain.png
    local size
    size=$(png_size plain.png)
    paste <(shades <plain.png) <(grid-render --no-legend "$@" | shades) |
        awk -v width="${size%x*}" '$1 != $2 { print (NR - 1) % width, int((NR - 1) / width) }'
}

# part X,Y WxD: those pixels of the PNG on standard input, as a hash.
part() {
    from-png 2>/dev/null | grid-crop --at "$1" --size "$2" | to-raw height | sha
}

@test "the guides are drawn as they have been" {
    local view
    for view in top caves slice isometric; do
        grid-render --view $view --coordinates --chunk-grid --slime --markers --scale 3 "$WORLD" >map.png
        echo "$view $(png_size map.png) $(shades <map.png | sha)"
    done | golden saves/guides
}

@test "coordinates frame any family's picture, and leave it as it was" {
    civ-world --seed 1 >civ.wp
    orebound-world --seed 1 --preview --until relief >island.wp
    local world size framed corner
    for world in "$WORLD" civ.wp island.wp; do
        grid-render --no-legend --scale 2 "$world" >plain.png
        grid-render --no-legend --scale 2 --coordinates "$world" >framed.png
        size=$(png_size plain.png) framed=$(png_size framed.png)
        # Nothing is written to its right, so the first long run of colour ends its top row.
        corner=$(shades <framed.png | awk -v width="${framed%x*}" -v wanted="${size%x*}" '
            NR == 1 { paper = $1 }
            $1 == paper && run >= wanted && !found++ { print (NR - 1) % width - wanted "," int(NR / width) }
            { run = $1 == paper ? 0 : run + 1 }')
        [[ $corner == [1-9]?,[1-9]? ]]
        same "$(part "$corner" "$size" <framed.png)" "$(part 0,0 "$size" <plain.png)"
    done
}

@test "the axes say where the cells lie, within any margin" {
    axes() { grid-render --axes "$@" | tail -n +2 | xargs; }
    same "$(axes --scale 2 "$WORLD")" 'x -32 64 0 0 128 0 z -16 48 0 0 0 96'
    same "$(axes --scale 2 --slice x=0 "$WORLD")" 'z -16 48 0 0 96 0 y 0 128 0 256 0 0'
    same "$(maze-world --seed 1 --size 4x3 | axes --scale 12)" 'x 0 4 20 20 68 20 z 0 3 20 20 20 56'
    # The frame has a border of 8 beyond the map.
    size=$(grid-render --scale 2 --coordinates "$WORLD" >map.png && png_size map.png)
    same "$(axes --scale 2 --coordinates "$WORLD" | cut -d' ' -f6)" $((${size%x*} - 8))
}

@test "a tick stands at the cell that its figure names" {
    chunks 'y < 64' | grid-render --coordinates --scale 8 --at -5,0 --size 16x16 >map.png
    size=$(png_size map.png)
    # Along the row above the map, which is 128 pixels a side and has a border of 8 beyond it.
    same "$(shades <map.png | awk -v width="${size%x*}" -v row=$((${size#*x} - 8 - 128 - 3)) '
        { x = (NR - 1) % width - (width - 8 - 128) }
        int((NR - 1) / width) == row && x >= 0 && $1 < 100 { print x / 8 - 5 }' |
        xargs)" '0 8'
}

@test "the grid runs along the west and north sides of chunks, and only of regions when small" {
    changed --chunk-grid --scale 1 --at -20,-3 --size 40x10 "$WORLD" >lines
    same "$(awk '$2 == 0 { print $1 }' lines | xargs)" '4 20 36'
    same "$(awk '$1 == 0 { print $2 }' lines | xargs)" 3
    same "$(changed --chunk-grid --scale 0.25 "$WORLD" | awk '$2 == 0 { print $1 }' | xargs)" 8
    same "$(changed --chunk-grid --scale 1 --slice x=0 "$WORLD" | awk '$2 == 0 { print $1 }' | xargs)" \
        '0 16 32'
}

@test "the slime chunks are the game's" {
    local seed x z width depth expected
    read -r seed x z width depth expected < <(grep '^404' "$TESTS/reference/beta/slime.tsv")
    beta-world --seed "$seed" --at "$x,$z" --size "${width}x$depth" --biomes >world.wp
    changed --slime --scale 0.0625 world.wp >slimes
    same "$(awk -v width="$width" -v depth="$depth" '{ is_slime[$2 * width + $1] = 1 }
        END { for (i = 0; i < width * depth; i++) printf "%d", is_slime[i] }' slimes |
        tr 01 '\0\1' | sha)" "$expected"
}

@test "an upright slice tints a slime chunk only where slimes appear" {
    read -r x z < <(changed --slime --scale 0.0625 "$WORLD")
    echo 'slime-chunk 000000' >black
    changed --slime --palette black --scale 1 --slice z=$((16 * z - 16)) "$WORLD" >tinted
    same "$(awk -v x=$((16 * x)) '$1 >= x && $1 < x + 16 { print 127 - $2 }' tinted | uniq | xargs)" \
        "$(seq 15 -1 0 | xargs)"
}

@test "the sea on a biome map is the same with or without the blocks" {
    beta-world --seed gargamel --at -12,-9 --size 4x4 --until surface | grid-render --sea >grown.png
    beta-world --seed gargamel --at -12,-9 --size 4x4 --biomes | grid-render --sea | same_bytes grown.png
}

@test "the sea lies where there is water at its level, and no ground above" {
    printf '%s 000000\n' water deep-water shallow-water sand >black
    {
        printf '%s\n' 'worldpipe 1' world 'set family beta' 'set seed 7' 'window 0,0 16x16' \
            'tile 0,0 16x16' 'grid biome u8 16x16 +256'
        volume 16x16x1 1
        echo 'grid blocks u8 16x16x128 +32768'
        volume 16x16x128 'y < 50 ? 12 : y < 64 && x == 3 && z < 2 ? 9 : y == 70 && z == 1'
        printf '%s\n' 'end tile' 'end world' 'end stream'
    } >world.wp
    same "$(grid-render --sea --no-legend --scale 1 --palette black world.wp | shades |
        awk '$1 < 5 { print (NR - 1) % 16 "," int((NR - 1) / 16) }' | xargs)" 3,0
}

@test "each corner shows what the south-east shows of a world turned that way" {
    # terrain X Z: blocks with no symmetry, for x and z from 0 to 15.
    terrain() { chunks "y < 4 + ($1) % 5 + ($2) ? ((($1) + y) % 3 ? 1 : 35) : y < 9 ? 9 : 0" "($2) % 16"; }
    local view=(grid-render --view isometric --scale 2 --at '0,0' --size 16x16) turn
    terrain x z >world.wp
    for turn in 'south-east x z' 'south-west 15-z x' 'north-west 15-x 15-z' 'north-east z 15-x'; do
        read -r corner x z <<<"$turn"
        same "$("${view[@]}" --from "$corner" world.wp | sha)" \
            "$(terrain "(x < 0 ? 0 : $x)" "(x < 0 ? 0 : $z)" | "${view[@]}" | sha)"
    done
}

@test "an oblong world is drawn whole from every corner, at any scale" {
    local corner
    for corner in south-west north-west north-east; do
        for scale in 0.2 2; do
            grid-render --from $corner --scale $scale --markers --at -27,-9 --size 55x37 "$WORLD" >map.png
            echo "$corner $(png_size map.png) $(shades <map.png | sha)"
        done
    done | golden saves/corners
}

@test "a guide that a world or a view cannot have is refused" {
    beta-world --seed 1 --size 1x1 --dimension nether --until density >nether.wp
    civ-world --seed 1 >civ.wp
    refused 2 'only the Overworld has slime chunks' 'grid-render --slime nether.wp'
    refused 2 'only the Overworld has a sea' 'grid-render --sea nether.wp'
    refused 2 '--sea is only for --view biomes' "grid-render --sea --view caves '$WORLD'"
    refused 2 '--from is only for --view isometric' "grid-render --from north-west --view top '$WORLD'"
    refused 2 'a layer is drawn bare' "grid-render --slime --layer biome '$WORLD'"
    refused 2 '--chunk-grid is only for a Beta world' 'grid-render --chunk-grid civ.wp'
    printf '%s\n' 'worldpipe 1' world 'set family beta' 'window 0,0 8192x8192' >vast.wp
    refused 1 'may have 33554432 columns' 'grid-render --from north-west --scale 1 vast.wp'
}
