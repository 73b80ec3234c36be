#include "beta/populate/features.h"

#include "beta/populate/write.h"
#include "beta/terrain/climate.h"

/* It gets colder with height, which whitens the peaks of warm biomes. */
static bool is_cold(double temperature, int y)
{
    return temperature - (y - (SEA_TOP + 1)) / 64.0 * 0.3 < FREEZING;
}

static void cover_column(struct site *site, struct cell foot)
{
    const struct chunk_state *chunk = site_chunk(site, foot);
    const uint8_t *blocks = chunk->blocks + site_index(foot);
    double temperature =
        chunk->temperature[chunk_map_index(foot.x % CHUNK_SIDE, foot.z % CHUNK_SIDE)];
    int ground = chunk->top - 1;

    if (!is_cold(temperature, chunk->top))
        return;
    while (ground > 0 && !block_is_solid(blocks[ground]) && !block_is_liquid(blocks[ground]))
        ground--;
    if (ground > 0 && is_cold(temperature, ground + 1) && block_is_solid(blocks[ground]) &&
        blocks[ground] != BLOCK_ICE && site_is_air(site, cell_up(foot, ground + 1)))
        site_put_loudly(site, cell_up(foot, ground + 1), BLOCK_SNOW_LAYER, PLAIN);
}

void place_snow(struct site *site)
{
    for (int x = SITE_INSET; x < SITE_SIDE - SITE_INSET; x++)
        for (int z = SITE_INSET; z < SITE_SIDE - SITE_INSET; z++)
            cover_column(site, (struct cell){x, 0, z});
}
