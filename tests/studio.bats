# The Studio's server: that it gives what the commands give, and does no more work than it must.
# shellcheck disable=SC2154 # serve sets $url
load helpers
load studio

CIV='do=civ-world&seed=1991'
ISLAND='do=orebound-world&seed=7&generator=2&size=600x600&preview'

@test "a world and its picture are, byte for byte, what the command gives" {
    serve
    get "run/a.png?$ISLAND&erode.rain=1&do=grid-render&view=shade&scale=1&no-legend=no" >got.png
    orebound-world --seed 7 --generator 2 --size 600x600 --preview --set erode.rain=1 |
        grid-render --view shade --scale 1 | same_bytes got.png
    same "$(get "run/a.wp?$CIV&civ-age.age=2&until=civ-rivers" | sha)" \
        "$(civ-world --seed 1991 --age 2 --until civ-rivers | sha)"
    same "$(get 'run/a.wp?do=maze-world&seed=-3&preset=temple&complexity=0.9&size=9x7&roof' | sha)" \
        "$(maze-world --seed -3 --preset temple --complexity 0.9 --size 9x7 --roof | sha)"
    same "$(get 'run/a.wp?pipe&idle&do=beta-world&seed=404&size=1x1&margin=0&until=carve' | sha)" \
        "$(beta-world --seed 404 --size 1x1 --margin 0 --until carve | sha)"
    same "$(get 'run/a.wp?do=orebound-world&relief.bays=1&recipe=atoll&seed=2&preview&until=relief' | sha)" \
        "$(orebound-world --recipe atoll --set relief.bays=1 --seed 2 --preview --until relief | sha)"
}

@test "the command that it shows gives the same bytes, however odd the seed" {
    serve
    local seed=$'-- $(touch hit) \'a/b\' "&=+\né' pipeline=(-G --data-urlencode)
    pipeline+=("seed=$seed" -d 'size=300x300&preview&until=relief&do=to-raw&arg=height')
    orebound-world --seed "$seed" --size 300x300 --preview --until relief | to-raw height >expected
    get 'run/a.raw?do=orebound-world' "${pipeline[@]}" | same_bytes expected
    get 'command?do=orebound-world' "${pipeline[@]}" | sh | same_bytes expected
    get 'command?expand&do=orebound-world' "${pipeline[@]}" | PATH=/usr/bin:/bin sh | same_bytes expected
    [[ -z $(find . -name hit) ]]
}

@test "only the stages from the changed one on run again, and those that two requests share run once" {
    own_tree
    for stage in civ-stamp civ-age civ-survey; do
        before $stage "echo $stage >>'$PWD/ran'; sleep 0.1"
    done
    serve
    get "run/a.txt?$CIV&do=grid-info" >info &
    get "run/a.txt?$CIV&do=grid-sum" >sums
    wait $!
    same "$(xargs <ran)" 'civ-stamp civ-age civ-survey'
    : >ran
    get "run/a.wp?$CIV&rivers=0" >dry.wp
    get "run/a.wp?$CIV&age=0" >young.wp
    get "run/a.wp?$CIV&until=civ-age" >aged.wp
    get "run/a.txt?$CIV&do=grid-sum" | same_bytes sums
    same "$(xargs <ran)" 'civ-survey civ-age civ-survey'
    civ-world --seed 1991 --age 0 | same_bytes young.wp
}

@test "the cache keeps within its bound, and keeps what was used last" {
    own_tree
    before civ-stamp "echo \$2 >>'$PWD/ran'"
    serve --cache 1
    for seed in 1 2 1 3 1 4 1 5 1 6 1 7 1 2; do
        get "run/a.wp?do=civ-world&seed=$seed&size=500x400&until=civ-stamp" >last.wp
        (($(cat tmp/*/cache/* | wc -c) <= 1 << 20))
    done
    same "$(xargs <ran)" '1 2 3 4 5 6 7 2'
    same "$(get 'run/a.wp?do=civ-world&seed=1&size=1200x1000&until=civ-stamp' | sha)" \
        "$(civ-world --seed 1 --size 1200x1000 --until civ-stamp | sha)"
    (($(cat tmp/*/cache/* | wc -c) <= 1 << 20))
}

@test "knobs, stages, views and the gallery come from the programs" {
    serve
    for program in orebound-world beta-world civ-world maze-world to-glb; do
        same "$(get "knobs?do=$program")" "$($program --describe)"
    done
    same "$(get 'stages?do=beta-world&until=surface' | cut -f 1,2 | xargs)" \
        'stage runs noise yes density yes surface yes carve no populate no light no'
    get 'stages?do=maze-world' | grep -x $'from-png\tno\t@mask\t'"$(from-png --help | sed -n 2p)"
    get 'views?do=orebound-world' | sed -n 2p | grep -x relief
    get gallery >gallery.tsv
    same "$(awk '$2 == "recipe" { print $3 ".recipe" }' gallery.tsv)" "$(ls "$ROOT/share/recipes")"
    grep -x $'maze-world\tpreset\tfrost\tWide, slippery avenues with no dead end.' gallery.tsv
}

@test "a refused value, a failed survey and a stage that dies each name their cause" {
    own_tree
    before civ-age 'kill -KILL $$'
    serve
    answers 422 'erode: --rain takes a number from 0 to 16, not "99"|erode.rain|' \
        "${url}run/a.wp?$ISLAND&erode.rain=99"
    answers 422 '*erode has no key "rian"*rain*' "${url}run/a.wp?$ISLAND&erode.rian=1"
    answers 422 'maze-route: *|maze-route.entrance|' "${url}run/a.wp?do=maze-world&seed=1&entrance=up"
    answers 422 'survey: seed 1 is not playable: *|survey*' \
        "${url}run/a.wp?do=orebound-world&seed=1&size=200x200&survey.water-radius=1"
    answers 422 'civ-stamp: a world needs a seed|civ-stamp.seed|' "${url}run/a.wp?do=civ-world"
    for manner in idle pipe; do
        answers 422 'civ-age: it died (*), in: civ-age --age 2|civ-age.age|' \
            "${url}run/a.png?$manner&$CIV&age=2&do=grid-render"
    done
}

@test "a search's results arrive while it runs, and hanging up ends it" {
    own_tree
    before beta-seek "echo \$\$ >'$PWD/id'"
    serve
    local search='run/a.tsv?live&do=beta-seek&seeds=1..1000000000000&where=seed<3&show=seed/2'
    mkfifo results
    curl -sgN --noproxy '*' "$url$search&show=-seed" >results 3>&- &
    same "$(head -n 2 results)" $'1\t0.5\t-1\n2\t1\t-2'
    kill $!
    eventually is_gone "$(cat id)"
    answers 422 'beta-seek: --where: column *' "$url${search/seed</sed<}"
}

@test "work that nobody waits for is cancelled, and another request takes it over" {
    own_tree
    before civ-age "[ -e '$PWD/id' ] || { echo \$\$ >'$PWD/id'; exec sleep 600; }"
    serve
    curl -sg --noproxy '*' "${url}run/a.wp?$CIV" >stale.wp 3>&- &
    local stale=$!
    eventually test -s id
    get "run/a.wp?$CIV" >fresh.wp 3>&- &
    kill $stale
    wait $!
    is_gone "$(cat id)"
    civ-world --seed 1991 | same_bytes fresh.wp
}

@test "an export of a folder, or of two files, is one archive" {
    serve
    mkdir got expected
    get "run/game.tar?$CIV&do=to-civsave&tribe=zulu&arg=game" | tar -xf - -C got
    get "run/map.tmx.tar?$CIV&do=to-tmx&tileset=tiles.png" | tar -xf - -C got
    civ-world --seed 1991 >civ.wp
    (cd expected && to-civsave --tribe zulu game ../civ.wp && to-tmx --tileset tiles.png ../civ.wp >map.tmx)
    diff -r got expected
}

sketch() {
    orebound-world --seed "$1" --size 600x600 --preview --until relief | to-png --bits 8 >"$2" 2>/dev/null
}

@test "an upload is named after its bytes, and serves as a guide or a mask" {
    sketch 1 a.png
    serve
    first=$(upload a.png)
    [[ $first =~ ^a-[0-9a-f]{12}\.png$ ]]
    get "upload/$first" | same_bytes a.png
    same "$(get "upload/$first" --data-binary @a.png)" "$first"
    [[ $(get 'upload/..%2F-My%20Map%3F.PNG' --data-binary @a.png) == _my-map--${first#a-} ]]
    sketch 2 a.png
    second=$(upload a.png)
    [[ $second != "$first" ]]
    same "$(get "run/a.wp?$ISLAND&guide=$second&until=relief" | sha)" "$(orebound-world --seed 7 \
        --generator 2 --size 600x600 --preview --guide a.png --until relief | sha)"
    same "$(get "run/a.wp?do=maze-world&seed=1&maze-grow.size=30x30&mask=$second&bridge" | sha)" \
        "$(maze-world --seed 1 --size 30x30 --mask a.png --bridge | sha)"
}

@test "a recipe and its guide, downloaded, grow the same world and open again in another Studio" {
    sketch 1 guide.png
    serve
    world="$ISLAND&guide=$(upload guide.png)&roads.place=300,300&roads.place=200,310&until=roads"
    get "run/a.wp?$world" >world.wp
    get "recipe/isle.tar?$world" >isle.tar
    mkdir unpacked
    tar -xf isle.tar -C unpacked
    orebound-world --recipe unpacked/isle.recipe | same_bytes world.wp
    stop TERM
    serve
    get "run/a.wp?$(get "open?file=$(upload isle.tar)" | query_of)" | same_bytes world.wp
    head -c 700 world.wp >bad.tar
    answers 422 '*not a whole tar archive*' "${url}open?file=$(upload bad.tar)"
}

@test "a recipe written by hand opens in the family that it fits" {
    serve
    printf '\xef\xbb\xbfSEED: 5\r\n\r\n[Civ_Age]\r\nage = 2 # old\r\n' >civ.recipe
    same "$(get "open?file=$(upload civ.recipe)" | query_of)" 'do=civ-world&civ-stamp.seed=5&civ-age.age=2'
    printf '[noise]\ndimension = sky\nbiomes = ON\n' >sky.recipe
    same "$(get "open?file=$(upload sky.recipe)" | query_of)" 'do=beta-world&noise.dimension=sky&noise.biomes=yes'
    printf 'preset = hedge\n' >maze.recipe
    same "$(get "open?file=$(upload maze.recipe)" | query_of)" 'do=maze-world&preset=hedge'
    get 'open?file=atoll' | grep -x $'noise.form\tatoll'
}

@test "saving takes no part of a value for a comment" {
    echo 'seed = 1' >my.recipe
    serve my.recipe
    printf '%s\n' 'seed = no:#1 # bare' 'seed = "a"\x09"#2" ; quoted' >my.recipe
    get "save?$CIV" -X POST
    same "$(grep '^[#;]' my.recipe | grep -v Grow)" $'# bare (seed)\n; quoted (seed)'
}

@test "saving replaces the recipe that was opened, and keeps its comments and its guide" {
    mkdir work
    sketch 1 work/sketch.png
    printf '%s\n' '# Mine.' 'seed = "#3" # lucky' 'preview=yes' 'until = relief' 'guide = sketch.png' \
        '[relief]# to do' >work/my.recipe
    orebound-world --recipe work/my.recipe --set relief.land=0.3 >expected.wp
    serve work/my.recipe
    same "$(get opened)" my.recipe
    world="$(get open | query_of | sed 's/#/%23/')&relief.land=0.3"
    rm work/sketch.png
    get "save?$world" -X POST
    get "save?$world" -X POST
    orebound-world --recipe work/my.recipe | same_bytes expected.wp
    same "$(grep '^#' work/my.recipe)" \
        $'# Mine.\n# lucky (seed)\n# to do ([relief])\n# Grow it again with: orebound-world --recipe FILE'
    answers 422 '*4096*' "${url}save?$world&seed=$(printf %05000d 1)" -X POST
    orebound-world --recipe work/my.recipe | same_bytes expected.wp
}

@test "land from a heightmap of one's own is saved and opened too" {
    sketch 1 hills.png
    from-png --range -20..90 --sea-level 0 --cell-size 8 hills.png | noise field --seed 7 |
        biomes | flood --lake-depth 3 >expected.wp
    serve new.recipe
    same "$(get open)" $'key\tvalue'
    feed="do=from-png&range=-20..90&sea-level=0&cell-size=8&arg=$(upload hills.png)"
    get "save?$feed&do=noise-field&seed=7&do=orebound-world&since=biomes&until=flood&flood.lake-depth=3" -X POST
    sed -n 's/FILE$/new.recipe/; s/^# Grow it again with://p' new.recipe | sh | same_bytes expected.wp
    stop TERM
    serve new.recipe
    get "run/a.wp?$(get open | query_of)" | same_bytes expected.wp
}
