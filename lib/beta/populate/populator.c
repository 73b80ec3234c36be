#include "beta/populate/populator.h"

#include "beta/exact/seed.h"
#include "beta/noise/perlin.h"
#include "beta/populate/features.h"
#include "beta/populate/steps.h"
#include "beta/schedule.h"
#include "beta/terrain/surface.h"
#include "core/memory.h"
#include "core/parallel.h"

#define TREE_NOISE_PER_CHUNK 8.0

struct populator {
    enum dimension dimension;
    struct area window;
    struct chunk_seeder seeder;
    struct world_stacks stacks;
    struct leaps leaps;
};

/* Every other population of a row. Their sites do not overlap. */
struct phase {
    const struct populator *populator;
    struct chunk_state *const *rows;
    int x, z;  /* of the rows' first chunk */
    int first; /* the place in them of the first population */
};

struct populator *populator_new(int64_t seed, enum dimension dimension, struct area window)
{
    struct populator *populator = mem_alloc_unset(1, sizeof *populator);

    veins_prepare();
    populator->dimension = dimension;
    populator->window = window;
    populator->seeder = chunk_seeder_of(seed);
    world_stacks_draw(&populator->stacks, seed);
    leaps_start(&populator->leaps);
    return populator;
}

static void populate(const struct populator *populator, struct site *site, int x, int z)
{
    site->west = x * CHUNK_SIDE;
    site->north = z * CHUNK_SIDE;
    site_prefetch(site);
    site->is_nether = populator->dimension == DIMENSION_NETHER;
    site->random = site->side_random = chunk_seeder_open(&populator->seeder, x, z);
    if (site->is_nether) {
        /* The game does not reseed here, but goes on from the last chunk that it made. */
        site->random = surface_nether_leftover(&populator->leaps, x + 1, z + 1);
        populate_nether(site);
    } else {
        populate_overworld(site, site->chunks[1][1]->biome,
                           perlin_point(&populator->stacks.trees, x * TREE_NOISE_PER_CHUNK,
                                        z * TREE_NOISE_PER_CHUNK, 0));
    }
}

static void run_population(void *context, int index, int worker)
{
    const struct phase *phase = context;
    int place = phase->first + 2 * index;
    struct chunk_state *north = phase->rows[0] + place, *south = phase->rows[1] + place;

    (void)worker;
    if (!north[0].blocks || !north[1].blocks || !south[0].blocks || !south[1].blocks ||
        north->is_populated ||
        !schedule_needs(phase->populator->window, phase->x + place, phase->z))
        return;
    struct site site = {.chunks = {{north, north + 1}, {south, south + 1}}};
    populate(phase->populator, &site, phase->x + place, phase->z);
    north->is_populated = true;
}

void populator_run_row(const struct populator *populator, int x, int z, int count,
                       struct chunk_state *const rows[2])
{
    for (int parity = 0; parity < 2; parity++) {
        struct phase phase = {populator, rows, x, z, .first = (x ^ parity) & 1};
        parallel_for((count - phase.first) / 2, run_population, &phase);
    }
}
