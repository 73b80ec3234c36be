#include "beta/populate/populator.h"

#include <string.h>

#include "beta/noise/perlin.h"
#include "beta/populate/features.h"
#include "beta/populate/steps.h"
#include "beta/shapes/lode.h"

#define TREE_NOISE_PER_CHUNK 8.0

void populator_start(struct populator *populator, struct scout *scout)
{
    const struct surface *surface = scout_surface(scout);

    lodes_prepare();
    *populator = (struct populator){scout->dimension, chunk_seeder_of(scout->seed),
                                    &surface->stacks->trees, &surface->leaps};
}

void populator_run(const struct populator *populator, int x, int z,
                   struct chunk_state *chunks[2][2])
{
    struct site site = {
        .west = x * CHUNK_SIDE,
        .north = z * CHUNK_SIDE,
        .is_nether = populator->dimension == DIMENSION_NETHER,
    };

    memcpy(site.chunks, chunks, sizeof site.chunks);
    site_prefetch(&site);
    site.random = site.side_random = chunk_seeder_open(&populator->seeder, x, z);
    if (site.is_nether) {
        /* The game does not reseed here, but goes on from the last chunk that it made. */
        site.random = surface_nether_leftover(populator->leaps, x + 1, z + 1);
        populate_nether(&site);
    } else {
        populate_overworld(
            &site, chunks[1][1]->biome,
            perlin_point(populator->trees, x * TREE_NOISE_PER_CHUNK, z * TREE_NOISE_PER_CHUNK, 0));
    }
    chunks[0][0]->is_populated = true;
}
