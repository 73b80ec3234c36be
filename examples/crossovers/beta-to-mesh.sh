#!/bin/sh
# usage: beta-to-mesh.sh [WxD]
# The ground of that many Beta chunks, worn by rain, as the mesh beta-to-mesh.glb and as a picture.
set -e

beta-world --seed gargamel --at -12,-12 --size "${1:-32x32}" --margin 0 --until surface |
    beta-heights |
    erode >worn.wp

to-glb worn.wp >beta-to-mesh.glb
grid-render --scale 0.8 --no-legend worn.wp >beta-to-mesh.png
