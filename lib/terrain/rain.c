#include "terrain/rain.h"

#include "core/geometry.h"
#include "core/parallel.h"

enum {
    ROUNDS = 4,      /* each with its tiles in another place, so that no seam shows */
    LINE_CELLS = 16, /* in a line of the cache */
};

static void make_brushes(struct brushes *brushes)
{
    for (int phase = 0; phase < BRUSH_PHASES * BRUSH_PHASES; phase++) {
        int phase_x = phase % BRUSH_PHASES, phase_z = phase / BRUSH_PHASES;
        float x = 1 + ((float)phase_x + 0.5F) / BRUSH_PHASES;
        float z = 1 + ((float)phase_z + 0.5F) / BRUSH_PHASES;
        float(*weights)[BRUSH_SIDE] = brushes->weights[phase];
        float sum = 0;

        for (int j = 0; j < BRUSH_SIDE; j++) {
            for (int i = 0; i < BRUSH_SIDE; i++) {
                float east = (float)i - x, south = (float)j - z;
                weights[j][i] = max_float(2 - sqrtf(east * east + south * south), 0);
                sum += weights[j][i];
            }
        }
        for (int j = 0; j < BRUSH_SIDE; j++)
            for (int i = 0; i < BRUSH_SIDE; i++)
                weights[j][i] /= sum;
    }
}

/* One colour of one round. Tiles are coloured like a 2 x 2 chequer, and are so wide that drops
 * from two tiles of a colour never touch the same ground. */
struct shower {
    struct drop_ground ground;
    struct random random;
    float drops_per_cell;
    int tile_side, first_x, first_z, tiles_across;
};

/* Adds those that fall on land. The ground is seldom in the cache, so it is all read first. */
static void scatter(const struct drop_ground *ground, struct random *random, struct area tile,
                    int tries, struct drop_batch *batch)
{
    const float *corner = field_row(ground->heights, batch->north) + batch->west;
    const float west = (float)(tile.x - batch->west), north = (float)(tile.z - batch->north);
    float x[DROPS_BATCH], z[DROPS_BATCH];
    uint64_t on_land = 0;

    for (int i = 0; i < tries; i++) {
        uint64_t bits = random_next(random);
        x[i] = west + (float)(bits & 0xFFFF) * 0x1p-16F * (float)tile.width;
        z[i] = north + (float)(bits >> 48) * 0x1p-16F * (float)tile.depth;
        float height = corner[(ptrdiff_t)z[i] * ground->heights.width + (int)x[i]];
        on_land |= (uint64_t)(height > ground->sea_level) << i;
    }
    for (; on_land; on_land &= on_land - 1) {
        batch->x[batch->count] = x[__builtin_ctzll(on_land)];
        batch->z[batch->count++] = z[__builtin_ctzll(on_land)];
    }
}

static void rain_on_tile(void *context, int index, int worker)
{
    const struct shower *shower = context;
    const struct field heights = shower->ground.heights;
    drops_kernel *run = SIMD_PICK_LOOPS(drops_run);
    int side = shower->tile_side;
    int tile_x = shower->first_x + 2 * side * (index % shower->tiles_across);
    int tile_z = shower->first_z + 2 * side * (index / shower->tiles_across);
    int west = max_int(tile_x, 1), width = min_int(tile_x + side, heights.width - 3) - west;
    int north = max_int(tile_z, 1), depth = min_int(tile_z + side, heights.depth - 3) - north;
    struct random random = random_at(shower->random, tile_x, tile_z);
    struct drop_batch batch = {.west = max_int(west - side, 0), .north = max_int(north - side, 0)};

    (void)worker;
    if (width <= 0 || depth <= 0)
        return;
    int count = (int)((float)(width * depth) * shower->drops_per_cell + random_unit(&random));
    for (int z = north; z < north + depth; z++)
        for (int x = west; x < west + width; x += LINE_CELLS)
            __builtin_prefetch(field_row(heights, z) + x);
    while (count > 0) {
        int tries = min_int(count, DROPS_BATCH - batch.count);
        scatter(&shower->ground, &random, (struct area){west, north, width, depth}, tries, &batch);
        count -= tries;
        if (batch.count == DROPS_BATCH) {
            run(&shower->ground, &batch);
            batch.count = 0;
        }
    }
    if (batch.count)
        run(&shower->ground, &batch);
}

void rain_on(struct drop_ground ground, struct random random, float drops_per_cell)
{
    int side = 2 * (ground.params.steps + 2 * BRUSH_SIDE);
    struct brushes brushes;

    make_brushes(&brushes);
    ground.brushes = &brushes;
    struct shower shower = {ground, .drops_per_cell = drops_per_cell / ROUNDS, .tile_side = side};

    for (int round = 0; round < ROUNDS; round++) {
        shower.random = random_at(random, round, 0);
        int shift_x = (int)random_below(&shower.random, 2 * side);
        int shift_z = (int)random_below(&shower.random, 2 * side);
        for (int colour = 0; colour < 4; colour++) {
            shower.first_x = (shift_x + colour % 2 * side) % (2 * side) - side;
            shower.first_z = (shift_z + colour / 2 * side) % (2 * side) - side;
            shower.tiles_across = ceil_div(ground.heights.width - shower.first_x, 2 * side);
            int tiles_down = ceil_div(ground.heights.depth - shower.first_z, 2 * side);
            parallel_for(shower.tiles_across * tiles_down, rain_on_tile, &shower);
        }
    }
}
