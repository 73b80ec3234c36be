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

own_options='--preset= --mask='

# Gives the stages the options of a preset, except those that the user has given.
use_preset() {
    set -- -- "$1"
    ! given complexity || set -- --complexity "$value" "$@"
    settings=$(maze-preset "$@" 2>&1) || die $? "${settings#maze-preset: }"
    while read -r stage option setting; do
        [ "$stage" != maze-braid ] || braided=yes
        given "${option#--}" || give "$stage" "$option" ${setting:+"$setting"}
    done <<END
$settings
END
}

use_mask() {
    give from-png -- "$1"
    give maze-grow --mask -
    if given seeds && [ "$value" = - ]; then
        die 2 '--mask takes the place of standard input; give --seeds a range'
    fi
}

use_no_mask() {
    ! given inside || die 2 '--inside needs a --mask'
    for stage in from-png maze-mask; do
        ! given until || [ "$value" != "$stage" ] || die 2 "--until $stage needs a --mask"
        skip "$stage"
    done
}

adjust() {
    braided=''
    ! given preset || use_preset "$value"
    given braid-chance || [ "$braided" ] || skip maze-braid
    if given mask; then use_mask "$value"; else use_no_mask; fi
}

pipeline '
    from-png    |
    maze-mask   --size= --inside= |
    maze-grow   --seed= --seeds= --size= --complexity= --branching= --turn-bias= --horizontal-bias= |
    maze-braid  --braid-chance= |
    maze-route  --entrance= --exit= --from= --to= --distance |
    maze-build  --path-width= --wall-thickness= --wall-height= --roof --origin=
                --floor= --wall= --ceiling= --pattern= --section-size=
                --cap= --cap-chance= --inlay= --inlay-chance=
                --light= --light-spacing= --entrance-marker= --exit-marker=
' "$@"
