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
    local flags
    grow_all_four >expected
    make -s -C "$1" -j"$(nproc)" install DESTDIR="$PWD/stage" PREFIX=/opt/wp CFLAGS=-O0
    rm -rf "$1"
    mv stage/opt/wp moved
    read -ra flags < <(PKG_CONFIG_PATH=moved/lib/pkgconfig pkg-config --cflags --libs worldpipe)
    cc "$ROOT/examples/stage/terrace.c" "${flags[@]}" -o terrace
    mv moved 'a new home'

    PATH="$PWD/a new home/bin:/usr/bin:/bin"
    same "$(cd 'a new home/bin' && echo *)" 'beta-world civ-world maze-world orebound-world worldpipe'
    grow_all_four | diff expected -
    same "$(civ-world --seed 1 --print | sh | sha)" "$(civ-world --seed 1 | sha)"
    orebound-world --seed 1 --preview --until relief | ./terrace | worldpipe grid-sum | has height
    worldpipe help flow >page.txt
    grep -q 'worldpipe-flood(1)' page.txt
    # shellcheck disable=SC2016 # this is for make
    printf 'a.pipeline = civ-world --seed 1\ninclude $(shell worldpipe makefile)\n' >Makefile
    make -s a.png
    png_size a.png
}

# replaces_and_removes FOLDER: installing clears away an older release, and uninstalling leaves
# exactly what is other people's.
replaces_and_removes() {
    local make=(make -s -C "$1" CFLAGS=-O0 PREFIX="$PWD/shared top") file
    local others=(bin/flow lib/pkgconfig/other.pc share/man/man1/flow.1 share/man/man1/worldpipeline.1)
    local older=(libexec/worldpipe/gone share/man/man1/worldpipe-gone.1 share/worldpipe/recipes/gone.recipe)
    for file in "${others[@]}" "${older[@]}"; do install -D /dev/null "shared top/$file"; done
    "${make[@]}" install
    "${make[@]}" install
    find 'shared top' -name '*gone*' -o -xtype l | diff /dev/null -
    'shared top/bin/civ-world' --seed 1 | sha
    "${make[@]}" uninstall
    same "$(find 'shared top' ! -type d -printf '%P\n' | LC_ALL=C sort | xargs)" "${others[*]}"
}

@test "the tarball has every file, builds, runs its tests and installs a tree that works anywhere" {
    tar -xzf "$TARBALL"
    mv worldpipe-* source
    git -C "$ROOT" ls-files | (cd source && xargs -d '\n' ls -d) >/dev/null
    # These same files have had the whole suite, and at -O3.
    outside_bats make -s -C source -j"$(nproc)" CFLAGS=-O0 deps demo test ONLY='frozen manners' |
        sed '/^ok /d'
    for picture in beta civ island maze; do png_size "source/build/demo/$picture.png"; done
    replaces_and_removes source
    installs_from source
}

@test "a clone from a git URL installs a tree that works anywhere" {
    git clone -q "file://$ROOT" source
    installs_from source
}
