# What a release has saved opens in every later one. Nothing in frozen/ is ever edited.
load helpers

thawed() {
    gzip -dc "$TESTS/frozen/$1.wp.gz"
}

@test "a pack of version 1 opens whole" {
    unpack "$TESTS/frozen/island-1.pack" | grid-sum | diff "$TESTS/frozen/island-1.pack.sums" -
}

@test "each family's stream of version 1 opens whole, and can be drawn" {
    for family in beta civ island maze; do
        thawed $family-1 | grid-sum | diff "$TESTS/frozen/$family-1.wp.sums" -
    done
    for family in beta island maze; do
        thawed $family-1 | grid-render >$family.png
        png_size $family.png
    done
    same "$(thawed island-1 | grid-info seed)" "it's 100%"
}

@test "a stream of version 1 that stopped partway resumes" {
    same "$(thawed beta-1 | populate | light | grid-sum)" \
        "$(beta-world --seed 404 --at 1,2 --size 1x1 | grid-sum)"
    same "$(thawed civ-1 | civ-age | civ-rivers | civ-poles | grid-sum)" \
        "$(civ-world --seeds 1991..1992 --until civ-poles | grid-sum)"
}
