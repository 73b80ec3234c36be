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
  --preview        the same island at a twelfth of the resolution, unsurveyed
  --recipe FILE    set any option of any stage; or name a stock recipe:
                   alpine, archipelago, arid, builder
  --latitude N     make the north colder than the south by N, from 0 to 1
  --waterfalls     let rivers fall over cliffs, and list the falls

example:
  orebound-world --seed ksdyfnwt | grid-render > island.png'

own_options='--recipe='

# accepts STAGE OPTION: whether the stage takes the option. Sets $complaint if it does not.
accepts() {
    case $1$2 in
    "$1"--help=* | "$1"--version=*) complaint='unknown option' && false ;;
    noise--*) complaint=$(noise orebound "$2" --help 2>&1 >/dev/null) ;;
    *) complaint=$("$1" "$2" --help 2>&1 >/dev/null) ;;
    esac
}

# follow WHERE STAGE KEY VALUE: gives one line of a recipe to its stage, which is the judge of it.
follow() {
    if accepts "$2" "--$3=$4"; then
        case $3 in
        seed | seeds) given seed || given seeds || give "$2" "--$3" "$4" ;;
        *) give "$2" "--$3" "$4" ;;
        esac
        return
    fi
    case $complaint in
    *'unknown option'*) die 1 "$1: $2 has no key \"$3\"; its keys are the options in its --help" ;;
    *'takes no value'*) ;;
    *) die 1 "$1: ${complaint#*: }" ;;
    esac
    case $4 in
    [Yy][Ee][Ss] | [Tt][Rr][Uu][Ee] | [Oo][Nn] | 1)
        give "$2" "--$3"
        [ "$3" != preview ] || skip survey
        ;;
    [Nn][Oo] | [Ff][Aa][Ll][Ss][Ee] | [Oo][Ff][Ff] | 0) ;;
    *) die 1 "$1: $3 takes yes or no, not \"$4\"" ;;
    esac
}

adjust() {
    ! given preview || skip survey
    given recipe || return 0
    recipe=$value
    knobs=$(orebound-recipe -- "$recipe" 2>&1) || die $? "${knobs#*: }"
    while read -r line stage key setting; do
        [ -z "$line" ] || follow "$recipe:$line" "$stage" "$key" "$setting"
    done <<EOF
$knobs
EOF
}

pipeline '
    noise orebound --seed= --seeds= --size= --preview |
    relief --latitude= |
    benches |
    erode |
    biomes |
    flood |
    flow |
    shores |
    roads |
    rivers --waterfalls |
    depot |
    nodes |
    trees |
    rocks |
    paint |
    survey
' "$@"
