# beta-seek: its answers against the full pipeline's, and its manners as a long-running filter.
load helpers

EVERY_SEED=-9223372036854775808..9223372036854775807

# draw NAME LOW HIGH: sets the variable from a generator that is the same in every shell.
draw() {
    dice=$(((dice * 1103515245 + 12345) % 2147483648))
    printf -v "$1" %d $(($2 + dice / 256 % ($3 - $2 + 1)))
}

# by_seed TABLE AWK [START]: for each of $seeds, v after the code has run on its rows of the table.
by_seed() {
    to-tsv "$1" --with seed | awk -v seeds="${seeds[*]}" -v start="${3:-0}" '
        function inside(x, z) { return x >= '"$x0 && x <= $x1 && z >= $z0 && z <= $z1"' }
        NR > 1 { v = $1 in of ? of[$1] : start; '"$2"'; of[$1] = v }
        END { n = split(seeds, s, " "); for (i = 1; i <= n; i++) print s[i] in of ? of[s[i]] : start }'
}

# columns_of BIOME-ID: for each seed, how many columns of the box have it.
columns_of() {
    to-raw biome world.wp | od -An -v -tu1 -w1 | awk -v wide=$(((x1 >> 4) - (x0 >> 4) + 1)) \
        -v deep=$(((z1 >> 4) - (z0 >> 4) + 1)) -v x0="$x0" -v z0="$z0" '{
        i = (NR - 1) % (256 * wide * deep); chunk = int(i / 256)
        x = '$((x0 & ~15))' + chunk % wide * 16 + i % 16
        z = '$((z0 & ~15))' + int(chunk / wide) * 16 + int(i % 256 / 16)
        count += $1 == '"$1 && x >= x0 && x <= $x1 && z >= z0 && z <= $z1"'
        if (i == 256 * wide * deep - 1) { print count; count = 0 }
    }'
}

# fact EXPRESSION: standard input is the pipeline's answer for each seed.
fact() {
    cat >"fact.${#facts[@]}"
    facts+=("$1")
}

# gather_facts: about a random box, from whole worlds.
# shellcheck disable=SC2016 # awk's fields
gather_facts() {
    local box="$x1,$z0,$x0,$z1" corners=(--from "$x0,$z0" --to "$x1,$z1") x y z low high biome
    draw x "$x0" "$x1" && draw z "$z0" "$z1" && draw y 50 70 && draw low 0 40 && draw high 41 127
    local column=(--from "$x,$z" --to "$x,$z")
    printf '%s\n' "${seeds[@]}" | beta-world --seeds - --dimension "$dimension" "${corners[@]}" --until density >bare.wp
    surface bare.wp | carve | populate | light >world.wp
    biome=$(to-raw biome world.wp | od -An -tu1 | awk 'NR == 1 { print $1 }')

    facts=()
    fact spawn_x < <(grid-info spawn world.wp | cut -d, -f1)
    fact spawn_z < <(grid-info spawn world.wp | cut -d, -f3)
    fact "biomes($biome,$box)" < <(columns_of "$biome")
    fact "(biome($x,$z) == $biome)" < <(columns_at "$x" "$z" "$biome")
    fact "height($x,$z)" < <(beta-peak "${column[@]}" bare.wp | by_seed peak 'v = $3' -1)
    fact "peak($box)" < <(beta-peak "${corners[@]}" bare.wp | by_seed peak 'v = $3' -1)
    fact "(block($x,$y,$z) == \"air\")" < <(beta-find --blocks air "${column[@]}" --heights "$y..$y" world.wp | by_seed found 'v++')
    for block in air leaves coal-ore glowstone flowing-lava; do
        fact "blocks(\"$block\",$box,$low,$high)" < <(beta-count --blocks $block --by block "${corners[@]}" --heights "$low..$high" world.wp | by_seed counts 'v = $3')
    done
    fact "dungeons($box)" < <(by_seed dungeons 'v += inside($2, $4)' <world.wp)
    fact "spawners_within(90,$box)" < <(beta-spawners --within 90 "${corners[@]}" world.wp | by_seed pairs 'v++')
    fact "loot(\"string\",$box)" < <(by_seed chests 'v += inside($2, $4) * ($6 == 287) * $7' <world.wp)
}

# columns_at X Z BIOME-ID: for each seed, whether that one column has it.
columns_at() {
    printf '%s\n' "${seeds[@]}" | beta-world --seeds - --dimension "$dimension" --from "$1,$2" --to "$1,$2" --biomes |
        to-raw biome | od -An -v -tu1 -w256 | awk -v biome="$3" "{ print \$$((($2 & 15) * 16 + ($1 & 15) + 1)) == biome }"
}

# draw_condition DEPTH: adds to $asked, and to $known the same for awk over the table of facts.
draw_condition() {
    local kind number row bound signs=('&&' '||' '&& !' '<' '>=' '==')
    if (($1 == 0)); then
        draw kind 3 5 && draw number 0 $((${#facts[@]} - 1)) && draw row 1 ${#seeds[@]}
        bound=$(sed -n "${row}p" "fact.$number")
        asked+="(${facts[number]} ${signs[kind]} $bound)" known+="(\$$((number + 2)) ${signs[kind]} $bound)"
        return
    fi
    draw kind 0 2
    asked+='(' known+='('
    draw_condition $(($1 - 1))
    asked+=" ${signs[kind]} " known+=" ${signs[kind]} "
    draw_condition $(($1 - 1))
    asked+=')' known+=')'
}

# check_dimension DIMENSION REACH...: for each, a box within that many blocks of the origin.
check_dimension() {
    local dimension=$1 dice=${#1} reach seeds high low x0 z0 x1 z1 facts shows asked known depth
    for reach in "${@:2}"; do
        draw high -8000000 8000000 && draw low 0 8000000
        seeds=("$low" "$((high << 40 | low))" "$high" "$((-low))")
        draw x0 -100 60 && draw z0 -100 60
        x0=$((x0 * reach / 100)) z0=$((z0 * reach / 100))
        draw x1 $((x0 + 50)) $((x0 + 130)) && draw z1 $((z0 + 50)) $((z0 + 130))
        gather_facts
        # shellcheck disable=SC2046 # a file for each fact
        printf '%s\n' "${seeds[@]}" | paste - $(seq -f fact.%g 0 $((${#facts[@]} - 1))) | tee -a all >table
        shows=("${facts[@]/#/--show=}")
        cut -f1 table | beta-seek --seeds - --dimension "$dimension" "${shows[@]}" | diff table -
        for depth in 1 2 2 3; do
            asked='' known=''
            draw_condition $depth
            cut -f1 table | beta-seek --seeds - --dimension "$dimension" --where "$asked" |
                diff <(awk "$known { print \$1 }" table) -
        done
    done
}

@test "random questions about the Overworld get the full pipeline's answers" {
    check_dimension overworld 60 3000 30000000
    # The last three facts are rare, and must not have agreed only by being 0.
    awk '{ dungeons += $14; pairs += $15; loot += $16 } END { exit !(dungeons && pairs && loot) }' all
}

@test "random questions about the Nether and the Sky get the full pipeline's answers" {
    check_dimension nether 60
    check_dimension sky 60
}

@test "a box larger than the chunks that are kept is counted whole" {
    same "$(beta-seek --seed 7 --show 'blocks("log",-250,-300,259,190)' | cut -f2)" \
        "$(beta-world --seed 7 --from -250,-300 --to 259,190 --until populate |
            beta-count --blocks log --by block --from -250,-300 --to 259,190 | to-tsv counts | sed 1d | cut -f2)"
}

@test "slime chunks are the game's, and only in the Overworld" {
    while read -r seed x z width depth expected; do
        # Each column packs up to 50 chunks into one number.
        awk -v x="$x" -v z="$z" -v width="$width" -v count=$((width * depth)) 'BEGIN {
            for (i = 0; i < count; i++)
                printf "%s+%.0f*slime(%d,%d)", i % 50 ? "" : "\n--show=0", 2 ^ (i % 50), x + i % width, z + int(i / width)
        }' | xargs beta-seek --seed "$seed" | cut -f2- | tr '\t' '\n' >packed
        same "$(awk -v count=$((width * depth)) '{
            for (i = 0; i < 50 && count-- > 0; i++) printf "%d", int($1 / 2 ^ i) % 2
        }' packed | tr 01 '\0\1' | sha)" "$expected"
    done < <(tail -n +2 "$TESTS/reference/beta/slime.tsv")
    same "$(beta-seek --seed 404 --show 'slime(-6,-4)' --show 'slime(-5.5,-3.5)')" $'404\t1\t1'
    same "$(beta-seek --seed 404 --dimension nether --show 'slime(-6,-4)')" $'404\t0'
}

@test "spawn_at_origin holds for the seeds whose spawn is 0,0" {
    for dimension in overworld sky; do
        same "$(beta-seek --seeds 1..150 --dimension $dimension --where spawn_at_origin | xargs)" \
            "$(beta-world --seeds 1..150 --dimension $dimension --size 1x1 --biomes | grid-info spawn | grep -nx 0,64,0 | cut -d: -f1 | xargs)"
    done
}

@test "finds come in the seeds' order, whatever the threads and vectors" {
    same_on_every_path "beta-seek --seeds -300..300 --where 'biome(9,-9) != \"forest\" || height(5,5) > 70' --show 'seed % 9 ? 0 : spawn_x'"
    WORLDPIPE_THREADS=5 beta-seek --seeds -9..300000 --where 'seed % 3 == 0' | diff <(seq -9 3 300000) -
    seq 30000 -1 1 | WORLDPIPE_THREADS=5 beta-seek --seeds - --where 'seed % 3 == 0' | diff <(seq 30000 -3 1) -
}

@test "seeds are exact to the ends of 64 bits" {
    same "$(beta-seek --seeds 9223372036854775803..9223372036854775807 --where 'seed % 2' --show 'seed - 1' | xargs)" \
        '9223372036854775803 9223372036854775802 9223372036854775805 9223372036854775804 9223372036854775807 9223372036854775806'
    same "$(beta-seek --seeds $EVERY_SEED --limit 2 2>/dev/null | xargs)" '-9223372036854775808 -9223372036854775807'
}

@test "classes are shown by name, and what is beyond the world is air or missing" {
    same "$(beta-seek --seed 404 --show 'biome(0,0)' --show 'block(0,0,0)' --show 'block(0,128,0)' \
        --show 'height(0,0)' --show 'height(seed * 1e6,0)' --show 'slime(0,0) ? biome(0,0) : "Ice Desert"' | xargs)" \
        '404 desert bedrock air 61 nan ice-desert'
    same "$(beta-seek --seeds 31..33 --where 'height(seed * 1e6,0) < 200 || seed == 33' | xargs)" '31 33'
}

@test "a list may be saved any way, and may be another search's output" {
    printf '\xef\xbb\xbf404\r\n\r\n  gargamel \r-1\tdesert\t3\n=1+1\nno newline' >list
    same "$(beta-seek --seeds - --show seed <list | tr '\t\n' ':;')" \
        '404:404;gargamel:-1623774494;-1:-1;1865722:1865722;no newline:'"$(beta-world --seed 'no newline' --size 1x1 --biomes | grid-info seed);"
    same "$(beta-seek --seeds 1..99 --where 'slime(0,0)' --show 'biome(0,0)' | beta-seek --seeds - --where 'seed > 50')" \
        "$(beta-seek --seeds 1..99 --where 'slime(0,0) && seed > 50')"
    beta-seek --seeds - </dev/null >none
    [[ ! -s none ]]
    refused 1 'the seed list:1: the line is longer' "head -c 99999 /dev/zero | tr '\0' 7 | beta-seek --seeds -"
}

@test "a find is printed while the list is still open, and --limit does not wait for more" {
    coproc beta-seek --seeds - --where 'seed > 1' --limit 2
    search=$COPROC_PID
    exec {finds}<&"${COPROC[0]}" {list}>&"${COPROC[1]}"
    printf '1\n2\n3' >&"$list"
    read -r -t 60 first <&"$finds"
    printf '4\n' >&"$list"
    same "$first $(timeout 60 cat <&"$finds")" '2 34'
    wait "$search"
}

@test "a clause that settles the answer spares the dearer ones, wherever it is written" {
    dear='blocks("stone",-8000,-8000,8000,8000) > 0'
    same "$(timeout 60 beta-seek --seeds 1..99 --where "$dear && seed < 0 || seed == 7")" 7
    same "$(timeout 60 beta-seek --seeds 1..3 --where "$dear || height(0,0) >= 0" | xargs)" '1 2 3'
}

@test "--explain gives the clauses in their order, and charges shared work once" {
    beta-seek --seeds 1..9 --explain --show 'dungeons(0,0,9,9)' \
        --where 'dungeons(0,0,9,9) && (height(0,0) > 70 || slime(0,0)) && biome(0,0) == "taiga"' >plan
    same "$(cut -c12- plan | head -n 7)" 'where all of:
  biome(0,0) == "taiga"
  any of:
    slime(0,0)
    height(0,0) > 70
  dungeons(0,0,9,9)
show dungeons(0,0,9,9)'
    same "$(awk '/dungeons/ { print $2 }' plan | xargs)" 'ms ns'
}

@test "a search of years says so at the start, and a short one says nothing" {
    beta-seek --seeds $EVERY_SEED --where 'height(0,0) > 0' --limit 1 2>said >found
    grep -q 'at least [0-9]* years' said
    beta-seek --seeds 1..9 2>said >found
    [[ -s found && ! -s said ]]
}

@test "an interrupt names the first seed that has not been reported" {
    mkfifo finds
    beta-seek --seeds 5..99999999 --where 'height(0,0) > -1' >finds 2>said &
    search=$!
    { read -r first && kill -INT "$search" && cat >rest; } <finds
    wait "$search" || status=$?
    same "$first $status" '5 130'
    same "$(cat said)" "beta-seek: interrupted; resume with --seeds $((6 + $(wc -l <rest)))..99999999"
}

@test "on a terminal it shows its rate and the time left, until Ctrl-C" {
    mkfifo keys
    timeout 60 script -qefc "beta-seek --seeds 1..999999999 --where 'height(0,0) > 200'" /dev/null <keys >screen &
    search=$!
    {
        until grep -q 'seeds a second, 0 found, .* left' screen; do
            kill -0 "$search"
            sleep 0.1
        done
        printf '\3'
        wait "$search" || status=$?
    } >keys
    same "$status" 130
    grep -q 'resume with --seeds' screen
}

@test "a search ends when its reader does, and fails when it cannot write" {
    same "$(timeout 60 sh -c "beta-seek --seeds 1..99999999999 --where 'seed == 3' | head -n 1")" 3
    refused 1 'cannot write' 'beta-seek --seeds 1..99999999999 >/dev/full'
}

@test "a bad question is refused before any work, at its place" {
    ask() { refused 2 "$1" "beta-seek --seeds 1..9 --where '$2'"; }
    ask '"height"?' 'seed > 0 && hieght(0,0) > 3'
    ask 'column 13' 'seed > 0 && hieght(0,0) > 3'
    ask 'no biome "dessert"; did you mean "desert"?' 'biome(0,0) == "dessert"'
    ask 'no block "desert"' 'block(0,0,0) == "desert"'
    ask 'put the name in double quotes' 'biome(0,0) == desert'
    ask 'is not a number' 'height(0,0) == "desert"'
    ask 'no dungeon loot called "diamond"' 'loot("diamond",0,0,9,9)'
    ask 'name the item' 'loot(322,0,0,9,9)'
    ask 'too few arguments; write blocks(' 'blocks("stone",0,0,9,9,5)'
    ask 'too many arguments' 'seed(1)'
    ask 'nothing has that number' 'blocks(97,0,0,9,9)'
    ask 'the world runs only' 'height(32000000,0)'
    ask 'at most 16384 blocks' 'peak(spawn_x,0,spawn_x + 16384,0)'
    ask 'not a number' 'height(0/0,0)'
    refused 2 '--show: column 3' "beta-seek --seeds 1..9 --show '1+'"
    refused 2 'give --where once' 'beta-seek --seeds 1..9 --where 1 --where 0'
    refused 2 'a rising range' 'beta-seek --seeds 9..1'
    refused 2 'give --seeds' 'beta-seek --where 1'
    refused 2 'not both' 'beta-seek --seed 1 --seeds 1..2'
}
