#!/bin/sh
# Grows a window of a Minecraft Beta 1.7.3 world.
here=$0
[ ! -L "$here" ] || here=$(readlink -f -- "$here")
case $here in */*) here=${here%/*} ;; *) here=. ;; esac
# shellcheck source=share/pipeline.sh
. "$here/../share/worldpipe/pipeline.sh"

help='usage: beta-world [OPTION]...
Grow a window of a Minecraft Beta 1.7.3 world, block for block.

  --seed SEED      a number or any text; without it, one is picked and shown
  --dimension D    overworld, nether or sky (default overworld)
  --at X,Z         the north-west chunk; "spawn" centres the window there (default 0,0)
  --size WxD       the window, in chunks (default 16x16)
  --from X,Z       in place of those two, a block at one corner
  --to X,Z         and a block at the opposite corner
  --region X,Z     grow only the share of the window that this region of a save has
  --margin 0       no halo, for work that stops before populate
  --biomes         make only the biome map

example:
  beta-world --seed gargamel --at spawn --size 32x32 | grid-render > map.png'

pipeline '
    noise beta  --seed= --seeds= --dimension= --at= --size= --from= --to= --region= --margin=
                --biomes        |
    density     [unless biomes] |
    surface     [unless biomes] |
    carve       [unless biomes] |
    populate    [unless biomes] |
    light       [unless biomes]
' "$@"
