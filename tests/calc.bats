# grid-calc.
load helpers
load grids

# result EXPRESSION [OPTION...]: its value for each cell of standard input, with nan for missing.
result() {
    grid-calc "result = $1" "${@:2}" | to-raw result | numbers f4
}

@test "assignments are made in order, and the rest of the world passes untouched" {
    isle >isle.wp
    grid-calc 'a = height * 2 + 1' 'b = a - x - 10 * z + sea_level' isle.wp >out.wp
    same "$(to-raw b out.wp | numbers f4)" '5 6 7 180 3 4 5 6 1 2 3 4'
    grid-pick --drop a,b out.wp | same_world isle.wp
    same "$(grid-info out.wp | grep -E '^layer +a |^step' | tr -s ' ')" "layer a f32 4x3, cells of 2 m
step grid-calc 'a = height * 2 + 1' 'b = a - x - 10 * z + sea_level'"
}

@test "a layer that names no other takes the world's grid, in every world of a batch" {
    same "$({ isle && grid 2x1 5 5; } | result 'x + width')" '4 5 6 7 4 5 6 7 4 5 6 7 2 3'
    isle | grid-calc 'a = 1' | grid-info | grep -E '^layer +a +f32 4x3, cells of 2 m'
}

@test "a missing cell stays missing, does not spread, and can be filled" {
    grid 3x1 4 nan 4 >holed.wp
    for expression in height 'min(height, 9)' '4 * (height > 0)' 'blur(height, 5)' 'at(height, x, z)' \
        '4 + slope(height) + curvature(height) + occlusion(height, 2) + distance(height)'; do
        same "$(result "$expression" holed.wp)" '4 nan 4'
    done
    same "$(result 'missing(height) ? 7 : height' holed.wp)" '4 7 4'
    same "$(result 'x ? 1 / (x - 1) : missing' holed.wp)" 'nan nan 1'
}

@test "a layer of classes keeps its type and names" {
    isle | grid-calc 'biome = biome == "beach" && height > 7 ? "Snow" : biome' >out.wp
    same "$(to-raw biome out.wp | numbers u1)" '0 0 1 2 1 1 1 2 2 2 2 2'
    grid-info out.wp | grep -E 'biome +u8 4x3, cells of 2 m, 3 classes: reef beach snow'
}

@test "quoted names alone make a new layer of classes" {
    grid 4x1 1 9 nan 5 | grid-calc 'zone = height > 8 ? "high" : height > 2 ? "low" : "high"' >out.wp
    same "$(to-raw zone out.wp | numbers u1)" '0 0 255 1'
    grid-info out.wp | grep -E 'zone +u8 .*2 classes: high low'
}

@test "integers are rounded, and a value that a layer cannot hold is refused" {
    grid 3x1 1 nan 3 | grid-scale --type i16 --nodata -9 >short.wp
    same "$(grid-calc 'height = x ? height * 1.6 : missing' short.wp | to-raw height | numbers d2)" '-9 -9 5'
    refused 1 '"height" would be 60000 at 2,0, but is i16' 'grid-calc "height = height * 2e4" short.wp'
    isle >isle.wp
    refused 1 'would be 3 at 3,0, which is none of its classes' 'grid-calc "biome = biome + 1" isle.wp'
    same "$(grid-calc 'biome = missing' isle.wp | to-raw biome | sha)" "$(to-raw biome isle.wp | sha)"
}

@test "a name with - is written with _, and keeps its spelling" {
    same "$(grid 1x1 3 | grid-calc 'water-level = height' 'Water_Level = water_level + 1' 'my_mask = 2' |
        grid-sum | awk '{ print $2 }' | sort | xargs)" 'height my_mask water-level'
}

@test "at interpolates, holds to the edge, and takes the nearest class" {
    same "$(grid 3x2 0 10 20 40 50 60 | result 'at(height, x + 0.5, z - 0.75)')" '5 15 20 15 25 30'
    same "$(grid 3x1 1 2 3 | grid-calc 'height = at(height, x - 1, z)' | values)" '1 1 2'
    same "$(isle | result 'at(biome, 2.6, 0.4)')" '2 2 2 2 2 2 2 2 2 2 2 2'
}

@test "slope, curvature and occlusion are those of simple shapes, in the layer's metres" {
    same "$(isle | result 'round(1e4 * slope(height * 0 + 2 * x))' | tr ' ' '\n' | sort -u)" 450000
    same "$(isle | result 'curvature(-pow(2 * x, 2))')" '0 2 2 0 0 2 2 0 0 2 2 0'
    same "$(grid 3x3 1e9 1e9 1e9 1e9 0 1e9 1e9 1e9 1e9 | result 'occlusion(height, 1)')" '0 0 0 0 1 0 0 0 0'
}

@test "noise depends on the seed, the key and the place alone" {
    same "$(for job in '7 noise(3)' '7 noise(3,0)' '8 noise(3)' '7 noise(3,1)' '7 noise(3,"a")' '7 noise(3,0,2)'; do
        isle "${job% *}" | result "${job#* }"
    done | sort -u | wc -l)" 5
    same "$(window 4 2 2 2 | result 'noise(3)')" \
        "$(window 0 0 8 8 | grid-calc 'result = noise(3)' | grid-crop --at 4,2 --size 2x2 | to-raw result | numbers f4)"
}

@test "another world is blended in, or stamped with at" {
    grid 3x1 10 20 30 >other.wp
    same "$(grid 3x1 2 4 6 | result 'mix(height, other.height, x / 2)' --other other.wp)" '2 12 30'
    same "$(grid 2x1 0 0 | result 'at(other.height, x + 1, 0) + other.width' --other other.wp)" '23 33'
    window 0 0 2 2 >tiles.wp
    same "$(window 4 2 2 2 | result 'biome - other.biome' --other tiles.wp)" '24 24 24 24'
    isle >isle.wp
    refused 2 'different sizes, 4x3 and 3x1' 'grid-calc --other other.wp "a = height + other.height" isle.wp'
    refused 2 'did you mean "height"?' 'grid-calc --other other.wp "a = other.heigth" isle.wp'
    refused 2 'takes --other FILE' 'grid-calc "a = other.height" isle.wp'
    cat other.wp other.wp >two.wp
    refused 1 'several worlds' 'grid-calc --other two.wp "a = 1" isle.wp | grid-info'
}

@test "a world in tiles gives what it would in one piece" {
    beta-world --seed 404 --size 3x2 --until density | grid-calc 'height = 20 * noise(9) + biome' >tiles.wp
    grid-info tiles.wp | grep -E '^window +48x32 at 0,0, in 6 tiles, with [1-9]'
    to-npy --layer height tiles.wp | from-npy >whole.wp
    for expression in 'height * x - z' 'blur(height, 20)' 'distance(height > 15)' 'slope(height)' \
        'at(height, z - 2.5, x) - highest(height)' 'occlusion(height, 9) + curvature(height)'; do
        grid-calc "a = $expression" 'b = a + 1' tiles.wp | to-npy --layer b >tiles.npy
        grid-calc "a = $expression" 'b = a + 1' whole.wp | to-npy --layer b | same_bytes tiles.npy
    done
}

@test "in the halo, a function of neighbours has its value at the window's edge" {
    window 0 0 2 2 | grid-calc 'biome = 100 + 10 * distance(biome == 0) + x + 0 * rows(wells)' >out.wp
    same "$(to-raw biome out.wp | numbers u1)" '100 111 110 115'
    same "$(grep -a -A1 'grid biome' out.wp | tail -n 1 | head -c 4 | numbers u1)" '112 113 116 117'
}

@test "tiles that wait for the rest come through whole, with their halo" {
    beta-world --seed 404 --size 36x30 --margin 1 --until density >beta.wp
    grid-calc 'a = distance(biome == "desert")' beta.wp | grid-pick --drop a | same_world beta.wp
}

@test "an edit to Beta's biomes reaches the halo, so windows agree" {
    desert() {
        beta-world --seed 404 "$@" --until noise | grid-calc 'biome = x + z > 20 ? "desert" : biome' |
            density | surface | carve | populate
    }
    desert --size 2x2 --at 0,0 | grid-crop --at 16,16 --size 16x16 | to-raw blocks >part.raw
    desert --size 1x1 --at 1,1 | to-raw blocks | same_bytes part.raw
    [[ $(beta-world --seed 404 --size 1x1 --at 1,1 --until populate | to-raw blocks | sha) != $(sha <part.raw) ]]
}

@test "what was derived from a changed layer is dropped, and made again by its stage" {
    edit='terrain = x < 40 ? terrain : "ocean"'
    civ-world --seed 3 | grid-calc "$edit" >edited.wp 2>said
    grep 'run civ-survey again' said
    refused 1 'largest-continent' 'grid-info largest-continent edited.wp'
    civ-world --seed 3 --until civ-poles | grid-calc "$edit" | civ-survey >fresh.wp
    civ-survey edited.wp | same_world fresh.wp
}

@test "a built maze's plan can be worked on beside its blocks" {
    maze-world --seed 1 --size 3x2 >maze.wp
    grid-calc 'a = cells + 1' 'b = x' maze.wp >out.wp
    same "$(to-raw b out.wp | numbers f4)" '0 1 2 0 1 2'
    grid-pick --drop a,b out.wp | same_world maze.wp
}

@test "every function gives the same bits on every path" {
    orebound-world --seed 1 --size 331x297 --until relief >ground.wp
    echo "grid-calc 'h = x % 97 < 3 && z % 50 < 9 ? missing : height' \
        'a = blur(h, 17) + blur(height, 2) * slope(h) - curvature(h) * occlusion(h, 12)' \
        'b = distance(h > 20) + at(h, x + 9 * noise(30, 1, 3), z / 3) + sum(h / 7) - mean(h / 3)' \
        'c = sin(h) * cos(x) + exp(h / 99) + pow(abs(h), 1.7) + log(h) + atan2(h, z) + sqrt(h)' \
        'd = smoothstep(lowest(h), highest(h), h) + mix(floor(h), ceil(h), 0.3) + round(h) % 3' \
        'e = clamp(h, -1, count(h > 0) / 1e4) + (!h || min(h, x) >= max(h, z)) + hypot(h, 1)' ground.wp" >calc.sh
    same_on_every_path 'sh calc.sh'
    sh calc.sh | grid-sum | golden grid/calc
}

@test "a bad assignment gets status 2, its column and the mend" {
    isle >isle.wp
    refused 2 "column 5, at 'hieght * 2': no layer or setting \"hieght\"; did you mean \"height\"?" \
        'grid-calc "a = hieght * 2" isle.wp | grid-info'
    refused 2 'assignment 2, column 8, at the end' 'grid-calc "a = 1" "b = a +" isle.wp'
    refused 2 'expected NAME = EXPRESSION' 'grid-calc "height * 2" isle.wp'
    refused 2 'expected NAME = EXPRESSION' 'grid-calc "height -= 2" isle.wp'
    refused 2 "a layer's name is" 'grid-calc "_a = 2" isle.wp'
    refused 2 'write blur(LAYER, CELLS)' 'grid-calc "a = blur(height)" isle.wp'
    refused 2 'one number for all cells' 'grid-calc "a = blur(height, x)" isle.wp'
    refused 2 'from 0 to' 'grid-calc "a = blur(height, -1)" isle.wp'
    refused 2 'did you mean "beach"?' "grid-calc 'biome = \"bech\"' isle.wp"
    refused 2 'a quoted name must' "grid-calc 'height = \"high\"' isle.wp"
    refused 2 'other classes' 'grid-calc "biome = paint" isle.wp'
    refused 2 'different classes' 'grid-calc "a = biome == paint" isle.wp'
    refused 2 'a table has this name' 'grid-calc "trees = 1" isle.wp'
    refused 2 'each row of a table' 'grid-calc "a = trees.x" isle.wp'
    window 0 0 2 2 >tiles.wp
    refused 2 'is 3D' 'grid-calc "blocks = 0" tiles.wp'
    refused 2 'is 3D' 'grid-calc "a = blocks" tiles.wp'
    refused 2 'longer than 8192' "grid-calc 'a = $(printf '%09000d' 1)' isle.wp"
}
