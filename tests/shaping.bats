#!/usr/bin/env bats
# uplift and weather, and what the stages that reshape the ground share.

load helpers
load grids

STAGES=(benches erode uplift weather)

# Hills, with a mask that is 0 in the west, a quarter in the middle and 1 in the east.
masked_hills() {
    hills 96x64 | grid-calc 'height = height + 9 * noise(12)' 'was = height' \
        'm = x < 32 ? 0 : x < 64 ? 0.25 : 1'
}

@test "a stage acts in proportion to its mask, and not at all where that is 0" {
    masked_hills >hills.wp
    for stage in "${STAGES[@]}"; do
        "$stage" hills.wp >whole.wp
        "$stage" --mask m hills.wp | grid-calc --other whole.wp 'whole = other.height' >part.wp
        is_true 'highest(abs(whole - was) * (m == 0)) > 0.1' <part.wp
        is_true 'count(m == 0 && height != was) + count(m == 1 && height != whole) == 0' <part.wp
        is_true 'highest(abs(height - was - m * (whole - was))) < 0.001' <part.wp
    done
}

@test "a mask's missing cells count as 0, and values over 1 as 1, with a notice" {
    masked_hills | grid-calc 'wild = m == 0 ? sqrt(-1) : 255' 'tame = m > 0' >hills.wp
    same "$(erode --mask wild hills.wp 2>notice | values)" "$(erode --mask tame hills.wp | values)"
    grep -q 'goes up to 255' notice
}

@test "a mask must be a layer" {
    hills 8x8 >hills.wp
    refused 1 'no layer "m"; run grid-calc first' 'erode --mask m hills.wp'
    refused 2 'takes the name of a layer' 'benches --mask m.png hills.wp'
}

@test "--maps leaves the wear and the deposit that together make the change" {
    masked_hills | weather --maps --mask m >worn.wp
    is_true 'highest(wear) > 0.1 && highest(deposit) > 0.01 && lowest(min(wear, deposit)) == 0' <worn.wp
    is_true 'highest(abs(was - wear + deposit - height)) < 0.001' <worn.wp
}

@test "these options are recorded only when given" {
    hills 8x8 | erode | grep -a '^step erode' >step
    run ! grep -e --mask -e --maps step
}

# Several patches and copies each way, with a sea and a hole.
coast() {
    hills 210x150 | grid-calc 'height = abs(x - 90) + abs(z - 70) < 6 ? sqrt(-1) : height + 9 * noise(30)' |
        to-raw height | from-raw --size 210x150 --sea-level 0
}

@test "uplift and weather give their goldens, on every path" {
    coast >coast.wp
    for command in uplift weather 'weather --strata 12'; do
        same_on_every_path "$command coast.wp"
        $command coast.wp | grid-sum
    done | golden island/shaping
}

@test "each knob of uplift and weather changes the ground" {
    coast >coast.wp
    {
        for knob in '' rise=50 spacing=30 lowland=0.5 floors=3 finest=1; do
            uplift ${knob:+--$knob} coast.wp | grid-sum
        done
        for knob in '' strata=9 angle=20 hard=0.7 cliff-angle=50 ledges=0.2 dip=20; do
            weather --strata 12 ${knob:+--$knob} coast.wp | grid-sum
        done
    } | sort -u >sums
    same "$(wc -l <sums)" 13
}
