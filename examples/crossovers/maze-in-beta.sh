#!/bin/sh
# A maze around the spawn of a Beta landscape, as the playable world saves/maze and as a picture.
set -e

maze-world --seed 7 --size 18x18 --path-width 3 --wall-height 3 >maze.wp

beta-world --seed 33 --at spawn --size 10x10 --until populate |
    beta-paste maze.wp --floor 66 --stand-in sandstone |
    light >world.wp

to-mcr saves/maze --name Maze world.wp
grid-render --view isometric --slice y=104 --scale 2.5 world.wp >maze-in-beta.png
