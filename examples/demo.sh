#!/bin/sh
# usage: examples/demo.sh FOLDER
# Grows one world of each family, and draws it there.
set -eu

mkdir -p -- "$1"
CDPATH='' cd -- "$1"
set -v
beta-world --seed gargamel --at -32,-32 --size 64x64 | grid-render >beta.png
civ-world --seed 1991 | grid-render >civ.png
orebound-world --generator 2 --seed ksdyfnwt | grid-render >island.png
maze-world --seed 42 --size 31x31 | grid-render --route >maze.png
set +v
echo "The four pictures are in $PWD"
