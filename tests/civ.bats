#!/usr/bin/env bats
# The Civilization 1 family. The tables in reference/civ are never regenerated.

load helpers

REFERENCE=$TESTS/reference/civ

# field NAME TABLE FILE: one column of a stream's table, joined by commas.
field() {
    to-tsv "$2" "$3" | awk -v name="$1" '
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) column = i; next }
        { printf "%s%s", (NR > 2 ? "," : ""), $column }'
}

# squares CHARACTERS: how many of a map's squares are one of these, as civ-text shows them.
squares() {
    civ-text | tr -cd "$1" | wc -c
}

# by_hand WxD SETTING...: a Civ world whose terrain ids are on standard input.
by_hand() {
    printf 'worldpipe 1\nworld\nset family civ\n'
    printf 'set %s\n' 'rules article' 'random-state 1' 'draws 0' "${@:2}"
    echo "grid terrain u8 $1 +$((${1/x/*}))"
    cat
    printf 'end world\nend stream\n'
}

# filled COUNT OCTAL: so many bytes of one value.
filled() {
    head -c "$1" /dev/zero | tr '\0' "\\$2"
}

# reference_map OPTION...: map.wp, from the reference row that has just been read.
reference_map() {
    civ-world --rules "$rules" --seed "$seed" --land "$land" --temperature "$temperature" \
        --climate "$climate" --age "$age" "$@" >map.wp
}

@test "every reference map has its terrain and its count of draws" {
    local rows=0
    while read -r rules seed land temperature climate age stage hash draws; do
        reference_map --until "civ-$stage"
        same "$(to-raw terrain map.wp | sha) $(grid-info draws map.wp)" "$hash $draws"
        rows=$((rows + 1))
    done < <(tail -n +2 "$REFERENCE/maps.tsv")
    same "$rows" 247
}

@test "every reference map of another size agrees" {
    local rows=0
    while read -r rules width depth seed land temperature climate age _ hash draws; do
        reference_map --size "${width}x$depth"
        same "$(to-raw terrain map.wp | sha) $(grid-info draws map.wp)" "$hash $draws"
        rows=$((rows + 1))
    done < <(tail -n +2 "$REFERENCE/sizes.tsv")
    same "$rows" 8
}

@test "every reference survey agrees, and so does its .MAP file" {
    local rows=0 found
    while read -r rules seed land temperature climate age expected; do
        reference_map
        found=$(
            for key in chunks rivers river-attempts; do grid-info "$key" map.wp; done
            for layer in ids values overlays; do to-raw "$layer" map.wp | sha; done
            echo "$(field squares continents map.wp) $(field squares oceans map.wp)"
            echo "$(field sites continents map.wp) $(to-civmap map.wp | sha)"
        )
        same "${found//$'\n'/ }" "${expected//$'\t'/ }"
        rows=$((rows + 1))
    done < <(tail -n +2 "$REFERENCE/survey.tsv")
    same "$rows" 36
}

@test "a scenario has the lines that Freeciv 3.2 insists on" {
    same "$(civ-world --seed 1 | to-freeciv | awk '/^\[/ { part = $0 } /^(city_opt|level)/ { print part $0 }')" \
        '[savefile]city_options_size=3
[savefile]city_options_vector="Disband","Sci_Specialists","Tax_Specialists"
[game]level="Easy"'
}

@test "the reference Freeciv scenarios agree, but for those lines and the starts" {
    for rules in article dos; do
        same "$rules"$'\t1991\t'"$(civ-world --rules "$rules" --seed 1991 | to-freeciv --starts 0 |
            grep -v '^city_options_\|^level=' | sha)" \
            "$(grep "^$rules" "$REFERENCE/freeciv.tsv")"
    done
}

@test "seed 1991 has the article's figures" {
    civ-world --seed 1991 >map.wp
    same "$(for key in chunks rivers river-attempts draws; do grid-info "$key" map.wp; done | xargs)" \
        '43 6 256 6001'
    same "$(squares a-z <map.wp)" 1118
}

@test "each stage makes its golden layers" {
    for stage in stamp climate rain age rivers poles survey; do
        civ-world --seed 2026 --until "civ-$stage" | grid-sum | golden "civ/$stage"
    done
    civ-world --seed 2026 --rules dos --size 96x64 --chunk-length 20 --land-target 1500 --rivers 30 \
        --river-attempts 900 | grid-sum | golden civ/modded
    civ-world --seed 2026 | civ-relief --cells 4 | grid-sum | golden civ/relief
}

@test "the text view is the golden one" {
    for layer in terrain ids values overlays; do
        civ-world --seed 1991 --size 40x32 | civ-text --layer "$layer"
    done | golden civ/text
}

@test "each view draws its golden pixels" {
    for view in map continents values; do
        civ-world --seed 1991 | grid-render --view "$view" --scale 16 --no-legend | from-png | grid-sum
    done | golden civ/views
}

@test "a picture has a legend, and any scale or part" {
    civ-world --seed 1 >map.wp
    grid-render --no-legend map.wp >bare.png
    grid-render map.wp >whole.png
    grid-render --no-legend --scale 0.5 map.wp >small.png
    grid-render --no-legend --at 70,45 --scale 10.5 map.wp >part.png
    same "$(png_size bare.png) $(png_size small.png) $(png_size part.png)" '1920x1200 40x25 105x53'
    [[ $(png_size whole.png) == 1920x1[3-9]?? ]]
}

@test "the knobs take the game's words" {
    same "$(civ-world --seed 5 --land Large --temperature cool --climate wet --age 3-billion | sha)" \
        "$(civ-world --seed 5 --land 2 --temperature 0 --climate 2 --age 0 | sha)"
}

@test "the modders' constants default to the game's" {
    same "$(civ-world --seed 5 --chunk-length 64 --land-target 960 --rivers 10 --river-attempts 256 |
        grid-sum)" "$(civ-world --seed 5 | grid-sum)"
}

@test "the modders' constants do what they say" {
    (($(civ-stamp --seed 5 --land-target 2000 | squares a-z) >= 2000))
    same "$(civ-stamp --seed 5 --land-target 0 | squares .)" 4000
    same "$(civ-stamp --seed 5 --rules dos --chunk-length 1 | grid-info chunks)" 320
    same "$(civ-world --seed 5 --rivers 0 | squares r)" 0
    same "$(civ-world --seed 5 --rivers 2 | grid-info rivers)" 2
    same "$(civ-world --seed 5 --rivers 99 --river-attempts 1000 | grid-info river-attempts)" 1000
}

@test "a batch holds the same worlds as its seeds alone" {
    same "$(civ-world --seeds 65533..65535 | civ-text)" \
        "$(civ-world --seed 65533 | civ-text && echo && civ-world --seed 65534 | civ-text && echo &&
            civ-world --seed 65535 | civ-text)"
}

@test "stopping at a file and resuming gives the same bytes" {
    civ-world --seed 9 --rules dos --until civ-rain >half.wp
    same "$(civ-age half.wp | civ-rivers | civ-poles | civ-survey | sha)" \
        "$(civ-world --seed 9 --rules dos | sha)"
}

@test "exports need no survey, and no stored overlays" {
    for export in to-civmap to-freeciv grid-render; do
        same "$(civ-world --seed 9 --until civ-poles | "$export" | sha)" \
            "$(civ-world --seed 9 | "$export" | sha)"
    done
}

@test "a .MAP file reads back to the same world, given its seed" {
    civ-world --seed 77 --rules dos >map.wp
    to-civmap map.wp >CIVIL0.MAP
    same "$(from-civmap --seed 77 CIVIL0.MAP | civ-survey | grid-sum)" "$(grid-sum map.wp)"
    same "$(from-civmap --seed 77 CIVIL0.MAP | to-civmap --artwork CIVIL0.MAP | sha)" "$(sha <CIVIL0.MAP)"
    same "$(from-civmap CIVIL0.MAP | civ-text --layer overlays | tr -d '.\n' | tr -s 4)" 4
}

@test "a damaged .MAP file is refused" {
    civ-world --seed 77 | to-civmap >good.map
    refused 1 'ends early' 'head -c -1 good.map | from-civmap | civ-text'
    refused 1 'has no picture' 'echo not a map | from-civmap'
    refused 1 'has no picture' 'from-civmap'
    refused 1 'over 1 MiB' 'from-civmap /dev/zero'
    refused 1 'missing.map' 'civ-world --seed 1 | to-civmap --artwork missing.map'
}

@test "an export refuses what its format cannot hold, and writes nothing" {
    refused 1 'only 80x50' 'civ-world --seed 1 --size 81x50 | to-civmap >out'
    [[ ! -s out ]]
    refused 1 'several worlds' 'civ-world --seeds 1..2 | to-freeciv >out'
    [[ ! -s out ]]
    refused 1 'Freeciv takes' 'civ-stamp --seed 1 --size 2048x1001 | to-freeciv'
}

@test "a scenario's name stays one string" {
    same "$(civ-world --seed 1 | to-freeciv --name $'"\\\n[map]\t\xff' | sed -n 4p)" \
        $'name="\\"\\\\\\n[map] \xef\xbf\xbd"'
}

@test "bad usage is refused" {
    refused 2 'from 0 to 65535' 'civ-world --seed 65536'
    refused 2 'from 0 to 65535' 'civ-world --seed gargamel'
    refused 2 'small, normal or large' 'civ-world --seed 1 --land 3'
    refused 2 '32 to 8192' 'civ-world --seed 1 --size 31x50'
    refused 2 '32 to 8192' "$(with_little_memory) civ-world --seed 1 --size 100000x100000"
    refused 1 'lower --cells' "$(with_little_memory) civ-stamp --seed 1 --size 999x999 | civ-relief"
}

@test "land that the walks cannot reach is refused, not sought for ever" {
    refused 1 'lower --land-target' 'timeout 20 civ-world --seed 1 --land-target 3200 --chunk-length 2'
}

@test "another family's world, or a map with no dice, is refused" {
    refused 1 'civ family' 'maze-grow --seed 1 | civ-rain'
    refused 1 'run civ-stamp first' 'civ-world --seed 1 | to-civmap | from-civmap | civ-age'
    refused 1 'run civ-stamp first' 'civ-stamp --seed 1 | grid-pick --drop terrain | civ-survey'
}

@test "every reader refuses a terrain that does not exist, and a map that is too small" {
    filled 4000 014 | by_hand 80x50 >class.wp
    filled 9 001 | by_hand 3x3 >small.wp
    for program in civ-{climate,rain,age,rivers,poles,survey,text,relief} to-{civmap,freeciv} \
        grid-render; do
        refused 1 12 "$program class.wp"
        refused 1 'from 32 to 8192' "$program small.wp"
    done
}

@test "absurd settings are refused" {
    for setting in 'rules chess' 'random-state -1' 'draws 9223372036854775807' 'land 3'; do
        filled 4000 004 | by_hand 80x50 "$setting" >bad.wp
        refused 1 "${setting% *}" 'civ-rivers bad.wp'
    done
    filled 4000 004 | by_hand 80x50 'seed 65536' >bad.wp
    refused 1 seed 'civ-survey bad.wp'
}

@test "a map that is all one terrain goes through every stage" {
    for rules in article dos; do
        for terrain in 001 004 005 012 013; do
            filled 1024 "$terrain" | by_hand 32x32 "rules $rules" | civ-climate | civ-rain | civ-age |
                civ-rivers | civ-poles | civ-survey >map.wp
            (($(squares at <map.wp) >= 64))
        done
    done
}

@test "the game's blind search for one hill in a million squares gives up" {
    { filled 1 004 && filled 999999 012; } | by_hand 1000x1000 'rules dos' >hill.wp
    refused 1 'too scarce' 'timeout 100 civ-rivers hill.wp'
}

@test "the sweep ranks seeds by their largest continent" {
    "$ROOT/examples/civ/largest-continent.sh" --seeds 0..299 >top.tsv
    read -r seed size _ < <(sed -n 2p top.tsv)
    same "$size" "$(civ-world --seeds 0..299 | grid-info largest-continent | sort -n | tail -n 1)"
    same "$size" "$(civ-world --seed "$seed" | grid-info largest-continent)"
    same "$(wc -l <top.tsv)" 11
}

@test "the relief is the same on every path" {
    same_on_every_path 'civ-world --seed 3 | civ-relief --cells 5'
}

@test "the eroded continent keeps the map's coasts and mountains, and gains rivers" {
    "$ROOT/examples/crossovers/civ-continent.sh"
    png_size civ-continent.png
    (($(to-raw water continent.wp | tr -cd '\003' | wc -c) > 1000))

    civ-world --seed 1991 | civ-text | fold -w1 >squares
    grid-pick --keep height continent.wp | grid-resize --size 80x50 | to-raw height |
        od -An -v -tf4 -w4 | paste squares - | awk '
            { agree += ($1 == ".") == ($2 <= 0); sum[$1] += $2; count[$1]++ }
            END { exit !(agree > 0.94 * NR && sum["m"] / count["m"] > 2 * sum["g"] / count["g"]) }'
}
