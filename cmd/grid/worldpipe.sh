#!/bin/sh
# The front command: runs any stage without its bare name being on PATH.
here=$0
[ ! -L "$here" ] || here=$(readlink -f -- "$here")
here=$(dirname -- "$here")
# shellcheck source=share/pipeline.sh
. "$here/../share/worldpipe/pipeline.sh"

PATH=$stages:$PATH
top=$(CDPATH='' cd -- "$here/.." && pwd)

help='usage: worldpipe PROGRAM [ARGUMENT]...
Run one of the programs that grow, inspect and convert game worlds.

  worldpipe studio          turn the knobs in a browser, and watch the world change
  worldpipe list            name every program
  worldpipe help [PAGE]     open the manual, at its introduction or at a page
  worldpipe path            print the folder of the programs, to put on PATH
  worldpipe path --python   print the folder of the Python module, to put on PYTHONPATH
  worldpipe share           print the folder of palettes, presets and recipes
  worldpipe makefile        print the path of the rules, for make'"'"'s include
  worldpipe --help, --version

example:
  beta-world --seed gargamel --size 32x32 | worldpipe grid-render > map.png'

# die STATUS MESSAGE: fails as a stage does, so that the rest of a pipeline fails in silence.
die() {
    printf 'worldpipe: %s' "$2" | tr '\000-\037' '?' >&2
    echo >&2
    [ ! -p /dev/stdout ] || printf 'worldpipe 1\nabort %s\n' "$1" 2>/dev/null
    exit "$1"
}

say() {
    printf '%s\n' "$1" 2>/dev/null || die 1 'cannot write the output'
}

is_program() {
    case $1 in '' | */* | .*) return 1 ;; esac
    [ -x "$stages/$1" ]
}

open_page() {
    pages=$top/share/man
    for page in "$pages"/man[7531]/"worldpipe-$1".? "$pages"/man[7531]/"$1".? \
        "$pages"/man[7531]/"worldpipe-$1" "$pages"/man[7531]/"$1"; do
        [ -f "$page" ] || continue
        ! command -v man >/dev/null || exec man "$page"
        ! is_program "$1" || exec "$stages/$1" --help
        die 1 "man is not installed; the page is $page"
    done
    die 2 "no manual page \"$1\"; try worldpipe list"
}

case ${1-} in
'') die 2 'name a program; try worldpipe --help' ;;
--help) say "$help" ;;
--version) pipeline worldpipe --version ;;
--describe) exec "$stages/noise" --describe ;; # the same empty table
list) ls "$stages" ;;
path)
    case $#:${2-} in
    1:) say "$stages" ;;
    2:--python) say "$top/share/worldpipe/python" ;;
    *) die 2 'path takes only --python; try worldpipe --help' ;;
    esac
    ;;
share) say "$top/share/worldpipe" ;;
makefile) say "$top/share/worldpipe/worldpipe.mk" | sed 's/ /\\ /g' ;;
help)
    [ $# -gt 1 ] || ! command -v man >/dev/null || exec man "$top/share/man/man7/worldpipe.7"
    open_page "${2-worldpipe}"
    ;;
*)
    is_program "$1" || die 2 "no program \"$1\"; try worldpipe list"
    program=$stages/$1
    shift
    exec "$program" "$@"
    ;;
esac
