# What a packager or a new user does. `make distcheck` names the tarball.
load ../helpers

grow_all_four() {
    local world
    for world in 'beta-world --seed 404 --size 3x3' 'civ-world --seed 1991' \
        'maze-world --seed 42 --preset hedge' 'orebound-world --seed 1 --preview --recipe alpine'; do
        $world | worldpipe grid-sum
        $world | worldpipe grid-render | sha
    done
}

# installs_from FOLDER: installs, deletes the source, moves the tree, and grows the usual worlds.
installs_from() {
    grow_all_four >expected
    make -s -C "$1" -j"$(nproc)" install DESTDIR="$PWD/stage" PREFIX=/opt/wp CFLAGS=-O0
    cp -a stage undone
    make -s -C "$1" uninstall DESTDIR="$PWD/undone" PREFIX=/opt/wp
    find undone ! -type d | diff /dev/null -
    rm -rf "$1"
    mv stage/opt/wp 'a new home'

    PATH="$PWD/a new home/bin:/usr/bin:/bin"
    same "$(cd 'a new home/bin' && echo *)" 'beta-world civ-world maze-world orebound-world worldpipe'
    grow_all_four | diff expected -
    same "$(civ-world --seed 1 --print | sh | sha)" "$(civ-world --seed 1 | sha)"
    worldpipe help flow >page.txt
    grep -q 'worldpipe-flood(1)' page.txt
    # shellcheck disable=SC2016 # this is for make
    printf 'a.pipeline = civ-world --seed 1\ninclude $(shell worldpipe makefile)\n' >Makefile
    make -s a.png
    png_size a.png
}

@test "the tarball has every file, builds, runs its tests and installs a tree that works anywhere" {
    tar -xzf "$TARBALL"
    mv worldpipe-* source
    git -C "$ROOT" ls-files | (cd source && xargs -d '\n' ls -d) >/dev/null
    # These same files have had the whole suite, and at -O3.
    outside_bats make -s -C source -j"$(nproc)" CFLAGS=-O0 deps demo test ONLY='frozen manners' |
        sed '/^ok /d'
    for picture in beta civ island maze; do png_size "source/build/demo/$picture.png"; done
    installs_from source
}

@test "a clone from a git URL installs a tree that works anywhere" {
    git clone -q "file://$ROOT" source
    installs_from source
}
