# is_steady SEED...: over those islands, a little more rain leaves four nodes in five within 30 m of
# one of their kind, and four places in five.
is_steady() {
    local seed rain table
    for seed; do
        for rain in 0.25 0.26; do
            orebound-world --generator 2 --seed "$seed" --set erode.rain=$rain --until nodes |
                grid-pick --keep nodes,places >$rain.wp
        done
        for table in nodes places; do
            awk 'FNR == 1 { next }
                NR == FNR { x[++count] = $1; z[count] = $2; kind[count] = $3; next }
                { for (i in x) if (kind[i] == $3 && (x[i] - $1) ^ 2 + (z[i] - $2) ^ 2 <= 900) kept[i] }
                END { for (i in x) print i in kept }' \
                <(to-tsv $table 0.25.wp) <(to-tsv $table 0.26.wp) >>"$table.stayed"
        done
    done
    for table in nodes places; do
        awk '{ stayed += $1 } END { exit !(NR > 0 && stayed >= 0.8 * NR) }' "$table.stayed" || return
    done
}
