#!/bin/sh -e
# usage: civ-continent.sh [SEED]
# A Civilization 1 map grown into eroded mountains, biomes, lakes and rivers, as continent.wp and as
# a picture of the part between the poles.

civ-world --seed "${1:-1991}" |
    civ-relief |
    erode --rain 0.6 |
    biomes --frozen 0.24 |
    flood |
    flow --river-area 6000 |
    shores |
    rivers --depth 1.5 >continent.wp

grid-render --at 48,72 --size 1824x936 --scale 0.38 --no-legend continent.wp >civ-continent.png
