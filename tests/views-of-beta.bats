# grid-render's views of Beta worlds.
load helpers
load chunks

VIEWS='top biomes height slice caves xray nether isometric'

setup_file() {
    export WORLD=$BATS_FILE_TMPDIR/world.wp
    beta-world --seed 407 --at 0,0 --size 4x4 >"$WORLD"
}

# pixels: the PNG on standard input as brightnesses, so that the test does not depend on zlib.
pixels() {
    from-png | to-raw height
}

# dark_at OPTION...: the X,Y of each pixel that is darker than any of the stock palette's.
dark_at() {
    grid-render --no-legend --scale 1 "$@" >map.png
    size=$(png_size map.png)
    pixels <map.png | od -An -v -tf4 -w4 |
        awk -v width="${size%x*}" '$1 < 5 { print (NR - 1) % width "," int((NR - 1) / width) }' | xargs
}

@test "every view is drawn as it always has been" {
    for view in $VIEWS; do
        grid-render --view "$view" --markers --scale 2 "$WORLD" >map.png
        echo "$view $(png_size map.png) $(pixels <map.png | sha)"
    done | golden saves/views
}

@test "the default view suits the stage that the world stopped at, and its dimension" {
    for stage in density surface carve; do
        beta-world --seed 1 --size 2x2 --until "$stage" >world.wp
        same "$(grid-render world.wp | sha)" "$(grid-render --view top world.wp | sha)"
    done
    beta-world --seed 1 --size 2x2 --biomes >world.wp
    same "$(grid-render world.wp | sha)" "$(grid-render --view biomes world.wp | sha)"
    refused 1 'run density first' 'grid-render --view top world.wp'
    beta-world --seed 1 --size 2x2 --dimension nether >world.wp
    same "$(grid-render world.wp | sha)" "$(grid-render --view nether world.wp | sha)"
}

@test "a block shows at its own place from above and in each slice, in the user's colour" {
    echo 'diamond-ore 000000' >black
    chunks 'x == -13 && y == 20 && z == 9 ? 56 : y < 64' >world.wp
    same "$(dark_at --palette black --blocks diamond-ore world.wp)" 3,9
    same "$(dark_at --palette black --slice y=20 world.wp)" 3,9
    same "$(dark_at --palette black --slice y=20 --view top world.wp)" 3,9
    same "$(dark_at --palette black --slice z=9 world.wp)" 3,107
    same "$(dark_at --palette black --slice x=-13 world.wp)" 9,107
    same "$(dark_at --palette black --slice y=20 --at -14,5 --size 9x9 world.wp)" 1,4
    [[ -z $(dark_at --palette black world.wp) && -z $(dark_at --palette black --slice y=21 world.wp) ]]
}

@test "deeper water is darker" {
    chunks 'y > 63 ? 0 : y < 46 - x ? 12 : 9' | grid-render --scale 1 --size 24x1 --at -15,8 | pixels |
        od -An -v -tf4 -w4 >shades
    sort -c -rn shades
    (($(uniq shades | wc -l) > 15))
}

@test "the Nether view looks under the roof" {
    echo 'soul-sand 000000' >black
    same "$(chunks 'y > 100 ? 87 : y > 40 ? 0 : x == 2 && z == 3 ? 88 : 87' | dark_at --palette black --view nether)" 18,3
}

@test "the Nether's heights are its floor's, and its caverns are open to the isometric view" {
    chunks 'y > 100 || y <= 40 + x % 3 ? 87 : 0' | sed 's/^set seed 7$/set dimension nether/' >roofed.wp
    chunks 'y <= 40 + x % 3 ? 87 : 0' >open.wp
    same "$(grid-render --view height roofed.wp | sha)" "$(grid-render --view height open.wp | sha)"
    same "$(grid-render --view isometric roofed.wp | sha)" \
        "$(grid-render --view isometric --slice y=60 open.wp | sha)"
}

@test "the layer of biomes has the colours of their view" {
    same "$(grid-render --layer biome --scale 1 --no-legend "$WORLD" | pixels | sha)" \
        "$(grid-render --view biomes --scale 1 --no-legend "$WORLD" | pixels | sha)"
}

@test "a palette is read however it was saved, and none is passed over in silence" {
    printf '%s\n' 'grass #C8A040' 'deep-water #000044' >plain
    printf '\357\273\277# Mine\r\n\r\n"Grass";c8a040\r\nDeep Water,\t#000044 # dark' >saved
    same "$(grid-render --palette saved "$WORLD" | sha)" "$(grid-render --palette plain "$WORLD" | sha)"
    echo '#C8A040 grass' >backward
    refused 1 'backward:1: the name must come first' "grid-render --palette backward '$WORLD'"
    echo 'gras #C8A040' >mistyped
    refused 1 'mistyped:1: this picture has no class "gras"' "grid-render --palette mistyped '$WORLD'"
    : >empty
    refused 1 'empty has no colours' "grid-render --palette empty '$WORLD'"
}

@test "a picture has the size that its scale says" {
    for size in 3:192x192 1.5:96x96 0.25:16x16 0.001:1x1; do
        grid-render --scale "${size%:*}" "$WORLD" >map.png
        same "$(png_size map.png)" "${size#*:}"
        grid-render --scale "${size%:*}" --view isometric --markers "$WORLD" >map.png
        png_size map.png
    done
}

@test "markers change only the pixels around the spawn" {
    chunks 'y < 64' >world.wp
    cmp -l <(grid-render --scale 10 world.wp | pixels) <(grid-render --scale 10 --markers world.wp | pixels) |
        awk '{ pixel = int(($1 - 1) / 4); print int(pixel % 320 / 30), int(pixel / 320 / 40) }' | sort -u >blocks || true
    same "$(xargs <blocks)" '6 1'
}

@test "the stock palette has a colour for every block" {
    grep -v '^#' "$ROOT/share/palettes/beta.txt" | awk 'NF { print $1 }' >named
    chunks 'y % 97' | beta-count --by block | to-tsv counts | tail -n +2 | cut -f1 | diff - <(head -n 97 named)
}

@test "a deep map needs little memory" {
    for view in top isometric; do
        sh -c "beta-world --seed 1 --size 8x1024 --margin 0 --until density |
            { $(with_little_memory) WORLDPIPE_THREADS=1 grid-render --view $view --scale 0.2; }" >map.png
        png_size map.png
    done
}

@test "bad slices, blocks and values are refused" {
    refused 2 'takes x=N, y=N or z=N' "grid-render --slice w=3 '$WORLD'"
    refused 2 'where x is 0 to 63' "grid-render --slice x=64 '$WORLD'"
    refused 2 'only at a height' "grid-render --view caves --slice x=3 '$WORLD'"
    refused 2 'a view of its own' "grid-render --view top --layer biome '$WORLD'"
    refused 2 '--route is only for a maze' "grid-render --route '$WORLD'"
    refused 2 '--slice is only for a Beta world' "beta-heights '$WORLD' | grid-render --slice y=3"
    refused 2 'no block "gems"' "grid-render --blocks gems '$WORLD'"
    chunks 0 | sed 's/^window .*/window -16,0 16000000x16/' >vast.wp
    refused 1 'may be 524288 blocks a side' 'grid-render --scale 0.001 vast.wp'
    chunks 255 >odd.wp
    refused 1 'layer "blocks" holds 255' 'grid-render odd.wp'
}
