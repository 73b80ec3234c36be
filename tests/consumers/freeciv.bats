#!/usr/bin/env bats
# Freeciv's server plays our scenarios, on loopback. Given a bad file it makes a map of its own and
# still exits with 0, so each test judges by the game that it saves.

load ../helpers

PATH=$PATH:/usr/games

# The server will not run as root, and another user cannot enter the test's own folder.
setup() {
    set -o pipefail
    table=$(mktemp -d /tmp/worldpipe-freeciv.XXXXXX)
    chmod 777 "$table"
    cd "$table" || return
}

teardown() {
    rm -rf "$table"
}

# play SCENARIO: three computer players play two turns. Leaves start.sav and end.sav.
play() {
    local as_player=()
    [[ $EUID != 0 ]] || as_player=(setpriv --reuid=65534 --regid=65534 --clear-groups)
    printf 'set %s\n' 'aifill 3' 'minplayers 0' 'timeout -1' 'endturn 2' 'gameseed 1' 'mapseed 1' \
        'compresstype PLAIN' 'savename game' >play.serv
    echo start >>play.serv
    chmod a+r "$1" play.serv
    HOME=$table timeout 60 "${as_player[@]}" freeciv-server --bind 127.0.0.1 --Announce none \
        --port $((20000 + $$ % 10000)) --exit-on-end --file "$1" --read play.serv --saves . \
        </dev/null >log 2>&1
    mv game-T0001-*.sav start.sav
    mv game-*-final.sav end.sav
    grep -qx 'nplayers=3' end.sav
}

terrain() {
    grep '^t[0-9]*=' "$1"
}

# extras SAVE: "x z name" for each extra on the map. Each file has its own numbering.
extras() {
    awk -F'"' '
        /^extras_vector=/ { for (i = 2; i < NF; i += 2) names[i / 2 - 1] = $i }
        /^e[0-9][0-9]_[0-9]+=/ {
            for (x = 1; x <= length($2); x++) {
                digit = index("123456789abcdef", substr($2, x, 1))
                for (bit = 0; bit < 4; bit++)
                    if (int(digit / 2 ^ bit) % 2)
                        print x - 1, substr($1, 5, 4) + 0, names[substr($1, 2, 2) * 4 + bit]
            }
        }' "$1" | sort
}

# plays_as_written CIV-WORLD-OPTION...
plays_as_written() {
    civ-world "$@" | to-freeciv >world.sav
    play world.sav
    same "$(terrain start.sav)" "$(terrain world.sav)"
    same "$(extras start.sav)" "$(extras world.sav)"
}

@test "Freeciv plays on the same terrain, rivers, huts and resources, under the article's rules" {
    plays_as_written --seed 1991
    same "$(extras start.sav | cut -d' ' -f3 | sort -u | wc -l)" 12
}

@test "Freeciv plays a map of the DOS rules" {
    plays_as_written --seed 7 --rules dos --land large
}

@test "Freeciv plays a large map" {
    plays_as_written --seed 3 --size 160x100
}

@test "Freeciv plays a narrow map with odd sides" {
    plays_as_written --seed 4 --size 33x101
}

@test "Freeciv furnishes a map whose seed is unknown" {
    civ-world --seed 1991 | to-civmap | from-civmap | to-freeciv >world.sav
    play world.sav
    same "$(terrain start.sav)" "$(terrain world.sav)"
    same "$(extras world.sav | awk '$3 == "Hut"' | wc -l)" 0
    extras start.sav | grep -c ' Hut$'
    extras start.sav | grep -c ' Fish$'
}

@test "Freeciv plays under its classic ruleset, with every resource in place" {
    civ-world --seed 5 | to-freeciv --ruleset classic >world.sav
    play world.sav
    grep -qx 'rulesetdir="classic"' end.sav
    same "$(terrain start.sav)" "$(terrain world.sav)"
    # Its explorers may have entered a hut before the first save.
    same "$(extras start.sav | grep -v Hut)" "$(extras world.sav | grep -v Hut)"
    same "$(extras start.sav | cut -d' ' -f3 | sort -u | wc -l)" 13
}

@test "players begin on our starts, even on land where the server would find none" {
    civ-world --seed 1 | civ-text | tr pgfhrsj d | from-civtext --seed 1 | to-freeciv --starts 3 >world.sav
    play world.sav
    # By the first save a settler may have taken a step, or founded a city.
    same "$(awk -F, '
        NR == FNR { if (/,FALSE,""$/) ours[$1 FS $2]; next }
        /^u=\{/ { getline; x = $2; y = $3 }
        /^c=\{/ { getline; x = $2; y = $1 }
        { for (start in ours) if (split(start, at) && (at[1] - x) ^ 2 + (at[2] - y) ^ 2 <= 2) print start }
        ' world.sav start.sav | sort -u | wc -l)" 3
}

@test "Freeciv plays an island that civ-classify has made a map of" {
    orebound-world --seed 1 --preview | civ-classify | to-freeciv >world.sav
    play world.sav
    same "$(terrain start.sav)" "$(terrain world.sav)"
}

@test "an odd name does not stop the scenario from loading" {
    civ-world --seed 1991 | to-freeciv --name $'a "b" \\ $(c) <d>;\n[map] # \xff' >world.sav
    play world.sav
    same "$(terrain start.sav)" "$(terrain world.sav)"
}

@test "these tests would notice a scenario that Freeciv cannot load" {
    civ-world --seed 1991 | to-freeciv | grep -v '^action' >world.sav
    play world.sav
    grep -q 'Failure loading savegame' log
    [[ $(terrain start.sav) != "$(terrain world.sav)" ]]
}
