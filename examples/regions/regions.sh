#!/bin/sh
# The Beta world of ./world.conf as independent jobs, one for each region of its save.
#
#     regions.sh list        name the jobs, a line each
#     regions.sh grow X,Z    do one job, leaving parts/X,Z.tar whole or not at all
#     regions.sh gather DIR  join the parts into a new save folder
set -eu

seed='' at='' size=''
# shellcheck source=examples/regions/world.conf
. ./world.conf

list() {
    # A region is 32 chunks a side, and >> rounds down.
    for z in $(seq $((${at#*,} >> 5)) $(((${at#*,} + ${size#*x} - 1) >> 5))); do
        for x in $(seq $((${at%,*} >> 5)) $(((${at%,*} + ${size%x*} - 1) >> 5))); do
            echo "$x,$z"
        done
    done
}

# Every job is told the whole world's rectangle, so that together they make what one run would.
grow() {
    work=parts/$1.work
    rm -rf "$work"
    beta-world --seed "$seed" --at "$at" --size "$size" --region "$1" |
        worldpipe to-mcr --name "$seed" "$work/save"
    tar -cf "$work/part.tar" -C "$work/save" .
    mv "$work/part.tar" "parts/$1.tar"
    rm -rf "$work"
}

gather() {
    if [ -e "$1" ]; then
        echo "regions.sh: $1 exists, and may have been played; move it away first" >&2
        exit 1
    fi
    rm -rf -- "$1.part"
    mkdir -- "$1.part"
    for region in $(list); do
        tar -xmf "parts/$region.tar" -C "$1.part"
    done
    mv -- "$1.part" "$1"
}

case $#:${1-} in
1:list) list ;;
2:grow) grow "$2" ;;
2:gather) gather "$2" ;;
*) echo 'usage: regions.sh list | grow X,Z | gather DIR' >&2 && exit 2 ;;
esac
