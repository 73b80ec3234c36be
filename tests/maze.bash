# What the maze suites share. The tables in reference/maze are never regenerated.

export REFERENCE=$TESTS/reference/maze

# options NAME=VALUE...: the options of a reference row, in which - leaves one to its default.
options() {
    local pair
    for pair; do [[ $pair == *=- ]] || echo "--$pair"; done
}

# facts FILE KEY...: those settings of a stream, on one line.
facts() {
    grid-info "$1" | awk -v keys="${*:2}" '
        $1 == "setting" { value[$2] = $3 }
        END { n = split(keys, key); for (i = 1; i <= n; i++) printf "%s%s", (i > 1 ? " " : ""), value[key[i]] }'
}

# routed_row COLUMN...: a maze from a row's first eight columns. Prints what the rest should be.
routed_row() {
    # shellcheck disable=SC2046 # one option to a word
    maze-world --size "$2x$3" --until maze-route $(options seed="$1" complexity="$4" branching="$5" \
        turn-bias="$6" horizontal-bias="$7" braid-chance="$8") >maze.wp
    echo "$(facts maze.wp entrance exit route-length dead-ends) $(to-raw cells maze.wp | sha)" \
        "$(facts maze.wp entrance-side exit-side) $(to-tsv route maze.wp | tail -n +2 | cut -f1 | sha)"
}
