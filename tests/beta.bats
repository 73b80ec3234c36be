# The Beta pipeline: its windows, its halo, blocks from elsewhere, and streams that are wrong.
load helpers
load chunks

# tiles: the places of a stream's tiles, in chunks, with "h" after those of the halo.
tiles() {
    grep -aoE '^tile -?[0-9]+,-?[0-9]+ 16x16( halo)?$' |
        awk '{ split($2, at, ","); print at[1] / 16 "," at[2] / 16 ($4 ? "h" : "") }' | xargs
}

# by_hand LINE...: a Beta world of these lines. "blocks" stands for a chunk of stone 70 deep.
by_hand() {
    local line
    [[ -f stone ]] || volume 16x16x128 'y < 70' >stone
    for line in 'worldpipe 1' world 'set family beta' 'set seed 7' "$@" 'end world' 'end stream'; do
        case $line in
        blocks) echo 'grid blocks u8 16x16x128 +32768' && cat stone ;;
        fill*) head -c "$(cut -d' ' -f2 <<<"$line")" /dev/zero | tr '\0' "${line##* }" ;;
        *) echo "$line" ;;
        esac
    done
}

# one_chunk LINE...: a world of chunk 0,0, whose tile holds these lines.
one_chunk() {
    by_hand 'window 0,0 16x16' 'tile 0,0 16x16' "$@" 'end tile'
}

@test "every stage gives its golden fingerprints, in every dimension" {
    for dimension in overworld nether sky; do
        for stage in noise density surface carve populate light; do
            echo "$stage"
            beta-world --seed gargamel --dimension $dimension --at -3,2 --size 7x6 --until $stage | grid-sum
        done | golden beta/$dimension
    done
}

@test "the bytes depend on neither threads nor vector instructions" {
    same_on_every_path 'beta-world --seed 404 --at -1,-1 --size 3x2'
    same_on_every_path 'beta-world --seed 404 --at 784424,0 --size 4x3 --margin 0'
    same_on_every_path 'beta-world --seed 1 --dimension nether --size 4x3 --margin 0'
    same_on_every_path 'beta-world --seed 1772835215 --dimension sky --at -13,17 --size 4x3 --margin 0'
}

@test "four windows grown apart join to the same world as one, light and all" {
    for dimension in overworld nether sky; do
        grow() { beta-world --seed 1772835215 --dimension $dimension --at "$1" --size "$2"; }
        grow -13,17 2x3 >a.wp
        grow -11,17 3x3 >b.wp
        grow -13,20 2x1 >c.wp
        grow -11,20 3x1 >d.wp
        same "$(grid-join a.wp b.wp c.wp d.wp | grid-sum)" "$(grow -13,17 5x4 | grid-sum)"
    done
}

@test "a row too wide to be lit at once has the light of its narrow parts" {
    grow() { beta-world --seed 404 --dimension nether --at "$1" --size "$2"; }
    grow 0,0 70x3 >west.wp
    grow 70,0 70x3 >east.wp
    same "$(grow 0,0 140x3 | grid-sum)" "$(grid-join west.wp east.wp | grid-sum)"
}

@test "a window in blocks is the chunks that hold its corners, in either order" {
    same "$(beta-world --seed 1 --from -17,15 --to 0,16 --biomes | tiles)" '-2,0 -1,0 0,0 -2,1 -1,1 0,1'
    same "$(beta-world --seed 1 --from 0,15 --to -17,16 | grid-sum)" \
        "$(beta-world --seed 1 --at -2,0 --size 3x2 | grid-sum)"
}

@test "a window at the spawn follows each seed's spawn" {
    same "$(printf '404\n0\n' | beta-world --seeds - --at spawn --size 1x1 --biomes | tiles)" '-2,1 23,6'
    same "$(beta-world --seed 404 --at spawn --size 3x2 --biomes | tiles)" '-3,1 -2,1 -1,1 -3,2 -2,2 -1,2'
}

@test "a biome map has the same biomes, and nothing else" {
    same "$(beta-world --seed 404 --size 9x9 --biomes | grid-sum)" \
        "$(beta-world --seed 404 --size 9x9 --until density | grid-pick --keep biome | grid-sum)"
}

@test "the halo is what population and light need, and --margin trims it" {
    read -ra all <<<"$(beta-world --seed 1 --size 1x1 --until noise | tiles)"
    same "${#all[@]} ${all[0]} ${all[-1]}" '60 -4,-2h 5,3h'
    same "$(beta-world --seed 1 --size 1x1 --margin 1 --until noise | tiles)" \
        '-1,-1h 0,-1h 1,-1h -1,0h 0,0 1,0h -1,1h 0,1h 1,1h'
}

@test "with no halo, the last row and column are left for the game to populate" {
    same "$(beta-world --seed 1 --at -1,0 --size 3x3 --margin 0 | to-raw populated | od -An -tu1 | xargs)" \
        '1 1 0 1 1 0 0 0 0'
}

@test "jobs for each region save the same files as one run, rim included" {
    for window in '--at 29,-2 --size 5x4' '--at 31,30 --size 1x3 --dimension nether' '--at 1,28 --size 2x4 --margin 2'; do
        rm -rf one jobs
        # shellcheck disable=SC2086 # several options
        grow() { beta-world --seed 404 $window "$@"; }
        grow | to-mcr one
        for region in {0,1},{-1,0,1}; do
            if grow --region "$region" >job.wp 2>said; then
                to-mcr jobs <job.wp
            else
                grep -q 'has none of the window' said
            fi
        done
        same "$(files jobs | grep mcr)" "$(files one | grep mcr)"
    done
}

@test "a region of a world too wide for one run costs no more than any other" {
    same "$(beta-world --seed 5 --at -90000,-90000 --size 180000x180000 --region 3,-2 --until carve | grid-sum)" \
        "$(beta-world --seed 5 --at 96,-64 --size 32x32 --until carve | grid-sum)"
}

@test "the stages need only blocks and a seed" {
    beta-world --seed -1 --at -351,367 --size 4x4 --until density >bare.wp
    finish() { surface | carve | populate | light | grid-sum | grep -v biome; }
    same "$(grid-pick --keep blocks bare.wp | finish)" "$(finish <bare.wp)"
    same "$(grid-pick --keep blocks,biome bare.wp | finish)" "$(finish <bare.wp)"
}

@test "a biome given by hand brings its own weather" {
    for biome in 7 10; do
        lines=()
        for at in 0,0 16,0 0,16 16,16; do
            lines+=("tile $at 16x16" blocks 'grid biome u8 16x16 +256' "fill 256 \\$(printf %o $biome)" 'end tile')
        done
        by_hand 'window 0,0 32x32' "${lines[@]}" | surface | populate | to-raw blocks | tr -dc N | wc -c
    done >snow # block 78
    same "$(sed -n 1p snow)" 0
    (($(sed -n 2p snow) > 150))
}

@test "a population that has run is not run again, and light can be redone" {
    beta-world --seed 3257840388504953787 --at -283,229 --size 3x3 >world.wp
    [[ $(rows dungeons <world.wp) ]]
    same "$(populate world.wp | light | grid-sum | sort)" "$(grid-sum world.wp | sort)"
}

@test "populating a join warns of a seam that one part has had populated, and of no other" {
    grow() { beta-world --seed 404 --size 4x4 "$@"; }
    grow --margin 0 >bare.wp
    grow >whole.wp
    grow --at 4,0 >east.wp
    grid-join bare.wp east.wp | populate 2>said >both.wp
    grep -q 'chunk 3,0 .* two sets of trees' said
    grid-join whole.wp east.wp | populate 2>said >both.wp
    [[ -s both.wp && ! -s said ]]
}

@test "missing chunks stay missing, and stop the populations that need them" {
    lines=()
    for at in {0,16,32},0 {0,16,32},16; do
        lines+=("tile $at 16x16")
        [[ $at == 32,0 ]] || lines+=(blocks)
        lines+=('end tile')
    done
    by_hand 'window 0,0 48x32' "${lines[@]}" | surface | carve | populate | light >world.wp
    same "$(grep -ac 'grid skylight' world.wp)" 5
    same "$(to-raw populated world.wp | od -An -tu1 | xargs)" '1 0 0 0 0 0'
}

@test "a world of random bytes goes through every stage, on a small stack" {
    seq 1 200000 | gzip -1 >bytes
    {
        printf '%s\n' 'worldpipe 1' world 'set family beta' 'set seed x' 'window 0,0 48x48'
        for n in {0..8}; do
            printf 'tile %d,%d 16x16\n' $((n % 3 * 16)) $(((n - n % 3) * 16 / 3))
            for layer in blocks data; do
                echo "grid $layer u8 16x16x128 +32768"
                dd if=bytes bs=32768 skip="$n" count=1 2>/dev/null | LC_ALL=C tr '\200-\377' '[\0*40][\1*40][\11*20][\13*8][\14*]'
            done
            echo 'end tile'
        done
        printf '%s\n' 'end world' 'end stream'
    } >junk.wp
    (ulimit -s 1024 && surface junk.wp | carve | populate | light >world.wp)
    same "$(to-raw populated world.wp | od -An -tu1 | xargs)" '1 1 0 1 1 0 0 0 0'
}

@test "a window that cannot be is bad usage" {
    refused 2 '--at takes "spawn" or a chunk' 'beta-world --seed 1 --at home'
    refused 2 '--at takes "spawn" or a chunk' 'beta-world --seed 1 --at 2000000,0'
    refused 2 'passes the edge' 'beta-world --seed 1 --at 0,1999999 --size 1x2'
    refused 2 'at most 8192 chunks wide' 'beta-world --seed 1 --size 8193x1'
    refused 2 '--from and --to are opposite corners; give both' 'beta-world --seed 1 --from 0,0'
    refused 2 'not both' 'beta-world --seed 1 --from 0,0 --to 9,9 --size 2x2'
    refused 2 'lies in regions -1,0 to 0,0' 'beta-world --seed 1 --at -1,0 --region 1,0'
    refused 2 '--dimension' 'beta-world --seed 1 --dimension end'
}

@test "a stage out of its turn says which to run first" {
    for stage in surface carve populate light; do
        refused 1 "$stage: no layer \"blocks\"; run density first" "noise beta --seed 1 --size 1x1 | $stage"
    done
    refused 1 'no layer "lattice"; run noise beta first' 'beta-world --seed 1 --size 1x1 --until density | density'
}

@test "layers of the wrong size or with impossible values are refused" {
    one_chunk 'grid blocks u8 16x16x64 +16384' 'fill 16384 \0' >short.wp
    one_chunk blocks 'grid biome u8 16x16 +256' 'fill 256 \15' >biome.wp
    one_chunk blocks 'grid temperature f64 16x16 +2048' 'fill 2048 \377' >weather.wp
    one_chunk 'grid lattice f64 5x5x17 +3400' 'fill 3400 \377' >lattice.wp
    one_chunk blocks 'grid data u8 1x1 +1' 'fill 1 \0' >data.wp
    for stage in surface carve populate light; do refused 1 '16x16x128' "$stage short.wp"; done
    for stage in surface populate; do
        refused 1 '"biome"' "$stage biome.wp"
        refused 1 '"temperature" must be from 0 to 1' "$stage weather.wp"
    done
    refused 1 '"lattice" has a missing or endless value' 'density lattice.wp'
    refused 1 '"data"' 'populate data.wp'
}

@test "tiles that are not a rectangle of chunks are refused" {
    by_hand >none.wp
    by_hand 'window 8,0 16x16' 'tile 8,0 16x16' blocks 'end tile' >shifted.wp
    by_hand 'window 0,0 32x16' 'tile 0,0 32x16' blocks 'end tile' >wide.wp
    by_hand 'window 64000000,0 16x16' 'tile 64000000,0 16x16' blocks 'end tile' >far.wp
    for stage in surface carve populate light; do
        refused 1 'whole chunks' "$stage none.wp"
        refused 1 'whole chunks' "$stage shifted.wp"
        refused 1 'not one whole chunk' "$stage wide.wp"
        refused 1 'beyond the edge' "$stage far.wp"
    done
    for halo in 32,0 -16,0 0,-16 0,32 16,16; do
        one_chunk blocks 'end tile' "tile $halo 16x16 halo" blocks >ragged.wp
        for stage in carve populate light; do refused 1 'must fill a rectangle' "$stage ragged.wp"; done
    done
}

@test "settings that make no sense are refused" {
    chunk=('window 0,0 16x16' 'tile 0,0 16x16' blocks 'end tile')
    by_hand 'set dimension end' "${chunk[@]}" >end.wp
    by_hand 'set whole-at 5,5' 'set whole-size 1x1' "${chunk[@]}" >whole.wp
    for stage in surface carve populate light; do refused 1 '"dimension" must be one of' "$stage end.wp"; done
    for stage in populate light; do refused 1 'must give chunks that hold the window' "$stage whole.wp"; done
}

@test "the worked seed searches find what a plain look at each world finds" {
    search() { "$ROOT/examples/beta/$1.sh" "$2" | sed -n 2p; }

    read -r seed x y z _ < <(search highest-peak 20..26)
    same "$(beta-world --seed "$seed" --from "$x,$z" --to "$x,$z" --until carve | beta-peak | rows peak | cut -d, -f2)" "$y"

    read -r seed x y z _ < <(search diamonds-under-spawn 17..19)
    beta-world --seed "$seed" --at spawn --size 1x1 >world.wp
    same "$(grid-info spawn world.wp)" "$x,64,$z"
    same "$(to-raw blocks world.wp | od -An -tu1 -N1 -j $((((x & 15) * 16 + (z & 15)) * 128 + y)) | xargs)" 56

    read -r seed x y z _ x2 y2 z2 _ < <(search double-spawner 1030..1040)
    beta-world --seed "$seed" --from "$x,$z" --to "$x2,$z2" | rows dungeons >spawners
    grep -qF -- "$x,$y,$z," spawners
    grep -qF -- "$x2,$y2,$z2," spawners
    (((x - x2) ** 2 + (y - y2) ** 2 + (z - z2) ** 2 <= 16 * 16))
}
