load helpers
load hostile
built='' # set by build_as

# This build is on the POSIX twin. ThreadSanitizer's and the fuzzer's have Linux's own calls.
CHECKED=(CC=clang SYSTEM=posix
    CFLAGS='-O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all')

# A report is a file here, so that it counts even where a pipeline's status is not looked at.
setup() {
    cd "$BATS_TEST_TMPDIR" && mkdir reports || return
    export SANITIZED=yes
    export ASAN_OPTIONS=log_path=$PWD/reports/asan:allocator_may_return_null=1
    ASAN_OPTIONS+=:quarantine_size_mb=16:malloc_context_size=4 # the usual ones double the time
    export UBSAN_OPTIONS=log_path=$PWD/reports/ubsan:print_stacktrace=1
    export TSAN_OPTIONS=log_path=$PWD/reports/tsan:atexit_sleep_ms=0
}

teardown() {
    find "$BATS_TEST_TMPDIR/reports" -type f -exec head -n 30 {} +
}

no_reports() {
    [[ -z $(ls "$BATS_TEST_TMPDIR/reports") ]]
}

@test "the quick tests pass on the POSIX twin, under AddressSanitizer and UndefinedBehaviorSanitizer" {
    outside_bats make -s -C "$ROOT" -j"$(nproc)" BUILD="$BUILD/other/asan" "${CHECKED[@]}" test |
        sed '/^ok /d'
    [[ ${PIPESTATUS[0]} == 0 ]]
    no_reports
}

# withstands WORLD SINK...: under the sanitizers, no spoiled stream does worse than one message.
withstands() {
    build_as asan "${CHECKED[@]}"
    ASAN_OPTIONS+=:detect_leaks=0 # the quick tests look for those, and it is much of a short run
    PATH=$built/bin:$PATH sweep "$@" >faults
    diff /dev/null faults
    (($(wc -l <runs) > 100))
    no_reports
}

@test "Beta's programs withstand hostile values in every layer, table and setting" {
    withstands 'beta-world --seed 404 --size 1x1 --margin 0' grid-render 'to-mcr folder' to-schem \
        'grid-render --view isometric --markers' beta-count beta-loot beta-peak beta-heights \
        'to-web folder'
}

@test "the island's programs withstand hostile values in every layer, table and setting" {
    withstands 'orebound-world --seed 1 --size 720x720 --preview' grid-render pack survey to-glb \
        'cover --at 300,300 --size 32x32' 'to-engine --engine unity folder' to-tmx to-png to-asc \
        uplift weather waves civ-classify 'grid-resize --size 20x30' 'grid-crop --at 5,5 --size 9x9'
}

@test "Civ's programs withstand hostile values in every layer, table and setting" {
    withstands 'civ-world --seed 1' 'grid-render --scale 4' civ-text to-civmap to-freeciv \
        'to-civsave --ready folder'
}

@test "the maze's programs withstand hostile values in every layer, table and setting" {
    withstands 'maze-world --seed 1 --size 5x4 --braid-chance 0.5' 'grid-render --route' maze-text \
        to-svg to-schem to-tmx
}

@test "the threaded stages run clean under ThreadSanitizer, and clang at -O0 gives the same bytes" {
    set -o pipefail
    write_tables
    fingerprints >expected
    # shellcheck disable=SC2046 # these are names
    programs=$(only $(generators) library {to,from}-mcr to-schem beta-{count,seek} {,un}pack \
        grid-{render,resize,sum})
    build_as tsan CC=clang CFLAGS='-O0 -g1 -fsanitize=thread -Werror' "$programs" \
        all "$BUILD/other/tsan/tests/library"
    export PATH=$built/bin:$PATH WORLDPIPE_THREADS=4

    fingerprints | diff expected -
    beta-world --seed 404 --size 9x7 >beta.wp
    to-mcr save beta.wp
    from-mcr save | grid-render --view isometric >isometric.png
    grid-render --scale 8 beta.wp >beta.png
    to-schem beta.wp >beta.schem
    beta-world --seeds 1..3 --dimension nether --size 3x3 | beta-count | grid-sum
    beta-world --seed 404 --size 20x20 --biomes | grid-sum
    orebound-world --seed ksdyfnwt --size 500x400 --until rivers >island.wp
    grid-render island.wp >island.png
    pack island.wp | unpack | grid-resize --size 300x300 | grid-sum
    civ-world --seeds 1..100 | grid-sum >civ.txt
    maze-world --seed 1 --size 100x100 | to-schem >maze.schem
    beta-seek --seeds 1..200 --where 'biome(0,0) == "desert"' >seeds.txt
    "$built/tests/library" >library.tap
    no_reports
}
