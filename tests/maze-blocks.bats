#!/usr/bin/env bats
# Mazes in blocks, and the presets that style them.

load helpers
load maze

# blocks: the name of each block in a stream's schematic, a line each: x fastest, then z, then y.
blocks() {
    to-schem | gzip -d | od -An -v -tu1 | awk '
        function number(size,  value) { while (size--) value = 256 * value + byte[at++]; return value }
        function text(  size, value) {
            for (size = number(2); size > 0; size--) value = value sprintf("%c", byte[at++])
            return value
        }
        { for (i = 1; i <= NF; i++) byte[count++] = $i + 0 }
        END {
            while (at < count) {
                type = byte[at++]
                tag = type ? text() : ""
                if (type == 2) at += 2
                if (type == 3 && tag ~ /:/) name[number(4)] = tag; else if (type == 3) at += 4
                if (type == 7) { size = number(4); data = at; end = at += size }
                if (type == 8) text()
                if (type == 11) { size = number(4); at += 4 * size }
            }
            while (data < end) {
                state = byte[data++]
                print name[state < 128 ? state : state - 128 + 128 * byte[data++]]
            }
        }'
}

# preset LINE...: p.yml, with the four palettes that are required and then these lines.
preset() {
    printf '%s\n' 'palette:' '  floor: [stone]' '  wall: [stone]' '  ceiling: [stone]' \
        '  cap: [stone]' "$@" >p.yml
}

# preset_refused TEXT LINE...
preset_refused() {
    preset "${@:2}"
    refused 1 "maze-world: p.yml:$1" 'maze-world --seed 1 --preset p.yml | to-schem'
}

@test "every reference build has its cells and its blocks" {
    local rows=0
    while read -r file seed width depth complexity path thickness height x y z _ cells hash; do
        # shellcheck disable=SC2046 # one option to a word
        maze-world --preset "$REFERENCE/presets/$file" --seed "$seed" --size "${width}x$depth" \
            $(options complexity="$complexity" path-width="$path" wall-thickness="$thickness" \
                wall-height="$height") >maze.wp
        same "$(facts maze.wp bounds) $(to-raw cells maze.wp | sha) $(blocks <maze.wp | sha)" \
            "0,0,0..$((x - 1)),$((y - 1)),$((z - 1)) $cells $hash"
        rows=$((rows + 1))
    done < <(tail -n +2 "$REFERENCE/blocks.tsv")
    same "$rows" 18
}

@test "each of our presets builds its golden blocks" {
    for file in "$ROOT"/share/presets/*.yml; do
        name=$(basename "$file" .yml)
        maze-world --seed 1 --size 9x7 --preset "$name" | grid-sum | sed "s/^/$name /"
        [[ $(maze-world --help) == *" $name,"* ]] || echo "the help leaves out $name"
    done | golden maze/presets
}

@test "the default preset is what is built with none" {
    same "$(maze-world --seed 1 --preset default | to-schem | sha)" \
        "$(maze-world --seed 1 | to-schem | sha)"
}

@test "the printed pipeline stands alone" {
    cp -- "$REFERENCE/presets/vault.yml" "-it's a \$(vault).yml"
    maze-world --seed 7 --preset "-it's a \$(vault).yml" --wall-height 9 >maze.wp
    maze-world --seed 7 --preset "-it's a \$(vault).yml" --wall-height 9 --print >maze.sh
    rm -- *.yml
    sh maze.sh | same_bytes maze.wp
}

@test "the user's options win over a preset's" {
    maze-world --seed 7 --preset dungeon --braid-chance 1 --path-width 5 --size 2x2 >maze.wp
    same "$(facts maze.wp dead-ends bounds)" '0 0,0,0..18,5,18'
}

@test "the script takes every option of maze-build" {
    for option in $(maze-build --help | grep -oE '^  --[a-z-]+ [A-Z]' | cut -d' ' -f3); do
        maze-world --preset hedge "$option" given --print | tail -n 1 | grep -o -- " $option [^ ]*"
    done >taken
    same "$(grep -c ' given$' taken) $(wc -l <taken)" '17 17'
}

@test "building again replaces the blocks" {
    same "$(maze-world --seed 1 | maze-build --path-width 1 --roof | grid-sum)" \
        "$(maze-world --seed 1 --path-width 1 --roof | grid-sum)"
}

@test "an origin gives inclusive bounds, and changes no block" {
    maze-world --seed 1 --origin 100,64,200 >moved.wp
    same "$(facts moved.wp origin bounds)" '100,64,200 100,64,200..184,68,284'
    same "$(maze-world --seed 1 --origin -5,-60,-9 --roof | grid-info bounds)" '-5,-60,-9..79,-55,75'
    same "$(to-raw blocks moved.wp | sha)" "$(maze-world --seed 1 | to-raw blocks | sha)"
    refused 2 'X,Y,Z' 'maze-world --seed 1 --origin 1,2'
    refused 2 'within 30000000' 'maze-world --seed 1 --origin 0,30000001,0'
}

@test "more than 256 kinds of block are all placed" {
    local palettes=()
    for part in floor wall ceiling cap inlay; do
        palettes+=("--$part" "$(seq -s, -f "mod:$part%g" 64)")
    done
    maze-world --seed 1 --until maze-route |
        maze-build "${palettes[@]}" --roof --wall-thickness 3 --inlay-chance 1 >maze.wp
    same "$(blocks <maze.wp | sort -u | wc -l)" 324
}

@test "outside a shaped maze there is only air" {
    printf '\1\1\1\0' | from-raw --size 2x2 --type u8 --keep-type --layer mask |
        maze-grow --seed 1 --mask - | maze-route --entrance 0,0,west --exit 1,0,south |
        maze-build --path-width 1 --wall-height 2 --floor f --wall w --cap w --light-spacing 0 \
            --entrance-marker i --exit-marker o | blocks | cut -c11 | tr -d '\n' | tr a . >plan
    same "$(fold -w5 plan | head -n 10 | xargs)" \
        'fffff iffff fffof fff.. fff.. wwwww ....w w.w.w w.w.. www..'
}

@test "blocks stream in little memory, and are the same on every path" {
    same "$(sh -c "$(with_little_memory) maze-world --seed 1 --size 500x500 --wall-height 64 \
        --path-width 4 | to-raw blocks | wc -c")" $((2501 * 2501 * 65))
    same_on_every_path 'maze-world --seed 1 --size 150x40 --preset dungeon'
}

@test "a bad palette or an impossible width is refused" {
    maze-world --seed 1 --until maze-route >maze.wp
    refused 2 'above 0' 'maze-build --wall stone@0 maze.wp'
    refused 2 'lower case' 'maze-build --wall stone,,dirt maze.wp'
    refused 2 'at least one' 'maze-build --floor "" maze.wp'
    refused 2 'only one' 'maze-build --light stone,dirt maze.wp'
    refused 1 'narrower' 'maze-world --seed 1 --size 300000x2'
}

@test "a preset may be written in any of the ways that the plugin reads" {
    printf '%s\r\n' $'\xef\xbb\xbf---' '' 'palette:  # a comment' '  pattern: sEctions' '  floor:' \
        '  - minecraft:stone @ 2.50' "  - 'oak_log[axis=y,waterlogged=false]'" '  wall: [a:b,' \
        '     "c@.5"]' '  ceiling: [glass]' '  cap: [cobweb]' '  wall-inlay: []' \
        'advanced: {turn-bias: 1e-3, braid-chance: 0}' "description: 'it''s: #1'" \
        'accent: #A0B0C0' 'roof: Yes' 'snapshot: off' 'wall-height: 3.0' 'path-width:' >p.yml
    maze-preset p.yml | golden maze/preset-forms
}

@test "--complexity discards the advanced section, and resets the braid chance" {
    same "$(maze-preset --complexity 0.6 "$REFERENCE/presets/vault.yml" | grep -v '^maze-build' | xargs)" \
        'maze-grow --complexity 0.6 maze-braid --braid-chance 0.3'
}

@test "a preset's mistake is named by file, line and key" {
    preset_refused '6: colour: unknown key' 'colour: red'
    preset_refused '6: palette.Wall: unknown key' '  Wall: [stone]'
    preset_refused '6: palette.wall: is given twice' '  wall: [dirt]'
    preset_refused '7: wall-height: must be a whole number from 2 to 64' '' 'wall-height: 65'
    preset_refused '6: path-width: must be a whole' 'path-width: 3.5'
    preset_refused '6: path-width: must be a whole' 'path-width: 010'
    preset_refused '6: complexity: must be a number from 0 to 1, without quotes' 'complexity: "0.5"'
    preset_refused '6: complexity: must be a number' 'complexity: .nan'
    preset_refused '6: roof: must be true or false' 'roof: 1'
    preset_refused '6: algorithm: must be perfect|braided' 'algorithm: kruskal'
    preset_refused '6: accent: must be a colour' 'accent: "#12345"'
    preset_refused '6: display-name: must be some text' 'display-name: " "'
    preset_refused '6: description: must be text' 'description: 12'
    preset_refused '6: advanced: must be lines' 'advanced: 1'
    preset_refused '7: advanced.braid-chance: must be 0' 'advanced:' '  braid-chance: 0.1'
    preset_refused '6: palette.wall-inlay: must be a list' '  wall-inlay: stone'
    preset_refused '8: palette.wall-inlay: the weight' '  wall-inlay:' '  - lava' '  - dirt@-1'
    preset_refused '6: palette.wall-inlay: the weights add' '  wall-inlay: [a@1e308, b@1e308]'
    preset_refused '6: palette.wall-inlay: a palette holds' "  wall-inlay: [$(seq -s, -f a%g 65)]"
    preset_refused '6: palette.wall-inlay: a block is written' "  wall-inlay: ['\$(touch x)']"
    preset_refused '6: decoration.light: needs a solid block' 'decoration: {light: sand}'
    preset_refused '6: decoration.light: a block is needed' 'decoration: {light: [stone]}'
}

@test "YAML that the plugin's presets never use is refused with its line" {
    preset_refused '6: roof: anchors' 'roof: &yes true'
    preset_refused '6: roof: anchors' 'roof: !!bool true'
    preset_refused '6: description: anchors' 'description: |' '  text'
    preset_refused '6: a second document' '---' 'roof: true'
    preset_refused '6: YAML allows no tab' $'\tpattern: random'
    preset_refused '6: this is not Unicode' $'description: caf\xe9 noir'
    preset_refused '6: palette.wall-inlay: a block is needed' "  wall-inlay: $(printf '[%.0s' {1..9999})"
}

@test "a preset without its palettes, or that is no preset, is refused" {
    printf 'roof: true\npalette:\n  floor: [stone]\n' >p.yml
    refused 1 'p.yml:2: palette.wall: is required' 'maze-preset p.yml'
    refused 1 'palette.floor: is required' 'maze-preset /dev/null'
    refused 1 'over 256 KiB' 'maze-preset /dev/zero'
    refused 1 'no file or stock preset is called "Hedge"' 'maze-preset Hedge'
    refused 1 'missing.yml' 'maze-world --seed 1 --preset missing.yml | to-schem'
}
