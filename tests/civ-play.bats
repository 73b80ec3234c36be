# From a Civ map to a game, and from other things to a Civ map.
load helpers

TRIBES=(- roman babylonian german egyptian american greek indian - russian zulu french aztec chinese
    english mongol)

starts() {
    sed -n 's/,FALSE,""$//p' | tr , ' '
}

# cone: a round island of 120 x 120 cells, as a heightmap that knows nothing of its sea.
cone() {
    head -c 14400 /dev/zero | from-raw --size 120x120 --type u8 |
        grid-calc 'height = 50 - sqrt((x - 59.5) * (x - 59.5) + (z - 59.5) * (z - 59.5))'
}

count() {
    tr -cd "$1" | wc -c
}

@test "saved games, open and ready, have the reference bytes" {
    local checked=0
    while read -r rules seed land temperature climate age kind difficulty civs tribe file sum; do
        ready=()
        [[ $kind == open ]] ||
            ready=(--difficulty "$difficulty" --rivals $((civs - 1)) --tribe "${TRIBES[tribe]}")
        civ-world --rules "$rules" --seed "$seed" --land "$land" --temperature "$temperature" \
            --climate "$climate" --age "$age" | to-civsave --replace "${ready[@]}" game
        same "$(sha <"game/CIVIL0.$file")" "$sum"
        checked=$((checked + 1))
    done < <(sed 1d "$TESTS/reference/civ/saves.tsv")
    same $checked 24
}

@test "a saved game joins the game's folder, and overwrites no other" {
    mkdir game && echo mine >game/CIVIL0.SVE
    civ-world --seed 1 >map.wp
    refused 1 'choose another --slot' 'to-civsave game map.wp'
    to-civsave --slot 2 --leader 'Ada Lovelace' game map.wp
    same "$(cd game && echo *) $(cat game/CIVIL0.SVE)" 'CIVIL0.SVE CIVIL2.MAP CIVIL2.SVE mine'
    same "$(head -c 44 game/CIVIL2.SVE | tail -c 14 | tr -d '\0')" 'Ada Lovelace'
}

@test "a game that cannot be set up is refused, and leaves nothing" {
    civ-world --seed 1 >map.wp
    refused 2 'raise --rivals' 'to-civsave --tribe indian --rivals 3 game map.wp'
    refused 2 '1 to 13 characters' 'to-civsave --leader Napoléon game map.wp'
    refused 2 '1 to 13 characters' 'to-civsave --leader "Alexander the Great" game map.wp'
    refused 1 'only 80x50' 'civ-world --seed 1 --size 81x50 | to-civsave game'
    refused 1 'too little good land' 'civ-text map.wp | tr a-z . | from-civtext | to-civsave --ready game'
    [[ ! -e game ]]
}

@test "a scenario's starts lie apart, on land that a city can use" {
    for seed in 1 2 3; do
        civ-world --seed $seed --land small >map.wp
        to-freeciv map.wp | starts >starts.txt
        same "$(wc -l <starts.txt)" 14
        civ-text map.wp | awk 'NR == FNR { row[NR - 1] = $0; next }
            substr(row[$2], $1 + 1, 1) ~ /[.a]/ { print "at sea:", $0 }
            { for (i = 1; i < FNR; i++) if ((x[i] - $1) ^ 2 + (z[i] - $2) ^ 2 < 16) print "near:", $0
              x[FNR] = $1; z[FNR] = $2 }' - starts.txt | diff /dev/null -
    done
    same "$(to-freeciv --starts 500 map.wp | starts | sort -u | wc -l)" 500
    to-freeciv --starts 500 map.wp | starts >starts.txt
    civ-text --layer overlays map.wp | awk 'NR == FNR { row[NR - 1] = $0; next }
        substr(row[$2], $1 + 1, 1) ~ /[2367]/ { print "on a hut:", $0 }' - starts.txt | diff /dev/null -
    civ-text map.wp | tr '[:lower:]' . | from-civtext | to-freeciv | has -x startpos_count=0
}

@test "from-civtext reads back a batch, of maps as wide as any" {
    { civ-world --seeds 1..2 && civ-stamp --seed 3 --size 8192x32; } | civ-text >maps.txt
    from-civtext maps.txt | civ-text | cmp - maps.txt
    same "$(civ-world --seed 1 | civ-text | from-civtext --seed 1 | to-civmap | sha)" \
        "$(civ-world --seed 1 | to-civmap | sha)"
}

@test "a map means the same however it is typed" {
    civ-world --seed 1 | civ-text >map.txt
    for edit in 's/$/\r/' 's/.*/\U&/' 's/./&,/g' 's/./&\t/g' G '1i My first map' '9G; s/^/  /'; do
        sed "$edit" map.txt | from-civtext | civ-text | same_bytes map.txt
    done
}

@test "a slip in a map is named with its line" {
    civ-world --seed 1 | civ-text >map.txt
    refused 1 ':7: the row has 79 squares' 'sed "7s/.//" map.txt | from-civtext'
    refused 1 ':1: square 3 is "x"' 'sed "1s/./x/3" map.txt | from-civtext'
    refused 1 ':9: square 1 is not plain ASCII' 'sed "9s/.../…/" map.txt | from-civtext'
    refused 1 'a blank line parts two maps' 'sed 40G map.txt | from-civtext'
    refused 1 'holds no map' 'from-civtext /dev/null'
}

@test "civ-classify keeps a shape in proportion, with its mountains on top" {
    cone | civ-classify --rivers 0 | civ-text | sed '1d; $d' >map.txt
    same "$(grep -c '[a-z]' map.txt) $(sed -n 24p map.txt | count a-z)" '37 37' # 100 cells of 120, in 44 squares
    [[ $(sed -n 24p map.txt) =~ ^\.+[^.hm]+h+m+h+[^.hm]+\.+$ ]]
    land=$(count a-z <map.txt)
    same "$(count m <map.txt) $(count h <map.txt)" "$((land * 7 / 100)) $((land * 12 / 100))"
    (($(cone | civ-classify --sea-level 25 | civ-text | count a-z) < land / 2))
    same "$(cone | grid-calc 'height = 5' | civ-classify | civ-text | count hm)" 0
}

@test "every river of a classified island reaches the sea by the edges of its squares" {
    orebound-world --seed 2 --preview | civ-classify >map.wp
    civ-text map.wp | awk '
        { for (x = 1; x <= length; x++) at[x, NR] = substr($0, x, 1) }
        END {
            for (pass = 0; pass < 99; pass++)
                for (square in at) {
                    split(square, p, SUBSEP)
                    if (at[square] == "r" && (at[p[1] - 1, p[2]] at[p[1] + 1, p[2]] \
                        at[p[1], p[2] - 1] at[p[1], p[2] + 1]) ~ /\./) { at[square] = "."; drained++ }
                }
            for (square in at) stranded += at[square] == "r"
            exit stranded || drained < 30
        }'
    to-civsave --ready game map.wp
}

@test "civ-classify takes its cover from biomes, or else from the climate" {
    orebound-world --seed 2 --preview | grid-calc 'biome = "hot-desert"' | civ-classify | civ-text >map.txt
    same "$(count pgfstj <map.txt)" 0
    (($(count d <map.txt) > 400))
    (($(cone | civ-classify --climate arid | civ-text | count d) > \
        $(cone | civ-classify --climate wet | civ-text | count d) + 50))
}
