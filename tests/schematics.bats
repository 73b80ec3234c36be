# to-schem.
load helpers
load chunks
load nbt

hex() {
    od -An -v -tx1 | tr -d ' \n'
}

# states: the palette of the schematic on standard input.
states() {
    gzip -dc | grep -ao 'minecraft:[][a-z0-9_=,]*' | xargs
}

@test "a version 2 file is laid out as the format says" {
    printf '%b' '\x0a\0\x09Schematic\x03\0\x07Version\0\0\0\x02\x03\0\x0bDataVersion\0\0\x12\x3f' \
        '\x02\0\x05Width\0\x02\x02\0\x06Height\0\x01\x02\0\x06Length\0\x01' \
        '\x03\0\x0aPaletteMax\0\0\0\x02\x0a\0\x07Palette' \
        '\x03\0\x0fminecraft:stone\0\0\0\0\x03\0\x0dminecraft:air\0\0\0\x01\0' \
        '\x07\0\x09BlockData\0\0\0\x02\0\x01\0' >expected
    building 2x1x1 minecraft:air,minecraft:stone 'x == 0' | to-schem --data-version 4671 |
        gzip -dc | cmp - expected
}

@test "a part cut from a maze records its own place" {
    maze-world --seed 7 --size 4x3 --origin 100,64,-20 | grid-crop --at 109,-20 | to-schem >east.schem
    [[ $(gzip -dc east.schem | hex) == *$(printf Offset | hex)$(printf %08x 3 109 64 $((2 ** 32 - 20)))* ]]
}

@test "blocks run east, then south, then up" {
    # The palette is in the order of first meeting: north row first, each column upward.
    building 3x2x2 "$(echo b{0..11} | tr ' ' ,)" '(x * 2 + z) * 2 + y' | to-schem | gzip -dc >plain
    same "$(tail -c 13 plain | hex)" 00020406080a01030507090b00
}

@test "an index past 127 takes two bytes" {
    building 130x1x1 "$(echo b{0..129} | tr ' ' ,)" x | to-schem | gzip -dc >plain
    same "$(tail -c 7 plain | hex)" 7e7f8001810100
    same "$(tail -c 137 plain | head -c 4 | hex)" 00000084
}

@test "each state is listed once, with its namespace, and only if it is used" {
    same "$(building 3x1x1 stone,minecraft:stone,Oak_Log,sand x | to-schem | states)" \
        'minecraft:stone minecraft:oak_log'
}

@test "Beta's ids and data become modern states, and every block has one" {
    same "$(chunks 'y < 2 ? 17 : y == 2 ? 35 : 0' 'y == 1 ? 2 : y == 2 ? 14 : 0' | to-schem | states)" \
        'minecraft:oak_log[axis=y] minecraft:birch_log[axis=y] minecraft:red_wool minecraft:air'
    chunks 'y % 97' z | to-schem | gzip -t
}

@test "a table of the user's is read however it was typed, and a bad line is named" {
    chunks 'y < 9' 'y == 1' >flat.wp
    printf '# mine\r\n\r\n1:1\tGranite\r\n 1  stone # the rest\r\n0 air' >table
    same "$(to-schem --states table flat.wp | states)" 'minecraft:stone minecraft:granite minecraft:air'
    echo '1 stone' >table
    refused 1 'no line for block 0' 'to-schem --states table flat.wp'
    printf '0 air\n1:16 stone\n' >table
    refused 1 'table:2: "1:16" is not ID or ID:DATA' 'to-schem --states table flat.wp'
    printf '0 air\n0 stone\n' >table
    refused 1 'table:2: block 0 is listed twice' 'to-schem --states table flat.wp'
    echo '0 oak log' >table
    refused 1 'table:1: "oak log" is not a block state' 'to-schem --states table flat.wp'
}

@test "mazes and Beta windows give the same schematics as ever, in both versions" {
    for version in 2 3; do
        maze-world --seed 7 | to-schem --format-version "$version" --name Maze | gzip -dc | sha
        beta-world --seed 404 --size 2x2 | to-schem --format-version "$version" | gzip -dc | sha
    done | golden saves/schematics
    same_on_every_path 'maze-world --seed 7 --size 90x90 | to-schem'
}

@test "a chest keeps its items, laid out as the release wants them" {
    chest 351:3 35:14 257:117 999:0 >chest.wp
    place=$(tag 11 Pos "$(number 4 3 && number 4 19 && number 4 9 && number 4 5)" && string Id minecraft:chest)
    to-schem chest.wp 2>said | gzip -dc >new.nbt
    grep -q 'such as 999 in the chest at 3,9,5' said
    holds new.nbt "$(list BlockEntities "$place$(list Items \
        "$(byte Slot 0 && string id minecraft:cocoa_beans && int count 2)" \
        "$(byte Slot 1 && string id minecraft:red_wool && int count 2)" \
        "$(byte Slot 2 && string id minecraft:iron_pickaxe && int count 2 &&
            compound components "$(int minecraft:damage 117)")")")"

    chest 257:117 | to-schem --format-version 3 --data-version 3700 | gzip -dc >old.nbt
    holds old.nbt "$place$(compound Data "$(list Items "$(byte Slot 0 &&
        string id minecraft:iron_pickaxe && byte Count 2 && compound tag "$(int Damage 117)")")")"
}

@test "a spawner keeps its mob, in a part that is cut from its chunk too" {
    played_save save
    from-mcr save | grid-crop --at 2,0 --size 5x3 >part.wp
    to-schem part.wp | gzip -dc >new.nbt
    holds new.nbt "$(list BlockEntities "$(
        tag 11 Pos "$(number 4 3 && number 4 1 && number 4 10 && number 4 0)"
        string Id minecraft:mob_spawner && short Delay 20
        compound SpawnData "$(compound entity "$(string id minecraft:skeleton)")"
    )")"
    to-schem --data-version 2586 part.wp | gzip -dc >old.nbt
    holds old.nbt "$(compound SpawnData "$(string id minecraft:skeleton)")"
}

@test "a large volume is never held" {
    sh -c "maze-world --seed 1 --size 1200x1200 | { $(with_little_memory) WORLDPIPE_THREADS=2 to-schem; }" >big.schem
    (($(gzip -dc big.schem | wc -c) > 4801 * 4801 * 5))
}

@test "what the format cannot hold is refused at once" {
    chunks 0 | sed 's/^window .*/window -16,0 65536x16/' >wide.wp
    refused 1 '65536 x 128 x 16 blocks do not fit' 'to-schem wide.wp'
    chunks 0 | sed 's/^window .*/window -16,0 4096x4096/' >large.wp
    refused 1 'cut it up with grid-crop' 'to-schem large.wp'
}

@test "blocks with no name, or with a name that is no state, are refused" {
    building 2x1x1 stone x >a.wp
    refused 1 'layer "blocks" holds 1' 'to-schem a.wp'
    building 1x1x1 'stone[' 0 >b.wp
    refused 1 'not a block state' 'to-schem b.wp'
    refused 1 'run maze-build first' 'maze-world --seed 1 --until maze-route | to-schem'
}
