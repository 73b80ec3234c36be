#include "terrain/contour.h"

#include "core/geometry.h"
#include "core/memory.h"

/* The neighbours that a sweep from the north-west has been to. */
static const struct place behind[] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/* Forward for a `way` of 1, and back for -1. The line crosses a step in proportion to its ends. */
static void sweep(struct field field, float level, int way, float *distances)
{
    const struct area all = {0, 0, field.width, field.depth};
    const int cells = (int)field_cells(field);

    for (int i = 0; i < cells; i++) {
        int cell = way > 0 ? i : cells - 1 - i;
        float here = field.values[cell] - level;

        for (size_t k = 0; k < COUNT_OF(behind); k++) {
            int x = cell % field.width + way * behind[k].x;
            int z = cell / field.width + way * behind[k].z;
            if (!area_holds(all, x, z))
                continue;
            int next = z * field.width + x;
            float there = field.values[next] - level, step = k % 2 ? 1.4142135F : 1;

            if ((here > 0) != (there > 0)) {
                distances[cell] = min_float(step * here / (here - there), distances[cell]);
                distances[next] = min_float(step * there / (there - here), distances[next]);
            }
            distances[cell] = min_float(distances[next] + step, distances[cell]);
        }
    }
}

struct field contour_distances(struct field field, float level)
{
    struct field distances = field_new(field.width, field.depth);

    for (size_t cell = 0; cell < field_cells(field); cell++)
        distances.values[cell] = (float)(field.width + field.depth);
    sweep(field, level, 1, distances.values);
    sweep(field, level, -1, distances.values);
    sweep(field, level, 1, distances.values);
    for (size_t cell = 0; cell < field_cells(field); cell++)
        distances.values[cell] *= field.values[cell] > level ? 1 : -1;
    return distances;
}
