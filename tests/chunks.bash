# Hand-made streams of blocks, for the suites of saves, schematics, queries and Beta's views.

# volume WxDxH EXPRESSION [X Z]: the bytes of a volume, by an awk expression in x, y and z.
volume() {
    LC_ALL=C awk -v size="$1" -v west="${3:-0}" -v north="${4:-0}" 'BEGIN {
        split(size, side, "x")
        for (x = west; x < west + side[1]; x++)
            for (z = north; z < north + side[2]; z++)
                for (y = 0; y < side[3]; y++)
                    printf "%c", ('"$2"') + 0
    }'
}

# chunks BLOCK [DATA]: a lit Beta world of the chunks -1,0 and 0,0, by expressions in x, y and z.
chunks() {
    local west layer
    printf '%s\n' 'worldpipe 1' world 'set family beta' 'set seed 7' 'set spawn 3,64,5' \
        'window -16,0 32x16'
    for west in -16 0; do
        echo "tile $west,0 16x16"
        for layer in "blocks $1" "data ${2:-0}" 'skylight y % 16' 'blocklight z'; do
            echo "grid ${layer%% *} u8 16x16x128 +32768"
            volume 16x16x128 "${layer#* }" "$west"
        done
        echo 'end tile'
    done
    printf '%s\n' 'end world' 'end stream'
}

# chest ID:DAMAGE...: a world whose one chest, at 3,9,5, has a stack of two in each slot in turn.
chest() {
    local stack slot=0
    chunks 'x == 3 && y == 9 && z == 5 ? 54 : 0' | head -c -30 | sed '/^window/i table chests 0 x:u8 +0'
    echo "table chests $# x:i32 y:i32 z:i32 slot:u8 item:i16 count:u8 damage:i16 +$((18 * $#))"
    for stack; do
        printf '%b' "$(printf '\\x%02x' 3 0 0 0 9 0 0 0 5 0 0 0 "$slot" \
            $((${stack%:*} % 256)) $((${stack%:*} / 256)) 2 "${stack#*:}" 0)"
        slot=$((slot + 1))
    done
    printf '%s\n' 'end tile' 'end world' 'end stream'
}

# building WxDxH STATE,... EXPRESSION: a world in one piece, whose classes are block states.
building() {
    printf '%s\n' 'worldpipe 1' world "about blocks classes=$2" \
        "grid blocks u8 $1 +$((${1//x/*}))"
    volume "$1" "$3"
    printf '%s\n' 'end world' 'end stream'
}

# files FOLDER: the name and hash of every file in it, hidden ones too.
files() {
    (cd "$1" && find . -type f -exec sha256sum {} + | sort -k2)
}

# rows TABLE: its rows on one line, with commas between fields.
rows() {
    to-tsv "$1" | tail -n +2 | tr '\t' , | xargs
}

# poke FILE OFFSET TEXT: overwrites bytes, given as for printf %b.
poke() {
    printf '%b' "$3" | dd of="$1" bs=1 seek="$2" conv=notrunc 2>/dev/null
}
