#!/bin/sh
# usage: island-to-beta.sh [WxD]
# An Orebound island, with its lakes and rivers, as a playable Beta world of that many chunks, in
# saves/island, and a picture of it. For real mountains, make island.wp with from-hgt or from-asc.
set -e

orebound-world --seed 7 --size 1056x1056 --until rivers >island.wp

beta-world --seed 33 --size "${1:-32x32}" --until density |
    beta-sculpt island.wp |
    surface |
    carve |
    populate |
    light |
    to-mcr saves/island --name Island

from-mcr saves/island --at 0,0 --size "${1:-32x32}" |
    grid-render --view isometric --at 24,24 --size 464x464 --scale 0.85 >island-to-beta.png
