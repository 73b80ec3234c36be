#!/usr/bin/env bats
# The island's gallery and table of figures are what the programs make today.

load ../helpers

@test "the gallery's script draws every picture of its page" {
    "$ROOT/examples/orebound/gallery.sh" gallery
    same "$(ls gallery)" "$(grep -oE '[a-z-]+\.png' "$ROOT/examples/orebound/README.md" | sort)"
    for picture in gallery/*; do png_size "$picture"; done
}

@test "the manual's table of ten seeds is true" {
    "$ROOT/examples/orebound/figures.sh" ksdyfnwt 1 2 3 4 5 6 7 8 9 | sed '1d; s/\t/ Ta /g' >rows
    same "$(grep -cFf rows "$ROOT/man/worldpipe-orebound.7")" 10
}
