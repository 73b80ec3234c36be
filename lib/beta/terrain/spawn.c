#include "beta/terrain/spawn.h"

#include <string.h>

#include "beta/block.h"
#include "beta/caves/carver.h"
#include "beta/terrain/density.h"
#include "beta/terrain/surface.h"
#include "beta/terrain/sweep.h"
#include "core/maths.h"
#include "core/memory.h"

enum {
    STRIDE = 64,
    MAX_MOVES = 100000,
};

/* What it takes to grow single chunks. */
struct scout {
    struct beta_climate *climate;
    struct landscape landscape;
    struct surface surface;
    struct carver *carver;
    uint8_t blocks[CHUNK_BLOCKS];
};

static void grow_uncarved(struct scout *scout, int x, int z)
{
    struct sweep *sweep = sweep_new(&scout->landscape, x, 1);
    struct chunk_climate climate;
    double lattice[LATTICE_MAX_POINTS];

    beta_climate_at(scout->climate, x, z, &climate);
    sweep_read_row(sweep, z);
    sweep_lattice(sweep, 0, &climate, lattice);
    sweep_free(sweep);
    density_fill(DIMENSION_OVERWORLD, lattice, climate.temperature, scout->blocks);
    surface_lay(&scout->surface, x, z, climate.biome, scout->blocks);
}

static bool stands_on_sand(struct scout *scout, struct place place)
{
    int x = floor_div(place.x, CHUNK_SIDE), z = floor_div(place.z, CHUNK_SIDE), y = SEA_TOP;
    const uint8_t *column =
        &scout->blocks[chunk_index(place.x - x * CHUNK_SIDE, 0, place.z - z * CHUNK_SIDE)];

    grow_uncarved(scout, x, z);
    if (!memchr(column + SEA_TOP, BLOCK_SAND, CHUNK_HEIGHT - SEA_TOP))
        return false; /* and caves, which cost the most, add none */
    carver_carve_row(scout->carver, x, z, 1, (uint8_t *[]){scout->blocks});
    while (y + 1 < CHUNK_HEIGHT && column[y + 1] != BLOCK_AIR)
        y++;
    return column[y] == BLOCK_SAND;
}

static struct place wander(struct scout *scout, struct java_random random)
{
    struct place place = {0, 0};

    for (int moves = 0; moves <= MAX_MOVES; moves++) {
        if (stands_on_sand(scout, place))
            return place;
        place.x += java_spread(&random, STRIDE);
        place.z += java_spread(&random, STRIDE);
    }
    return (struct place){0, 0};
}

struct place spawn_find(int64_t seed, const struct world_stacks *stacks)
{
    struct scout *scout = mem_alloc_unset(1, sizeof *scout);

    scout->climate = beta_climate_new(seed, DIMENSION_OVERWORLD);
    scout->carver = carver_new(seed, DIMENSION_OVERWORLD);
    landscape_start(&scout->landscape, stacks, DIMENSION_OVERWORLD);
    surface_start(&scout->surface, stacks, DIMENSION_OVERWORLD);
    struct place spawn = wander(scout, java_open((uint64_t)seed));
    carver_free(scout->carver);
    mem_free(scout->climate);
    mem_free(scout);
    return spawn;
}
