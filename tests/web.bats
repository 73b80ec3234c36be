# The files of to-web, and the miniatures of beta-overview. consumers/web.bats opens the pages.
load helpers
load chunks
load nbt

# sheet NAME FOLDER: the rows of that kind of marker, on one line.
sheet() {
    tr -d '\n"' <"$2/world.js" | grep -o "{name: $1, [^}]*" | sed 's/.*rows: \[//; s/\]$//'
}

# kinds FOLDER: the kinds of marker.
kinds() {
    sed -n 's/^{"name": "\([^"]*\)", "columns.*/\1/p' "$1/world.js" | xargs
}

@test "a map's tile is grid-render's picture, for every family" {
    for world in 'beta-world --size 2x2' 'orebound-world --size 600x600 --preview' \
        'civ-world' 'maze-world'; do
        $world --seed 7 >world.wp
        to-web --replace --scale 6 map world.wp
        grid-render --scale 6 --no-legend world.wp | same_bytes map/tiles/0-0-0.png
    done
}

@test "tiles are the parts of the picture, and each level is half the one before" {
    civ-world --seed 7 >world.wp
    part() { grid-render --layer terrain --no-legend "$@" world.wp; }
    to-web --layer terrain --scale 16 map world.wp
    same "$(cd map/tiles && echo *)" \
        '0-0-0.png 0-0-1.png 0-1-0.png 0-1-1.png 0-2-0.png 0-2-1.png 1-0-0.png 1-1-0.png 2-0-0.png'
    part --scale 16 --at 32,0 --size 32x32 | same_bytes map/tiles/0-1-0.png
    part --scale 16 --at 64,32 | same_bytes map/tiles/0-2-1.png
    part --scale 8 --at 64,0 | same_bytes map/tiles/1-1-0.png
    part --scale 4 | same_bytes map/tiles/2-0-0.png
    [[ $(png_size map/legend.png) == 1280x* ]]
}

@test "an odd row and column outlast the halving" {
    head -c $((513 * 3)) /dev/zero | from-raw --size 513x3 --type u8 | to-web --scale 1 map
    same "$(png_size map/tiles/0-1-0.png) $(png_size map/tiles/1-0-0.png)" '1x3 257x2'
}

@test "a played save's spawn, spawners and chests are marked, with items by name" {
    played_save played
    from-mcr played | to-web map
    same "$(sheet spawn map)" '[3.5,5.5]'
    same "$(sheet dungeons map)" '[3.5,0.5,3,10,0,Skeleton]'
    [[ $(sheet chests map) == '[0.5,0.5,0,10,0,0,diamond-sword,1,0],[0.5,0.5,0,10,0,1,diamond,3,0]'* ]]
}

@test "any table of places is marked, in cells and within the picture, but scenery is not" {
    printf 'x\tz\tname\n31.5\t126.5\tmill\n590.0\t5.5\tfar\n' >homes.tsv
    orebound-world --seed 7 --size 600x600 --preview | from-tsv homes homes.tsv >world.wp
    to-web whole world.wp
    same "$(kinds whole)" 'depot drop places nodes homes'
    to-web --at 1,2 --size 10x10 part world.wp
    same "$(sheet homes part)" '[2.625,10.5416666667,31.5,126.5,mill]'

    maze-world --seed 1 | to-web maze
    same "$(kinds maze) $(sheet entrance maze)" 'entrance exit [11.5,20.5]'
}

@test "a table that follows the tiles is marked, and a view from the side has no markers" {
    chunks 'x == 2 && y == 5 && z == 7 ? 56 : 0' | beta-find --blocks diamond-ore >world.wp
    to-web top world.wp
    [[ $(sheet found top) == '[2.5,7.5,2,5,7,'* ]]
    to-web --slice z=7 side world.wp
    grep -qF '"sheets": []' side/world.js
}

@test "a seed stays text" {
    beta-world --seed '"}; alert(1) // </script>\!' --size 1x1 --biomes | to-web map
    grep -qxF '"seed": "\u0022}; alert(1) // </script>\u005c!",' map/world.js
    run ! grep -q alert map/index.html
}

@test "a folder in use is refused, and a broken stream changes nothing" {
    beta-world --seed 1 --size 2x2 --biomes >world.wp
    to-web map world.wp
    files map >before
    refused 1 'give --replace' 'to-web map world.wp'
    for folder in map new; do
        refused 1 'several worlds' "cat world.wp world.wp | to-web --replace --scale 2 $folder"
        refused 2 'no view "nope"' "to-web --replace --view nope $folder world.wp"
    done
    files map | same_bytes before
    same "$(shopt -s dotglob && echo *)" 'before map world.wp'
}

@test "the page has every file that it names, with Leaflet or, after one line, without" {
    local leaflet=tree/share/worldpipe/studio/vendor/leaflet
    civ-world --seed 1 >world.wp
    mkdir -p tree/bin tree/share
    cp "$(command -v to-web)" tree/bin
    cp -R "$BUILD/share/worldpipe" tree/share
    rm -rf $leaflet
    refused 0 'make vendor' 'tree/bin/to-web --scale 1 still world.wp'

    mkdir -p $leaflet/dist
    touch $leaflet/LICENSE $leaflet/dist/leaflet.{js,css}
    tree/bin/to-web --scale 1 zooms world.wp 2>&1 | diff /dev/null -
    grep -q leaflet.js zooms/index.html
    for map in still zooms; do
        sed -nE 's/.* (src|href)="([^":]*)".*/\2/p' $map/index.html | grep . | (cd $map && xargs ls)
    done
}

@test "a miniature's columns are those of the world, in every dimension" {
    # sampled LAYER: every eighth column each way of 8x8 chunks, in the order of one chunk.
    sampled() {
        to-raw "$1" | od -An -v -tx8 -w128 | awk -v every=8 '
            { chunk = int((NR - 1) / 256); x = int((NR - 1) / 16) % 16; z = (NR - 1) % 16 }
            x % every + z % every == 0 { print chunk % 8 * 2 + x / 8, int(chunk / 8) * 2 + z / 8, $0 }' |
            sort -k1,1n -k2,2n | cut -d' ' -f3-
    }
    for dimension in overworld nether sky; do
        beta-world --seed Glacier --dimension $dimension --at -8,-16 --size 8x8 --margin 0 \
            --until density | sampled blocks >expected
        beta-overview --seed Glacier --dimension $dimension --every 8 --at -1,-2 --size 1x1 |
            to-raw blocks | od -An -v -tx8 -w128 | same_bytes expected
    done
}

@test "a miniature's biomes are those of the world, on any number of threads" {
    beta-overview --seed 404 --every 1024 --at -1,0 --size 1x1 | to-raw biome |
        od -An -tu1 -w1 -v | sed -n '1p; 16p; 35p; 256p' >numbers
    for place in -1024,0 -64,0 -896,128 -64,960; do
        beta-world --seed 404 --at $place --size 1x1 --biomes | to-raw biome >chunk
        od -An -tu1 -N1 chunk
    done | same_bytes numbers
    same_on_every_path 'beta-overview --seed 404 --size 3x1'
}

@test "a miniature refuses columns between the noise's, and beyond the world" {
    refused 2 'multiple of 8' 'beta-overview --seed 1 --dimension sky --every 4'
    refused 2 'edge of the game' 'beta-overview --seed 1 --every 4096 --at 480,0'
}
