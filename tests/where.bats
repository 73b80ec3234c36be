# grid-where.
load helpers
load grids

# holds CONDITION: the one world on standard input passes, and would not pass the opposite.
holds() {
    cat >world.wp
    grid-where "$1" world.wp | same_bytes world.wp
    same "$(grid-where "!($1)" world.wp)" $'worldpipe 1\nend stream'
}

@test "the worlds that pass are those that awk picks, in order and byte for byte" {
    maze-world --seeds 1..60 >mazes.wp
    paste <(grid-info seed mazes.wp) <(grid-info route-length mazes.wp) |
        awk '$2 > 130 && $1 % 2 { print $1 }' | maze-world --seeds - >picked.wp
    grid-where 'route_length > 130 && seed % 2' mazes.wp | same_bytes picked.wp
    (($(grid-info seed picked.wp | wc -l) > 3))
}

@test "a count of a class is that of the raw samples" {
    rivers=$(civ-world --seed 5 | to-raw terrain | tr -dc '\013' | wc -c)
    civ-world --seed 5 | holds "count(terrain == \"River\") == $rivers && $rivers > 0"
}

@test "no world at all is still a whole stream, which later stages take" {
    same "$(civ-world --seeds 1..3 --until civ-poles | grid-where 0 | civ-survey | grid-where 1)" \
        $'worldpipe 1\nend stream'
}

@test "sums, means and extremes leave out missing cells" {
    grid 3x2 1 nan 4 -2 0 9 | holds 'sum(height) == 12 && mean(height) == 2.4 && count(height) == 4
        && lowest(height) == -2 && highest(height * x) == 18 && count(missing(height)) == 1
        && count(height > mean(height)) == 2 && width == 3 && depth == 2'
    grid 2x1 nan nan | holds 'sum(height) == 0 && missing(mean(height)) && missing(lowest(height))'
    same "$(grid 2x1 nan nan | grid-where 'highest(height) > 0 || highest(height) <= 0')" \
        $'worldpipe 1\nend stream'
}

@test "settings are exact numbers, text or places" {
    beta-world --seed -4530634556500121041 --size 1x1 --biomes | holds 'dimension == "overworld"
        && seed == -4530634556500121041 && seed != -4530634556500121040 && seed % 2 == -1'
    isle gargamel | holds 'seed == "gargamel" && seed != "Gargamel" && depot_x == 5 && depot_z == 3 && cell_size == 2'
    echo 'set spawn 1,2,-3' | stream | holds 'spawn_x == 1 && spawn_y == 2 && spawn_z == -3'
}

@test "tables give their rows and columns, and places to look at" {
    isle | holds 'rows(trees) == 2 && count(trees.species == "oak") == 1 && sum(trees.x * trees.z) == 12
        && highest(at(height, huts.x, huts.z)) == 90 && at(biome, 3, 0) == "snow"'
}

@test "of tiles, the window counts and the halo does not" {
    window 2 4 4 2 | holds 'count(1) == 8 && rows(wells) == 2 && highest(biome) == 55
        && count(biome == 10 * z + x) == 8 && count(blocks == (y ? z : x)) == 16
        && count(blocks >= 0 && biome == 43) == 2'
    window 2 4 4 2 | holds 'at(biome, 3.5, 4) == 43.5 && highest(distance(biome == 42)) == hypot(3, 1)'
}

@test "Beta's blocks and dungeons are counted as its own tools count them" {
    beta-world --seed 404 --size 3x3 --at -1,-1 --until populate >beta.wp
    diamonds=$(to-raw blocks beta.wp | tr -dc '\070' | wc -c)
    dungeons=$(to-tsv dungeons beta.wp | sed 1d | wc -l)
    holds "count(blocks == \"diamond ore\") == $diamonds && $diamonds > 0
        && rows(dungeons) == $dungeons" <beta.wp
}

@test "what follows the tiles is seen, and records of unknown kinds go with their world" {
    {
        printf '%s\n' 'set total 1' 'news +3' && printf 'abc' && echo 'window 0,0 2x2'
        chunk 0 0 && printf '%s\n' 'set total 2' 'table wells 1 x:u8 z:u8 +2' && bytes 9 9
    } | stream | holds 'total == 2 && sum(wells.x) == 9'
}

@test "a world larger than memory waits in a temporary file, and leaves none behind" {
    beta-world --seed 1 --size 96x80 --margin 0 --until density >large.wp
    mkdir spool
    sh -c "$(with_little_memory) TMPDIR=spool grid-where 'count(blocks == \"stone\")' large.wp" |
        same_bytes large.wp
    rmdir spool
    refused 1 'TMPDIR' 'TMPDIR=spool grid-where 1 large.wp'
}

@test "a cut stream fails, whether or not its worlds pass" {
    civ-world --seeds 1..2 | head -c 30000 >cut.wp || true
    refused 1 'cut short' 'grid-where 0 cut.wp'
    refused 1 'cut short' 'grid-where 1 cut.wp | grid-info'
}

@test "a bad condition gets status 2, its column and the nearest name" {
    civ-world --seed 1 >civ.wp
    refused 2 "column 7, at 'terain)': no layer or setting \"terain\"; did you mean \"terrain\"?" \
        'grid-where "count(terain)" civ.wp | grid-info'
    refused 2 'did you mean "river"?' "grid-where 'count(terrain == \"rivr\")' civ.wp"
    refused 2 'did you mean "continents"?' 'grid-where "rows(continent)" civ.wp'
    refused 2 'did you mean "squares"?' 'grid-where "sum(oceans.square)" civ.wp'
    refused 2 'did you mean "highest"?' 'grid-where "higest(a)" /dev/null'
    refused 2 'write largest_continent' 'grid-where "largest-continent > 9" civ.wp'
    refused 2 'column 5, at '"'terrain': this has a value for each cell" 'grid-where "1 + terrain" civ.wp'
    refused 2 'write rows(oceans)' 'grid-where oceans civ.wp'
    refused 2 'the text "article"' 'grid-where "rules > 1" civ.wp'
    refused 2 'two tables' 'grid-where "sum(oceans.id + continents.id)" civ.wp'
    refused 2 "mixes a table's rows with cells" 'grid-where "sum(oceans.id + x)" civ.wp'
    refused 2 'y needs a 3D layer' 'grid-where "count(y)" civ.wp'
    window 0 0 2 2 >tiles.wp
    refused 2 'is 3D' 'grid-where "count(blocks > mean(biome))" tiles.wp'
}
