#!/usr/bin/env bats
# Recipes: the options of every stage of a pipeline, in one file.

load helpers

printed() {
    orebound-world --print --recipe "$@" | sed 1d
}

# rejected TEXT LINE...: a recipe of these lines is refused with that text.
rejected() {
    printf '%s\n' "${@:2}" >bad.recipe
    refused 1 "$1" 'orebound-world --recipe bad.recipe'
}

@test "a recipe gives the same island as the options that it stands for" {
    printf '%s\n' 'seed = 3' 'size = 120x90' '[relief]' 'land = 0.6' '[erode]' 'rain = 1' >my.recipe
    same "$(orebound-world --recipe my.recipe --until erode | sha)" \
        "$(noise orebound --seed 3 --size 120x90 | relief --land 0.6 | benches | erode --rain 1 | sha)"
}

@test "a recipe can set every option of every stage" {
    orebound-world --seed 1 --size 200x200 --waterfalls >island.wp
    grid-info island.wp | awk '$1 == "step" {
        print "[" $2 "]"
        for (i = 3; i <= NF; i++)
            if ($i ~ /^--/) print substr($i, 3), "=", i == NF || $(i + 1) ~ /^--/ ? "yes" : $(i + 1)
    }' >all.recipe
    (($(wc -l <all.recipe) > 150))
    same "$(orebound-world --recipe all.recipe | sha)" "$(sha <island.wp)"
}

@test "a recipe means the same however it is typed" {
    printf '%s\n' '[erode]' 'bed-depth = 2' '[rivers]' 'waterfalls = yes' >plain
    printf '\357\273\277; mine\r\n\r\n  [ ERODE ] # wear\r\nBed_Depth:\t"2"\r\nrivers.waterfalls On ; yes' >typed
    [[ $(printed plain) == *'erode --bed-depth 2 |'*'rivers --waterfalls |'* ]]
    same "$(printed typed)" "$(printed plain)"
}

@test "the command line wins over a recipe" {
    printf '%s\n' 'seed = 3' 'size = 64x64' 'preview = no' >my.recipe
    orebound-world --recipe my.recipe --seeds 8..9 --size 32x20 --until relief >batch.wp
    same "$(grid-info seed batch.wp | xargs)" '8 9'
    same "$(to-raw height batch.wp | wc -c)" $((2 * 32 * 20 * 4))
}

@test "a recipe's preview leaves out the survey" {
    echo 'preview = yes' >my.recipe
    [[ $(printed my.recipe) == *' --preview |'*paint ]]
}

# shellcheck disable=SC2016 # nothing here may be expanded
@test "a recipe's text stays text" {
    local seed='-a $(touch run) `touch run` \ * it'\''s #1'
    printf 'seed = "%s"\nsize = 16x16\n' "$seed" >'my $recipe'
    orebound-world --recipe 'my $recipe' --until noise >island.wp
    same "$(sha <island.wp)" "$(noise orebound --seed "$seed" --size 16x16 | sha)"
    [[ ! -e run ]]
}

@test "each fault is named with its line" {
    rejected 'bad.recipe:3: erode has no key "rian"' '[erode]' '' 'rian = 1'
    rejected 'bad.recipe:1: noise has no key "rain"' 'rain = 1'
    rejected 'bad.recipe:2: erode has no key "help"' '[erode]' 'help = yes'
    rejected 'bad.recipe:2: --rain takes a number' '[erode]' 'rain = 0,5'
    rejected 'bad.recipe:1: there is no stage "rm"' '[rm]'
    rejected 'bad.recipe:1: waterfalls takes yes or no' 'rivers.waterfalls = maybe'
    rejected 'bad.recipe:2: erode'\''s "rain" is already set on line 1' 'erode.rain 1' 'erode.RAIN 2'
    rejected 'bad.recipe:1: "seed" has no value' 'seed = # none'
    rejected 'bad.recipe:1: a value that starts with a quote' 'seed = "a'
    rejected 'bad.recipe:1: expected a key and a value' '= 1'
    rejected 'bad.recipe:1: a heading is' '[erode'
    refused 1 'no file or stock recipe is called "alpen"' 'orebound-world --recipe alpen'
}

@test "the stock recipes are all in the help, and give their goldens" {
    for path in "$ROOT"/share/recipes/*.recipe; do
        name=$(basename "$path" .recipe)
        [[ $(orebound-world --help) == *" $name"* ]]
        orebound-world --seed 1 --preview --recipe "$name" | grid-sum | golden "island/recipe-$name"
    done
}

@test "spaces pasted from a page are blanks, and other look-alikes are named" {
    printf '[relief]\nland = 0.6\n' >plain
    printf '\302\240\n[relief]\342\200\213\n\302\240land\302\240=\342\200\257 0.6\302\240# more\n' >pasted
    same "$(printed pasted)" "$(printed plain)"
    rejected 'not plain ASCII' $'relief.sea-level = \342\210\2221'
    same "$(printf '\302\2404\302\240\n' | civ-world --seeds - | grid-info seed)" 4
}

@test "every script takes a recipe, whose loose keys are the script's own options" {
    printf '%s\n' 'seed = 5' 'age = 2' '[civ-rivers]' 'rivers = 1' >civ.recipe
    civ-world --recipe civ.recipe | cmp - <(civ-world --seed 5 --age 2 --rivers 1)
    printf '%s\n' 'seed = 5' 'size = 1x2' 'biomes = yes' >beta.recipe
    same "$(beta-world --recipe - <beta.recipe | sha)" "$(noise beta --seed 5 --size 1x2 --biomes | sha)"
    printf '%s\n' 'seed = 5' 'preset = dungeon' 'until = maze-braid' >maze.recipe
    same "$(maze-world --recipe maze.recipe | sha)" \
        "$(maze-world --seed 5 --preset dungeon --until maze-braid | sha)"
    refused 1 'the recipe on standard input is empty' 'civ-world --recipe -'
    refused 1 'did you mean "alpine"' 'orebound-world --recipe alpen'
}

@test "a recipe finds its files in its own folder" {
    mkdir level
    printf '\0\377\377\377\377\377' | from-raw --size 3x2 --type u8 | to-png >level/shape.png
    printf '%s\n' 'seed = 5' 'mask = shape.png' 'inside = high' 'size = 6x4' >level/a.recipe
    same "$(maze-world --recipe level/a.recipe | sha)" \
        "$(maze-world --seed 5 --mask level/shape.png --inside high --size 6x4 | sha)"
}

@test "a preset yields to what is set beside it, and one on the command line beats the recipe" {
    printf '%s\n' 'preset = dungeon' 'wall-height = 9' >a.recipe
    [[ $(maze-world --recipe a.recipe --print) == *'--wall-height 9'*'--roof'* ]]
    [[ $(maze-world --recipe a.recipe --preset hedge --print) == *'--wall-height 3'* ]]
    same "$(maze-world --preset hedge --set maze-grow.complexity=0.2 --print)" \
        "$(maze-world --preset hedge --complexity 0.2 --print)"
}

@test "orebound-recipe lists a recipe without judging its keys" {
    printf '%s\n' 'Seed = "a b"' '' '[Erode]' 'rian: 1' >a.recipe
    same "$(orebound-recipe a.recipe)" $'1\tnoise\tseed\ta b\n4\terode\trian\t1'
    echo '[rm]' >>a.recipe
    refused 1 'a.recipe:5: there is no stage "rm"' 'orebound-recipe a.recipe'
}
