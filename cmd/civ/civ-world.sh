#!/bin/sh
# Grows a Civilization 1 map.
here=$0
[ ! -L "$here" ] || here=$(readlink -f -- "$here")
case $here in */*) here=${here%/*} ;; *) here=. ;; esac
# shellcheck source=share/pipeline.sh
. "$here/../share/worldpipe/pipeline.sh"

help='usage: civ-world [OPTION]...
Grow a Civilization 1 map.

  --seed N            0 to 65535 (default: a random one)
  --rules RULES       article (the default), or dos for those of the shipped game
  --size WxD          in squares, 32 to 8192 a side (default 80x50)

The four questions of the game. Each takes 0, 1 (the default) or 2, or a word:
  --land              small, normal or large
  --temperature       cool, temperate or warm
  --climate           arid, normal or wet
  --age               3-billion, 4-billion or 5-billion

The constants that modders patch. Counts are for every 4000 squares:
  --chunk-length N    the most steps in the walk that makes one chunk of land (default 64)
  --land-target N     squares of land (default 640, 960 or 1280, by --land)
  --rivers N          the most rivers to keep (default 6 to 14, by --land and --climate)
  --river-attempts N  the most rivers to try (default 256)

example:
  civ-world --seed 1991 --rules dos | grid-render > map.png'

pipeline '
    civ-stamp    --seed= --seeds= --rules= --size= --land= --land-target= --chunk-length= |
    civ-climate  --temperature= |
    civ-rain     --climate= |
    civ-age      --age= |
    civ-rivers   --rivers= --river-attempts= |
    civ-poles    |
    civ-survey
' "$@"
