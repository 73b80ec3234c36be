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

export TEST_NUMBER=${BATS_TEST_NUMBER:-0} # for tests/stub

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

# same ACTUAL EXPECTED: the two are the same text, and not empty. So that two failures cannot agree,
# the last $(...) in them must also have succeeded, or else have lost its reader, as to `head`.
same() {
    local status=$?
    if ((status != 0 && status != 128 + 13)); then
        echo "a command whose output is compared ended with status $status" >&2
        return 1
    fi
    [[ -n $1 && $1 == "$2" ]] && return
    printf 'got:      %s\nexpected: %s\n' "$1" "$2" >&2
    return 1
}

# has [OPTION...] PATTERN: grep finds a line of standard input. This reads to the end, where `grep -q`
# leaves at the first match, and so fails a pipeline whenever its writer is the slower.
has() {
    (($(grep -c "$@") > 0)) && return
    echo "no line matches: $*" >&2
    return 1
}

# sha: the SHA-256 of standard input, which must not be empty.
sha() {
    sha256sum | cut -d' ' -f1 | grep -vx "$(sha256sum </dev/null | cut -d' ' -f1)"
}

# same_bytes FILE: standard input is what the file holds, and that is not nothing.
same_bytes() {
    [[ -s $1 ]] && cmp - "$1"
}

# same_world FILE [OPTION...]: likewise, but as grid-diff compares streams.
same_world() {
    [[ -s $1 ]] && grid-diff "$@"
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

# has_vectors BITS: this machine has vectors of that width, as lib/core/simd.c would find. If it has
# not, the report says that they were skipped.
has_vectors() {
    local feature needs=()
    (($1 < 256)) || needs+=(avx2 bmi1 bmi2 popcnt)
    (($1 < 512)) || needs+=(avx512f avx512bw avx512dq avx512vl)
    for feature in "${needs[@]}"; do
        grep -qw "$feature" /proc/cpuinfo && continue
        echo "# skip this machine lacks $1-bit vectors" >&3
        return 1
    done
}

# same_on_every_path PIPELINE: its bytes depend on neither threads nor vector instructions.
same_on_every_path() {
    local expected path bits actual
    expected=$(WORLDPIPE_THREADS=1 WORLDPIPE_SIMD=off sh -c "$1" | sha)
    for path in 2:128 3:256 7:512; do
        bits=${path#*:}
        has_vectors "$bits" || bits=on
        actual=$(WORLDPIPE_THREADS=${path%:*} WORLDPIPE_SIMD=$bits sh -c "$1" | sha)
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
