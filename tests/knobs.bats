# --describe, --set, and the way back from a world to its recipe.
load helpers

HEADER=$'name\tkind\tdefault\tlow\thigh\tchoices\thelp'
WORLDS=('beta-world --size 1x1' civ-world maze-world 'orebound-world --preview')

printed() {
    "$@" --print | sed 1d
}

# regrows SCRIPT ARGUMENT...: the recipe of that world gives the same bytes.
regrows() {
    "$@" >world.wp
    grid-info --recipe world.wp >world.recipe
    same "$("$1" --recipe world.recipe | sha)" "$(sha <world.wp)"
}

@test "every program describes the options of its help, in seven columns" {
    for path in "$BUILD"/bin/*; do
        "${path##*/}" --describe >table
        same "$(sed 1q table)" "$HEADER"
        same "$(awk -F '\t' '{ print NF }' table | sort -u)" 7
        [[ $path == *-world || $path == */worldpipe ]] ||
            diff <(sed 1d table | cut -f1) \
                <("${path##*/}" --help | sed -n '/^example/q; /--help,/d; s/^  --\([a-z0-9-]*\).*/\1/p')
    done
}

@test "a description gives each option's kind, default, limits and choices" {
    row() {
        "${@:2}" --describe | grep "^$1"$'\t' | cut -f2-6 | tr '\t' ' '
    }
    same "$(row complexity maze-grow)" 'number 0.7 0 1 '
    same "$(row branching maze-grow)" 'number  0 1 '
    same "$(row civ-stamp.size civ-world)" 'size 80x50 32 8192 '
    same "$(row civ-stamp.land civ-world)" 'level normal   small|normal|large'
    same "$(row noise.biomes beta-world)" 'flag no   '
}

@test "a script lists the knobs of all its stages, and each set to its default changes nothing" {
    for world in "${WORLDS[@]}"; do
        read -r script options <<<"$world"
        printed "$script" | sed 's/ |$//' | while read -r stage; do
            $stage --describe | sed "1d; s/^/${stage%% *}./"
        done | diff - <($script --describe | sed '1d; /^maze-braid/d; /^uplift/d; /^weather/d; /^waves/d')

        mapfile -t knobs < <($script --describe | awk -F '\t' '
            NR > 1 && $3 != "" && $1 !~ /braid|uplift|weather|waves|river-area/ { print "--set=" $1 "=" $3 }')
        ((${#knobs[@]} > 3))
        # shellcheck disable=SC2086 # the options are words
        same "$($script "${knobs[@]}" $options --seed 3 | sha)" "$($world --seed 3 | sha)"
    done
}

@test "--set is the stage's own option" {
    same "$(orebound-world --seed 3 --preview --set erode.rain=1 --set=Relief.Sea_Depth=9 --until erode | sha)" \
        "$(noise orebound --seed 3 --preview | relief --sea-depth 9 | benches | erode --rain 1 | sha)"
    same "$(printed beta-world --set noise.biomes=yes)" 'noise beta --biomes'
    same "$(printed beta-world --set noise.biomes)" 'noise beta --biomes'
    [[ $(printed maze-world --set maze-braid.braid-chance=1) == *'maze-braid --braid-chance 1 |'* ]]
}

@test "the later argument wins, and any argument wins over the recipe" {
    printf '%s\n' 'seeds = 1..2' 'preview = yes' 'relief.latitude = 0.1' >a.recipe
    same "$(printed orebound-world --set relief.latitude=0.2 --latitude 0.3 --recipe a.recipe \
        --set noise.preview=no --set noise.seed=4 --until relief)" \
        $'noise orebound --seed 4 |\nrelief --latitude 0.3'
    [[ $(printed orebound-world --latitude 0.3 --set relief.latitude=0.2) == *'--latitude 0.2 |'* ]]
}

@test "a wrong stage, key or value is refused with the nearest name, before a seed is picked" {
    refused 2 'no stage "errode"; did you mean "erode"?' 'orebound-world --set errode.rain=1'
    refused 2 'erode has no key "rian"; did you mean "rain"?' 'orebound-world --set erode.rian=1'
    refused 2 '--rain takes a number from' 'orebound-world --set erode.rain=-1'
    refused 2 '--rain needs a value' 'orebound-world --set erode.rain'
    refused 2 'did you mean "erode.rain"?' 'orebound-world --set rain=1'
    refused 2 'given as --set erode.rain=VALUE' 'orebound-world --rain 1'
    refused 2 'did you mean "wet"?' 'civ-world --climate wett | grid-render'
    refused 2 'did you mean "--climate"?' 'civ-world --climat wet'
    refused 2 'did you mean "--rain"?' 'erode --rian 1'
    refused 2 'takes yes or no' 'maze-world --set maze-build.roof=maybe'
    refused 2 'needs a --mask' 'maze-world --set from-png.layer=a'
    refused 2 'give --seeds a range' 'maze-world --mask a.png --seeds -'
}

# shellcheck disable=SC2016 # nothing here may be expanded
@test "a value stays text, through --set and through the recipe of its world" {
    for seed in "it's \"both\"" ' a # b ' '$(touch hit)' $'two\nlines\t' '\x41=b' '--set' $'é\302\240'; do
        regrows beta-world --size 1x1 --until noise --set "noise.seed=$seed"
        same "$(sha <world.wp)" "$(noise beta --size 1x1 --seed "$seed" | sha)"
    done
    [[ ! -e hit ]]
}

@test "grid-info --recipe regrows whatever a script grew" {
    for world in "${WORLDS[@]}"; do
        # shellcheck disable=SC2086 # a script and its options
        regrows $world
    done
    regrows beta-world --seed 1 --from -5,3 --to 20,9 --dimension nether --until carve
    regrows beta-world --seed a --at spawn --size 3x2 --biomes
    regrows beta-world --seed 1 --at -1,0 --size 2x1 --region 0,0
    regrows civ-world --seed 1 --rules dos --land-target 900 --rivers 2 --until civ-rivers
    regrows maze-world --seed -1 --preset dungeon --entrance north --distance
    regrows orebound-world --seed 1 --size 200x200 --recipe alpine --set flow.river-area=900
    regrows orebound-world --seed 1 --size 64x64 --until paint
}

@test "grid-info --recipe says why it cannot" {
    printf '\1\1\1\1' | from-raw --size 2x2 --type u8 | tee heights.wp | to-png >shape.png
    refused 1 'it began with from-raw' 'grid-info --recipe heights.wp'
    refused 1 'grown from a mask' 'maze-world --seed 1 --mask shape.png --inside solid | grid-info --recipe'
    refused 1 'went through grid-pick' 'civ-world --seed 1 | grid-pick --drop ids | grid-info --recipe'
    refused 1 'went through civ-age' 'civ-stamp --seed 1 | civ-age | grid-info --recipe'
    refused 1 'went through mine' "civ-world --seed 1 | sed 's/^step civ-poles/step mine/' | grid-info --recipe"
    refused 1 'several worlds' 'civ-world --seeds 1..2 | grid-info --recipe'
}

@test "grid-info gives several keys as a tab-separated line a world" {
    civ-world --seeds 1..3 >three
    same "$(grid-info seed draws three)" "$(paste <(seq 3) <(grid-info draws three))"
    same "$(grid-info rules seed <three | sed 1q)" $'article\t1'
    same "$(noise beta --seed =1+1 --size 1x1 | grid-info seed-text dimension)" $'\\x3d1+1\toverworld'
    refused 1 'no setting "nonsense"' 'grid-info seed nonsense three'
}

@test "plan serves a pipeline of the user's, and refuses one that is malformed" {
    same "$(plan 'civ-stamp --seed= | cat | civ-climate' -- --seed 7 --set civ-climate.temperature=2 | sha)" \
        "$(civ-stamp --seed 7 | civ-climate --temperature 2 | sha)"
    refused 2 'a stage is missing' "plan 'civ-stamp | | cat'"
    refused 2 'a stage is missing' "plan 'maze-preset ;'"
    refused 2 'a condition' "plan 'civ-stamp [when'"
    refused 1 'does not print a table' 'plan echo -- --set echo.a=1'
}

@test "--since carries on where --until stopped" {
    civ-world --seed 5 --age 2 >whole.wp
    civ-world --seed 5 --until civ-rain | civ-world --since civ-age --age 2 | same_bytes whole.wp
    refused 2 'leaves no stage' 'civ-world --since civ-age --until civ-rain'
    refused 2 '--since takes one of' 'civ-world --since erode'
}

@test "--outline gives the pipeline that plan takes" {
    same "$(plan "$(maze-world --outline)" -- --seed 3 --preset frost | sha)" \
        "$(maze-world --seed 3 --preset frost | sha)"
}
