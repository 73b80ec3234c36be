#include "terrain/weather/envelope.h"

#include "core/parallel.h"
#include "terrain/field.h"

enum { MAX_SWEEPS = 32 }; /* two are enough, but for slopes that wind round holes */

/* Filling the ground is cutting it when it is upside down. */
enum { CUT, FILLED, SIDES };

struct bounding {
    const struct heightmap *map;
    struct rises rises;
    struct field sides[SIDES];
    double moved[SIDES]; /* metres, summed over the cells */
};

static bool sweep(struct field field, struct rises rises, bool southward)
{
    lower_kernel *lower_row = SIMD_PICK_LOOPS(envelope_lower_row);
    const float *last = NULL;
    bool changed = false;

    for (int i = 0; i < field.depth; i++) {
        float *row = field_row(field, southward ? i : field.depth - 1 - i);
        changed |= lower_row(row, last, field.width, rises);
        last = row;
    }
    return changed;
}

static void find_side(void *context, int side, int worker)
{
    struct bounding *job = context;
    const float *heights = job->map->heights, up = side == CUT ? 1 : -1;
    struct field field = job->sides[side] = field_new(job->map->width, job->map->depth);
    int sweeps = job->map->has_holes ? MAX_SWEEPS : 2;
    double moved = 0;

    (void)worker;
    for (size_t cell = 0; cell < field_cells(field); cell++)
        field.values[cell] = up * heights[cell];
    for (int i = 0; i < sweeps; i++)
        if (!sweep(field, job->rises, i % 2) && i > 0)
            break;
    for (size_t cell = 0; cell < field_cells(field); cell++)
        if (field.values[cell] < up * heights[cell])
            moved += up * heights[cell] - field.values[cell];
    job->moved[side] = moved;
}

void envelope_bound(const struct heightmap *map, float slope)
{
    float diagonal = sqrtf(map->cell_x * map->cell_x + map->cell_z * map->cell_z);
    struct bounding job = {map,
                           .rises = {slope * map->cell_x, slope * map->cell_z, slope * diagonal}};

    parallel_for(SIDES, find_side, &job);
    if (job.moved[CUT] > 0) {
        float share = (float)(job.moved[CUT] / (job.moved[CUT] + job.moved[FILLED]));
        for (size_t cell = 0; cell < heightmap_cells(map); cell++)
            map->heights[cell] =
                mix_float(job.sides[CUT].values[cell], -job.sides[FILLED].values[cell], share);
    }
    field_free(job.sides[CUT]);
    field_free(job.sides[FILLED]);
}
