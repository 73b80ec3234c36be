# beta-sculpt, beta-heights and beta-paste, and the examples that are made of them.
load helpers
load chunks
load grids

EXAMPLES=$ROOT/examples/crossovers

bare() {
    beta-world --seed 404 --size 2x2 --margin 0 --until density
}

# tops X,Z WxD: the y above the ground in that part of the Beta world on standard input.
tops() {
    beta-heights | grid-crop --at "$1" --size "$2" | values
}

@test "the ground becomes a heightmap, without its trees, and with holes where there is none" {
    same "$(chunks 'x == 0 ? 0 : y < 20 + x + z ? 1 : y == 70 ? 18 : 0' | tops 14,2 4x2)" \
        '20 21 -9999 23 21 22 -9999 24'
    same "$(chunks 1 | beta-heights | grid-info sea-level)" 63.5
}

@test "a heightmap's lowest point is level with the sea, and its highest is the peak" {
    grid 2x2 100 100 100 900 >corner.wp
    bare | beta-sculpt corner.wp --peak 90 --blend 0 >world.wp
    same "$(tops 0,0 1x1 <world.wp) $(tops 31,0 1x1 <world.wp) $(tops 31,31 1x1 <world.wp)" '64 64 91'
    same "$(grid-info spawn world.wp)" 16,72,16
}

@test "a heightmap's sea is water, even where it is flat" {
    floats 0 0 0 50 | from-raw --size 2x2 --sea-level 0 >coast.wp
    same "$(bare | beta-sculpt coast.wp --blend 0 | beta-count --from 0,0 --to 0,0 --by block | rows counts)" \
        'air,64 stone,62 water,2'
}

@test "a lake is filled to its level, and a bank is raised where it would spill" {
    stripes() {
        grid 4x1 "${@:2}" | grid-resize --size 32x32 --method nearest | to-raw height |
            from-raw --size 32x32 --layer "$1"
    }
    grid-join <(stripes height 0 10 10 27) <(stripes water-level nan 12 nan nan) >lake.wp
    bare | beta-sculpt lake.wp --peak 90 --blend 0 >world.wp
    same "$(tops 6,9 12x1 <world.wp)" '64 76 74 74 74 74 74 74 74 74 76 74'
    same "$(beta-find --blocks water,ice --from 8,9 --to 8,9 world.wp | to-tsv found | cut -f2 | xargs)" 'y 74 75'
}

@test "the jobs for two regions build one landscape, with one building in it" {
    grid 2x2 100 100 100 900 >corner.wp
    building 9x9x1 gold_block 0 >floor.wp
    build() {
        beta-world --seed 404 --at -1,0 --size 2x2 --margin 0 --until density "$@" |
            beta-sculpt corner.wp --blend 2 | beta-paste floor.wp
    }
    build >whole.wp
    grid-join <(build --region -1,0) <(build --region 0,0) | same_world whole.wp --only blocks,spawn
}

@test "what would miss the world is refused" {
    grid 1x1 5 >flat.wp
    building 1x1x1 stone 0 >step.wp
    bare >world.wp
    refused 1 'holds only blocks 0,0 to 31,31' 'beta-sculpt flat.wp --from 40,0 --to 50,9 world.wp'
    refused 1 'the building would lie at -5,0' 'beta-paste step.wp --at -5,0 world.wp'
}

@test "beyond its corners and in its holes, the seed's own terrain stays" {
    grid 1x1 5 >flat.wp
    grid 1x1 nan >hole.wp
    same "$(bare | beta-sculpt flat.wp --from 0,0 --to 15,15 | tops 16,0 16x32)" "$(bare | tops 16,0 16x32)"
    same "$(bare | beta-sculpt hole.wp | grid-sum)" "$(bare | grid-sum)"
    refused 1 'populated already' 'beta-world --seed 1 --size 1x1 | beta-sculpt flat.wp'
}

@test "a building is pasted block for block, with a stand-in for what Beta lacks" {
    building 2x1x2 air,red_wool,deepslate,gold_block 'x * 2 + y' >hut.wp
    chunks 'y < 64' | beta-paste hut.wp --at -1,4 --floor 70 2>said >world.wp
    same "$(beta-find --blocks wool,cobblestone,gold-block world.wp | rows found)" \
        '-1,71,4,wool,14 0,70,4,cobblestone,0 0,71,4,gold-block,0'
    same "$(cat said)" 'beta-paste: using cobblestone for what Beta lacks: deepslate'
    refused 1 'run light first' 'to-mcr save world.wp'
    refused 1 '--floor may be at most 126' 'beta-paste hut.wp --floor 127'
}

@test "banks lead from a building's floor to the ground, below it or above" {
    building 1x1x1 stone 0 >step.wp
    same "$(chunks 'y < 64' | beta-paste step.wp --at 0,4 --floor 66 | tops 16,4 8x1)" '67 67 67 66 65 64 64 64'
    same "$(chunks 'y < 70' | beta-paste step.wp --at 0,4 --floor 66 | tops 16,4 8x1)" '67 67 67 68 69 70 70 70'
}

@test "an island becomes a playable world, with caves, ores and trees" {
    "$EXAMPLES/island-to-beta.sh" 8x8
    png_size island-to-beta.png
    from-mcr saves/island --at 0,0 --size 8x8 >world.wp
    same "$(beta-count --by block --blocks log,iron-ore,water,lava world.wp | to-tsv counts | wc -l)" 5
    (($(beta-peak world.wp | rows peak | cut -d, -f2) > 100))
    same "$(beta-count --from 8,8 --to 8,8 --heights 63..63 world.wp | rows counts | cut -d, -f1 | sed s/ice/water/)" water
}

@test "Beta's ground becomes an eroded mesh" {
    "$EXAMPLES/beta-to-mesh.sh" 6x6
    png_size beta-to-mesh.png
    same "$(head -c 4 beta-to-mesh.glb)" glTF
    # Blocks have whole heights, and worn ground does not.
    values <worn.wp | grep -c '[0-9]\.[0-9]'
}

@test "a maze is set into a saved landscape" {
    "$EXAMPLES/maze-in-beta.sh"
    png_size maze-in-beta.png
    same "$(from-mcr saves/maze | grid-info spawn)" 11,64,11
    from-mcr saves/maze | beta-count --from -21,-21 --to 51,51 --heights 66..127 --by block >site.wp
    same "$(rows counts <site.wp | cut -d' ' -f1)" \
        "air,$((73 * 73 * 62 - $(to-raw blocks maze.wp | tr -d '\0' | wc -c)))"
}
