# Beta against the game itself: tests/reference/beta holds what its own generator gave.
load helpers

# rows_of FILE...: the rows of these tables of references.
rows_of() {
    (cd "$TESTS/reference/beta" && tail -q -n +2 "$@")
}

# check_rows COUNT OPTION...: that many rows come in, and each has the hash of its layer or table.
# The rows of one window follow each other, so each stage goes on from where the last stopped.
check_rows() {
    local seed dimension x z width depth stage name expected writer window last='' reached='' count=0
    while IFS=$'\t' read -r seed dimension x z width depth stage name expected; do
        window=(--seed "$seed" --dimension "$dimension" --at "$x,$z" --size "${width}x$depth")
        if [[ ${window[*]} != "$last" ]]; then
            beta-world "${window[@]}" "${@:2}" --until "$stage" >world.wp
        elif [[ $stage != "$reached" ]]; then
            "$stage" world.wp >next.wp
            rm world.wp && mv next.wp world.wp
        fi
        last=${window[*]} reached=$stage count=$((count + 1)) writer=to-raw
        [[ $name != @(dungeons|chests) ]] || writer=to-tsv
        [[ $("$writer" "$name" world.wp | sha) == "$expected" ]] || echo "$last $stage $name"
    done >wrong
    diff /dev/null wrong
    same "$count" "$1"
}

@test "biomes and blocks are the game's after density, surface and carve, in every dimension" {
    rows_of terrain.tsv | check_rows 164 --margin 0
}

@test "blocks, data, spawners, loot and light are the game's after population" {
    rows_of populate.tsv sky-populate.tsv dungeons.tsv | LC_ALL=C sort -k1,6 -k7,7r | check_rows 234
}

@test "the spawn is the first sand on the seeded walk" {
    rows_of spawn.tsv >spawns
    same "$(cut -f1 spawns | beta-world --seeds - --size 1x1 --biomes | grid-info spawn)" \
        "$(awk '{ print $2 ",64," $3 }' spawns)"
}

@test "the Sky's spawn is the first solid ground on that walk, and the Nether has the Overworld's" {
    while read -r seed x z y; do
        beta-world --seed "$seed" --dimension sky --at spawn --size 1x1 --until carve >world.wp
        same "$(grid-info spawn world.wp)" "$x,64,$z"
        same "$(beta-peak --near-spawn 0 --heights "0..$((y + 1))" world.wp | to-tsv peak | sed 1d | cut -f2)" "$y"
    done < <(rows_of sky-spawn.tsv)
    same "$(beta-world --seed 0 --dimension nether --size 1x1 --biomes | grid-info spawn)" \
        "$(rows_of spawn.tsv | awk '$1 == 0 { print $2 ",64," $3 }')"
}

@test "typed text becomes the seed that a server would use" {
    while IFS=$'\t' read -r text seed; do
        beta-world --seed "$text" --size 1x1 --biomes >world.wp
        same "$(grid-info seed world.wp) $(grid-info seed-text world.wp)" "$seed $text"
    done < <(rows_of seed-text.tsv)
}
