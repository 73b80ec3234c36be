#!/usr/bin/env bats
# Our files as their real consumers read them, and theirs as we do. The grids are oblong, with one
# marked corner, so that any flip or swap shows.

load ../helpers
load ../grids

MARKED='1 2 3 900 5 6 7 8 9 10 11 12'

# numpy STATEMENTS: Debian's NumPy belongs to Debian's own Python.
numpy() {
    /usr/bin/python3 -c "import numpy as np, sys; $1"
}

# pixels PNG [OPTION]: its samples, as netpbm reads them.
pixels() {
    pngtopam "${@:2}" "$1" | pamtable | tr '|' ' ' | xargs
}

# chunks PNG: the kinds of chunk that pngcheck finds in a sound file.
chunks() {
    pngcheck -v "$1" | awk '$1 == "chunk" { print $2 }' | uniq | xargs
}

# gdal FILE EXPRESSION: something of what gdalinfo says, which the expression calls `info`.
gdal() {
    gdalinfo -json "$1" | numpy "import json; info = json.load(sys.stdin); print($2)"
}

# render TMX: as Tiled draws it, in out.png.
render() {
    QT_QPA_PLATFORM=offscreen HOME=$PWD tmxrasterizer "$@" out.png
}

validate_glb() {
    node -e 'require("gltf-validator").validateBytes(require("fs").readFileSync(0)).then(report => {
        console.log(JSON.stringify(report.issues.messages))
    })'
}

@test "netpbm and pngcheck read our PNG as 16-bit grey with no colour or gamma chunk" {
    marked | to-png >out.png
    same "$(pixels out.png)" "$MARKED"
    pngcheck out.png | has '4x3, 16-bit grayscale'
    same "$(chunks out.png)" "IHDR IDAT IEND"
}

@test "netpbm reads our RAW" {
    same "$(marked | to-raw height --type u16 | rawtopgm -bpp 2 -littleendian -maxval 65535 4 3 |
        pamtable | xargs)" "$MARKED"
}

@test "we read netpbm's PNGs as they stand, whatever their gamma or interlacing" {
    for options in '-gamma=0.45' '-interlace' '-srgbintent=perceptual'; do
        same "$(echo "P2 4 3 65535 $MARKED" | pnmtopng -force "$options" | from-png | values)" "$MARKED"
    done
    same "$(echo 'P2 3 1 255 0 128 255' | pnmtopng -force -gamma=0.45 | from-png --range 0..65535 |
        values)" "0 32896 65535"
}

@test "a PNG of any colour type becomes grey, and clear pixels become missing" {
    colours='P3 3 1 255  255 0 0  77 77 77  0 255 0'
    same "$(pnmtopng -force <<<"$colours" | from-png | values)" "54 77 182"
    same "$(pnmtopng <<<"$colours" | from-png | values)" "54 77 182"
    same "$(echo 'P3 1 1 65535 900 900 900' | pnmtopng -force | from-png | values)" 900
    same "$(echo 'P1 3 1 1 0 1' | pnmtopng | from-png | values)" "0 255 0"
    echo 'P2 3 1 255 255 128 127' >alpha.pgm
    same "$(pnmtopng -force -alpha=alpha.pgm <<<"$colours" | from-png | values)" "54 77 -9999"
    same "$(pnmtopng -alpha=alpha.pgm <<<"$colours" | from-png --range 0..510 | values)" "108 154 -9999"
}

@test "GDAL finds our ASCII grid's values, place, cells and missing cells" {
    grid 4x3 1 2 3 900.25 5 6 7 8 nan 10 11 12 | to-raw height |
        from-raw --size 4x3 --cell-size 30x20 --origin 380000,3810000 | to-asc >out.asc
    same "$(gdallocationinfo -valonly out.asc 3 0)" 900.25
    same "$(gdallocationinfo -valonly -geoloc out.asc 380119 3809941)" 12
    same "$(gdal out.asc '*info["geoTransform"]')" "380000.0 30.0 0.0 3810000.0 0.0 -20.0"
    same "$(gdal out.asc 'info["bands"][0]["noDataValue"]')" -9999.0
    same "$(gdallocationinfo -valonly out.asc 0 2)" -9999
}

@test "an ASCII grid goes through gdal_translate and back with no loss" {
    hills 40x30 >in.wp
    to-asc in.wp >in.asc
    gdal_translate -q -of GTiff in.asc in.tif
    gdal_translate -q -of AAIGrid in.tif again.asc
    from-asc again.asc | to-asc | cmp - in.asc
}

@test "GDAL and we agree on missing cells in a PNG" {
    grid 3x1 5 nan 900 | to-png >ours.png
    same "$(gdal ours.png 'info["bands"][0]["noDataValue"]')" 0.0
    gdal_translate -q -of PNG -a_nodata 5 ours.png theirs.png
    same "$(from-png theirs.png | to-raw height --nodata -1 | numbers f4)" "-1 0 900"
}

@test "GDAL and we read an SRTM tile alike" {
    numpy 'a = (np.arange(1201 * 1201) % 3000 - 20).astype(">i2"); a[5] = -32768; a.tofile("S34W071.hgt")'
    gdal_translate -q -of AAIGrid S34W071.hgt theirs.asc
    from-asc theirs.asc >theirs.wp
    from-hgt S34W071.hgt | grid-diff theirs.wp
    # They lie in one place, or the join would be larger.
    from-hgt S34W071.hgt | grid-join theirs.wp - | grid-diff theirs.wp
}

@test "NumPy loads our arrays, flat and solid" {
    marked | to-npy >flat.npy
    same "$(numpy 'a = np.load("flat.npy"); print(a.dtype, a.shape, a[0, 3])')" "float32 (3, 4) 900.0"
    window 2 6 4 2 | to-npy --layer blocks >solid.npy
    same "$(numpy 'a = np.load("solid.npy"); print(a.dtype, a.shape, a[3, 1])')" "uint8 (4, 2, 2) [5 7]"
    numpy 'np.save("theirs.npy", np.load("flat.npy"))'
    cmp flat.npy theirs.npy
}

@test "we load NumPy's arrays of every plain type, order and version" {
    numpy 'a = np.array([[1, 0, 90], [4, 5, 6]])
for i, kind in enumerate("u1 i1 <u2 >i2 <u4 >i4 <u8 <i8 >i8 <f4 >f4 <f8".split()):
    for order in "CF":
        np.lib.format.write_array(open(f"{i}{order}.npy", "wb"), a.astype(kind, order), (1 + i % 3, 0))
np.save("truth", a > 4)'
    for file in [0-9]*.npy; do
        same "$(from-npy "$file" | values)" "1 0 90 4 5 6"
    done
    same "$(from-npy truth.npy | values)" "0 0 1 0 1 1"
}

@test "Tiled draws our map cell for cell, with its tileset beside it or inside it" {
    printf '%s\n' 'reef #010101' 'beach #020202' 'snow #030303' >palette
    mkdir maps
    isle '<"&>%0A%FF%01' >isle.wp
    to-tmx --palette palette --tile-size 1 --tileset 'maps/a <b> & "c".png' isle.wp >maps/beside.tmx
    to-tmx --palette palette --tile-size 1 isle.wp >inside.tmx
    for map in maps/beside.tmx inside.tmx; do
        render --hide-layer trees --hide-layer huts $map
        same "$(from-png out.png | values)" "1 1 2 3 2 2 2 2 2 2 2 2"
    done
}

@test "Tiled draws a maze with the walls and doors of its text, and finds them solid" {
    maze-world --seed 3 --size 7x4 >maze.wp
    to-tmx --tile-size 8 maze.wp >maze.tmx
    render --no-smoothing --hide-layer doors maze.tmx
    # Both have a post, then a wall or a gap, along each side of a cell.
    same "$(pngtopam out.png | ppmtopgm | pamtable | awk '
        NR % 8 == 1 || NR % 8 == 5 || NR == 32 {
            for (x = 1; x <= NF; x++) if (x % 4 == 1 || x == NF) printf "%s", $x < 128 ? "#" : " "
            print ""
        }')" "$(maze-text maze.wp | tr AB "  ")"

    QT_QPA_PLATFORM=offscreen HOME=$PWD tiled --export-map json maze.tmx maze.json
    same "$(numpy 'import json; level = json.load(open("maze.json"))
tiles, (cells, route, doors) = level["tilesets"][0], level["layers"]
print(*(len(tiles["tiles"][n]["objectgroup"]["objects"]) for n in (0, 1, 5, 15)),
      tiles["wangsets"][0]["wangtiles"][3]["wangid"], route["visible"],
      len(route["objects"][0]["polyline"]), *(door["name"] for door in doors["objects"]))')" \
        "1 3 2 4 [2, 0, 2, 0, 1, 0, 1, 0] False $(to-tsv route maze.wp | sed 1d | wc -l) entrance exit"
}

@test "Tiled draws an island's water and roads over its biomes" {
    printf '%s\n' 'river #010101' 'bed #020202' >palette
    orebound-world --seed 1 --preview >island.wp
    to-tmx --palette palette --tile-size 1 --no-objects island.wp >island.tmx
    render island.tmx
    from-png out.png | grid-calc 'shown = height' | grid-pick --keep shown >shown.wp
    for check in 'water 3 1 && road == 0' 'road 1 2'; do
        read -r layer class shade more <<<"$check"
        same "$(paste <(to-raw water island.wp | od -An -v -tu1 -w1) <(to-raw road island.wp | od -An -v -tu1 -w1) \
            <(to-raw shown --type u8 shown.wp | od -An -v -tu1 -w1) |
            awk "{ water = \$1; road = \$2 } $layer == $class $more { print \$3 }" | sort -u)" "$shade"
    done
}

@test "Tiled finds our objects where they lie" {
    isle | to-tmx --tileset tiles.png >isle.tmx
    QT_QPA_PLATFORM=offscreen HOME=$PWD tiled --export-map json isle.tmx isle.json
    same "$(numpy 'import json; oak = json.load(open("isle.json"))["layers"][1]["objects"][0]
print(oak["x"], oak["y"], oak["point"], oak["properties"][0]["value"])')" "56 8 True oak"
}

@test "the glTF validator has nothing to say of our meshes" {
    same "$(isle '"\%0A%FF' | to-glb | validate_glb)" '[]'
    same "$(hills 300x257 | to-glb | validate_glb)" '[]'
    same "$(grid 3x3 1 nan 3 4 5 6 nan 8 9e6 | to-glb | validate_glb)" '[]'
}

@test "a mesh faces up, with its peak in the north-east and in its class's colour" {
    echo 'snow #FF8000' >palette
    isle | to-glb --palette palette >isle.glb
    same "$(numpy 'data = open("isle.glb", "rb").read()
start = 28 + int.from_bytes(data[12:16], "little")
vertices = np.frombuffer(data, [("at", "3f4"), ("normal", "3f4"), ("colour", "4u2")], 12, start)
a, b, c = vertices["at"][np.frombuffer(data, "u4", -1, start + 12 * 32).reshape(-1, 3).T]
print((np.cross(b - a, c - a)[:, 1] > 0).all(), *vertices[3]["at"], *vertices[3]["colour"],
      *np.sign(vertices[3]["normal"]))')" "True 7.0 90.0 1.0 65535 14146 0 65535 -1.0 1.0 1.0"
}

@test "weights sum to the whole at every sample, and the snow lies on the peak" {
    isle | to-engine --engine unreal unreal
    isle | to-engine --engine unity unity
    pngcheck -q unreal/*.png unity/*.png
    for file in unreal/weight-*; do pixels "$file"; done >unreal.txt
    for file in unity/splat-*; do pixels "$file" -alphapam; done >unity.txt
    same "$(numpy 'w = np.loadtxt("unreal.txt", int).reshape(5, 64, 127)
print(*np.unique(w.sum(0)), w[:, 0, -1].tolist(), w[:, -1, 0].tolist())')" \
        "255 [0, 0, 55, 0, 200] [0, 255, 0, 0, 0]"
    same "$(numpy 'w = np.loadtxt("unity.txt", int).reshape(2, 32, 32, 4)
print(*np.unique(w.sum((0, 3))), w[:, 0, -1].tolist(), w[0, -1, 0].tolist())')" \
        "255 [[0, 0, 55, 0], [200, 0, 0, 0]] [0, 255, 0, 0]"
}

@test "the normal map leans downhill, with each engine's own green" {
    awk 'BEGIN {
        print "ncols 127 nrows 127 xllcorner 0 yllcorner 0 cellsize 1"
        for (i = 0; i < 127 * 127; i++) print i % 127 + int(i / 127)
    }' | from-asc >slope.wp
    for case in terrain3d:201 unreal:54; do
        to-engine --engine "${case%:*}" --replace out slope.wp
        same "$(pngtopam out/normal.png | pamcut 9 9 1 1 | pamtable | xargs)" "54 ${case#*:} 201"
    done
}

@test "the colour map shows the sea and the roads" {
    {
        printf '%s\n' 'set sea-level 0' 'about biome classes=snow' 'grid height f32 2x2 +16'
        floats -30 5 5 5
        echo 'grid biome u8 2x2 +4'
        bytes 0 0 0 0
        echo 'grid road u8 2x2 +4'
        bytes 0 1 0 0
    } | stream | to-engine --engine terrain3d out
    same "$(pngtopam out/colour.png | pamcut 0 0 2 2 | pamtable | tr '|' ' ' | xargs)" \
        '92 116 150 180 156 116 238 241 244 238 241 244'
}

@test "OpenEXR reads the control map's exact bits" {
    isle | to-engine --engine terrain3d out
    exrmaketiled -t 256 256 -z none out/control.exr tiled.exr
    tail -c $((256 * 256 * 4)) tiled.exr >words
    same "$(for row in 0 1 2; do numbers u4 -j $((row * 256 * 4)) -N 16 <words; done | xargs)" \
        "0 0 0 $((4 << 27 | 2 << 22 | 55 << 14)) 0 0 0 0 $((1 << 27 | 1 << 22)) 0 0 0"
}
