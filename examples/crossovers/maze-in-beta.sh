#!/bin/sh
# A maze in a Beta landscape, as the playable world saves/maze and as a picture.
set -e

maze-world --seed 7 --size 14x14 --path-width 3 --wall-height 3 >maze.wp

beta-world --seed gargamel --at -13,-4 --size 8x8 --until populate |
    beta-paste maze.wp --floor 70 --stand-in sandstone |
    light |
    to-mcr saves/maze --name Maze

from-mcr saves/maze --at -13,-4 --size 8x8 |
    grid-render --view isometric --scale 3 >maze-in-beta.png
