#include "civ/aim.h"

#include <stddef.h>

enum { NEIGHBOURS = 8, STEP_BITS = 2 };

static const struct civ_step neighbours[][NEIGHBOURS] = {
    [CIV_ARTICLE] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}},
    [CIV_DOS] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}},
};

void SIMD_NAME(civ_aim)(struct civ_aim *aim, struct civ_map map, enum civ_rules rules)
{
    struct civ_die column = civ_die(rules, map.width), row = civ_die(rules, map.depth);
    struct civ_die neighbour = civ_die(rules, NEIGHBOURS);
    int steps_x = 0, steps_z = 0; /* the table as bits, which a vector can look up */

    for (int i = 0; i < NEIGHBOURS; i++) {
        steps_x |= (neighbours[rules][i].x + 1) << STEP_BITS * i;
        steps_z |= (neighbours[rules][i].z + 1) << STEP_BITS * i;
    }
    for (ptrdiff_t pair = 0; pair < AIM_PAIRS; pair++) {
        struct civ_dice dice = {.state = aim->states[pair]};
        int x = civ_throw(&dice, column);
        int z = civ_throw(&dice, row);
        int shift = STEP_BITS * civ_throw(&dice, neighbour);
        aim->squares[2 * pair] = z * map.width + x;
        x += (steps_x >> shift & 3) - 1;
        z += (steps_z >> shift & 3) - 1;
        aim->squares[2 * pair + 1] = civ_on_map(map, x, z) ? z * map.width + x : AIM_OFF_MAP;
    }
}
