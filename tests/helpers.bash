# What every Bats suite loads. Each test runs in an empty folder of its own.

bats_require_minimum_version 1.5.0

TESTS=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
ROOT=$(dirname "$TESTS")
export ROOT

# `make test` has put the programs on PATH; `bats tests/NAME.bats` finds them in build/bin.
: "${BUILD:=$ROOT/build}"
PATH=$PATH:$BUILD/bin

# A make that a test runs is not part of the one that runs the tests.
unset MAKEFLAGS MAKELEVEL MFLAGS ONLY

setup() {
    set -o pipefail
    cd "$BATS_TEST_TMPDIR" || return
}

# golden NAME: standard input is what tests/golden/NAME holds. `make goldens` rewrites that.
golden() {
    local file=$TESTS/golden/$1
    if [[ ${GOLDENS-} == write ]]; then
        mkdir -p "$(dirname "$file")"
        cat >"$file"
    else
        diff -u "$file" -
    fi
}

# same ACTUAL EXPECTED: the two are the same text, and not empty.
same() {
    [[ -n $1 && $1 == "$2" ]] && return
    printf 'got:      %s\nexpected: %s\n' "$1" "$2" >&2
    return 1
}

# sha: the SHA-256 of standard input.
sha() {
    sha256sum | cut -d' ' -f1
}

# refused STATUS TEXT PIPELINE: in plain sh, the pipeline ends with STATUS and says one line, which
# holds TEXT.
refused() {
    local status=0 said
    said=$(sh -c "$3" 2>&1 >/dev/null </dev/null) || status=$?
    [[ $status == "$1" && $said == *"$2"* && $said != *$'\n'* ]] && return
    printf '%s\nended with %s, saying: %s\nexpected %s, saying: %s\n' \
        "$3" "$status" "$said" "$1" "$2" >&2
    return 1
}

# same_on_every_path PIPELINE: its bytes depend on neither threads nor vector instructions.
same_on_every_path() {
    local expected path actual
    expected=$(WORLDPIPE_THREADS=1 WORLDPIPE_SIMD=off sh -c "$1" | sha)
    for path in 2:128 3:256 7:512; do
        actual=$(WORLDPIPE_THREADS=${path%:*} WORLDPIPE_SIMD=${path#*:} sh -c "$1" | sha)
        same "$actual" "$expected"
    done
}

# png_size FILE: the WxH of a whole PNG.
png_size() {
    [[ $(tail -c 8 "$1" | head -c 4) == IEND ]] || return
    od -An -j16 -N8 -tu4 --endian=big "$1" | awk '{ print $1 "x" $2 }'
}

# with_little_memory: the start of a command for sh that allows it 200 MB of address space.
# Sanitizers reserve terabytes, so their builds run the command without the limit.
with_little_memory() {
    [[ -n ${SANITIZED-} ]] || echo 'ulimit -v 200000;'
}

# outside_bats COMMAND...: runs a command that itself starts Bats, free of this run's environment.
outside_bats() (
    PATH=${PATH//"$BATS_LIBEXEC:"/}
    unset BUILD ROOT "${!BATS_@}"
    "$@" 3>&-
)
