#!/usr/bin/env bats
# Growing, routing and drawing mazes.

load helpers
load maze

# by_hand WxD BYTES SETTING...: a maze whose cells are BYTES, as printf's %b reads them.
by_hand() {
    printf 'worldpipe 1\nworld\nset family maze\n'
    printf 'set %s\n' 'seed 1' 'random-state 0000000000000001' "${@:3}"
    printf 'grid cells u8 %s +%d\n%bend world\nend stream\n' "$1" $((${1/x/*})) "$2"
}

# silhouette ROW...: a picture as from-png gives it: # is black, . white and o transparent.
silhouette() {
    printf '%s' "$@" | tr '#.o' '\000\377\001' | from-raw --size "${#1}x$#" --type u8 --nodata 1
}

# shape: the cells that are in a maze, as rows of # and . with a space between.
shape() {
    cat >shaped.wp
    to-raw cells shaped.wp | tr '\000\001-\017' '.[#*]' | fold -w "$1" | xargs
}

@test "every reference maze has its passages, doors, route and random state" {
    local rows=0 row
    while read -ra row; do
        same "$(routed_row "${row[@]}") $(facts maze.wp random-state)" "${row[*]:8:8} ${row[17]}"
        rows=$((rows + 1))
    done < <(cut -f9- "$REFERENCE/routes.tsv" | paste "$REFERENCE/mazes.tsv" - | tail -n +2)
    same "$rows" 44
}

@test "a maze of four million cells agrees with its reference, on a small stack" {
    local row
    read -ra row < <(sed -n 2p "$REFERENCE/large.tsv")
    ulimit -s 1024
    same "$(routed_row "${row[@]}")" "${row[*]:8}"
}

@test "a maze that is one long winding branch is masked, routed, built and drawn on a small stack" {
    ulimit -s 1024
    silhouette '###' '#.#' '###' | maze-mask --inside low --size 900x900 |
        maze-grow --seed 1 --branching 0 --mask - | maze-route --distance |
        maze-build --path-width 1 --wall-height 2 >maze.wp
    (($(grid-info route-length maze.wp) > 50000))
    grid-render --route --view distance --scale 1 maze.wp >maze.png
    png_size maze.png
    same "$(to-svg --route maze.wp | tail -n 1) $(maze-text --route maze.wp | wc -l)" '</svg> 1801'
}

@test "each stage makes its golden layers" {
    for stage in grow braid route build; do
        maze-world --seed 2026 --size 24x17 --braid-chance 0.4 --distance --until "maze-$stage" |
            grid-sum | golden "maze/$stage"
    done
    silhouette '.###.' '##.##' '.####' | maze-mask --size 30x20 | tee mask.wp | grid-sum |
        golden maze/mask
    maze-grow --seed 2026 --mask mask.wp | maze-braid | maze-route | maze-build --roof | grid-sum |
        golden maze/shaped
}

@test "the text view shows walls, doors and route" {
    maze-world --seed 42 --size 5x4 | maze-text --route | diff - <(
        printf '%s\n' '###########' '#   #     #' '# ### ### #' '#.....# # #' '#.###.# ###' \
            'A.  #.#  .B' '#####.###.#' '#    .....#' '###########'
    )
    same "$(maze-world --seed 42 --size 5x4 | maze-text | tr -cd '.AB')" AB
    same "$(maze-grow --seed 42 --size 5x4 | maze-text | tr -d '# \n' | wc -c)" 0
}

@test "the SVG is the golden one, and has the solution only on request" {
    maze-world --seed 42 --size 5x4 --braid-chance 1 >maze.wp
    to-svg --route --title 'a <b> & c' --cell-size 10 maze.wp | golden maze/svg
    to-svg maze.wp >plain.svg
    run -1 grep 'id="route"' plain.svg
}

@test "a route is drawn through a door only if it ends there" {
    maze-world --seed 1 --size 5x4 --entrance west --exit east --until maze-route >maze.wp
    doorsteps() {
        maze-route "$@" maze.wp | to-svg --route | grep -oE 'l-?0\.4 0' | xargs
    }
    same "$(doorsteps), $(doorsteps --from 2,1), $(doorsteps --to 2,1)" 'l-0.4 0 l0.4 0, l0.4 0, l-0.4 0'
}

@test "each view draws its golden pixels" {
    maze-world --seed 42 --braid-chance 0.5 --until maze-route >maze.wp
    for options in '' --route '--view distance' '--route --scale 0.7' '--route --at 5,5 --size 4x3'; do
        # shellcheck disable=SC2086 # several options
        grid-render --no-legend $options maze.wp | from-png | grid-sum
    done | golden maze/views
    same "$(sort -u "$TESTS/golden/maze/views" | wc -l)" 5
}

@test "a very long maze, or a very small scale, still gives a picture" {
    maze-world --seed 1 --size 2x40000 --until maze-route | grid-render --route >long.png
    maze-world --seed 1 | grid-render --route --no-legend --scale 0.001 >dot.png
    [[ $(png_size long.png) == *x8[0-9][0-9][0-9] ]]
    same "$(png_size dot.png)" 1x1
}

@test "a maze can be drawn before it has doors, but not with a route" {
    maze-grow --seed 1 >maze.wp
    grid-render maze.wp >maze.png
    png_size maze.png
    for program in 'grid-render --route' 'to-svg --route' 'maze-text --route' maze-build; do
        refused 1 'run maze-route first' "$program maze.wp"
    done
}

@test "a batch holds the same worlds as its seeds alone" {
    same "$(maze-world --seeds -1..1 | to-raw blocks | sha)" \
        "$(for seed in -1 +0 1; do maze-world --seed "$seed" | to-raw blocks; done | sha)"
}

@test "the user's doors are where they were asked for" {
    doors() {
        maze-world --seed 3 --size 7x5 --until maze-route "$@" >maze.wp
        facts maze.wp entrance entrance-side exit exit-side
    }
    same "$(doors --entrance west --exit EAST)" '14 W 20 E'
    same "$(doors --entrance 0,0 --exit 6,4,e)" '0 N 34 E'
    same "$(doors --entrance 0,0,west --exit 0,0,north) $(facts maze.wp route-length)" '0 W 0 N 0'
}

@test "a door that is not chosen is the farthest from the one that is" {
    maze-world --seed 3 --size 7x5 --exit south --distance --until maze-route >maze.wp
    farthest=$(to-raw distance maze.wp | od -An -v -tu4 -w28 |
        awk '{ for (x = 1; x <= NF; x++) if (NR == 1 || NR == 5 || x == 1 || x == NF) print $x }' |
        sort -n | tail -n 1)
    same "$(facts maze.wp exit route-length)" "31 $farthest"
}

@test "a door that cannot be is refused" {
    refused 2 'inner wall' 'maze-world --seed 1 --entrance 3,3'
    refused 2 'inner wall' 'maze-world --seed 1 --exit 0,3,east'
    refused 2 'not in the maze' 'maze-world --seed 1 --entrance 21,0'
    refused 2 'X,Z,SIDE' 'maze-world --seed 1 --entrance up'
    refused 1 'same door' 'maze-world --seed 1 --entrance north --exit 10,0'
    refused 2 'to 20,20' 'maze-world --seed 1 --to 0,21'
}

@test "routing again keeps the doors, and finds the way between any two cells" {
    maze-world --seed 8 --size 30x20 --braid-chance 0.5 --entrance west --until maze-route >maze.wp
    same "$(maze-route maze.wp | grid-sum)" "$(grid-sum maze.wp)"
    maze-route --from 4,5 --to 25,11 maze.wp >trip.wp
    same "$(facts trip.wp entrance exit)" "$(facts maze.wp entrance exit)"
    same "$(to-tsv route trip.wp | sed -n '2p;$p' | xargs)" '154 4 5 355 25 11'
    same "$(maze-route --from 25,11 --to 4,5 maze.wp | grid-info route-length)" \
        "$(grid-info route-length trip.wp)"
    maze-route --from 4,5 --to 4,5 maze.wp | to-svg --route | grep -c 'M4 5v0'
}

@test "a cell's distance is the length of its route to the exit" {
    maze-world --seed 8 --size 6x4 --braid-chance 0.5 --distance --until maze-route >maze.wp
    same "$(to-raw distance maze.wp | od -An -v -tu4 | xargs)" \
        "$(for at in {0..3},{0..5}; do
            maze-route --from "${at#*,},${at%,*}" maze.wp | grid-info route-length
        done | xargs)"
}

@test "a change that would leave the route or the blocks out of date is refused" {
    refused 1 'before maze-build' 'maze-world --seed 1 | maze-route --exit north'
    refused 1 'before maze-route' 'maze-world --seed 1 --until maze-route | maze-braid'
}

@test "a mask that is the whole grid changes nothing" {
    same "$(silhouette '###' '###' | maze-mask --size 21x14 | maze-grow --seed 4 --mask - | maze-braid |
        maze-route | grid-sum)" \
        "$(maze-world --seed 4 --size 21x14 --braid-chance 0.3 --until maze-route | grid-sum)"
}

@test "a silhouette may be dark, light or opaque" {
    local cross='..... ..#.. .###. ..#.. .....' colours
    for colours in '#.' '.#' '#o' '.o'; do
        # shellcheck disable=SC2046 # one row to a word
        same "$(silhouette $(tr '#.' "$colours" <<<"$cross") | maze-mask --size 5x5 |
            maze-grow --seed 1 --mask - | shape 5)" "$cross"
    done
}

@test "a PNG shapes a maze, keeping its proportions and its holes" {
    local png="-a \$(ring).png"
    silhouette '###' '#.#' '###' | to-png --range 0..255 >"$png"
    maze-world --seed 1 --mask "$png" --inside low --size 5x3 >maze.wp
    same "$(shape 5 <maze.wp) $(grid-info shaped maze.wp)" '.###. .#.#. .###. yes'
    same "$(maze-world --seed 1 --mask "$png" --inside low --size 5x3 --print | sh | sha)" \
        "$(sha <maze.wp)"
}

@test "of a mask's parts only the largest is filled, and the user is told" {
    silhouette '##..##' '..####' | maze-mask --inside low --size 6x2 >mask.wp
    same "$(maze-grow --seed 1 --mask mask.wp 2>said | shape 6)" '....## ..####'
    grep -q 'in 2 parts.* 2 of 8 cells' said
}

@test "--bridge keeps every part of a mask, by the shortest corridors" {
    same "$(silhouette '##...##' '##.....' '......#' '#.....#' | maze-mask --inside low --size 7x4 --bridge |
        maze-grow --seed 1 --mask - 2>said | shape 7)" '####### ##....# #.....# #.....#'
    [[ ! -s said ]]
    noise orebound --seed 1 --size 300x300 | maze-mask --layer moisture --inside high --size 90x90 --bridge |
        maze-grow --seed 1 --mask - 2>said >maze.wp
    [[ -s maze.wp && ! -s said ]]
}

@test "a mask with no room for a maze is refused" {
    silhouette '#.#' '.#.' | maze-mask --inside low --size 3x2 >mask.wp
    refused 1 'no two cells' 'maze-grow --seed 1 --mask mask.wp'
    refused 2 'is 3x2' 'maze-grow --seed 1 --mask mask.wp --size 9x9'
    refused 1 'run maze-mask first' 'civ-world --seed 1 | maze-grow --seed 1 --mask -'
    refused 1 'missing.png' 'maze-world --seed 1 --mask missing.png'
    refused 2 'needs a --mask' 'maze-world --seed 1 --inside low'
}

@test "bad usage is refused" {
    refused 2 '64 bits' 'maze-world --seed 9223372036854775808'
    refused 2 '64 bits' 'maze-world --seed 0x10'
    refused 2 'from 0 to 1' 'maze-world --seed 1 --complexity nan'
    refused 2 'from 2 to' 'maze-world --seed 1 --size 1x9'
    refused 2 'smaller size' "$(with_little_memory) maze-world --seed 1 --size 1000000x1000000"
    refused 1 'maze family' 'civ-world --seed 1 | maze-route'
}

@test "every reader refuses passages through the border, one-way passages and stray bits" {
    for cells in '\007\014\001\001' '\006\014\001\003' '\006\004\001\001' '\026\014\001\001'; do
        by_hand 2x2 "$cells" >bad.wp
        for program in maze-{braid,route,build,text} to-svg grid-render; do
            refused 1 'broken at cell' "$program bad.wp"
        done
    done
}

@test "a maze in pieces, or with no cells, has no route" {
    by_hand 2x2 '\002\010\002\010' >halves.wp
    refused 1 'one piece' 'maze-route --entrance 0,0 --exit 1,1 halves.wp'
    by_hand 2x2 '\0\0\0\0' >empty.wp
    refused 1 'one piece' 'maze-route empty.wp'
    refused 2 'no cells' 'maze-route --exit north empty.wp'
}

@test "absurd doors, routes and random states are refused" {
    local good=('entrance 0' 'entrance-side N' 'exit 3' 'exit-side S')
    for setting in 'entrance 4' 'entrance-side S' 'exit-side up'; do
        by_hand 2x2 '\006\014\001\001' "${good[@]}" "$setting" >bad.wp
        refused 1 "${setting%%[- ]*}" 'maze-build bad.wp'
        refused 1 "${setting%%[- ]*}" 'grid-render bad.wp'
    done
    by_hand 2x2 '\006\014\001\001' 'random-state 12' >bad.wp
    refused 1 'hexadecimal' 'maze-braid bad.wp'

    # Routes of cells 0 and 3, which are not neighbours, and of a cell far off the grid.
    local zero='\0\0\0\0' one='\01\0\0\0' far='\0377\0377\0377\0177'
    for rows in "$zero$zero$zero\03\0\0\0$one$one" "$zero$zero$zero$far$far$far"; do
        by_hand 2x2 "\006\014\001\001table route 2 cell:i32 x:i32 z:i32 +24\n$rows" >bad.wp
        for program in to-svg maze-text grid-render; do
            refused 1 'leaves the passages at step 1' "$program --route bad.wp"
        done
    done
}
