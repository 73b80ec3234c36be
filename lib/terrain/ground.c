#include "terrain/ground.h"

#include <stdatomic.h>
#include <string.h>

#include "core/fail.h"
#include "core/memory.h"
#include "terrain/bands.h"

#define METRES_PER_DEGREE 111195.0 /* on a sphere of the Earth's mean radius */
#define HEIGHT_MAKER "noise orebound, or an import such as from-png,"

enum {
    FOUND_HOLE = 1,
    FOUND_ABSURD = 2,
    FOUND_MINUS_ZERO = 4,
};

/* Compares bits rather than floats, so that the loop is one quick vector pass. */
static int inspect(const float *heights, size_t count)
{
    const float highest = HEIGHTMAP_MAX_HEIGHT_M;
    const int32_t infinite = 0x7F800000;
    int32_t limit;
    int32_t holes = 0, absurd = 0, minus_zeros = 0;

    memcpy(&limit, &highest, sizeof limit);
    for (size_t i = 0; i < count; i++) {
        int32_t bits;
        memcpy(&bits, &heights[i], sizeof bits);
        int32_t size = bits & INT32_MAX;
        holes |= -(size > infinite);
        absurd |= -((size > limit) & (size <= infinite));
        minus_zeros |= -(bits == INT32_MIN);
    }
    return (holes & FOUND_HOLE) | (absurd & FOUND_ABSURD) | (minus_zeros & FOUND_MINUS_ZERO);
}

struct inspection {
    const struct heightmap *map;
    atomic_int found;
};

static void inspect_band(void *context, int first, int end)
{
    struct inspection *job = context;
    const float *heights = job->map->heights;
    size_t width = job->map->width;

    job->found |= inspect(heights + first * width, (end - first) * width);
}

static float *without_signs_of_zeros(const float *before, size_t count)
{
    float *after = mem_alloc_unset(count, sizeof *after);

    for (size_t i = 0; i < count; i++)
        after[i] = before[i] == 0 ? 0 : before[i];
    return after;
}

void ground_inspect(struct heightmap *map, const char *name)
{
    struct inspection inspection = {map, 0};

    bands_run(map->depth, inspect_band, &inspection);
    int found = inspection.found;
    if (found & FOUND_ABSURD)
        fail("\"%s\" has values beyond %.0f m; if they mark missing cells, import them as no-data",
             name, HEIGHTMAP_MAX_HEIGHT_M);
    if (found & FOUND_MINUS_ZERO)
        map->heights = without_signs_of_zeros(map->heights, heightmap_cells(map));
    map->has_holes = found & FOUND_HOLE;
}

struct cell_metres ground_cell_metres(const struct layer *layer)
{
    const struct about *about = &layer->about;
    double across = about->cell_x > 0 ? about->cell_x : 1;
    double down = about->cell_z > 0 ? about->cell_z : across;

    if (about->in_degrees) {
        double latitude = about->north - down * layer->depth / 2;
        if (!about->has_origin || !(fabs(latitude) < 90))
            fail("the cells of \"%s\" are in degrees, at no known latitude; import it with a cell "
                 "size in metres",
                 layer->name);
        across *= METRES_PER_DEGREE * portable_cos(latitude * RADIANS_PER_DEGREE);
        down *= METRES_PER_DEGREE;
    }
    if (fmin(across, down) < 0.999 * HEIGHTMAP_MIN_CELL_M ||
        fmax(across, down) > HEIGHTMAP_MAX_CELL_M)
        fail("the cells of \"%s\" are %g x %g m; import it with a cell size from %g to %.0f m",
             layer->name, across, down, HEIGHTMAP_MIN_CELL_M, HEIGHTMAP_MAX_CELL_M);
    return (struct cell_metres){across, down};
}

struct ground ground_of_layer(struct world *world, const char *name, const char *maker)
{
    struct layer *layer = tile_layer(world->map, name, TYPE_F32, maker);
    struct cell_metres cell = ground_cell_metres(layer);
    struct heightmap map = {
        .heights = layer->samples,
        .width = layer->width,
        .depth = layer->depth,
        .cell_x = (float)cell.x,
        .cell_z = (float)cell.z,
        .sea_level = HEIGHTMAP_NO_SEA,
    };

    ground_inspect(&map, name);
    if (map.heights != layer->samples)
        mem_free(layer->samples);
    layer->samples = map.heights;
    if (world_find(world, "sea-level"))
        map.sea_level = (float)world_real(world, "sea-level", -HEIGHTMAP_MAX_HEIGHT_M,
                                          HEIGHTMAP_MAX_HEIGHT_M, NULL);
    return (struct ground){map, layer};
}

struct ground ground_of(struct world *world)
{
    return ground_of_layer(world, "height", HEIGHT_MAKER);
}

void *ground_samples(struct world *world, const struct ground *ground, const char *name,
                     enum type type, const char *maker)
{
    return tile_layer_like(world->map, name, type, ground->layer, maker)->samples;
}

struct class_check {
    const struct layer *layer;
    int count;
    atomic_bool has_stray;
};

static void check_band(void *context, int first, int end)
{
    struct class_check *job = context;
    const uint8_t *classes = job->layer->samples;
    size_t width = job->layer->width;
    uint8_t highest = 0;

    for (size_t cell = first * width; cell < end * width; cell++)
        highest = classes[cell] > highest ? classes[cell] : highest;
    if (highest >= job->count)
        job->has_stray = true;
}

uint8_t *ground_classes(struct world *world, const struct ground *ground, const char *name,
                        int count, const char *maker)
{
    struct layer *layer = tile_layer_like(world->map, name, TYPE_U8, ground->layer, maker);
    struct class_check check = {layer, count, false};

    bands_run(layer->depth, check_band, &check);
    if (check.has_stray)
        layer_check_below(layer, count);
    return layer->samples;
}

const char *ground_seed(const struct world *world)
{
    const char *seed = world_find(world, "seed");

    return seed ? seed : "0";
}

struct random ground_random(const struct world *world, const char *name)
{
    return random_named(ground_seed(world), name);
}
