# to-mcr and from-mcr.
load helpers
load chunks

setup_file() {
    export WORLD=$BATS_FILE_TMPDIR/world.wp
    beta-world --seed 407 --at -1,-1 --size 5x5 >"$WORLD"
}

# The window of $WORLD, read back.
window_of() {
    from-mcr "$1" --at -1,-1 --size 5x5
}

@test "a save reads back as the world that was written, across four regions" {
    to-mcr save "$WORLD"
    same "$(cd save && echo * region/*)" \
        'level.dat region session.lock region/r.-1.-1.mcr region/r.-1.0.mcr region/r.0.-1.mcr region/r.0.0.mcr'
    same "$(window_of save | grid-sum | sort)" "$(grid-sum "$WORLD" | sort)"
    same "$(window_of save | grid-info spawn)" "$(grid-info spawn "$WORLD")"
    [[ -n $(window_of save | rows chests) && -n $(window_of save | rows dungeons) ]]
    from-mcr save | grid-sum | golden saves/whole
}

@test "the rim is saved, flagged as populated exactly where that has run" {
    beta-world --seed 1 --at 0,0 --size 1x1 | to-mcr save
    from-mcr save | grid-info | has '^window *160x96 at -64,-32'
    same "$(from-mcr save | to-raw populated | od -An -v -tu1 -w10 | tr -d ' ' | xargs)" \
        '1111111110 0011111000 1111111110 0011111000 1111111110 0000000000'
}

@test "the same request gives the same files, on any number of threads" {
    WORLDPIPE_THREADS=1 to-mcr one "$WORLD"
    WORLDPIPE_THREADS=7 to-mcr deep/in/seven/ "$WORLD"
    same "$(files one)" "$(files deep/in/seven)"
}

@test "a chunk that the save has is replaced only on request" {
    to-mcr save "$WORLD"
    before=$(files save)
    chunks 'y < 9' | sed 's/^set seed 7$/set seed 407/' >flat.wp
    refused 1 'already has chunk -1,0; give --replace' 'to-mcr save flat.wp'
    same "$(files save)" "$before"
    to-mcr save --replace flat.wp
    same "$(from-mcr save --at -1,0 --size 2x1 | to-raw blocks | sha)" "$(to-raw blocks flat.wp | sha)"
    same "$(from-mcr save --at 1,0 --size 2x1 | to-raw blocks | sha)" \
        "$(beta-world --seed 407 --at 1,0 --size 2x1 | to-raw blocks | sha)"
}

@test "a save of another seed is added to only on request, and keeps its seed" {
    chunks 1 | to-mcr save
    before=$(files save)
    refused 1 'has seed 7, not 407' "to-mcr save --replace '$WORLD'"
    same "$(files save)" "$before"
    to-mcr save --any-seed --replace "$WORLD"
    same "$(from-mcr save | grid-info seed)" 7
}

@test "the halo replaces nothing, even with --replace" {
    chunks 1 | to-mcr save
    beta-world --seed 7 --at 1,0 --size 1x1 | to-mcr save --replace
    same "$(from-mcr save --at -1,0 --size 2x1 | to-raw blocks | sha)" "$(chunks 1 | to-raw blocks | sha)"
}

@test "a window may replace the rim, until the game has saved it" {
    beta-world --seed 7 --at 0,0 --size 1x1 | to-mcr save
    beta-world --seed 7 --at 1,0 --size 1x1 | to-mcr save
    same "$(from-mcr save --at 0,0 --size 2x1 | to-raw blocks | sha)" \
        "$(beta-world --seed 7 --at 0,0 --size 2x1 | to-raw blocks | sha)"
    poke save/region/r.0.0.mcr $((4096 + 2 * 4)) '\x4e\x20\x00\x00'
    refused 1 'already has chunk 2,0' 'beta-world --seed 7 --at 2,0 --size 1x1 | to-mcr save'
}

@test "several processes add windows and the Nether to one save at once" {
    local jobs=() x job
    for x in 0 2 4 6; do
        beta-world --seed 9 --at "$x,4" --size 2x2 | to-mcr save &
        jobs+=($!)
    done
    beta-world --seed 9 --at 0,0 --size 2x2 --dimension nether | to-mcr save
    for job in "${jobs[@]}"; do wait "$job"; done
    same "$(from-mcr save --at 0,4 --size 8x2 | to-raw blocks | sha)" \
        "$(beta-world --seed 9 --at 0,4 --size 8x2 | to-raw blocks | sha)"
    same "$(from-mcr save --dimension nether --at 0,0 --size 2x2 | to-raw blocks | sha)" \
        "$(beta-world --seed 9 --at 0,0 --size 2x2 --dimension nether | to-raw blocks | sha)"
    [[ -f save/DIM-1/region/r.0.0.mcr ]]
}

@test "a cut stream, a batch or an unlit world makes no folder" {
    head -c -11 "$WORLD" >cut.wp
    refused 1 'cut' 'to-mcr save cut.wp'
    refused 1 'several worlds' "cat '$WORLD' '$WORLD' | to-mcr save"
    refused 1 'run light first' 'beta-world --seed 1 --size 1x1 --until populate | to-mcr save'
    same "$(ls -A)" cut.wp
}

@test "a full disk leaves the save as it was" {
    to-mcr save "$WORLD"
    before=$(files save)
    chunks 1 | sed 's/^set seed 7$/set seed 407/' >flat.wp
    # There is room for the two new chunks, and not for the regions that they join.
    refused 1 'cannot write save/region/r.' "trap '' XFSZ; ulimit -f 32; to-mcr save --replace flat.wp"
    refused 1 'cannot write save' "trap '' XFSZ; ulimit -f 32; to-mcr save --replace '$WORLD'"
    same "$(files save)" "$before"
}

@test "a writer that is killed midway leaves no trace" {
    to-mcr save "$WORLD"
    before=$(files save)
    mkfifo pipe
    to-mcr save --replace pipe &
    {
        head -c -100 "$WORLD"
        kill -KILL $!
    } >pipe
    run wait $!
    same "$(files save)" "$before"
}

@test "blocks, data and light out of range are refused" {
    chunks 200 >a.wp
    refused 1 'layer "blocks" holds 200' 'to-mcr save a.wp'
    chunks 1 16 >b.wp
    refused 1 'layer "data" holds 16' 'to-mcr save b.wp'
    chunks 1 | sed 's/^set spawn .*/set spawn here/' >c.wp
    refused 1 'setting "spawn"' 'to-mcr save c.wp'
}

@test "a name stays text, and one too long is refused" {
    # shellcheck disable=SC2016
    name='-$(x) "<é>"'
    chunks 1 >flat.wp
    to-mcr --name="$name" -- "$name" flat.wp
    gzip -dc "./$name/level.dat" | has -aF -- "$name"
    refused 1 'NBT has room for 65535' "to-mcr save --name $(printf '%065536d' 0) flat.wp"
}

@test "missing chunks are blank to every reader, and stay missing in a copy" {
    chunks 1 | to-mcr save
    from-mcr save --from -17,-1 --to 20,3 >wide.wp
    grid-info wide.wp | has '^window *64x32 at -32,-16'
    same "$(beta-count --by block wide.wp | rows counts)" stone,65536
    same "$(to-raw blocks wide.wp | wc -c)" $((8 * 32768))
    to-schem wide.wp | gzip -t
    for view in top biomes height caves xray slice nether isometric; do
        grid-render --view "$view" --scale 1 wide.wp >map.png
    done
    to-mcr copy wide.wp
    same "$(files copy)" "$(files save)"
}

@test "a damaged chunk is named by its coordinates, and can be left out" {
    chunks 1 | to-mcr good
    while read -r offset bytes fault; do
        rm -rf save && cp -r good save
        poke save/region/r.-1.0.mcr "$offset" "$bytes"
        refused 1 "chunk -1,0 in save/region/r.-1.0.mcr is damaged: $fault" 'from-mcr save'
        same "$(from-mcr save --skip-damaged 2>said | beta-count --by block | rows counts)" stone,32768
        grep -q 'left out chunk -1,0' said
    done <<'END'
124 \x00\x10\x00 its sectors lie outside the file
124 \x00\x00\x01 its sectors lie outside the file
8192 \x7f its length does not fit
8194 \x00\x09 its compressed data is cut short
8196 \x03 its compression is neither
8197 \xff\xff its compressed data is corrupt
END
}

@test "a chunk in the wrong place, a cut region and a bad level.dat are named" {
    chunks 1 | to-mcr save
    cp save/region/r.0.0.mcr save/region/r.1.0.mcr
    refused 1 'it says that it is chunk 0,0' 'from-mcr save'
    head -c 100 save/region/r.0.0.mcr >save/region/r.1.0.mcr
    refused 1 'r.1.0.mcr, for the chunks from 32,0, is cut short' 'from-mcr save'
    refused 1 'chunk 40,2 in save/region/r.1.0.mcr is damaged' 'from-mcr save --at 40,2 --size 1x1'
    echo text >save/level.dat
    refused 1 'level.dat is not a sound Beta level' 'from-mcr save'
    refused 1 'level.dat is not a sound Beta level' "to-mcr save '$WORLD'"
    refused 1 'has no level.dat' 'from-mcr save/region'
}

@test "stray and empty files in a save are passed over, and level.dat_old will do" {
    chunks 1 | to-mcr save
    before=$(from-mcr save | grid-sum)
    echo text | tee save/region/{r.0.0.mcr.bak,r.01.0.mcr,r.1.0.mca,notes} >/dev/null
    : >save/region/r.5.5.mcr
    mv save/level.dat save/level.dat_old
    same "$(from-mcr save | grid-sum)" "$before"
    refused 1 'holds no chunks' 'from-mcr save --dimension nether'
}

@test "a save that reaches the Far Lands must be read by windows" {
    chunks 1 | to-mcr save
    beta-world --seed 7 --at 784420,784420 --size 1x1 | to-mcr save
    refused 1 'choose a window with --at and --size' 'from-mcr save'
    same "$(from-mcr save --at 784420,784420 --size 1x1 | to-raw blocks | sha)" \
        "$(beta-world --seed 7 --at 784420,784420 --size 1x1 | to-raw blocks | sha)"
}

@test "windows saved side by side, in either order, give the files of one large window" {
    while read -r first second whole; do
        rm -rf parts one
        for window in "$first" "$second"; do
            beta-world --seed 404 --at "${window%:*}" --size "${window#*:}" | to-mcr parts 2>said
            [[ ! -s said ]]
        done
        beta-world --seed 404 --at "${whole%:*}" --size "${whole#*:}" | to-mcr one
        same "$(files parts)" "$(files one)"
    done <<'END'
0,0:4x4 4,0:4x4 0,0:8x4
3,1:3x1 -2,1:5x1 -2,1:8x1
-1,0:1x3 -1,-3:1x3 -1,-3:1x6
END
}

@test "a region keeps its mode and its link" {
    chunks 1 | to-mcr save
    mkdir disk && mv save/region/r.0.0.mcr disk && ln -s ../../disk/r.0.0.mcr save/region
    chmod 604 disk/r.0.0.mcr
    chunks 3 | to-mcr --replace save
    [[ -L save/region/r.0.0.mcr ]]
    same "$(ls -A disk) $(stat -c %a disk/r.0.0.mcr)" 'r.0.0.mcr 604'
    same "$(from-mcr save | beta-count --by block | rows counts)" dirt,65536
}

@test "what root writes in a save stays its owner's" {
    chunks 1 | to-mcr save
    rm save/session.lock
    chown -R 54321:54322 save 2>/dev/null || skip 'only root can give files away'
    beta-world --seed 7 --size 1x1 | to-mcr --replace save
    beta-world --seed 7 --size 1x1 --dimension nether | to-mcr save
    same "$(find save -exec stat -c %u:%g {} + | sort -u)" 54321:54322
}

# The save is as a kill among the renames leaves it; tests/unit/draft.c shows that with a real one.
@test "after a kill, the same command mends the save" {
    to-mcr whole "$WORLD"
    mkdir -p save/region
    cp whole/region/r.-1.*.mcr save/region
    refused 1 'already has chunk -1,-1' "to-mcr save '$WORLD'"
    true &
    wait $!
    touch save/region/.5x5-at--1,-1.unfinished "save/region/.r.0.0.mcr.$!-0.part" \
        "save/.level.dat.$!-0.part"
    beta-world --seed 407 --at -1,-1 --size 5x5 --until carve | light >bare.wp
    refused 1 'already has chunk' 'to-mcr save bare.wp'
    to-mcr save "$WORLD"
    same "$(files save)" "$(files whole)"
}

@test "a chunk is known again though it was packed to other bytes" {
    to-mcr save "$WORLD"
    touch save/region/.5x5-at--1,-1.unfinished
    # The first record's header now tells of another level of compression.
    poke save/region/r.0.0.mcr $((2 * 4096 + 6)) '\x5e'
    before=$(sha <save/region/r.0.0.mcr)
    to-mcr save "$WORLD"
    same "$(sha <save/region/r.0.0.mcr)" "$before"
}

@test "loot outside the tiles is refused, not dropped" {
    chunks 1 | sed '/^window/i table chests 1 x:u8 +1\n' >loose.wp
    refused 1 'table "chests" has rows outside the tiles' 'to-mcr save loose.wp'
}
