# Every way of building and running gives the same streams, provenance and all.
load helpers
built='' # set by build_as

PIPELINES=(
    'beta-world --seed gargamel --at -3,-2 --size 5x4'
    'beta-world --seed 404 --at 784425,0 --size 2x1'
    'beta-world --seed 404 --dimension nether --size 2x2'
    'beta-world --seed 404 --dimension sky --size 2x2'
    'civ-world --seeds 1990..1999'
    'civ-world --seed 7 --rules dos --size 120x70'
    'maze-world --seed -7 --size 90x61 --complexity 0.3 --braid-chance 0.4'
    'orebound-world --seed ksdyfnwt --preview'
    'orebound-world --seed ksdyfnwt --size 701x650 --until paint'
)

# The programs of those pipelines, which need no library but libc and libm.
generators() {
    local pipeline
    for pipeline in "${PIPELINES[@]}"; do
        $pipeline --print | sed '1d; s/^noise /noise-/; s/ .*//'
    done | sort -u
    printf '%s\n' noise plan beta-world civ-world maze-world orebound-world
}

fingerprints() {
    local pipeline
    for pipeline in "${PIPELINES[@]}"; do
        $pipeline | sha || return
    done
}

setup_file() {
    set -o pipefail
    fingerprints >"$BATS_FILE_TMPDIR/expected"
}

# agrees FOLDER: the programs there give the expected fingerprints on every path.
agrees() {
    local threads simd
    for threads in 1 2 7; do
        for simd in on off; do
            PATH=$1:$PATH WORLDPIPE_THREADS=$threads WORLDPIPE_SIMD=$simd fingerprints >actual
            diff "$BATS_FILE_TMPDIR/expected" actual
        done
    done
    same "$(LC_ALL=de_DE.UTF-8 locale decimal_point)" ,
    PATH=$1:$PATH LC_ALL=de_DE.UTF-8 TZ=Pacific/Chatham fingerprints >actual
    diff "$BATS_FILE_TMPDIR/expected" actual
}

# build_generators NAME MAKE-ARGUMENT...: for a system whose libpng and libyaml we do not have.
build_generators() {
    local programs
    mapfile -t programs < <(generators)
    build_as "$@" LDFLAGS=-static LIBS=-lm CPPFLAGS='-idirafter /usr/include' \
        "${programs[@]/#/$BUILD/other/$1/bin/}"
    cp -R "$BUILD/share" "$built"
}

@test "each vector width gives the same bytes" {
    for width in 128 256 512; do
        has_vectors $width || continue
        WORLDPIPE_SIMD=$width fingerprints | diff "$BATS_FILE_TMPDIR/expected" -
    done
}

@test "gcc at -O0 gives the same bytes" {
    build_as gcc-O0 CC=gcc CFLAGS='-O0 -Werror'
    agrees "$built/bin"
}

@test "gcc at -O3 -march=native gives the same bytes, even when asked for fast maths" {
    build_as gcc-native CC=gcc CFLAGS='-Ofast -march=native -ffp-contract=fast -std=gnu17 -Werror'
    agrees "$built/bin"
}

@test "clang at -O0 gives the same bytes" {
    build_as clang-O0 CC=clang CFLAGS='-O0 -Werror'
    agrees "$built/bin"
}

@test "clang at -O3 -march=native gives the same bytes" {
    build_as clang-native CC=clang CFLAGS='-O3 -march=native -Werror'
    agrees "$built/bin"
}

@test "musl gives the same bytes" {
    build_generators musl CC=musl-gcc CFLAGS='-O2 -Werror'
    agrees "$built/bin"
}

@test "aarch64 gives the same bytes" {
    build_generators aarch64 CC=aarch64-linux-gnu-gcc CFLAGS='-O3 -Werror'
    mkdir bin
    cp -R "$BUILD/share" .
    for program in "$built"/bin/*; do
        printf '#!/bin/sh\nexec qemu-aarch64 %q "$@"\n' "$program" >"bin/${program##*/}"
    done
    # qemu cannot follow an exec, so noise is stood in for.
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nkind=$1\nshift\nexec "noise-$kind" "$@"\n' >bin/noise
    cp "$built"/bin/*-world bin
    chmod +x bin/*
    agrees "$PWD/bin"
}

# inexact_maths FILE...: the libm functions that they call, less those whose results IEEE 754 fixes.
inexact_maths() {
    local exact='sqrt|floor|ceil|trunc|l?l?rint|l?l?round|nearbyint|fabs|fmin|fmax|fmod|copysign'
    exact+='|ldexp|scalbn|frexp|modf|nextafter'
    nm -D --defined-only "$(gcc -print-file-name=libm.so.6)" | sed 's/.* //; s/@.*//' | sort -u >libm
    nm --undefined-only "$@" | sed 's/.* //; s/@.*//' | sort -u | comm -12 - libm |
        sed -E "/^($exact)f?\$/d"
}

@test "no program calls a libm function whose last bit may vary" {
    build_as gcc-O0 CC=gcc CFLAGS='-O0 -Werror'
    inexact_maths "$built/internals.a" "$built"/obj/cmd/*/*.o | diff /dev/null -

    echo 'double pow(double, double); double f(double x) { return pow(x, x); }' | gcc -c -xc -o bad.o -
    same "$(inexact_maths bad.o)" pow
}
