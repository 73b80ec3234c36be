/* Most water runs steadily north or south, so a sweep each way that passes whole rows of counts
 * to the next row leaves little to be followed cell by cell. */
#include "terrain/drainage/tally.h"

#include <string.h>

#include "core/vector.h"

static void count_donors(const uint8_t *restrict directions, int width, uint8_t *restrict states)
{
    for (ptrdiff_t x = 1; x < width - 1; x++) {
        uint8_t state = directions[x];

#pragma GCC unroll 8
        for (int way = 0; way < DIRECTION_COUNT; way++)
            if (directions[x + direction_step(way, width)] == direction_opposite(way))
                state += TALLY_WAIT;
        states[x] = directions[x] == DIRECTION_OUTLET ? TALLY_DONE : state;
    }
}

static void prepare_row(const struct flow_tally *tally, int first, int end, int z)
{
    const int width = tally->filled->width;
    const uint8_t *directions = tally->directions + z * width;
    const float *levels = tally->filled->heights + z * width;
    uint32_t *restrict counts = tally->counts + z * width;
    uint8_t *states = tally->states + z * width;

    for (int x = 0; x < width; x++)
        counts[x] = !(tally->filled->has_holes && isnan(levels[x]));
    memset(states, TALLY_DONE, width);
    if (z > 0 && z < tally->filled->depth - 1)
        count_donors(directions, width, states);
    if (z == first || z == end - 1)
        for (int x = 0; x < width; x++)
            if (tally_leaves(first, end, z, directions[x]))
                states[x] += TALLY_WAIT;
}

/* Ready cells that go `straight` or to either side of it hand their counts to the next row. */
static inline void pass_across(int straight, int width, uint8_t *restrict from_states,
                               const uint32_t *restrict from_counts, uint8_t *restrict states,
                               uint32_t *restrict counts)
{
    const uint8_t ahead = (uint8_t)straight, east = (uint8_t)(straight - direction_z(straight)),
                  west = (uint8_t)(straight + direction_z(straight));

    for (ptrdiff_t x = 1; x < width - 1; x++) {
        uint8_t from_west = from_states[x - 1] == east, from_behind = from_states[x] == ahead,
                from_east = from_states[x + 1] == west;

        counts[x] += (from_counts[x - 1] & -(uint32_t)from_west) +
                     (from_counts[x] & -(uint32_t)from_behind) +
                     (from_counts[x + 1] & -(uint32_t)from_east);
        states[x] -= (uint8_t)(TALLY_WAIT * (from_west + from_behind + from_east));
    }
    for (ptrdiff_t x = 1; x < width - 1; x++) {
        uint8_t state = from_states[x];
        from_states[x] =
            ((state == east) | (state == ahead) | (state == west)) ? TALLY_DONE : state;
    }
}

static void pass_row(const struct flow_tally *tally, int z, int straight)
{
    const int width = tally->filled->width, from = z * width, to = from + tally->steps[straight];
    const int ends[] = {from + 1, from + width - 2};

    /* pass_across gives nothing to the border. */
    for (int i = 0; i < 2 && width > 2; i++)
        if (tally_is_ready(tally, ends[i]) &&
            direction_z(tally->states[ends[i]]) == direction_z(straight))
            tally_pass_on(tally, ends[i]);
    pass_across(straight, width, tally->states + from, tally->counts + from, tally->states + to,
                tally->counts + to);
}

static inline bool is_ready_along_row(uint8_t state)
{
    return state == DIRECTION_E || state == DIRECTION_W;
}

static void pass_along_row(const struct flow_tally *tally, int z)
{
    const int width = tally->filled->width;

    for (int start = z * width; start + LANES_8 <= (z + 1) * width; start += LANES_8) {
        vu8 states = vu8_load(tally->states + start);
        uint64_t lanes = vector_mask_bits((states == DIRECTION_E) | (states == DIRECTION_W));

        for (; lanes; lanes &= lanes - 1)
            for (int cell = start + __builtin_ctzll(lanes);
                 is_ready_along_row(tally->states[cell]);)
                cell = tally_pass_on(tally, cell);
    }
}

static void follow_the_rest(const struct flow_tally *tally, int first_cell, int end_cell)
{
    int start = first_cell;

    for (; start + LANES_8 <= end_cell; start += LANES_8)
        for (uint64_t lanes = vector_mask_bits(vu8_load(tally->states + start) < TALLY_WAIT); lanes;
             lanes &= lanes - 1)
            tally_follow(tally, start + __builtin_ctzll(lanes));
    for (; start < end_cell; start++)
        tally_follow(tally, start);
}

void SIMD_NAME(tally_slab)(const struct flow_tally *shared, int first, int end)
{
    const struct flow_tally tally = *shared;

    prepare_row(&tally, first, end, first);
    for (int z = first; z < end - 1; z++) {
        prepare_row(&tally, first, end, z + 1);
        pass_along_row(&tally, z);
        pass_row(&tally, z, DIRECTION_S);
    }
    for (int z = end - 1; z > first; z--) {
        pass_along_row(&tally, z);
        pass_row(&tally, z, DIRECTION_N);
    }
    follow_the_rest(&tally, first * tally.filled->width, end * tally.filled->width);
}
