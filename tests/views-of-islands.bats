#!/usr/bin/env bats
# Pictures of islands and other heightmaps.

load helpers
load grids

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    export ISLAND=$PWD/island.wp
    orebound-world --seed 7 --size 400x300 >"$ISLAND"
}

# drawn OPTION...: a fingerprint of the pixels, which unlike a PNG's does not depend on zlib.
drawn() {
    grid-show --columns 100 --rows 100 "$@" | sha
}

@test "every view gives its golden" {
    for view in relief close-up shade trees height moisture temperature biome water flow road \
        blocked paint; do
        printf '%s ' $view
        drawn --view $view "$ISLAND"
    done | golden island/views
}

@test "every layer can be drawn, with a legend" {
    layers=$(grid-info "$ISLAND" | awk '$1 == "layer" { print $2 }' | grep .)
    for layer in $layers; do
        grid-render --layer "$layer" --scale 1 "$ISLAND" >layer.png
        size=$(png_size layer.png)
        ((${size%x*} == 400 && ${size#*x} > 330))
    done
}

@test "the default view draws a pipeline stopped after any stage, and shows what it added" {
    for stage in noise relief benches erode biomes flow roads rivers depot nodes trees; do
        orebound-world --seed 7 --preview --until $stage | grid-render --scale 2 | sha
    done >pictures
    same "$(sort -u pictures | wc -l)" 11
}

@test "a part is drawn at the scale asked for" {
    grid-render --at 100,50 --size 60x40 --scale 2.5 --no-legend "$ISLAND" >part.png
    same "$(png_size part.png)" 150x100
    grid-render --scale 0.25 --no-legend "$ISLAND" >small.png
    same "$(png_size small.png)" 100x75
    grid-render --view close-up --no-legend "$ISLAND" >close.png
    same "$(png_size close.png)" 1080x900
}

@test "a picture is the same on any threads and vectors" {
    same_on_every_path "grid-render --scale 1.5 '$ISLAND'"
}

@test "a palette recolours the island" {
    echo 'grassland #FF00FF' >mine.txt
    mine=$(drawn --palette mine.txt "$ISLAND")
    [[ $mine != "$(drawn "$ISLAND")" ]]
}

@test "a view of a layer that is not there names the stage that makes it" {
    hills 30x20 >hills.wp
    refused 1 'run biomes first' 'grid-render --view biome hills.wp'
    refused 1 'run trees first' 'grid-render --view trees hills.wp'
}
