# Inputs and outputs that do not block, that are one file, or that change.
load helpers

# slowly FILE: its bytes, with a pause before each half.
slowly() {
    local half=$(($(wc -c <"$1") / 2))
    sleep 0.1 && head -c $half "$1" && sleep 0.1 && tail -c +$((half + 1)) "$1"
}

# nonblocking COMMAND: runs it with stdin and stdout made non-blocking, which dd leaves them.
nonblocking() {
    dd iflag=nonblock oflag=nonblock count=0 status=none && sh -c "$1"
}

# waits FILE COMMAND: with a slow writer and a late reader, its output is as ever.
waits() {
    sh -c "$2" <"$1" >expected
    slowly "$1" | nonblocking "$2" | { sleep 0.3 && cat; } | same_bytes expected
}

noisy() {
    noise orebound --seed 1 --size 700x700
}

@test "a stream waits for pipes that do not block" {
    noisy >in.wp
    waits in.wp benches
}

@test "so do other formats, text and seed lists" {
    noisy >in.wp
    to-raw height in.wp >in.raw
    seq 1 400 >seeds
    maze-world --seed 1 --size 400x400 --until maze-route >maze.wp
    waits in.raw 'from-raw --size 700x700'
    waits in.wp to-asc
    waits maze.wp to-svg
    waits seeds 'civ-stamp --seeds -'
}

@test "a message waits for room" {
    local fill_pipe='dd if=/dev/zero oflag=nonblock bs=4096 2>/dev/null'
    sh -c "$fill_pipe; ! flood absent.wp 2>&1 >/dev/null" | { sleep 0.3 && tr -d '\0'; } >said
    grep -q 'cannot open absent.wp' said
}

@test "a program refuses to write to a file that it reads, and adds nothing" {
    civ-world --seed 1 >civ.wp
    to-raw terrain civ.wp >civ.raw
    echo 1 >seeds
    before=$(cat civ.wp civ.raw seeds | sha)
    refused 1 'civ.wp is also the output' 'civ-age civ.wp >>civ.wp'
    refused 1 'civ.wp is also the output' 'grid-sum civ.wp >>civ.wp'
    refused 1 'civ.wp is also the output' 'grid-join civ.wp civ.wp >>civ.wp'
    refused 1 'civ.raw is also the output' 'from-raw --size 80x50 --type u8 civ.raw >>civ.raw'
    refused 1 'the input is also the output' 'civ-age <civ.wp >>civ.wp'
    refused 1 'the input is also the output' 'civ-stamp --seeds - <seeds >>seeds'
    same "$(cat civ.wp civ.raw seeds | sha)" "$before"
    refused 1 'the shell has emptied it' 'civ-age civ.wp >civ.wp'
}

@test "a pipeline appended to its own input adds one copy" {
    noisy >in.wp
    benches in.wp | flood | cat in.wp - >expected
    sh -c 'ulimit -f 100000; benches in.wp | flood >>in.wp'
    same_bytes expected <in.wp
}

@test "bytes that were sent do not change when their file does" {
    {
        printf 'worldpipe 1\nworld\ngrid height f32 1x1 +4\n\0\0\0\0grid big u8 1000x1000 +1000000\n'
        printf '%1000000s%s\n' '' $'end world\nend stream'
    } >in.wp
    flood in.wp >expected
    # All but the last 30000 bytes are read, so that the stage can end with those in the pipe.
    {
        flood in.wp || true
        head -c 1000000 /dev/zero 1<>in.wp
        : >overwritten
    } | {
        head -c $(($(wc -c <expected) - 30000))
        until [[ -e overwritten ]]; do sleep 0.01; done
        cat
    } | same_bytes expected
}
