# Every program compiles and links for the systems that cannot be run here, with the headers and the
# C libraries' names that zig carries.
load helpers
built='' # set by build_foreign

# links_for TARGET MAGIC: every program is built, and starts with those bytes.
links_for() {
    local name flags='-g0 -fno-sanitize=all'
    [[ $1 != x86_64* ]] || flags+=' -mevex512' # which other compilers take -mavx512f to imply
    command -v zig >/dev/null || {
        echo 'this test needs zig on PATH; .ci/run installs it'
        return 1
    }
    export ZIG_GLOBAL_CACHE_DIR=$BUILD/other/zig ZIG_LOCAL_CACHE_DIR=$BUILD/other/zig
    # Those systems' own compilers have this for __builtin_cpu_supports, and zig has not.
    echo 'unsigned __cpu_model[4];' >runtime.c
    zig cc -target "$1" -c runtime.c
    build_foreign "$1" "zig cc -target $1 $flags" 'zig ar' CFLAGS='-O0 -Werror' LDFLAGS="$PWD/runtime.o"
    for name in "$ROOT"/cmd/*/*.c; do
        same "$(od -An -tx1 -N8 "$built/bin/$(basename "$name" .c)" | tr -d ' ')" "$2"
    done
}

@test "every program links for macOS on Arm" {
    links_for aarch64-macos.12.3 cffaedfe0c000001
}

@test "every program links for macOS on x86" {
    links_for x86_64-macos.12.3 cffaedfe07000001
}

# inexact_maths FILE...: the libm functions that they call, less those whose results IEEE 754 fixes.
inexact_maths() {
    local exact='sqrt|floor|ceil|trunc|l?l?rint|l?l?round|nearbyint|fabs|fmin|fmax|fmod|copysign'
    exact+='|ldexp|scalbn|frexp|modf|nextafter|__signbit'
    nm -D --defined-only "$(gcc -print-file-name=libm.so.6)" | sed 's/.* //; s/@.*//' | sort -u >libm
    nm --undefined-only "$@" | sed 's/.* //; s/@.*//' | sort -u | comm -12 - libm |
        sed -E "/^($exact)f?\$/d"
}

# These objects serve because nm reads them, and no optimiser has taken a call out.
@test "every program links for FreeBSD, and none calls a libm function whose last bit may vary" {
    local objects
    links_for x86_64-freebsd 7f454c4602010100
    grep -q /libexec/ld-elf.so.1 "$built/bin/erode"
    mapfile -t objects < <(find "$built/obj" -name '*.o')
    inexact_maths "${objects[@]}" | diff /dev/null -

    echo 'double pow(double, double); double f(double x) { return pow(x, x); }' | gcc -c -xc -o bad.o -
    same "$(inexact_maths bad.o)" pow
}
