# The Python module: in a stage, in a notebook, and installed.
load ../helpers
load ../grids
load python

setup_file() {
    find_python
    PYTHONPATH=$(worldpipe path --python)
    export PYTHONPATH PYTHONPYCACHEPREFIX=$BATS_FILE_TMPDIR/compiled
    unset PYTHONDONTWRITEBYTECODE
}

# stage NAME: makes ./NAME, a stage that does to each world what standard input says.
stage() {
    printf '#!/usr/bin/env python3\nimport sys, numpy as np, worldpipe\n' >"$1"
    printf 'for world in worldpipe.filter():\n' >>"$1"
    sed 's/^/    /' >>"$1"
    chmod +x "$1"
}

@test "worlds are read, changed, written and run as the programs would" {
    python3 "$TESTS/consumers/python/worlds.py"
}

@test "what is only looked at passes byte for byte, in every family and every release" {
    stage look <<'EOF'
print("looking")
[world[name].tobytes() for name in world]
[tile[name].tobytes() for tile in world.tiles() for name in tile]
[world[name].tobytes() for name in world]
EOF
    {
        gzip -dc "$TESTS"/frozen/*.wp.gz
        beta-world --seed 1 --size 1x1 | beta-count | beta-peak
        window 0 0 4 4 | sed 's/^tile 2,0.*/&\nlater +3\nab/; s/^end world/set late 1\nlater\n&/
            s/^world$/between +2\na\n&\nset a %41\nabout biome later=1/'
    } >all.wp
    grid-where 1 all.wp >expected
    ./look <all.wp 2>said | same_bytes expected
    grep -qx looking said
}

@test "a changed layer gives what grid-calc does, with its own step, in each world of a batch" {
    stage lift <<<'world["height"] += 1'
    orebound-world --seeds 1..2 --size 720x600 --preview --until flow >before.wp
    grid-calc 'height = height + 1' before.wp >expected.wp 2>told
    ./lift 'an argument' <before.wp 2>said >after.wp
    same_world expected.wp after.wp
    same "$(cat said)" "$(sed 's/^grid-calc/lift/' told)"
    same "$(grid-info after.wp | grep -c "^step *lift 'an argument'$")" 2
}

@test "tiles are changed as they pass, halo and all, and a total follows them" {
    stage gravel <<'EOF'
total = 0
for tile in world.tiles(changes=sys.argv[1:]):
    if tile.area[:2] >= (0, 0):
        sand = tile["blocks"] == 12
        tile["blocks"][sand] = 13
        total += 0 if tile.halo else sand.sum()
world["total"] = np.array([(total,)], [("sand", int)])
world.settings["sand"] = total
EOF
    beta-world --seed 404 --size 2x2 | beta-count >before.wp
    ./gravel blocks <before.wp >after.wp 2>said
    to-raw blocks before.wp | tr '\14' '\15' | cmp - <(to-raw blocks after.wp)
    sand=$(to-raw blocks before.wp | tr -cd '\14' | wc -c)
    same "$(to-tsv total after.wp | xargs) $(grid-info sand after.wp)" "sand $sand $sand"
    same "$(cat said)" 'gravel: dropped counts, now out of date; run beta-count again'
    run ! grep -aq -e skylight -e 'table counts' after.wp
    light after.wp | to-mcr save
    refused 1 'with tiles(changes="blocks")' './gravel <before.wp | grid-sum'
}

@test "worlds, layers, rows and settings can be left out" {
    stage prune <<'EOF'
if world.settings["seed"] == "2":
    world.drop()
del world["paint"], world.settings["depot"]
world["huts"] = world["huts"][1:]
EOF
    { isle 1 && isle 2 && isle 3; } | ./prune >after.wp
    same "$(grid-info seed after.wp | xargs) $(to-tsv huts after.wp | tail -n 1 | xargs)" '1 3 1 2'
    run ! grep -aqE '(grid|about) paint |set depot' after.wp
}

@test "a change to what has gone on is refused, not lost" {
    stage late <<<'for tile in list(world.tiles()): tile["biome"] += 1'
    window 0 0 4 2 >tiles.wp
    refused 1 'late: line 4: ValueError' './late <tiles.wp | grid-sum'
    echo 'import worldpipe; list(worldpipe.filter())[0]["new"] = [[1]]' >later.py
    refused 1 'later: it is too late to change "new"' 'python3 later.py <tiles.wp | grid-sum'
}

@test "however a stage fails, there is one line, and its status ends the pipeline" {
    stage try <<<'exec(sys.argv[1])'
    stage leave <<<'break'
    isle >isle.wp
    refused 1 'try: no layer or table "depth"' "./try 'world[\"depth\"]' <isle.wp | flood | grid-sum"
    refused 1 'try: line 1: ZeroDivisionError' './try 1/0 <isle.wp | grid-sum'
    refused 1 'try: two\x0alines' "./try 'sys.exit(\"two\\nlines\")' <isle.wp | grid-sum"
    refused 3 'try: no sea' "./try 'worldpipe.fail(\"no sea\", 3)' <isle.wp | ./try pass"
    refused 1 'leave: stopped before the end' './leave <isle.wp >cut.wp'
    refused 1 'cut.wp is' 'grid-sum cut.wp'
    refused 2 'give --size' 'from-raw | ./try pass | grid-sum'
    refused 1 'try: the input is cut short' 'head -c -11 isle.wp | ./try pass | grid-sum'
    refused 1 'try: cannot write the output' './try pass <isle.wp >/dev/full'
    refused 1 'is also the output' './try pass <isle.wp >>isle.wp'
    echo 'import worldpipe; worldpipe.Options().parse_args()' >picky.py
    refused 2 'picky: unrecognized arguments: --odd' 'python3 picky.py --odd | grid-sum'
}

@test "it ends quietly on a closed pipe, and keeps its stream from a terminal" {
    stage idle <<<'pass'
    same "$(civ-stamp --seeds 1..60000 | ./idle 2>said | head -c 9 || true)" worldpipe
    diff /dev/null said
    run -2 script -qec 'civ-stamp --seed 1 | ./idle' /dev/null </dev/null
    [[ $output == 'idle: a stream is not for a terminal'* && ${#lines[@]} == 1 ]]
    run -2 script -qec './idle | grid-info' /dev/null </dev/null
    [[ $output == 'idle: no stream to read'* && ${#lines[@]} == 1 ]]
}

@test "a source and a report stand at the ends of a pipeline, even on pipes that do not block" {
    start='import os, numpy as np, worldpipe; os.set_blocking(0, False); os.set_blocking(1, False)'
    said=$(python3 -c "$start; worldpipe.write(worldpipe.World({'height': np.ones((900, 700), 'f4')}))" \
        </dev/null | { sleep 0.5 && flood; } |
        python3 -c "$start; print(*(world['filled'].sum() for world in worldpipe.read()))")
    same "$said" 630000.0
}

@test "pip installs it, with its types, and leaves nothing for git to see" {
    mkdir -p source/share
    cp "$ROOT/.gitignore" source && cp -R "$ROOT/share/python" source/share
    git -C source init -q && git -C source add .
    python3 -m pip install -q --no-index --no-deps --no-build-isolation --no-compile \
        --disable-pip-version-check --target site ./source/share/python
    git -C source ls-files --others --exclude-standard | diff /dev/null -
    [[ -f site/worldpipe/py.typed ]]
    same "$(PYTHONPATH=site python3 -c 'import worldpipe as w; print(w.run("civ-stamp --seed 1"))')" \
        '<World civ: terrain>'
}
