# Saves that a game has written to: nothing in them is lost.
load helpers
load chunks
load nbt

setup_file() {
    export PLAYED=$BATS_FILE_TMPDIR/played
    played_save "$PLAYED"
}

# edited RECORD OFFSET BYTES...: the played save as a stream, with bytes of one payload changed.
edited() {
    local found start
    from-mcr "$PLAYED" >edited.wp
    found=$(grep -abo "$1 [^+]*+[1-9][0-9]*\$" edited.wp)
    start=${found%%:*} found=${found#*:}
    while (($# > 1)); do
        poke edited.wp $((start + ${#found} + 1 + $2)) "$3"
        set -- "$1" "${@:4}"
    done
    cat edited.wp
}

# at X Y: the index of a block of the row at z = 0.
at() {
    echo $(($1 * 16 * 128 + $2))
}

@test "a played save comes back byte for byte, in place or as a copy" {
    first_chunk "$PLAYED" >chunk.nbt
    holds chunk.nbt "$(string Text1 Café)"
    gzip -dc "$PLAYED/level.dat" >level.nbt
    cp -r "$PLAYED" save
    from-mcr save | to-mcr --replace save
    from-mcr save | beta-find --blocks chest | grid-pick --drop biome,chests,dungeons |
        grid-crop --at 0,0 | grid-join | to-mcr copy
    for folder in save copy; do
        first_chunk $folder | same_bytes chunk.nbt
        gzip -dc $folder/level.dat | same_bytes level.nbt
        same "$(number_at $folder/region/r.0.0.mcr 4096)" 1310000000
    done
}

@test "a copy takes a new name and spawn, and keeps its player and time" {
    from-mcr "$PLAYED" | sed 's/^set spawn .*/set spawn 9,70,9/' | to-mcr --name Copy copy
    gzip -dc copy/level.dat >level.nbt
    holds level.nbt "$(string LevelName Copy && long Time 1234567 && int SpawnX 9 && int SpawnY 70)"
    holds level.nbt "$(compound Player "$(short Health 17)")"
}

@test "a block's entity goes only when the block does" {
    # The sign becomes stone, the furnace goes out, and a block is put on the mod's.
    edited 'grid blocks' "$(at 1 10)" '\x01' "$(at 2 10)" '\x3d' "$(at 4 11)" '\x01' | to-mcr copy
    first_chunk copy >chunk.nbt
    run -1 grep -a Sign chunk.nbt
    holds chunk.nbt "$(entity Furnace 2 10 0 && short BurnTime 1326)"
    holds chunk.nbt "$(entity Machine 4 10 0)"
    holds chunk.nbt '\x01\xc8\x01\x00'
    holds chunk.nbt "$(string id Wolf)"
    holds chunk.nbt "$(tag 7 HeightMap "$(number 4 256)")\\x4d\\x0b\\x4d\\x4d\\x0c\\x4d"

    edited 'grid blocks' "$(at 0 10)" '\x00' "$(at 4 10)" '\x01' | to-mcr other
    first_chunk other >chunk.nbt
    run -1 grep -aE 'Chest|Machine' chunk.nbt
    holds chunk.nbt "$(entity Sign 1 10 0)"
}

@test "a change to a table changes only that in a chest or spawner" {
    # A row of chests has 18 bytes. The sword's count goes up, and the diamonds move to the other chest.
    edited 'table chests' 15 '\x02' 18 '\x05' | to-mcr chests
    first_chunk chests >chunk.nbt
    holds chunk.nbt "$(entity Chest 0 10 0 && string Lock open-sesame && list Items \
        "$(stack 40 3 1 && string Note far-slot)" \
        "$(stack 0 276 2 && compound tag "$(string Spell sharpness)")")"
    holds chunk.nbt "$(entity Chest 5 10 0 && list Items "$(stack 1 264 3)")"

    edited 'table dungeons' 12 '\x01' | to-mcr spawner
    first_chunk spawner >chunk.nbt
    holds chunk.nbt "$(string EntityId Zombie && short Delay 347)"
}

@test "a chunk that is moved with its original is refused" {
    from-mcr "$PLAYED" | sed -E 's/(window|tile) 0,0 /\1 16,0 /' >moved.wp
    refused 1 'does not fit chunk 1,0: it says that it is chunk 0,0' 'to-mcr copy moved.wp'
}

@test "--keep fills in around a played chunk, and warns of the seam" {
    cp -r "$PLAYED" save
    beta-world --seed 7 --at -1,-1 --size 3x3 >grown.wp
    refused 2 'either --replace or --keep' 'to-mcr --keep --replace save grown.wp'
    refused 0 'as at chunk 0,0, so a strip may be bare or doubled' 'to-mcr --keep save grown.wp'
    first_chunk "$PLAYED" >chunk.nbt
    first_chunk save | same_bytes chunk.nbt
    same_bytes "$PLAYED/level.dat" <save/level.dat
    same "$(from-mcr save --at -1,1 --size 3x1 | to-raw blocks | sha)" \
        "$(grid-crop --at -16,16 grown.wp | to-raw blocks | sha)"
    before=$(files save)
    beta-world --seed 7 --at -1,-1 --size 3x3 --until carve | light | to-mcr --keep save
    same "$(files save)" "$before"
}

@test "bare terrain fills in with no seam, and can be populated in place" {
    beta-world --seed 404 --size 2x2 | to-mcr save
    beta-world --seed 404 --size 8x2 --until carve | light | to-mcr --keep save 2>said
    [[ ! -s said ]]
    from-mcr save | populate | light | to-mcr --replace save
    logs() { beta-count --blocks log --by block --from 0,0 --to 127,31 | rows counts; }
    same "$(from-mcr save | logs)" "$(beta-world --seed 404 --size 8x2 | logs)"
}

@test "a record is kept at its own length, whatever its count of sectors or its padding" {
    beta-world --seed 7 --at 8,8 --size 1x1 >more.wp
    first_chunk "$PLAYED" >chunk.nbt
    cp -r "$PLAYED" uncounted && poke uncounted/region/r.0.0.mcr 3 '\x00'
    end=$((8192 + 4 + $(number_at "$PLAYED/region/r.0.0.mcr" 8192)))
    cp -r "$PLAYED" unpadded && truncate -s $end unpadded/region/r.0.0.mcr
    for folder in uncounted unpadded; do
        same "$(from-mcr $folder | rows dungeons)" 3,10,0,Skeleton
        to-mcr $folder more.wp
        first_chunk $folder | same_bytes chunk.nbt
        same "$(number_at $folder/region/r.0.0.mcr 0)" $((2 << 8 | 1))
    done
    cp -r "$PLAYED" cut && truncate -s $((end - 1)) cut/region/r.0.0.mcr
    refused 1 'chunk 0,0 in cut/region/r.0.0.mcr is damaged' 'from-mcr cut'
    refused 1 'chunk 0,0 lies outside cut/region/r.0.0.mcr' 'to-mcr cut more.wp'
}

@test "level.dat_old stands in for a damaged level.dat" {
    cp -r "$PLAYED" save
    mv save/level.dat save/level.dat_old
    : >save/level.dat
    refused 0 'it is empty; using level.dat_old' 'from-mcr save'
    same "$(from-mcr save | grid-info spawn)" 3,64,5
    beta-world --seed 7 --at 8,8 --size 1x1 >more.wp
    refused 0 'using level.dat_old' 'to-mcr save more.wp'
    same_bytes "$PLAYED/level.dat" <save/level.dat_old
}

@test "a later game's save is read and written back, but gets our terrain only on request" {
    beta-world --seed 7 --at 8,8 --size 1x1 >more.wp
    first_chunk "$PLAYED" >chunk.nbt
    cp -r "$PLAYED" beta && cp -r "$PLAYED" save
    level "$(int version 19133)" >save/level.dat
    refused 0 'a later game (version 19133)' 'from-mcr save'
    refused 1 'give --any-version' 'to-mcr save more.wp'

    level "$(int version 19132 && int GameType 0)" >save/level.dat
    refused 0 'Beta 1.8 or later; blocks that Beta 1.7.3 lacks show as air' 'from-mcr save >later.wp'
    refused 1 'no layer "biome"' 'to-raw biome later.wp'
    to-mcr --replace save later.wp
    first_chunk save | same_bytes chunk.nbt
    refused 1 'save is a world of Beta 1.8 or later' 'to-mcr --keep save more.wp'
    refused 1 'save is a world of Beta 1.8 or later' 'from-mcr beta | to-mcr --replace save'
    refused 1 'these chunks are from Beta 1.8 or later' 'to-mcr --replace beta later.wp'
    to-mcr --any-version save more.wp
    from-mcr save --at 8,8 --size 1x1 | same_world more.wp --only blocks
}

@test "a save whose chunks are in other files is refused by name" {
    cp -r "$PLAYED" save
    cp save/level.dat save/level.dat_old
    beta-world --seed 7 --at 8,8 --size 1x1 >more.wp
    level '' >save/level.dat
    refused 1 'older than Beta 1.3' 'from-mcr save'
    level "$(int version 19133 && int DataVersion 3465 && tag 12 Longs "$(number 4 0)" &&
        compound Version "$(string Name 1.20.1)")" >save/level.dat
    refused 1 'is from Minecraft 1.20.1' 'from-mcr save'
    level "$(int version 19133)" >save/level.dat
    : >save/region/r.0.0.mca
    refused 1 'is from Minecraft 1.2 or later' 'from-mcr save'
    refused 1 'Anvil (.mca)' 'to-mcr --any-version save more.wp'
}
