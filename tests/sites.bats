#!/usr/bin/env bats
# The stages that place things on an island, from roads to unpack.

load helpers
load grids
load sites

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    export COAST=$PWD/coast.wp SETTLED=$PWD/settled.wp ISLAND=$PWD/island.wp
    coast 300x260 3 >"$COAST"
    sh -c "$STAGES" <"$COAST" >"$SETTLED"
    orebound-world --seed ksdyfnwt >"$ISLAND"
}

# under TABLE LAYER: the values of that layer of the island under the table's rows, each once.
under() {
    to-raw "$2" "$ISLAND" | od -An -v -tu1 -w2112 |
        awk 'NR == FNR { wanted[int($2)] = wanted[int($2)] " " int($1) + 1; next }
             { for (n = split(wanted[FNR - 1], xs); n; n--) print $xs[n] }' <(rows "$1" <"$ISLAND") - |
        sort -nu | xargs
}

@test "each stage gives its golden" {
    flood "$COAST" | flow | roads | sums height,road,places,roads | golden sites/roads
    {
        sums height,biome,blocked <"$SETTLED"
        grid-info depot "$SETTLED"
        grid-info drop "$SETTLED"
    } | golden sites/depot
    rows nodes <"$SETTLED" | golden sites/nodes
    sums trees <"$SETTLED" | golden sites/trees
    sums rocks <"$SETTLED" | golden sites/rocks
    sums paint,paint-under,paint-blend,paint-variant <"$SETTLED" | golden sites/paint
    cover "$SETTLED" | sums cover | golden sites/cover
}

@test "the stages are the same on every path" {
    same_on_every_path "<'$COAST' $STAGES | cover | survey"
    same_on_every_path "pack '$SETTLED' | unpack"
}

@test "a batch gives each world what it would have alone" {
    orebound-world --seed 1 --size 128x128 --until rivers >small.wp
    orebound-world --seed 2 --preview --until rivers >coarse.wp
    rest='depot | nodes | trees | rocks | paint | cover | grid-sum | cut -d" " -f1'
    same "$(cat small.wp coarse.wp | sh -c "$rest" | grep -E '^[0-9a-f]{16}$')" \
        "$(sh -c "$rest" <small.wp && sh -c "$rest" <coarse.wp)"
}

@test "the island has six places 300 m apart, joined by five roads" {
    same "$(rows places <"$ISLAND" | awk '
        { for (i = 1; i < NR; i++) near += (x[i] - $1) ^ 2 + (z[i] - $2) ^ 2 < 300 ^ 2; x[NR] = $1; z[NR] = $2 }
        END { print NR, near }')" "6 0"
    same "$(rows roads <"$ISLAND" | cut -f3 | uniq | xargs)" "0 1 2 3 4"
}

@test "the island's nodes and trees stand on free ground, off the roads" {
    for table in nodes trees; do
        same "$(under $table blocked) $(under $table road)" "0 0"
    done
}

@test "the island has about 39 nodes and 16,000 trees, of seven species with spruce first" {
    nodes=$(rows nodes <"$ISLAND" | wc -l)
    trees=$(rows trees <"$ISLAND" | wc -l)
    ((nodes >= 34 && nodes <= 44 && trees >= 13000 && trees <= 19000))
    same "$(rows trees <"$ISLAND" | cut -f3 | sort | uniq -c | sort -rn | awk 'NR == 1 { first = $2 } END { print first, NR }')" \
        "spruce 7"
}

@test "the island has nodes in all four mining biomes" {
    same "$(rows nodes <"$ISLAND" | cut -f5 | sort -u | xargs)" \
        'ashen-highlands copperwood rust-flats sulphur-marsh'
}

@test "changing the rocks moves no tree, and changing the trees moves no rock" {
    rocks --density 3 "$SETTLED" | trees >stony.wp
    same "$(sums trees <stony.wp)" "$(sums trees <"$SETTLED")"
    [[ $(sums rocks <stony.wp) != "$(sums rocks <"$SETTLED")" ]]
    trees --density 3 "$SETTLED" | rocks >leafy.wp
    same "$(sums rocks <leafy.wp)" "$(sums rocks <"$SETTLED")"
    [[ $(sums trees <leafy.wp) != "$(sums trees <"$SETTLED")" ]]
}

@test "a building takes the cover from under it and moves nothing else" {
    cover --at 500,400 --size 40x40 "$SETTLED" | rows cover >bare
    cover --at 500,400 --size 40x40 --built-at 510,415 --built-size 7x5 "$SETTLED" | rows cover >built
    awk '$1 < 510 || $1 >= 517 || $2 < 415 || $2 >= 420' bare | diff - built
    run ! cmp -s bare built
}

@test "any layer can mask the cover" {
    cover --size 300x300 --density 0.1 "$SETTLED" | rows cover | sort >all
    cover --size 300x300 --density 0.1 --mask blocked "$SETTLED" | rows cover | sort >masked
    [[ -s masked && -z $(comm -13 all masked) && -n $(comm -23 all masked) ]]
    refused 1 'no layer "lawn"' "cover --mask lawn '$SETTLED'"
}

@test "a window of cover that is off the map or too full is refused" {
    refused 2 'the window at 900,0 is off the map' "cover --at 900,0 '$SETTLED'"
    refused 2 'over 20 million rows' "cover --size 4000x4000 --density 4 --grass 4 --pebbles 10 '$SETTLED'"
}

@test "the survey passes a playable island on untouched" {
    same "$(survey "$SETTLED" | grid-sum)" "$(grid-sum "$SETTLED")"
}

@test "the survey names each rule that is broken" {
    refused 1 'playable: home: no iron, no limestone, no copper, no coal' "survey --home-radius 20 '$SETTLED'"
    refused 1 'playable: purity: coal sums to 4, not 7' "survey --coal-total 7 '$SETTLED'"
    refused 1 'playable: spacing: the nodes at' "survey --node-spacing 100 '$SETTLED'"
    refused 1 'playable: water: none within 10 m' "survey --water-radius 10 '$SETTLED'"
    depot --tile-step 0.01 "$SETTLED" | grid-pick --keep blocked --rename blocked=stricter >stricter.wp
    refused 1 'footing: the node at' \
        "grid-join '$SETTLED' stricter.wp | grid-pick --rename stricter=blocked 2>/dev/null | survey"
    refused 1 'not 7; water: none' "survey --coal-total 7 --water-radius 10 '$SETTLED'"
}

@test "the survey holds an island to the figures that it was made to" {
    nodes --iron-total 11 --gold-total 0 "$SETTLED" | survey | rows nodes >list
    same "$(awk '$3 == "iron" { sum += $4 == "rich" ? 2 : $4 == "normal" ? 1 : 0.5 } END { print sum }' list)" 11
    run ! grep -q gold list
}

@test "the survey holds a stranger's island to the usual figures" {
    {
        printf '%s\n' 'set drop 0.5,0.5' 'grid water u8 2x1 +2'
        bytes 0 2
        echo 'grid blocked u8 2x1 +2'
        bytes 0 1
        echo 'table nodes 1 x:u8 z:u8 resource:u8:iron quality:u8:rich +4'
        bytes 0 0 0 0
    } | stream >stranger.wp
    refused 1 'home: no limestone, no copper, no coal of' 'survey stranger.wp'
    nodes --iron-total 11 "$SETTLED" >eleven.wp
    refused 1 'iron sums to 2, not 6' 'cat eleven.wp stranger.wp | survey'
}

@test "a small map promises only what fits, and a large one must fit it all" {
    orebound-world --seed 3 --size 128x128 >small.wp
    [[ $(grid-info iron-total small.wp) != 6 ]]
    refused 1 'purity: iron sums to' 'nodes --small-map 0 small.wp 2>/dev/null | survey'
}

@test "the Depot stays where it is asked to be, unless that is wet" {
    flood "$COAST" >flooded.wp
    spot=$(grid-info depot "$SETTLED" | sed 's/\.[0-9]*//g')
    same "$(depot --at "$spot" flooded.wp | grid-info depot)" "$spot"
    [[ $(depot --at 3,300 flooded.wp | grid-info depot) != 3,300 ]]
    refused 2 '--at 900,5 is off the map, which is 900 x 780 m' 'depot --at 900,5 flooded.wp'
}

@test "on coarse, steep cells the drop point is still beside the Depot" {
    coast 60x60 30 | grid-scale --to 5..9000 | flood | depot >steep.wp
    IFS=, read -r x z < <(grid-info depot steep.wp)
    same "$(grid-info drop steep.wp)" "$x,$((z + 30))"
}

@test "a preview places what it can" {
    orebound-world --seed ksdyfnwt --preview >preview.wp
    for table in places roads nodes trees rocks; do
        (($(rows $table <preview.wp | wc -l) >= 6))
    done
}

@test "any heightmap goes through every stage and into a pack" {
    grid 1x1 5 >dot.wp
    grid 2x2 nan nan nan nan >hole.wp
    grid 3x1 -4 -5 -6 | flood --sea-level 0 >sea.wp
    hills 90x2 >strip.wp
    for cell in 0.001 0.3 7x31 1e6 0.001x1e6; do
        hills 61x47 | to-raw height | from-raw --size 61x47 --cell-size $cell >"cell-$cell.wp"
    done
    for map in *.wp; do
        biomes "$map" | sh -c "$STAGES | cover" >settled
        pack settled | unpack | same_world settled --only height,blocked,paint,trees,nodes
    done
}

@test "a missing layer is named with the stage that makes it" {
    refused 1 'no layer "water"; run flood first' "roads '$COAST'"
    refused 1 'no layer "blocked"; run depot first' "flood '$COAST' | nodes"
    refused 1 'no table "nodes"; run nodes first' "flood '$COAST' | depot | survey"
    hills 9x9 | flood >bare.wp
    refused 1 'no layer "biome"; run biomes first' 'trees bare.wp'
}

# with LINE: the settled coast, with a further setting.
with() {
    head -c -21 "$SETTLED"
    printf '%s\n' "set $1" 'end world' 'end stream'
}

@test "absurd settings and classes are refused" {
    with 'drop 1e300,2' >far.wp
    refused 1 'the setting "drop" is "1e300,2"' 'nodes far.wp'
    with 'tile-size 0' >flat.wp
    refused 1 'setting "tile-size" is "0"' 'survey flat.wp'
    grid-pick --drop water "$SETTLED" | grid-pick --rename paint=water >odd.wp
    refused 1 '"water"' 'paint odd.wp'
}

@test "the island packs to under 8 MB, and unpacks to the same bits" {
    published=height,biome,water,water-level,road,blocked,paint,paint-under,paint-blend,paint-variant
    published+=,nodes,trees,rocks,places,roads
    pack "$ISLAND" >island.pack
    (($(wc -c <island.pack) < 8000000))
    unpack island.pack >unpacked.wp
    same "$(grid-sum unpacked.wp | sort -k 2)" "$(sums $published <"$ISLAND")"
    same "$(survey unpacked.wp | cover | sums cover)" "$(cover "$ISLAND" | sums cover)"
    same "$(grid-info seed unpacked.wp)" ksdyfnwt
}

@test "unpack rebuilds by the options that made the island" {
    depot --tile-size 6 --tile-step 0.2 "$SETTLED" | paint --rock-slope 5 --variants 3 >odd.wp
    pack odd.wp >odd.pack
    run ! grep -q paint-blend odd.pack
    unpack odd.pack | same_world odd.wp --only blocked,paint,paint-under,paint-blend,paint-variant
}

@test "layers that a user has changed are packed and not rebuilt" {
    roads --places 9 --place-spacing 50 "$SETTLED" >roads.wp
    grid-pick --keep blocked,paint,paint-under,paint-blend,paint-variant "$SETTLED" |
        grid-join roads.wp - >stale.wp
    pack stale.wp >stale.pack
    grep -q paint-blend stale.pack
    unpack stale.pack | grid-diff stale.wp --only height,blocked,paint,paint-under,paint-blend
}

@test "a pack that is cut, altered, newer or no pack at all is refused" {
    pack "$SETTLED" >good.pack
    for length in 10 12 13 500 $(($(wc -c <good.pack) - 1)); do
        refused 1 'is damaged' "head -c $length good.pack | unpack"
    done
    refused 1 'is damaged' '{ cat good.pack; echo; } | unpack'
    refused 1 'is damaged' 'LC_ALL=C sed s/grass/gross/\;s/spruce/sprucy/ good.pack | unpack'
    refused 1 'is a pack of version 2' '{ head -c 8 good.pack; printf "\\002"; tail -c +10 good.pack; } | unpack'
    refused 1 'is not a pack' "unpack '$SETTLED'"
    refused 1 'is not a pack' 'unpack /dev/zero'
    refused 1 'is not a pack' 'unpack /dev/null'
}

# with_setting KEY VALUE: the stream on standard input, with that setting last in its one world.
with_setting() {
    head -c -21 && printf '%s\n' "set $1 $2" 'end world' 'end stream'
}

@test "a pack of a newer generator leaves nothing out, and is refused by name" {
    with_setting generator 99 <"$SETTLED" | pack >newer.pack
    grep -q paint-blend newer.pack
    refused 1 'newer.pack is an island of generator 99, and' 'unpack newer.pack'
    with_setting generator 1 <"$SETTLED" | pack >first.pack
    run -1 grep -q paint-blend first.pack
    unpack first.pack | same_world "$SETTLED" --only blocked,paint,paint-blend
}

@test "a knob that is newer than a pack has the value of that pack's generator" {
    LC_ALL=C sed 's/set paint-ridge /set other-ridge /' "$SETTLED" | pack >older.pack
    run -1 grep -qE 'paint-(ridge|blend)' older.pack
    unpack older.pack | same_world "$SETTLED" --only paint,paint-blend
}

@test "an island with no room for its drop point is said to be too small" {
    refused 1 'not on a free tile; the map is too small' 'orebound-world --seed 16 --size 80x64'
    run -1 sh -c "survey --water-radius 0 '$SETTLED' >/dev/null"
    [[ $output == *'water: none within'* && $output != *'too small'* ]]
}

@test "a pack holds one world" {
    refused 1 'several worlds' "cat '$COAST' '$COAST' | pack"
}
