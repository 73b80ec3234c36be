#include "beta/terrain/surface.h"
#include "beta/stream/settings.h"
#include "beta/stream/tiles.h"
#include "core/memory.h"

static const struct program program = {
    .name = "surface",
    .summary = "Lay soil, beaches and bedrock on the bare rock of a Beta world.",
    .example = "beta-world --seed 404 --until density | surface | grid-render > soil.png",
    .family = "beta",
    .reads = "biome temperature",
    .changes = "blocks",
};

struct job {
    struct world_stacks stacks;
    struct surface surface;
    struct beta_climate *climate;
};

static void cover_chunk(void *context, struct tile *tile, int worker)
{
    const struct job *job = context;
    struct place place = beta_tile_place(tile);
    uint8_t *blocks = beta_tile_blocks(tile);
    struct chunk_climate climate;

    (void)worker;
    if (!blocks)
        return;
    beta_tile_climate(tile, job->climate, &climate);
    surface_lay(&job->surface, place.x, place.z, climate.biome, blocks);
}

static void cover(struct world *world)
{
    static struct job job;

    beta_window(world);
    world_stacks_draw(&job.stacks, beta_seed(world));
    surface_start(&job.surface, &job.stacks, beta_dimension(world));
    job.climate = beta_climate_new(beta_seed(world), beta_dimension(world));
    world_each_tile(world, cover_chunk, &job);
    mem_free(job.climate);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), cover);
}
