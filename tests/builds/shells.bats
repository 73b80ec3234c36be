# The scripts, the Makefile and worldpipe.mk need nothing of GNU's but make. Each test's PATH has
# BusyBox's tools, but for those that it names.
load helpers

# toolbox NAME=PROGRAM...: fills ./tools.
toolbox() {
    local tool
    mkdir tools
    for tool in $(busybox --list); do ln -s "$(command -v busybox)" "tools/$tool"; done
    for tool in make=make "$@"; do ln -sf "$(type -P "${tool#*=}")" "tools/${tool%=*}"; done
    # As on macOS and the BSDs, sysctl counts the cores, and install has few options.
    rm -f tools/{nproc,sysctl,install}
    printf '#!/bin/sh\necho 2\n' >tools/sysctl
    # shellcheck disable=SC2016 # the mock expands these
    printf '#!/bin/sh\ncase " $*" in *" -"[!dm]*) exit 64 ;; esac\nexec %s "$@"\n' \
        "$(type -P install)" >tools/install
    chmod +x tools/{sysctl,install}
}

# A tour of the scripts, for any sh, in the new folder $1.
# shellcheck disable=SC2016 # that shell expands these
SESSION='set -e
    mkdir "$1" && cd "$1"
    ln -s "$(command -v civ-world)" linked
    ./linked --seed 1 | worldpipe grid-sum
    for world in "beta-world --seed 404 --size 2x2" "maze-world --seed 42 --preset hedge" \
        "orebound-world --seed 1 --preview --recipe alpine"; do
        $world | worldpipe grid-sum
        $world --print | sh | worldpipe grid-sum
    done
    civ-world --help
    worldpipe --version
    worldpipe no-such-program 2>&1 >/dev/null || echo "status $?"
    printf "a.pipeline = civ-world --seed 1\ninclude \$(shell worldpipe makefile)\n" >Makefile
    ln -s real.png a.png
    make -s SHELL=sh a.png a.civsave >/dev/null
    cat real.png a.civsave/* | md5sum
    PATH=$(worldpipe path):$PATH
    sh "$ROOT/examples/civ/largest-continent.sh" --seeds 1..20
    cp "$ROOT"/examples/regions/regions.sh .
    echo "seed=1 at=31,0 size=2x1" >world.conf
    for region in $(sh regions.sh list); do sh regions.sh grow "$region"; done
    sh regions.sh gather save
    worldpipe from-mcr save | worldpipe grid-sum'

# works_with NAME=PROGRAM...: what is installed with those tools, and run by that sh, acts as ever.
works_with() {
    local script make=(make -s -C "$ROOT" SHELL="$PWD/tools/sh" CC=true -o all)
    bash -c "$SESSION" session usual >expected
    toolbox "$@"

    mkdir build && cp -a "$BUILD"/{bin,share} build
    for part in include lib; do [[ ! -e $BUILD/$part ]] || cp -a "$BUILD/$part" build; done
    rm build/share/man/man1/worldpipe-flow.1
    PATH=$PWD/tools "${make[@]}" BUILD="$PWD/build" "$PWD/build/share/man/man1/worldpipe-flow.1" dist
    PATH=$PWD/tools "${make[@]}" BUILD="$PWD/build" install PREFIX="$PWD/top"
    same_bytes "$BUILD/share/man/man1/worldpipe-flow.1" <top/share/man/man1/worldpipe-flow.1
    tar -xzOf build/worldpipe-*.tar.gz --wildcards '*/lib/core/system.h' | same_bytes "$ROOT/lib/core/system.h"

    for script in top/bin/*; do sed -i "1s,/bin/sh,$PWD/tools/sh," "$script"; done
    PATH=$PWD/top/bin:$PWD/tools sh -c "$SESSION" session other | diff expected -
    PATH=$PWD/tools "${make[@]}" BUILD="$PWD/build" uninstall PREFIX="$PWD/top"
    find top ! -type d | diff /dev/null -
}

@test "BusyBox's shell and tools are enough" {
    works_with sh=busybox
}

@test "so are dash, and the awk and tar of the BSDs" {
    works_with sh=dash awk=original-awk tar=bsdtar
}

@test "BSD's make says at once to use gmake" {
    run ! bmake -C "$ROOT"
    [[ ${lines[0]} == *'install gmake, and run that' ]]
}
