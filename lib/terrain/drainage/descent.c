#include "terrain/drainage/descent.h"

#include <string.h>

#include "terrain/bands.h"

struct pointing {
    const struct heightmap *filled;
    enum descent rule;
    uint8_t *directions;
    descent_kernel *point_row;
};

static void point_band(void *context, int first, int end)
{
    const struct pointing *pointing = context;
    int width = pointing->filled->width;

    for (int z = first; z < end; z++) {
        uint8_t *row = pointing->directions + z * width;

        if (z == 0 || z == pointing->filled->depth - 1)
            memset(row, DIRECTION_OUTLET, width);
        else
            pointing->point_row(pointing->filled, pointing->rule, z, row);
        row[0] = row[width - 1] = DIRECTION_OUTLET;
    }
}

void descent_point(const struct heightmap *filled, enum descent rule, uint8_t *directions)
{
    struct pointing pointing = {filled, rule, directions, SIMD_PICK_LOOPS(descent_point_row)};

    bands_run(filled->depth, point_band, &pointing);
}
