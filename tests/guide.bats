#!/usr/bin/env bats
# Land to order: sketches, drawn rivers, rain shadow and waves.

load helpers
load steady

# holds EXPRESSION: it is true of the world on standard input.
holds() {
    grid-where "$1" | grid-info family | has .
}

# sketch EXPRESSION: a PNG of 64 pixels a side, with those shades.
sketch() {
    head -c 4096 /dev/zero | from-raw --size 64x64 --type u8 | grid-calc "height = $1" |
        to-png --range 0..255
}

# An L, with a peak at the end of its foot.
L='x >= 8 && z >= 8 && x < 56 && z < 56 && (x < 28 || z >= 36) ? (x >= 42 && x < 50 && z >= 42 && z < 50 ? 255 : 50) : 0'

@test "an island has its sketch's outline and its high ground, and so has its preview" {
    sketch "$L" >l.png
    for cell in 12 1; do
        orebound-world --guide l.png --seed 1 --size 768x768 --until erode --set "noise.preview=$((cell > 1))" |
            grid-calc "u = x * $cell / 12" "v = z * $cell / 12" \
                'drawn = u >= 8 && v >= 8 && u < 56 && v < 56 && (u < 28 || v >= 36)' \
                'peak = abs(u - 46) < 5 && abs(v - 46) < 5' >land.wp
        holds 'count(drawn && height > 0) > 0.9 * count(drawn || height > 0)' <land.wp
        holds 'highest(height * peak) == highest(height)' <land.wp
    done
    holds 'count(drawn != (height > 0)) > 0.01 * count(drawn)' <land.wp
    refused 1 'grown from a sketch' 'grid-info --recipe land.wp'
}

@test "a sketch with no black has no sea, and one with nothing else is refused" {
    sketch '50 + x' >grey.png
    orebound-world --guide grey.png --seed 1 --size 128x128 --until flood | holds 'count(water == "sea") == 0'
    sketch 0 >black.png
    refused 1 'is all black' 'orebound-world --guide black.png --seed 1'
}

@test "a river follows a drawn line, whichever way it was drawn" {
    printf 'x,z\n200,200\n395,200\n' >down.csv
    printf 'x,z\n395,200\n200,200\n' >up.csv
    for line in down.csv up.csv; do
        orebound-world --seed 1 --size 400x400 --river $line --until flow |
            holds 'count(water != "dry" && abs(z - 200) < 4 && x > 205 && x < 260) >= 54'
    done
    printf 'x,z\n200,200\n900,200\n' >off.csv
    refused 1 'off the map' 'orebound-world --seed 1 --size 400x400 --river off.csv'
}

@test "the lee of a range is drier than its windward side" {
    sketch 'abs(x - 32) < 6 ? 255 : 40' >wall.png
    wall=(orebound-world --guide wall.png --seed 1 --size 200x200 --until relief
        --set noise.moisture-spread=0 --set relief.rain-shadow=0.3)
    "${wall[@]}" | holds 'mean(moisture * (x < 100 ? 1 : -1)) > 0.05'
    "${wall[@]}" --set relief.wind=90 | holds 'mean(moisture * (x < 100 ? 1 : -1)) < -0.05'
}

@test "waves only lower the ground, and take most from the windward coast" {
    orebound-world --seed 1 --size 400x400 --until relief | grid-calc 'was = height' |
        waves --retreat 15 | grid-calc 'lost = was > 0 && height <= 0' >cut.wp
    holds 'count(height > was) == 0 && count(lost && x < 200) > 2 * count(lost && x >= 200)' <cut.wp
}

@test "a small change to the rain leaves four nodes and places in five within 30 m" {
    is_steady 2
}
