#!/bin/sh
# usage: volcano.sh [SEED [WxD]] | grid-render --scale 0.5 --no-legend > volcano.png
# A stage in twenty lines of Python, between two of ours. Those after it cut gullies in its cone,
# and fill its crater with a lake.

orebound-world --seed "${1:-7}" --size "${2:-900x900}" --until benches |
    python3 "$(dirname "$0")/volcano.py" |
    erode |
    biomes |
    flood |
    flow |
    shores |
    rivers
