# Every program compiles and links for the systems that cannot be run here. zig has their headers and
# their C libraries' names. For each other library there is a stand-in, with the same headers and
# the same names as this machine's copy.
load helpers
built='' # set by build_as

# stand_in_headers FOLDER: the libraries' headers, and none of this machine's C library's.
stand_in_headers() {
    local header
    mkdir -p "$1"
    for header in /usr/include/{,*-linux-gnu/,geotiff/}{png,zlib,zconf,yaml,tiff,xtiff,geo,cpl_,microhttpd,libdeflate}*.h; do
        [[ ! -e $header ]] || cp -p "$header" "$1"
    done
    cp -p /usr/include/geotiff/*.inc "$1"
}

# stand_in_libraries FOLDER COMPILER...: one for each -l of the Makefile's.
stand_in_libraries() {
    local folder=$1 name
    shift
    mkdir -p "$folder"
    for name in $(grep -oE ' -l[a-z]+' "$BUILD/members" | sed 's/ -l//; /^m$/d'); do
        nm -D --defined-only "$(cc -print-file-name="lib$name.so")" |
            awk '$2 == "T" { sub(/@.*/, "", $3); print "void " $3 "(void) {}" }' | sort -u >"$name.c"
        "$@" -c "$name.c"
        zig ar rcs "$folder/lib$name.a" "$name.o"
    done
}

# links_for TARGET MAGIC: every program is built, and starts with those bytes.
links_for() {
    local compiler=(zig cc -target "$1" -g0 -fno-sanitize=all) packages=$BUILD/other/$1/packages name
    command -v zig >/dev/null || {
        echo 'this test needs zig on PATH; .ci/run installs it'
        return 1
    }
    export ZIG_GLOBAL_CACHE_DIR=$BUILD/other/zig ZIG_LOCAL_CACHE_DIR=$BUILD/other/zig
    stand_in_headers "$packages/include"
    stand_in_libraries "$packages/lib" "${compiler[@]}"
    build_as "$1" CC="${compiler[*]}" AR='zig ar' CFLAGS='-O0 -Werror' PACKAGES="$packages" LIBRARY_FILES=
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
    exact+='|ldexp|scalbn|frexp|modf|nextafter'
    nm -D --defined-only "$(gcc -print-file-name=libm.so.6)" | sed 's/.* //; s/@.*//' | sort -u >libm
    nm --undefined-only "$@" | sed 's/.* //; s/@.*//' | sort -u | comm -12 - libm |
        sed -E "/^($exact)f?\$/d"
}

# These objects serve because nm reads them, and no optimiser has taken a call out.
@test "every program links for FreeBSD, and none calls a libm function whose last bit may vary" {
    local objects
    links_for x86_64-freebsd 7f454c4602010109
    mapfile -t objects < <(find "$built/obj" -name '*.o')
    inexact_maths "${objects[@]}" | diff /dev/null -

    echo 'double pow(double, double); double f(double x) { return pow(x, x); }' | gcc -c -xc -o bad.o -
    same "$(inexact_maths bad.o)" pow
}
