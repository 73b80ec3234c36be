# beta-find, beta-count, beta-loot, beta-peak and beta-spawners.
load helpers
load chunks

# Stone to y = 9, with three diamonds, a pillar to y = 20 and a taller tree.
setup_file() {
    export FLAT=$BATS_FILE_TMPDIR/flat.wp
    local diamond='x == -3 && z == 2 && y == 4 || y == 6 && (x == 3 && z == 5 || x == 6 && z == 9)'
    local stone='y < 10 || x == -9 && z == 8 && y <= 20' log='x == 1 && z == 1 && y < 30'
    chunks "$diamond ? 56 : $stone ? 1 : $log ? 17 : 0" 'y == 4' >"$FLAT"
}

@test "blocks are found by name or id, with their world coordinates" {
    all='-3,4,2,diamond-ore,1 3,6,5,diamond-ore,0 6,6,9,diamond-ore,0'
    same "$(beta-find --blocks diamond-ore "$FLAT" | rows found)" "$all"
    same "$(beta-find --blocks 'gold-ore, Diamond Ore' "$FLAT" | rows found)" "$all"
    same "$(beta-find --blocks 56 "$FLAT" | rows found)" "$all"
    same "$(beta-find --blocks tnt "$FLAT" | to-tsv found | xargs)" 'x y z block data'
}

@test "corners and heights are included, in either order" {
    same "$(beta-find --blocks 56 --from 3,5 --to -3,2 "$FLAT" | rows found)" \
        '-3,4,2,diamond-ore,1 3,6,5,diamond-ore,0'
    same "$(beta-find --blocks 56 --from -2,0 --to 5,15 --heights 6..6 "$FLAT" | rows found)" \
        3,6,5,diamond-ore,0
    same "$(beta-find --blocks 56 --heights 5..0 "$FLAT" | rows found)" -3,4,2,diamond-ore,1
}

@test "near the spawn is a disc of columns" {
    same "$(beta-find --blocks 56 --near-spawn 4 "$FLAT" | rows found)" 3,6,5,diamond-ore,0
    same "$(beta-find --blocks 56 --near-spawn 5 "$FLAT" | rows found)" \
        '3,6,5,diamond-ore,0 6,6,9,diamond-ore,0'
}

@test "a box that the world does not cover is never passed off as answered" {
    beta-find --blocks 56 --from 0,0 --to 99,9 "$FLAT" 2>said >/dev/null
    grep -q 'holds only blocks -16,0 to 15,15' said
    refused 1 'none of those asked for' "beta-peak --from 50,50 --to 60,60 '$FLAT'"
}

@test "bad names and boxes are bad usage" {
    refused 2 'no block "diamonds"' "beta-find --blocks diamonds '$FLAT'"
    refused 2 'say what to find' "beta-find '$FLAT'"
    refused 2 'give both' "beta-count --from 0,0 '$FLAT'"
    refused 2 'from 0 to 127' "beta-count --heights 0..128 '$FLAT'"
}

@test "blocks are counted by kind, by height or by both" {
    same "$(beta-count --by block "$FLAT" | rows counts)" 'air,60385 stone,5128 log,20 diamond-ore,3'
    same "$(beta-count --blocks 56 "$FLAT" | rows counts)" 'diamond-ore,4,1 diamond-ore,6,2'
    same "$(beta-count --blocks stone,log --by height --heights 20..21 "$FLAT" | rows counts)" '20,2 21,1'
}

@test "the peak is ground, not a tree; of equals it is the north-western" {
    same "$(beta-peak "$FLAT" | rows peak)" -9,20,8,stone,0
    same "$(beta-peak --from -5,3 --to 9,9 "$FLAT" | rows peak)" -5,9,3,stone,0
    same "$(chunks 0 | beta-peak | to-tsv peak | wc -l)" 1
}

@test "queries on a grown world agree with each other, and leave out the halo" {
    beta-world --seed 404 --size 3x3 | beta-find --blocks iron-ore | beta-count --by block >world.wp
    same "iron-ore	$(to-tsv found world.wp | tail -n +2 | wc -l)" "$(to-tsv counts world.wp | grep iron)"
    same "$(to-tsv counts world.wp | awk '{ sum += $2 } END { print sum }')" $((9 * 32768))
    beta-peak world.wp | grid-sum | grep -E ' (found|counts|peak) ' | golden saves/queries
}

@test "pairs of spawners are those that a plain search of the dungeons finds" {
    beta-world --seed 404 --size 20x20 --until populate | beta-spawners --within 90 >world.wp
    same "$(to-tsv pairs world.wp | awk 'NR > 1 { print $1 + $5, $2 + $6, $3 + $7 }' | sort)" \
        "$(to-tsv dungeons world.wp | awk 'NR > 1 {
            for (i = 2; i < NR; i++)
                if (($1 - x[i]) ^ 2 + ($2 - y[i]) ^ 2 + ($3 - z[i]) ^ 2 <= 90 ^ 2)
                    print $1 + x[i], $2 + y[i], $3 + z[i]
            x[NR] = $1; y[NR] = $2; z[NR] = $3 }' | sort)"
    refused 1 'run populate first' 'beta-world --seed 1 --size 1x1 --until carve | beta-spawners'
}

@test "loot has the names of items and blocks, and can be picked by them" {
    chest 322:0 351:3 35:14 2257:0 999:0 >chest.wp
    same "$(beta-loot chest.wp | to-tsv loot | cut -f5 | xargs)" \
        'item golden-apple cocoa-beans wool record-cat unknown'
    same "$(beta-loot --items 'Cocoa Beans,wool' chest.wp | rows loot)" \
        '3,9,5,1,cocoa-beans,2,351,3 3,9,5,2,wool,2,35,14'
    same "$(beta-loot --heights 10..20 chest.wp | to-tsv loot | wc -l)" 1
    refused 2 'no item "sadle"; did you mean "saddle"?' 'beta-loot --items sadle chest.wp'
    refused 1 'run populate first' "beta-loot '$FLAT'"
}

@test "a grown world's loot is its table of chests, less those that a building buries" {
    beta-world --seed 404 --size 3x3 --until populate | beta-loot >world.wp
    same "$(to-tsv loot world.wp | awk 'NR > 1 { print $1, $2, $3, $4, $7, $6, $8 }')" \
        "$(to-tsv chests world.wp | tail -n +2 | tr '\t' ' ')"
    building 48x48x64 stone 0 >floor.wp
    same "$(beta-paste floor.wp --floor 0 world.wp | to-tsv chests | wc -l)" 1
}

@test "each world of a batch gets its own answer" {
    same "$(beta-world --seeds 1..2 --size 2x2 --until density | beta-peak | rows peak)" \
        "$(for seed in 1 2; do beta-world --seed "$seed" --size 2x2 --until density | beta-peak | rows peak; done | xargs)"
}
