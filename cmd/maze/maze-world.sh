#!/bin/sh
# Grows a maze, finds its route and builds it in blocks.
here=$0
[ ! -L "$here" ] || here=$(readlink -f -- "$here")
case $here in */*) here=${here%/*} ;; *) here=. ;; esac
# shellcheck source=share/pipeline.sh
. "$here/../share/worldpipe/pipeline.sh"

help='usage: maze-world [OPTION]...
Grow a maze as the Minecraft plugin Maze Engine does, and build it in blocks.

  --seed N             a signed 64-bit number (default: a random one)
  --size WxD           in cells (default 21x21)
  --preset NAME|FILE   default, dungeon, frost, hedge, temple, or a .yml file of the plugin
  --mask PNG           fill only this silhouette
  --inside WORD        its low (dark), high (light) or solid part (default auto)
  --bridge             join its parts, such as the letters of a word

Growth, each from 0 to 1:
  --complexity C       more makes long, winding branches (default 0.7); as in the plugin,
                       this discards the advanced section of a preset
  --branching B  --turn-bias T  --horizontal-bias H
  --braid-chance Q     open this share of the dead ends into loops

Doors and route:
  --entrance DOOR      north, east, south or west, or X,Z, or X,Z,SIDE (default: random)
  --exit DOOR          likewise (default: the farthest from the entrance)
  --from X,Z           start the route at this cell, and not at the entrance
  --to X,Z             end it at this one, and not at the exit
  --distance           add the layer of steps to the exit

Blocks, as maze-build --help explains:
  --path-width N  --wall-thickness N  --wall-height N  --roof  --origin X,Y,Z
  --floor BLOCKS  --wall BLOCKS  --ceiling BLOCKS  --pattern WORD  --section-size N
  --cap BLOCKS  --cap-chance P  --inlay BLOCKS  --inlay-chance P
  --light BLOCK  --light-spacing N  --entrance-marker BLOCK  --exit-marker BLOCK

example:
  maze-world --seed 42 | grid-render --route > maze.png
  maze-world --seed 42 --preset hedge | to-schem > hedge.schem'

pipeline '
    maze-preset [if preset] @preset --complexity= ;

    from-png    [if mask] @mask |
    maze-mask   [if mask] --size= --inside= --bridge |
    maze-grow   --mask=- --seed= --seeds= --size=
                --complexity= --branching= --turn-bias= --horizontal-bias= |
    maze-braid  [if set] --braid-chance= |
    maze-route  --entrance= --exit= --from= --to= --distance |
    maze-build  --path-width= --wall-thickness= --wall-height= --roof --origin=
                --floor= --wall= --ceiling= --pattern= --section-size=
                --cap= --cap-chance= --inlay= --inlay-chance=
                --light= --light-spacing= --entrance-marker= --exit-marker=
' "$@"
