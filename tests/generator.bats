#!/usr/bin/env bats
# Generator 2, and a designer's say in where things go.

load helpers

SMALL=(--seed 3 --size 600x600)

setup_file() {
    orebound-world --generator 2 "${SMALL[@]}" \
        --set roads.place-spacing=120 --set flow.river-area=4000 --until shores >"$BATS_FILE_TMPDIR/land.wp"
}

# settle [OPTION]...: the shared land, with these options for its roads, as far as its nodes.
settle() {
    roads --place-spacing 120 "$@" "$BATS_FILE_TMPDIR/land.wp" | rivers | depot | nodes
}

# steepest: the steepest stretch of the table "roads" on standard input, in whole per cent.
steepest() {
    to-tsv roads | awk 'NR > 2 && $3 == road && (run = sqrt(($1 - x) ^ 2 + ($2 - z) ^ 2)) > 0.1 {
            grade = sqrt(($4 - y) ^ 2) / run; if (grade > most) most = grade }
        { x = $1; z = $2; road = $3; y = $4 } END { print int(100 * most) }'
}

# passes_near X Z: a road on standard input comes within 3 m of that place.
passes_near() {
    to-tsv roads | awk -v x="$1" -v z="$2" '($1 - x) ^ 2 + ($2 - z) ^ 2 < 9 { found = 1 } END { exit !found }'
}

@test "roads keep to their grade, and bridge the rivers" {
    settle | survey >island.wp
    grade=$(steepest <island.wp)
    ((grade >= 5 && grade <= 15))
    (($(settle --grade 5 | steepest) <= 5))
    same "$(to-tsv bridges island.wp | head -n 1 | tr '\t' ' ')" 'x0 z0 x1 z1 y width'
    (($(to-tsv bridges island.wp | wc -l) > 1))
}

@test "the survey names each close-up rule that is broken" {
    settle >island.wp
    to-tsv roads island.wp | awk -v OFS='\t' 'NR == 20 { $4 += 3 } 1' >steep.tsv
    refused 1 'grade: the road at' 'from-tsv roads steep.tsv island.wp 2>/dev/null | survey'
    to-tsv bridges island.wp | awk -v OFS='\t' 'NR > 1 { $5 += 9 } 1' >high.tsv
    refused 1 'crossings: the road at' 'from-tsv bridges high.tsv island.wp 2>/dev/null | survey'
    printf 'x\tz\troad\ty\n1\t1\t0\t0\n' >far.tsv
    refused 1 'reach: the nearest road' 'from-tsv roads far.tsv island.wp 2>/dev/null | survey'
    grid-calc 'water_level = water_level + 1' island.wp 2>/dev/null >high.wp
    refused 1 'banks: water stands' 'survey high.wp'
}

@test "a pack and a recipe both give the island back" {
    orebound-world --generator 2 --seed 3 --size 300x300 --set roads.place=150,200 \
        --set roads.place=120,150 >island.wp
    same "$(to-tsv places island.wp | sed -n '2,3p' | xargs)" '150 200 120 150'
    grid-info --recipe island.wp >recipe
    orebound-world --recipe recipe | cmp - island.wp
    pack island.wp | unpack >back.wp
    same "$(to-tsv roads back.wp)" "$(to-tsv roads island.wp)"
    same "$(to-tsv bridges back.wp)" "$(to-tsv bridges island.wp)"
}

@test "roads reach chosen places, and follow a drawn line" {
    settle --place 300,300 | survey | passes_near 300 300
    printf 'x\tz\n200\t400\n400\t400\n' >line.tsv
    from-tsv road-lines line.tsv "$BATS_FILE_TMPDIR/land.wp" | roads >drawn.wp
    for x in 200 270 330 400; do passes_near $x 400 <drawn.wp; done
    refused 1 'is in the sea' "roads --place 1,1 $BATS_FILE_TMPDIR/land.wp"
    refused 2 'off the map' "roads --place 900,1 $BATS_FILE_TMPDIR/land.wp"
}

@test "nothing is scattered where its mask is 0" {
    settle | grid-calc 'east = x >= 300' >island.wp
    for stage in nodes trees rocks; do
        $stage --mask east island.wp 2>/dev/null | to-tsv $stage |
            awk 'NR > 1 { if ($1 < 300) west++; else east++ } END { exit west || !east }'
    done
}

@test "a table in the recipe's folder adds biomes, species and resources, which a pack keeps" {
    mkdir mine
    printf 'name,like,share,min-height\nmoor,grassland,1,4\nlarch,spruce,0.5,\nsteel,iron,,\n' >mine/own.csv
    printf 'seed = 3\nsize = 500x500\nvarieties = own.csv\n' >mine/own.recipe
    orebound-world --recipe mine/own.recipe | pack | unpack >island.wp
    grid-where 'count(variety == "moor") > 0 && count((variety == "moor") != (biome == "grassland" && height >= 4)) == 0' \
        island.wp | grid-info seed | has 3
    same "$(to-tsv trees island.wp | awk '$3 == "spruce" { print $NF }' | sort -u | xargs)" 'larch spruce'
    same "$(to-tsv nodes island.wp | awk '$3 == "iron" { print $NF }' | sort -u)" steel
    printf 'name,like\npalm,date\n' >mine/own.csv
    refused 1 '"date" is no stock biome' 'orebound-world --recipe mine/own.recipe'
}
