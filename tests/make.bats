# share/worldpipe.mk, and the example builds.
load helpers

# rules LINE...: a Makefile of these lines, then ours.
rules() {
    # shellcheck disable=SC2016 # this is for make
    printf '%s\n' "$@" 'include $(shell worldpipe makefile)' >Makefile
}

# ran TARGET...: makes them, and prints the programs that were run.
ran() {
    make -s "$@" | awk '{ printf "%s%s", (NR > 1 ? " " : ""), $2 } END { if (!NR) printf "nothing" }'
}

civ_rules() {
    # shellcheck disable=SC2016
    rules 'AGE = 1' 'map.pipeline = civ-world --seed 7 --age $(AGE)'
}

@test "a stream built stage by stage is the pipeline's own, and so are its exports" {
    civ_rules
    make -s -j4 map.png map.terrain.raw map.sum map.MAP map.sav
    civ-world --seed 7 >direct.wp
    cmp map.wp direct.wp
    grid-render direct.wp | cmp map.png -
    to-raw terrain direct.wp | cmp map.terrain.raw -
    to-civmap direct.wp | cmp map.MAP -
}

@test "every other pattern rule makes its file" {
    local targets=(isle.{height.png,asc,npy,glb,scene.glb,pack,raw,trees.tsv,godot,unity,unreal,terrain3d}
        maze.{svg,schem,tmx})
    rules 'isle.pipeline = orebound-world --seed 1 --preview' 'maze.pipeline = maze-world --seed 1'
    make -s -j4 "${targets[@]}"
    to-png isle.wp | cmp isle.height.png -
    to-tsv trees isle.wp | cmp isle.trees.tsv -
    to-svg maze.wp | cmp maze.svg -
    [[ -s isle.unreal/height.png ]]
    make -q "${targets[@]}"
}

@test "nothing changed rebuilds nothing" {
    civ_rules
    make -s map.png
    touch Makefile
    same "$(ran map.png)" nothing
    make -q map.png
}

@test "changing one knob rebuilds only that stage and the later ones" {
    civ_rules
    make -s map.png
    same "$(ran map.png AGE=2)" 'civ-age civ-rivers civ-poles civ-survey grid-render'
    civ-world --seed 7 --age 2 | cmp map.wp -
    same "$(ran map.png AGE=2 'map.png.options=--scale 8')" grid-render
    same "$(ran map.png AGE=2 'map.png.options=--scale 8')" nothing
}

@test "taking stages away, or editing an input file, is noticed" {
    printf 'abcd' >ground.raw
    rules 'a.pipeline = from-raw --size 2x2 --type u8 ground.raw | flood | flow'
    make -s a.wp
    make -s a.wp 'a.pipeline=from-raw --size 2x2 --type u8 ground.raw | flood'
    from-raw --size 2x2 --type u8 ground.raw | flood | cmp a.wp -
    printf 'abce' >ground.raw
    same "$(ran a.wp)" 'from-raw flood flow'
}

@test "editing a file that an export's options name makes it again" {
    civ_rules
    echo 'ocean #000000' >night.txt
    make -s map.png map.png.options=--palette=night.txt
    touch -d '+1 second' night.txt
    same "$(ran map.png map.png.options=--palette=night.txt)" grid-render
}

@test "a world that names another is made after it, and again when that changes" {
    # shellcheck disable=SC2016
    rules 'bare.pipeline = grid-pick --keep terrain map.wp' 'map.pipeline = civ-stamp --seed $(SEED)'
    for seed in 1 2; do
        same "$(ran -j4 bare.wp SEED=$seed)" 'civ-stamp grid-pick'
        same "$(ran bare.wp SEED=$seed)" nothing
        same "$(grid-info seed bare.wp)" $seed
    done
}

@test "a redirection is kept, and so is a user's stage that is named like a script" {
    printf '4\n5\n' >seeds.txt
    printf '#!/bin/sh\nexec grid-pick --keep ids\n' >my-world
    chmod +x my-world
    rules 'a.pipeline = civ-world --seeds - <seeds.txt | ./my-world'
    make -s a.wp
    civ-world --seeds 4..5 | ./my-world | cmp a.wp -
}

@test "odd text in a pipeline stays text" {
    rules "a.pipeline = beta-world --size 1x1 --seed 'it'\\''s | \$\$(touch hit)' --until noise"
    make -s a.wp
    # shellcheck disable=SC2016
    same "$(grid-info seed-text a.wp)" 'it'\''s | $(touch hit)'
    [[ ! -e hit ]]
}

@test "a failed build leaves no file that looks finished" {
    rules 'a.pipeline = civ-world --seed 7 | flow' 'b.pipeline = civ-world --seed 7'
    run ! make -s a.png
    run ! make -s b.png 'b.png.options=--view nonsense'
    same "$(echo [ab].* .worldpipe/a/*flow*)" 'b.wp .worldpipe/a/8-flow.sh'
    run ! make -s b.wp 'b.pipeline=civ-world --nonsense'
    run ! make -s b.wp 'b.pipeline=civ-world --seed 7 || true'
    [[ $output == *'a stage is missing'* ]]
}

@test "a build that is killed midway leaves no file that looks finished, and resumes" {
    printf '%s\n' 'if [ -e survive ]; then exec cat; fi' 'head -c 99; kill -KILL 0' >stage
    rules 'a.pipeline = civ-stamp --seed 7 | sh stage | civ-climate'
    run ! setsid -w make -s a.wp
    [[ -s .worldpipe/a/2-sh.wp.part && ! -e .worldpipe/a/2-sh.wp && ! -e a.wp ]]
    touch survive
    same "$(ran a.wp)" 'sh civ-climate'
    civ-stamp --seed 7 | civ-climate | cmp a.wp -
}

@test "a stage that ends well but cuts its stream short fails its target, wherever it stands" {
    echo 'head -c 999' >stage
    rules 'a.pipeline = civ-world --seed 7 | sh stage' 'b.pipeline = civ-stamp --seed 7 | sh stage | cat'
    for world in a b; do
        run ! make -s $world.wp
        [[ $output == *'"sh stage" ended with status 0, but wrote no whole stream'* && ! -e $world.wp ]]
    done
    echo cat >stage
    same "$(ran a.wp)" sh
}

@test "a stage may feed an import with what is no stream" {
    rules 'a.pipeline = printf abcd | from-raw --size 2x2 --type u8'
    make -s a.wp
    same "$(to-raw height --type u8 a.wp)" abcd
}

@test "make -n and -q write nothing, and make -B redoes every stage" {
    civ_rules
    [[ $(make -n map.png) == *'map.wp: civ-stamp'*grid-render* ]]
    same "$(ls -A)" Makefile
    make -s map.png
    find . -type f -printf '%p %T@\n' | sort >../before
    same "$(make -n map.wp AGE=2 | sed -n 's/^map.wp: //p' | xargs)" \
        'civ-age --age 2 civ-rivers civ-poles civ-survey'
    run -1 make -q map.wp AGE=2
    find . -type f -printf '%p %T@\n' | sort | diff ../before -
    make -q map.png
    [[ $(ran -B map.wp) == 'civ-stamp '* ]]
}

@test "a preset or palette that a rule makes is made first, and again when its source changes" {
    # shellcheck disable=SC2016
    rules 'maze.pipeline = maze-world --seed 1 --preset my.yml' 'map.pipeline = civ-stamp --seed 1' \
        'map.png.options = --palette night.txt' '%.yml: %.src ; cp $< $@' \
        'night.txt: ; echo "ocean 000000" | sed "s/ / \\x23/" >$@'
    cp "$ROOT/share/presets/hedge.yml" my.src
    make -s map.png maze.wp
    civ-stamp --seed 1 | grid-render --palette night.txt | cmp - map.png
    cp "$ROOT/share/presets/frost.yml" my.src
    touch -d '-1 hour' my.yml
    make -s maze.wp
    maze-world --seed 1 --preset frost | cmp - maze.wp
    make -q maze.wp map.png
}

@test "a stage of the user's is built first, by path or on PATH, and a new build regrows the world" {
    # shellcheck disable=SC2016
    rules 'export PATH := $(CURDIR)/bin:$(PATH)' 'a.pipeline = civ-world --seed 7 | ./bin/mine' \
        'b.pipeline = civ-world --seed 7 | LC_ALL=C mine' 'bin/mine: source ; install -D $< $@'
    for world in a b; do
        rm -rf bin
        for layer in terrain ids; do
            printf '#!/bin/sh\nexec grid-pick --keep %s\n' $layer >source
            [[ ! -e bin/mine ]] || touch -d '-1 hour' bin/mine
            make -s $world.wp
            civ-world --seed 7 | grid-pick --keep $layer | cmp - $world.wp
        done
    done
}

@test "a change in a save that a world is read from is noticed" {
    rules 'a.pipeline = from-mcr save'
    for seed in 1 2; do
        rm -rf save
        beta-world --seed $seed --size 1x1 | to-mcr save
        make -s a.wp
        same "$(grid-info seed a.wp)" $seed
    done
}

@test "a word in a pipeline starts no rule, and a world's own input is never overwritten" {
    civ-stamp --seed 1 | to-asc --layer terrain >a.asc
    cp a.asc original
    rules 'a.pipeline = from-asc a.asc | grid-scale --to 0..9' \
        'b.pipeline = beta-world --size 1x1 --seed hit.txt --dimension sky' 'sky hit.txt: ; touch hit'
    make -s a.wp a.asc b.wp 2>said
    cmp a.asc original
    [[ -s a.wp && ! -e hit && ! -s said ]]
}

@test "a target that is made again keeps its mode, and one that is a link stays a link" {
    civ_rules
    mkdir kept
    for target in map.wp map.png; do ln -s kept/$target $target; done
    make -s map.png
    chmod 640 kept/*
    make -s map.png AGE=2
    same "$(stat -c %a kept/* | xargs) $(readlink map.wp map.png | xargs)" '640 640 kept/map.wp kept/map.png'
    civ-world --seed 7 --age 2 | grid-render | cmp - kept/map.png
}

@test "an export that fails midway leaves the older file as it was, and nothing else" {
    mkdir out
    stage-cache --export 'echo old' out/file
    run -3 stage-cache --export 'echo new; exit 3' out/file
    same "$(ls -A out) $(cat out/file)" 'file old'
    refused 2 'neither --dry-run' 'stage-cache --export --dry-run true out/file'
}

@test "targets may lie in folders that do not exist yet" {
    mkdir work
    cd work
    rules 'out/a/map.pipeline = civ-world --seed 7' '../map.pipeline = civ-stamp --seed 7'
    make -s -j2 out/a/map.png out/a/map.terrain.raw ../map.png
    civ-world --seed 7 | grid-render | cmp - out/a/map.png
    png_size ../map.png
    same "$(ls)" $'Makefile\nout'
}

@test "the example of a game's assets builds, and an edit of its recipe redoes only the later stages" {
    cp "$ROOT"/examples/game/* .
    make -s -j2
    png_size island.png
    [[ -s island.unity/height.raw && -s island.unity/trees.csv && -s island.nodes.tsv ]]
    same "$(ran)" nothing
    sed -i 's/^density = .*/density = 0.5/' island.recipe
    same "$(ran)" 'trees rocks paint survey to-engine grid-render to-tsv'
    orebound-world --seed ksdyfnwt --recipe island.recipe | cmp island.wp -
    make -s clean
    same "$(ls -A)" "$(ls -A "$ROOT/examples/game")"
}

@test "the example of regions under make -j equals one run, rim included, and resumes" {
    cp "$ROOT"/examples/regions/* .
    printf '%s\n' "seed='it is'" at=-3,27 size=6x6 >world.conf
    make -s parts/0,0.tar
    same "$(make -j3 | grep -c grow)" 3
    beta-world --seed 'it is' --at -3,27 --size 6x6 | to-mcr --name 'it is' whole
    diff -r whole save
    make -q
}

@test "the example of a user's golden test passes, and fails when the world changes" {
    cp "$ROOT"/examples/golden/* .
    outside_bats bats world.bats
    sed -i 's/--seed 42/--seed 43/' world.bats
    run ! outside_bats bats world.bats
}

@test "the demo draws a world of each family, in a folder of any name" {
    "$ROOT/examples/demo.sh" '-my demo'
    for family in beta civ island maze; do png_size "./-my demo/$family.png"; done
}

@test "the script of the README's pictures draws each at the size that is checked in" {
    "$ROOT/examples/pictures.sh" drawn
    same "$(cd drawn && printf 'examples/pictures/%s\n' *)" \
        "$(grep -o 'examples/pictures/[a-z]*\.png' "$ROOT/README.md" | grep -vE '/(scene|studio).png' | sort)"
    for picture in drawn/*; do
        same "$(png_size "$picture")" "$(png_size "$ROOT/examples/pictures/${picture#*/}")"
    done
}
