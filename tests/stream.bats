# The stream itself, through hand-written streams. flood stands for any filter.
load helpers

# world RECORDS: a stream of one world with a 2x2 heightmap, then the records, as printf reads them.
world() {
    printf 'worldpipe 1\nworld\ngrid height f32 2x2 +16\n'
    head -c 16 /dev/zero
    printf '%bend world\nend stream\n' "${1-}"
}

# tiles X...: a window of three 1x1 tiles, with tiles at these places.
tiles() {
    local records='window 0,0 3x1\n' x
    for x; do records+="tile $x,0 1x1\\ngrid mark u8 1x1 +1\\n${x}end tile\\n"; done
    world "$records"
}

@test "a filter passes on layers, tables, settings, keys and records that it does not know" {
    local extras='set mood good\nabout mine shade=blue\ngrid mine u8 2x1 +2\nhi'
    extras+='table pets 1 legs:u8 +1\n4novelty from the future +3\nx\nz'
    printf %b "$extras" >extras
    world "$extras" | flood | flow >out.wp
    [[ $(tr -d '\0' <out.wp) == *"$(cat extras)"* ]]
}

@test "a large layer passes whole between any mix of pipes and files" {
    seq 1 999999 | head -c 3000000 >payload || true
    { world | head -c -21 && echo 'grid big u8 3000x1000 +3000000' && cat payload; } >in.wp
    printf 'end world\nend stream\n' >>in.wp
    flood in.wp >files.wp
    flood in.wp >>appended.wp
    # shellcheck disable=SC2002 # the pipe is the point
    cat in.wp | flood | cat >pipes.wp
    cmp files.wp pipes.wp
    cmp files.wp appended.wp
    to-raw big pipes.wp | cmp - payload
}

@test "pages lent to a pipe keep their bytes, however long its reader takes" {
    for world in 'beta-world --seed 1 --size 20x20 --until density' 'civ-world --seeds 1..900'; do
        $world >file.wp
        $world | { head -c 6000000 && sleep 0.2 && cat; } | same_bytes file.wp
    done
}

@test "cat of two streams is a stream, and a filter makes one batch of it" {
    { world 'set n 1\n' && world 'set n 2\n'; } | flood >out.wp
    same "$(grid-info n out.wp)" $'1\n2'
    same "$(grep -ac 'end stream' out.wp)" 1
}

@test "a later setting replaces an earlier one" {
    same "$(world 'set n 1\nset n two words\n' | grid-info n)" 'two words'
}

@test "running a stage again replaces what it made" {
    same "$(world | flood | flood | grid-sum)" "$(world | flood | grid-sum)"
}

@test "each stage records its effective options, and no path or thread count" {
    world >"in.wp"
    WORLDPIPE_THREADS=3 flood in.wp | cmp - <(WORLDPIPE_THREADS=1 flood <in.wp)
    flood in.wp | grid-info | has '^step  *flood --'
}

@test "a stream cut at any byte fails the last stage with one line" {
    tiles 0 1 2 >whole.wp
    for ((length = 0; length < $(wc -c <whole.wp); length++)); do
        refused 1 'flood: the input is ' "head -c $length whole.wp | flood | flow | grid-sum"
    done
}

@test "a stream cut inside a large layer gives one line, from the first stage to notice" {
    head -c 4000000 /dev/zero | from-raw --size 1000x1000 --type f32 >whole.wp
    refused 1 'flood: the input is cut short' 'head -c 3000000 whole.wp | flood | flow | grid-sum'
}

@test "a cut stream is not made whole by the stream after it" {
    world >whole.wp
    refused 1 'cut short' '{ head -c -11 whole.wp; cat whole.wp; } | grid-sum'
}

@test "a failing stage's status reaches the end of the pipeline, and it alone speaks" {
    world >in.wp
    refused 2 'flood: unknown option "--nonsense"' 'flood --nonsense in.wp | flow | flow | grid-sum'
    refused 1 'flow: no layer "filled"; run flood first' 'flow in.wp | flood | grid-render'
}

@test "the saved output of a failed pipeline is refused aloud" {
    world >in.wp
    run ! sh -c 'flow in.wp >direct.wp'
    sh -c 'flow in.wp | cat >piped.wp' 2>/dev/null
    refused 1 'an earlier stage died' 'cat direct.wp | grid-sum'
    refused 1 'a pipeline that failed' 'grid-sum piped.wp'
}

@test "what is no stream, or a newer one, is named as such" {
    world >in.wp
    refused 1 'not a worldpipe stream' 'gzip <in.wp | grid-info'
    refused 1 'version "2"' 'sed 1s/1/2/ in.wp | grid-info'
    refused 1 'CRLF' 'sed "s/$/\r/" in.wp | grid-info'
    refused 1 'other bytes follow' '{ cat in.wp; echo more; } | grid-info'
    refused 1 'cannot open absent.wp' 'grid-info absent.wp'
    refused 1 'Is a directory' 'grid-info .'
}

@test "tiles pass through a filter that has no use for them" {
    same "$(tiles 0 1 2 | flood | to-raw mark)" 012
}

@test "a missing, repeated or misplaced tile is refused" {
    for order in '0 2' '0 1' '0 1 1 2' '1 0 2' '0 1 2 3'; do
        # shellcheck disable=SC2086 # a list of places
        tiles $order >in.wp
        refused 1 'missing' 'grid-sum in.wp'
    done
}

@test "halo tiles travel through filters, and exports leave them out" {
    local mark='grid mark u8 1x1 +1\n'
    world "window 0,0 1x1\ntile -1,0 1x1 halo\n${mark}hend tile\ntile 0,0 1x1\n${mark}wend tile\n" |
        flood >out.wp
    same "$(to-raw mark out.wp)" w
    grid-info out.wp | has 'in 1 tiles, with 1 of halo'
}

@test "malformed records are refused, quoting the line" {
    while IFS='|' read -r record problem; do
        world "$record" >in.wp
        refused 1 "$problem" 'grid-sum in.wp'
    done <<'END'
grid a u8 2x2 +3\nabc|a length that does not fit the shape in "grid a u8 2x2 +3"
grid a u9 1x1 +1\na|an unknown type
grid a u8 0x1 +0\n|a bad shape
grid 9a u8 1x1 +1\na|a bad name
grid height u8 1x1 +1\na|a second layer
table t 2 a:u8 +1\na|does not fit the rows
table t 0 +0\n|no columns
table t 0 a:u8 +0\ntable t 0 b:u8 +0\n|different columns
set a 100%\n|a bad % escape
set a %00\n|a bad % escape
set a b +1\nc|a payload where none belongs
about a cell=-1\n|a bad value
tile 0,0 1x1\n|out of place
window 0,0 1x1\ntile 0,0 1x1 halo\n|inside the window
window 0,0 1x1\ntile 0,0 2x1\n|does not fit its row
END
}

@test "input past the stated limits is refused at once" {
    local many
    many=$(printf 'set k%d v\\n' {1..1025})
    while IFS='|' read -r record problem; do
        world "$record" >in.wp
        refused 1 "$problem" "$(with_little_memory) timeout 10 grid-sum in.wp"
    done <<END
grid a u8 1048577x1 +1048577\\n|the limits are
grid a u8 1048576x1024 +1073741824\\n|the limits are
grid a u8 1x1 +4294967297\\n|limit of 4 GiB
table t 134217729 a:u8 +134217729\\n|past the limit
table t 0$(printf ' c%d:u8' {1..65}) +0\\n|too many
$many|at most 1024 settings
END
    refused 1 'longer than 131072' '{ echo worldpipe 1; tr "\0" a </dev/zero; } | timeout 10 grid-sum'
}

@test "to-tsv writes classes by name, exact floats, and odd text escaped" {
    world 'set seed a%09b\ntable t 1 kind:u8:x,tab%09bed size:f32 n:i8 +6\n\x01\xcd\xcc\xcc\x3d\xff' >in.wp
    same "$(to-tsv t --with seed in.wp)" $'seed\tkind\tsize\tn\na\\tb\ttab\\tbed\t0.1\t-1'
    refused 1 'no table "u"' 'to-tsv u in.wp'
}

@test "no text in a table is a formula to a spreadsheet, and numbers stay numbers" {
    local text written
    while IFS='|' read -r text written; do
        world "set note $text\ntable t 1 kind:u8:${text//,/%2C} +1\n\0" >in.wp
        same "$(to-tsv t --with note in.wp | tail -n 1)" "$written"$'\t'"$written"
    done <<'END'
=1+1|\x3d1+1
%2BA1*2|\x2bA1*2
-1-1|\x2d1-1
-nan(A1)|\x2dnan(A1)
@SUM(A1)|\x40SUM(A1)
"=1+1"|\x22=1+1"
%20=1+1|\x20=1+1
%09=1+1|\t=1+1
a=b|a=b
-|-
-7|-7
%2B1.5e-07|+1.5e-07
-3,64,-5..-1,70,9|-3,64,-5..-1,70,9
END
}

@test "nor is any in an engine's tables" {
    world 'table t 1 x:u8 z:u8 kind:u8:=1+1 n:i8 +4\n\0\0\0\xff' | to-engine --engine unity out
    same "$(tail -n 1 out/t.csv | cut -d, -f5-)" "'=1+1,-1"
}

@test "grid-sum tells apart layers that differ in one sample, and ignores settings" {
    same "$(world 'set a b\n' | grid-sum)" "$(world | grid-sum)"
    [[ $(world 'grid a u8 2x1 +2\nab' | grid-sum) != "$(world 'grid a u8 2x1 +2\nba' | grid-sum)" ]]
}
