# The rules that keep the source in shape. Each test lists what breaks its rule, and expects nothing.
load helpers

setup() {
    set -o pipefail
    cd "$ROOT" || return
}

sources() {
    find "$@" -name '*.[ch]' | sort | grep .
}

# calls QUESTION FOLDER...: see calls.awk.
calls() {
    sources "${@:2}" | xargs awk -v find="$1" -f "$TESTS/calls.awk" | sort
}

# matching PATTERN FOLDER...: the lines of C that match.
matching() {
    sources "${@:2}" | xargs grep -HE "$1"
}

# none_but [PATTERN]: standard input has no line, other than those that match.
none_but() {
    awk -v allowed="${1:-^$}" '$0 !~ allowed { print; found = 1 } END { exit found }'
}

@test "all the headers can be included together, in either order" {
    for order in cat tac; do
        sources lib | sed -n 's/^lib.\(.*\.h\)$/#include "\1"/p' | $order |
            cc -std=c11 -D_GNU_SOURCE -Ilib -Werror -fsyntax-only -xc -
    done
}

@test "includes point one way, and no family includes another" {
    matching '^#include "' lib | awk -F '[/"]' '
        BEGIN {
            rank["core"] = 1
            rank["terrain"] = rank["formats"] = rank["plan"] = 2
            rank["grid"] = 3
            rank["expr"] = 4
            rank["beta"] = rank["civ"] = rank["maze"] = rank["orebound"] = 5
            rank["family"] = 6
            rank["render"] = 7
            rank["export"] = 8
            rank["scene"] = 9
            rank["studio"] = 10
            rank["worldpipe"] = 6
        }
        {
            included = $0
            sub(/[^"]*"/, "", included)
            sub(/\/.*/, "", included)
        }
        included != $2 && !(rank[included] && rank[included] < rank[$2])' | none_but
}

@test "no option variable lives in lib" {
    matching 'OPTION_[A-Z]+[(]|_OPTIONS[(]|option_rule [a-z_]+[[]' lib |
        none_but '^[^:]*[.]h:( |#define|/[*])|STAGE_KNOBS|^lib/core/options[.]c|^lib/worldpipe/'
}

@test "kernels neither exit nor print" {
    # These are no kernels: in them a family meets its streams, its files and its options.
    local meeting='(civ|maze)/world|civ/text|orebound/(stage|road_stage|variety_table|pack/)'
    meeting+='|terrain/(ground|mask|shaping|drawn|generator)'
    meeting+='|beta/(stream/|save/|query/|seek/|build/paste)'
    calls exits lib | grep -E '^lib/(beta|civ|maze|orebound|terrain)/' | none_but "^lib/($meeting)"
}

@test "vector code stays in .simd.c files" {
    matching 'include "core/vector[.]h"|intrin[.]h|arm_neon|vector_size|__attribute__[(][(]target' lib cmd |
        none_but '^[^:]*[.]simd[.]c:|^lib/core/vector[.]h:'
}

@test "there is no function that nothing calls" {
    calls uncalled lib cmd tests/fuzz | none_but
}

@test "no test pipes into a grep that leaves early" {
    grep -rnE --include '*.bats' --include '*.bash' '[^|][|] *grep' tests |
        awk '/[^|][|] *grep( +-[a-zA-Z]+)* +-[a-zA-Z]*[qlm]/' | none_but
}
