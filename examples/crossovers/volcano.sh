#!/bin/sh
# usage: volcano.sh [SEED [WxD]] | grid-render --scale 0.5 --no-legend > volcano.png
# A stage in a few lines of Python, between two of ours. Those after it cut gullies in its cone,
# and fill its crater with a lake. It needs a python3 with NumPy.

orebound-world --seed "${1:-7}" --size "${2:-900x900}" --until benches |
    PYTHONPATH=$(worldpipe path --python) python3 "$(dirname "$0")/volcano.py" |
    erode |
    biomes |
    flood |
    flow |
    shores |
    rivers
