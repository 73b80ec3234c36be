# When a stage dies, the disk fills or the reader leaves.
load helpers

WORLDS=('beta-world --size 4x4' civ-world maze-world 'orebound-world --preview')

# endless WORLD: the commands, a line each, of a pipeline that never runs out of seeds.
endless() {
    $1 --seeds - --print | sed '1d; s/ |$//'
}

# kill_midway N COMMAND...: runs the pipeline, and kills stage N once output is flowing.
kill_midway() {
    local victim=$1 pipeline='yes 5' stage=0 command
    shift
    for command; do
        ((++stage != victim)) || command="sh -c 'echo \$\$ >victim; exec \"\$@\"' sh $command"
        pipeline+=" | $command"
    done
    rm -f status
    # The shell's own report of the death is not the pipeline's, so it is dropped.
    sh -c "{ $pipeline | grid-sum; echo \$? >status; } 2>said" 2>/dev/null |
        { read -r _ && kill -KILL "$(cat victim)" && cat >/dev/null; }
}

@test "killing any stage of any pipeline gives one message and a failing status" {
    for world in "${WORLDS[@]}"; do
        mapfile -t commands < <(endless "$world")
        ((${#commands[@]} > 1))
        for ((victim = 1; victim <= ${#commands[@]}; victim++)); do
            kill_midway "$victim" "${commands[@]}"
            same "$(cat status)" 1
            sed -i '/^Killed/d' said
            same "$(wc -l <said) $(grep -c 'cut short; an earlier stage died' said)" '1 1'
        done
    done
}

@test "a full disk gives one message and a failing status" {
    for world in "${WORLDS[@]}"; do
        for sink in '' '| grid-render' '| grid-sum' '| grid-info'; do
            refused 1 'No space left on device' "$world --seed 1 $sink >/dev/full"
        done
    done
    refused 1 'No space left on device' 'civ-world --seed 1 | to-raw terrain >/dev/full'
    refused 1 'No space left on device' 'maze-world --seed 1 | to-tsv route >/dev/full'
    refused 1 'cannot write the output' 'civ-world --print >/dev/full'
}

@test "a file that reaches its size limit midway does not look whole" {
    refused 1 'File too large' 'ulimit -f 100; beta-world --seed 1 --size 4x4 >part.wp'
    refused 1 'cut short' 'grid-sum part.wp'
}

@test "a picture of a cut stream is not a whole PNG" {
    for world in "${WORLDS[@]}"; do
        $world --seed 1 | head -c -11 >cut.wp
        refused 1 'cut short' 'grid-render cut.wp >cut.png'
        run ! png_size cut.png
    done
}

@test "a reader that leaves early ends an endless pipeline quietly, even if SIGPIPE was ignored" {
    for world in "${WORLDS[@]}"; do
        for signals in : 'trap "" PIPE'; do
            timeout 60 sh -c "$signals; yes 5 2>/dev/null | $world --seeds - | head -c 9" >out 2>said
            same "$(cat out said)" worldpipe
        done
    done
}
