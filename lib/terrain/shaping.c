#include "terrain/shaping.h"

#include "core/memory.h"
#include "core/stream.h"

static void keep_shares(const struct heightmap *map, const float *before, const float *shares)
{
    for (size_t cell = 0; cell < heightmap_cells(map); cell++)
        if (shares[cell] < 1)
            map->heights[cell] = mix_float(before[cell], map->heights[cell], shares[cell]);
}

/* How far `upper` stands above `lower`. A hole stays a hole. */
static void add_map(struct world *world, const struct ground *ground, const char *name,
                    const float *upper, const float *lower)
{
    struct layer *layer = tile_add_like(world->map, name, TYPE_F32, ground->layer);
    float *metres = layer->samples;

    layer->about.unit = "m";
    for (size_t cell = 0; cell < layer_cells(layer); cell++)
        metres[cell] = max_float(0, upper[cell] - lower[cell]);
}

static void shape_world(const struct shaping *shaping, shaper *shape, struct world *world)
{
    struct ground ground = ground_of(world);
    float *heights = ground.map.heights, *before = NULL;
    float *shares = mask_shares(world, shaping->mask, ground.layer);

    if (shares || shaping->leaves_maps)
        before = mem_copy(heights, heightmap_cells(&ground.map), sizeof *before);
    shape(world, &ground.map);
    if (shares)
        keep_shares(&ground.map, before, shares);
    if (shaping->leaves_maps) {
        add_map(world, &ground, "wear", before, heights);
        add_map(world, &ground, "deposit", heights, before);
    }
    mem_free(shares);
    mem_free(before);
}

int shaping_run(const struct shaping *shaping, shaper *shape, struct program *program, int argc,
                char **argv)
{
    struct stream *stream = stream_start(program, argc, argv);

    mask_declare(program, shaping->mask);
    if (shaping->leaves_maps)
        program->makes = "wear deposit";
    for (struct world *world; (world = stream_next_world(stream));)
        shape_world(shaping, shape, world);
    return stream_finish(stream);
}
