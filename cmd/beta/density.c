#include <float.h>
#include <math.h>

#include "beta/block.h"
#include "beta/stream/settings.h"
#include "beta/stream/tiles.h"
#include "beta/terrain/density.h"
#include "core/memory.h"

static const struct program program = {
    .name = "density",
    .summary = "Turn the noise of a Beta world into rock, sea and air.",
    .example = "noise beta --seed 404 --size 8x8 | density | grid-render > bare.png",
    .family = "beta",
    .reads = "biome temperature",
    .drops = "lattice",
    .makes = "blocks",
};

struct job {
    enum dimension dimension;
    struct beta_climate *climate;
};

static void fill_chunk(void *context, struct tile *tile, int worker)
{
    const struct job *job = context;
    struct lattice_shape shape = lattice_shape_of(job->dimension);
    const struct layer *layer =
        tile_volume(tile, "lattice", TYPE_F64, shape.side, shape.side, shape.height, "noise beta");
    const double *lattice = layer->samples;
    struct chunk_climate climate;

    (void)worker;
    for (size_t i = 0, count = layer_cells(layer); i < count; i++)
        if (!(fabs(lattice[i]) < DBL_MAX / 4)) /* so that no difference overflows */
            fail("layer \"lattice\" has a missing or endless value, in the tile at %d,%d",
                 tile->area.x, tile->area.z);
    beta_tile_climate(tile, job->climate, &climate);
    density_fill(job->dimension, lattice, climate.temperature, beta_tile_add_bytes(tile, "blocks"));
}

static void fill(struct world *world)
{
    struct job job = {.dimension = beta_dimension(world)};

    beta_window(world);
    job.climate = beta_climate_new(beta_seed(world), job.dimension);
    world_describe(world, "blocks", &(struct about){.classes = block_classes});
    world_each_tile(world, fill_chunk, &job);
    mem_free(job.climate);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), fill);
}
