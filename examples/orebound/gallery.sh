#!/bin/sh
# usage: examples/orebound/gallery.sh FOLDER [SEED]
# Grows an island a stage at a time, and draws there what each stage adds.
set -eu

mkdir -p "$1"
cd "$1"
seed=${2:-ksdyfnwt}
trap 'rm -f island.wp next.wp' EXIT

# then_run STAGE...: passes the island through these stages.
then_run() {
    for stage; do
        "$stage" island.wp >next.wp
        mv next.wp island.wp
    done
}

# whole NAME [OPTION]...: the island at 6 m a pixel.
whole() {
    name=$1
    shift
    grid-render --no-legend --scale 0.1666 "$@" island.wp >"$name.png"
}

# part NAME X,Z [OPTION]...: a square of 528 m.
part() {
    name=$1 corner=$2
    shift 2
    grid-render --no-legend --at "$corner" --size 528x528 --scale 0.6666 "$@" island.wp >"$name.png"
}

peak=450,560 valley=1050,560

noise orebound --seed "$seed" >island.wp
whole noise
then_run relief
whole relief
whole temperature --view temperature
then_run benches
part benches $peak --view shade
then_run erode
part erode $peak --view shade
then_run biomes
whole biomes
then_run flood flow
part flow $valley --view flow
then_run shores roads rivers
part rivers $valley
then_run depot
whole depot --view blocked
then_run nodes trees rocks
part trees $valley
then_run paint survey
part paint $valley --view paint
grid-render --no-legend --view close-up --size 176x176 --scale 2 island.wp >close-up.png

for recipe in alpine archipelago arid builder; do
    orebound-world --seed "$seed" --recipe $recipe >island.wp
    whole $recipe --scale 0.125
done
