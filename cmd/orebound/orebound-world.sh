#!/bin/sh
# Grows an Orebound island.
here=$0
[ ! -L "$here" ] || here=$(readlink -f -- "$here")
case $here in */*) here=${here%/*} ;; *) here=. ;; esac
# shellcheck source=share/pipeline.sh
. "$here/../share/worldpipe/pipeline.sh"

help='usage: orebound-world [OPTION]...
Grow an island with rivers, roads, resource nodes and trees.

  --seed TEXT      any text; without it, eight letters are picked
  --size WxD       the map, in cells of 1 m (default 2112x2112)
  --generator N    2 has gentle roads, bridges and sealed banks (default 1)
  --preview        the same island at a twelfth of the resolution, unsurveyed
  --recipe NAME    a stock recipe: alpine, archipelago, arid, builder,
                   volcano, atoll, fjords, canyon, delta or inland
  --guide FILE     follow a grey PNG sketch: black is sea, brighter is higher
  --river FILE     run a river along a table of points, x and z in metres
  --road FILE      likewise a road
  --varieties FILE add your own biomes, species and resources, from a table
  --latitude N     make the north colder than the south by N, from 0 to 1
  --waterfalls     let rivers fall over cliffs, and list the falls

example:
  orebound-world --generator 2 --seed ksdyfnwt | grid-render > island.png'

pipeline '
    noise orebound --seed= --seeds= --size= --preview --generator= --guide= |
    relief --latitude= |
    uplift [if set] |
    benches |
    erode |
    weather [if set] |
    waves [if set] |
    from-tsv river-lines @river [if river] |
    trench [if river] |
    biomes |
    flood |
    flow |
    shores |
    from-tsv road-lines @road [if road] |
    roads |
    rivers --waterfalls |
    depot |
    nodes |
    trees |
    rocks |
    paint |
    from-tsv varieties @varieties [if varieties] |
    varieties [if varieties] |
    survey [unless preview]
' "$@"
