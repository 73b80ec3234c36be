# The C library, as other people's programs use it: installed, moved, and found by pkg-config.
load ../helpers
load ../grids

# build PROGRAM SOURCE COMPILER [OPTION]...
build() {
    local flags
    read -ra flags < <(pkg-config --cflags --libs worldpipe)
    cp "$2" "$BATS_FILE_TMPDIR/source.c"
    "${@:3}" -Wall -Wextra -Wpedantic -Wshadow -Werror "$BATS_FILE_TMPDIR/source.c" -x none \
        "${flags[@]}" -o "$BATS_FILE_TMPDIR/bin/$1"
}

setup_file() {
    export TOP=$BATS_FILE_TMPDIR/moved
    export PKG_CONFIG_PATH=$TOP/lib/pkgconfig PATH=$BATS_FILE_TMPDIR/bin:$PATH
    make -s -C "$ROOT" -o all BUILD="$BUILD" install PREFIX="$BATS_FILE_TMPDIR/first" >/dev/null
    mv "$BATS_FILE_TMPDIR/first" "$TOP"
    mkdir "$BATS_FILE_TMPDIR/bin"
    build terrace "$ROOT/examples/stage/terrace.c" cc -std=c99
    build stages "$TESTS/consumers/library/stages.c" cc -std=c11
    build kernel "$TESTS/consumers/library/kernel.c" c++ -std=c++11 -x c++
}

# layers NAME...: the bare samples of each in turn, from the stream on standard input.
layers() {
    cat >layers.wp
    for name; do to-raw "$name" layers.wp; done
}

@test "every name that the archive defines is one of the header's, and all of those are there" {
    nm -gP "$TOP/lib/libworldpipe.a" | awk 'NF > 1 && $2 != "U" { print $1 }' | sort >defined
    grep -oE '\bwp_[a-z_]+\(' "$TOP/include/worldpipe/worldpipe.h" | tr -d '(' | sort -u | diff - defined
    while read -r name; do grep -qE "^\.F[no] $name( |$)" "$TOP"/share/man/man3/*.3; done <defined
    same "worldpipe (worldpipe) $(pkg-config --modversion worldpipe)" "$(worldpipe --version)"
}

@test "the library links into a shared object, needing nothing but the C library" {
    build game.so "$TESTS/consumers/library/kernel.c" cc -std=c99 -shared -fPIC -Wl,--no-undefined
}

@test "uninstalling leaves none of it" {
    cp -R "$TOP" copy
    make -s -C "$ROOT" BUILD="$BUILD" uninstall PREFIX="$PWD/copy"
    find copy ! -type d | diff /dev/null -
}

@test "the example stage is 30 lines, and changes the heights of a batch and nothing else" {
    (($(wc -l <"$ROOT/examples/stage/terrace.c") <= 30))
    { isle 1 && isle 2; } | sed '0,/^world$/s//world\nnote of-a-later-release +3\nab/' >before.wp
    terrace --rise 4 before.wp >after.wp
    grid-calc 'height = 4 * floor(height / 4 + 0.5)' before.wp | grid-sum | diff - <(grid-sum after.wp)
    same "$(grep -ac -e 'step terrace --rise 4$' -e '^note of-a-later-release +3$' after.wp)" 3
    same "$(flood after.wp | grid-info seed)" $'1\n2'
}

@test "it has its own --help and --describe, and fails as a stage does" {
    same "$(terrace --describe)" "$(flood --describe | sed 1q)
rise	number	10	0.1	1000		the height of a step, in metres"
    terrace --help | has -F 'a number from'
    refused 2 'terrace: --rise takes a number from 0.1 to 1000' 'terrace --rise 0 | erode | grid-sum'
    refused 1 'terrace: no layer "height"' 'civ-stamp --seed 1 | terrace | grid-sum'
    refused 1 'terrace: the input is cut short' 'stages ramp | head -c -20 | terrace | grid-sum'
    refused 2 'give --size' 'from-raw | terrace | grid-sum'
    stages ramp | flood | terrace 2>said | grid-sum >sums
    same "$(cat said)" 'terrace: dropped filled, water and trees, now out of date; run flood and trees again'
    run ! grep filled sums
}

@test "a source writes options, settings, layers and tables, and a report reads them" {
    stages ramp --size 2x2 --first 7 --sunk --kind 'old pine' --title 'a +1' >ramp.wp
    same "$(values height <ramp.wp)" '7 6 5 4'
    same "$(grid-info title ramp.wp)" 'a +1'
    grep -aqx 'about height unit=m cell=2,5' ramp.wp
    grep -aqx "step ramp --size 2x2 --first 7 --kind 'old pine' --sunk --title 'a %2B1'" ramp.wp
    same "$(to-tsv trees ramp.wp)" $'x\tkind\n0.5\toak\n1.5\told pine'
    same "$(stages list-trees ramp.wp)" $'0.5 oak\n1.5 old pine'
    refused 1 'list-trees: civ has no trees' 'civ-stamp --seed 1 | stages list-trees'
}

@test "a filter of tiles changes each, adds to each, and leaves a total after them" {
    beta-world --seed 404 --size 2x2 >before.wp
    stages gravel before.wp >after.wp
    to-raw blocks before.wp | tr '\14' '\15' | cmp - <(to-raw blocks after.wp)
    sand=$(to-raw blocks before.wp | tr -cd '\14' | wc -c)
    ((sand > 0))
    same "$(to-tsv total after.wp)" "sand"$'\n'"$sand"
    same "$(grep -ac 'tile .* halo$' after.wp)" "$(grep -ac 'tile .* halo$' before.wp)"
    grep -aqx 'about sand unit=blocks' after.wp
    run ! grep -aq skylight after.wp
}

@test "a layer made like another keeps its place on Earth, and an undeclared name is refused" {
    place='unit=m cell=0.25 cell-unit=degree origin=10,50'
    stages ramp | sed "s/^about height .*/about height $place/" | stages twin >twin.wp
    grep -aqx "about twin $place" twin.wp
    refused 1 '"height" is not among the names' 'stages ramp | stages unread | grid-sum'
    refused 1 '"twin" is not among the names' 'stages ramp | stages unmade | grid-sum'
}

@test "Beta's kernels give the programs' bytes, in every dimension" {
    number=0
    for dimension in overworld nether sky; do
        beta-world --seed gargamel --dimension $dimension --at -2,5 --size 3x2 --until populate |
            layers blocks data >expected
        kernel chunks gargamel 3 2 x -2 z 5 dimension $number | same_bytes expected
        number=$((number + 1))
    done
    beta-world --seed -7 --at -19,1 --size 22x1 --until populate | layers blocks data >expected
    kernel chunks -7 22 1 x -19 z 1 | same_bytes expected
    beta-world --seed 404 --at -8,-8 --size 16x16 --biomes | grid-crop --at -99,-7 --size 201x75 |
        to-npy --layer biome | tail -c $((201 * 75)) >expected
    kernel biomes 404 201 75 x -99 z -7 | same_bytes expected
}

@test "the terrain kernels give the programs' bytes" {
    noise orebound --seed ksdyfnwt --size 190x150 --cell-size 3 --scale 1 --octaves 4 >1.wp
    layers height moisture temperature <1.wp >expected
    kernel noise ksdyfnwt 190 150 scale 1 octaves 4 | same_bytes expected

    sed '0,/^world$/s//world\nset sea-level 9/' 1.wp >sea.wp
    to-raw height sea.wp >heights
    erode --rain 0.9 sea.wp | layers height >expected
    kernel erode ksdyfnwt 190 150 rain 0.9 keep-rim 1 <heights | same_bytes expected
    kernel erode ksdyfnwt 190 150 rain 0.9 <heights >cut-rim
    run -1 cmp -s cut-rim expected
    from-raw --size 190x150 --type f32 --cell-size 3 --sea-level 9 heights | erode | layers height >expected
    kernel erode 0 190 150 <heights | same_bytes expected

    flood --lake-depth 0.03 sea.wp | layers filled water >expected
    kernel flood - 190 150 lake-depth 0.03 <heights | same_bytes expected
    values water <layers.wp | has -w 2
    flood sea.wp | flow | layers water direction flow >expected
    kernel flow - 190 150 <heights | same_bytes expected
    flood sea.wp | flow --river-area 300 --descent steepest | layers water direction flow >expected
    kernel flow - 190 150 river-area 300 descent 1 <heights | same_bytes expected
    same "$(values water <layers.wp | tr ' ' '\n' | sort -u | xargs)" '0 1 3'
}

@test "a Civ map and a maze are the scripts' own" {
    civ-world --seed 1991 | layers terrain >expected
    kernel civ 1991 80 50 | same_bytes expected
    civ-world --seed 7 --size 90x40 --rules dos --land 2 --temperature 0 --climate 2 --age 0 |
        layers terrain >expected
    kernel civ 7 90 40 rules 1 land 2 temperature 0 climate 2 age 0 | same_bytes expected

    maze() {
        maze-world --seed -42 --size 31x17 --until maze-route "$@" | layers cells
        for key in entrance entrance-side exit exit-side; do grid-info $key layers.wp; done
    }
    maze >expected
    kernel maze -42 31 17 | same_bytes expected
    maze --complexity 0.2 --turn-bias 0.9 --braid-chance 1 >expected
    kernel maze -42 31 17 complexity 0.2 turn-bias 0.9 braid-chance 1 | same_bytes expected
}

@test "a kernel says nothing and returns, even with a bad environment or without memory" {
    same "$(kernel maze 1 9 9 complexity nan 2>&1)" 'returned: complexity must be from 0 to 1, not nan'
    same "$(WORLDPIPE_THREADS=many kernel chunks 1 1 1 2>&1 | sha)" "$(kernel chunks 1 1 1 | sha)"
    [[ $(WORLDPIPE_SIMD=100 kernel chunks 1 1 1 2>&1) == 'returned: WORLDPIPE_SIMD must be'* ]]
    said=$(ulimit -v 200000 && kernel recover 1 8000 8000 2>&1)
    [[ $said == 'out of memory'* && $said != *returned* ]]
}
