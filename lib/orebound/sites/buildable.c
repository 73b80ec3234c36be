#include "orebound/sites/buildable.h"

#include <string.h>

#include "core/memory.h"
#include "core/simd.h"
#include "orebound/sites/buildable_row.h"
#include "terrain/bands.h"

struct marking {
    struct tiling tiling;
    buildable_kernel *mark_row;
};

static void mark_band(void *context, int first, int end)
{
    const struct marking *marking = context;
    const struct scene *scene = marking->tiling.scene;
    int width = scene->map.width, rows = marking->tiling.cells.depth;
    float *scratch = mem_alloc_unset(BUILDABLE_SCRATCH_ROWS * (size_t)(width + 1), sizeof *scratch);

    for (int north = first * rows; north < end * rows; north += rows) {
        uint8_t *blocked = scene->blocked + north * width;

        marking->mark_row(&marking->tiling, north, scratch);
        for (int z = 1; z < min_int(rows, scene->map.depth - north); z++)
            memcpy(blocked + z * width, blocked, width);
    }
    mem_free(scratch);
}

void buildable_mark(const struct scene *scene, const struct tile_rules *rules)
{
    struct size cells = scene_span(scene, rules->size);
    float side = sqrtf((float)cells.width * (float)cells.depth) * heightmap_cell(&scene->map);
    struct marking marking = {
        {scene, cells, rules->step * (side / rules->size), scene->map.sea_level + rules->freeboard},
        SIMD_PICK_LOOPS(buildable_mark_row),
    };

    bands_run(ceil_div(scene->map.depth, cells.depth), mark_band, &marking);
}
