# Sweeps that spoil a well-formed stream, one layer, table or setting at a time.

# survives WHAT COMMAND: given spoiled.wp, the command succeeds or fails in one line.
survives() {
    local status=0
    rm -rf folder
    timeout 60 sh -c "$2" <spoiled.wp >/dev/null 2>said || status=$?
    ((status == 0)) || [[ $status == [12] && $(wc -l <said) == 1 ]] ||
        echo "$2, with $1: status $status: $(head -n 3 said)"
    echo >>runs
}

# spoil_samples FILE COMMAND...: fills each layer and table in turn with NaNs or 255s, with huge
# numbers, and with noise.
spoil_samples() {
    local file=$1 offset line filler command
    local -A seen=()
    shift
    while IFS=: read -r offset line; do
        [[ -z ${seen[$line]-} ]] || continue
        seen[$line]=yes
        for filler in all-ones huge noise; do
            cp "$file" spoiled.wp
            dd if=$filler of=spoiled.wp conv=notrunc oflag=seek_bytes iflag=count_bytes status=none \
                bs=64k seek=$((offset + ${#line} + 1)) count="${line##*+}"
            for command; do survives "$filler in ${line:0:24}" "$command"; done
        done
    done < <(LC_ALL=C grep -aobE '(grid|table) [a-z-]+ [!-~ ]+ \+[0-9]+$' "$file")
}

# spoil_settings FILE COMMAND...: overrides each setting in turn with absurd values.
spoil_settings() {
    local file=$1 key value command end
    shift
    end=$(LC_ALL=C grep -aobE -m 1 '(window [-0-9,]+ [0-9x]+|end world)$' "$file")
    for key in $(grid-info "$file" | awk '$1 == "setting" && $2 != "family" { print $2 }'); do
        for value in -2147483648 2147483647 2147483647,-9 1e-30; do
            { head -c "${end%%:*}" "$file" && echo "set $key $value" &&
                tail -c +$((${end%%:*} + 1)) "$file"; } >spoiled.wp
            for command; do survives "$key = $value" "$command"; done
        done
    done
}

# sweep WORLD SINK...: spoils the input of each stage of the pipeline, and then that of each sink.
sweep() {
    local stages stage
    head -c 1000000 /dev/zero | tr '\0' '\377' >all-ones
    tr '\377' '\176' <all-ones >huge
    seq 1 500000 | gzip -1 >noise
    mapfile -t stages < <($1 --print | sed '1d; s/ |$//')
    sh -c "${stages[0]}" >sound.wp
    for stage in "${stages[@]:1}"; do
        spoil_samples sound.wp "$stage"
        spoil_settings sound.wp "$stage"
        sh -c "$stage" <sound.wp >next.wp 2>said || break
        mv next.wp sound.wp
    done
    spoil_samples sound.wp "${@:2}"
    spoil_settings sound.wp "${@:2}"
}
