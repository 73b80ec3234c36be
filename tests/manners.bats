# What every program owes its user.
load helpers

programs() {
    local path
    for path in "$BUILD"/bin/*; do echo "${path##*/}"; done
}

# on_terminal COMMAND: runs it with a terminal for stdin, stdout and stderr.
on_terminal() {
    timeout 20 script -qec "$1" /dev/null </dev/null
}

@test "every program answers --help with an example, and --version" {
    for program in $(programs); do
        "$program" --help >help.txt
        grep -q '^usage: ' help.txt
        grep -qi '^example' help.txt
        [[ $("$program" --version) =~ \(worldpipe\)\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
    done
}

@test "every program refuses an unknown option in one line, with status 2" {
    for program in $(programs); do
        refused 2 '"--nonsense"' "$program --nonsense"
    done
}

@test "every program has a manual page that covers every option, and a line in the introduction" {
    for program in $(programs); do
        grep -q "^\.It Xr $program 1" "$ROOT/man/worldpipe.7" || echo "$program: not in worldpipe.7"
        [[ -f $ROOT/man/$program.1 ]] || { echo "$program: no page" && continue; }
        help=$("$program" --help | grep .)
        options=$(sed -nE '/^  --(help|version)/d; s/^  (--[a-z0-9-]+).*/\1/p' <<<"$help")
        for option in $options; do
            grep -qE "Fl ${option#-}( |$)" "$ROOT/man/$program.1" || echo "$program.1: no $option"
        done
    done >missing
    diff /dev/null missing
}

@test "every page that the manual refers to is ours and exists, or is a common tool" {
    local common='sh|cat|gzip|make|sha256sum|parallel|sbatch|bats|ssh|awk|sort|tar|gdal_translate|curl|sched'
    common+='|curl|sched'
    grep -ohE '\bXr [a-z0-9_-]+ [1357]' "$ROOT"/man/* | sort -u | while read -r _ name section; do
        [[ -f $ROOT/man/$name.$section || $name =~ ^($common)$ ]] || echo "$name($section)"
    done | diff /dev/null -
}

@test "every program that reads fails in one line on empty input and on junk" {
    seq 1 2000 | gzip >junk
    for program in $(programs); do
        usage=$("$program" --help | sed -n 1p | grep '^usage: ')
        [[ $usage == *'[OPTION]... [FILE]' ]] || continue
        for input in /dev/null junk; do
            run "$program" "$input"
            [[ $status == [12] && $(grep -ac "^${program/#noise-/noise }: " <<<"$output") == 1 ]] ||
                echo "$program $input: $status $output"
        done
    done >wrong
    diff /dev/null wrong
}

@test "an option's value may follow a space or =, and may be negative" {
    same "$(maze-grow --seed -7 | grid-info seed)" -7
    same "$(maze-grow --seed=-7 | grid-info seed)" -7
    same "$(maze-world --seed -7 | sha)" "$(maze-world --seed=-7 | sha)"
}

@test "bad usage names the option and what it takes" {
    refused 2 '--size takes WxD' 'maze-grow --size 9'
    refused 2 '--size takes WxD' 'maze-world --size 9'
    refused 2 '--size needs a value' 'maze-grow --size'
    refused 2 '--size needs a value' 'maze-world --size'
    refused 2 'unknown option "--siz"' 'maze-grow --siz 9x9'
    refused 2 'unexpected argument "extra"' 'civ-world extra'
    refused 2 '--until takes one of' 'civ-world --until erode'
    refused 2 'give --seed or --seeds' 'civ-world --seed 1 --seeds 1..2'
    refused 2 'a rising range' 'civ-world --seeds 9..1'
    refused 2 'missing TABLE' 'to-tsv'
    refused 2 'WORLDPIPE_THREADS' 'WORLDPIPE_THREADS=many civ-stamp'
    refused 2 'WORLDPIPE_SIMD' 'WORLDPIPE_SIMD=100 civ-stamp'
}

@test "a wrong family's stream is refused in one line" {
    refused 1 'civ-rain: takes a world of the civ family, not maze' 'maze-grow --seed 1 | civ-rain | civ-age'
    refused 1 'maze-route: takes a world of the maze family' 'civ-stamp --seed 1 | maze-route | grid-render'
    refused 1 'carve: takes a world of the beta family' 'civ-stamp --seed 1 | carve | populate'
    refused 1 'erode: no layer "height"' 'civ-stamp --seed 1 | erode | flood'
}

@test "with no seed, a first stage picks one, says it and records it" {
    for world in 'beta-world --size 1x1' civ-world maze-world 'orebound-world --preview'; do
        $world >world.wp 2>said
        seed=$(sed -n 's/.*picked --seed //p' said)
        same "$($world --seed "$seed" | sha)" "$(sha <world.wp)"
    done
}

@test "a world in a batch is the same as that world alone" {
    for world in 'beta-world --size 1x1' civ-world maze-world 'orebound-world --preview'; do
        same "$($world --seeds 4..6 | grid-info)" \
            "$(for seed in 4 5 6; do $world --seed $seed; done | grid-info)"
        same "$($world --seeds 4..6 | grid-sum)" \
            "$(for seed in 4 5 6; do $world --seed $seed | grid-sum; done)"
    done
}

@test "a seed list may have CRLF, a byte order mark, blank lines and stray spaces" {
    same "$(printf '\xef\xbb\xbf4\r\n\r\n 5 \r6' | civ-world --seeds - | sha)" \
        "$(civ-world --seeds 4..6 | sha)"
    refused 1 'UTF-16' 'printf "4\0\n\0" | civ-world --seeds -'
    refused 1 'seed list is empty' 'echo | civ-world --seeds -'
}

@test "--print gives a pipeline that makes the same bytes, and so does stopping at files" {
    for world in 'beta-world --size 2x1' civ-world maze-world 'orebound-world --preview'; do
        $world --seed 9 --print >pipeline.sh
        expected=$($world --seed 9 | sha)
        same "$(env PATH=/usr/bin:/bin sh pipeline.sh | sha)" "$expected"
        sed 's/ |$/ >next.wp \&\& mv next.wp last.wp \&\& <last.wp \\/' pipeline.sh >by-files.sh
        same "$(sh by-files.sh | sha)" "$expected"
    done
}

@test "odd seeds stay text in the stream, its provenance and --print" {
    # shellcheck disable=SC2016 # these must not be expanded
    for seed in "it's" 'a "b"  c' '$(touch hit)' '`touch hit`' '<&>' '--help' 'a +5' '100%' '*' \
        $'two\nlines\n' 'back\slash' 'été'; do
        for world in 'beta-world --size 1x1 --until noise' 'orebound-world --preview --until noise'; do
            $world --seed "$seed" >world.wp
            $world --seed "$seed" --print | sh | cmp - world.wp
        done
        grid-info seed world.wp >shown
        printf '%b' "$(cat shown)" | cmp - <(printf %s "$seed")
    done
    [[ ! -e hit ]]
}

@test "binary output is kept from a terminal, and no stage waits on one" {
    run -2 on_terminal 'civ-stamp --seed 1'
    [[ $output == *'grid-render'* ]]
    run -2 on_terminal 'civ-world --seed 1'
    [[ $output == *'grid-render'* ]]
    run -2 on_terminal 'civ-world --seed 1 | grid-render'
    [[ $output == *'not for a terminal'* ]]
    run -2 on_terminal 'civ-rain | grid-info'
    [[ $output == *'no stream to read'* && ${#lines[@]} == 1 ]]
}

@test "the front command runs, lists and locates the programs" {
    same "$(civ-world --seed 5 | worldpipe grid-info seed)" 5
    same "$(worldpipe list)" "$(cd "$(worldpipe path)" && ls)"
    refused 2 'no program "../bin/flow"' 'worldpipe ../bin/flow'
    refused 2 'no manual page' 'worldpipe help nonsense'
}

@test "bash completes programs, options and stages" {
    # shellcheck source=share/completion/worldpipe.bash
    source "$ROOT/share/completion/worldpipe.bash"
    complete_last() {
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _worldpipe_complete
        echo "${COMPREPLY[*]}"
    }
    same "$(complete_last worldpipe grid-su)" grid-sum
    same "$(complete_last worldpipe to-tsv --w)" --with
    same "$(complete_last civ-world --until civ-r)" 'civ-rain civ-rivers'
    same "$(complete_last civ-world --re)" --recipe
    same "$(complete_last civ-world --land '')" 'large normal small'
    same "$(complete_last orebound-world --set erode.ra)" erode.rain=
    same "$(complete_last orebound-world --set flow.descent = l)" lowest
    same "$(complete_last worldpipe noise beta --dimension s)" sky
}
