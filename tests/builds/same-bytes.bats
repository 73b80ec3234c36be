# Every way of building and running gives the same streams, provenance and all. sanitizers.bats has
# clang at -O0.
load helpers
built='' # set by build_as

setup_file() {
    set -o pipefail
    cd "$BATS_FILE_TMPDIR" || return
    write_tables
    fingerprints >expected
    # shellcheck disable=SC2046 # these are names
    only $(generators) >left-out
}

setup() {
    set -o pipefail
    cd "$BATS_FILE_TMPDIR" || return
}

# agrees FOLDER: the programs there give the expected fingerprints on the plain path, and with
# vectors, threads and a foreign locale.
agrees() {
    same "$(LC_ALL=de_DE.UTF-8 locale decimal_point)" ,
    PATH=$1:$PATH WORLDPIPE_THREADS=1 WORLDPIPE_SIMD=off fingerprints | diff expected -
    PATH=$1:$PATH WORLDPIPE_THREADS=7 LC_ALL=de_DE.UTF-8 TZ=Pacific/Chatham fingerprints | diff expected -
}

@test "the pipelines run every stage of the four scripts, but those that read a preset or a picture" {
    sed -n "/^pipeline '/,\$s/^    \([a-z][a-z-]*\).*/\1/p" "$ROOT"/cmd/*/*-world.sh | sort -u >stages
    same "$(generators | sort | comm -23 stages - | xargs)" 'from-png maze-mask maze-preset'
}

@test "each vector width gives the same bytes" {
    for width in 128 256 512; do
        has_vectors $width || continue
        WORLDPIPE_SIMD=$width fingerprints | diff expected -
    done
}

@test "gcc at -O3 -march=native gives the same bytes, even when asked for fast maths" {
    build_as gcc-native "$(<left-out)" CC=gcc CFLAGS='-Ofast -march=native -ffp-contract=fast -std=gnu17 -Werror'
    agrees "$built/bin"
}

@test "clang at -O3 -march=native gives the same bytes, on the POSIX twin" {
    build_as clang-native "$(<left-out)" CC=clang CFLAGS='-O3 -march=native -Werror' SYSTEM=posix
    run ! grep -q vmsplice "$built/bin/erode"
    grep -q vmsplice "$BUILD/bin/erode"
    agrees "$built/bin"
}

@test "gcc at -O0 gives the same bytes, on musl" {
    build_foreign musl musl-gcc ar "$(<left-out)" CFLAGS='-O0 -Werror' LDFLAGS=-static
    agrees "$built/bin"
}

@test "aarch64 gives the same bytes" {
    build_foreign aarch64 aarch64-linux-gnu-{gcc,ar} "$(<left-out)" CFLAGS='-O3 -Werror' LDFLAGS=-static
    mkdir bin
    cp -R "$BUILD/share" .
    for program in "$built"/bin/*; do
        printf '#!/bin/sh\nexec qemu-aarch64 %q "$@"\n' "$program" >"bin/${program##*/}"
    done
    # qemu cannot follow an exec, so noise is stood in for, and plan is this machine's.
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nkind=$1\nshift\nexec "noise-$kind" "$@"\n' >bin/noise
    cp "$built"/bin/*-world "$BUILD/bin/plan" bin
    chmod +x bin/*
    agrees "$PWD/bin"
}
