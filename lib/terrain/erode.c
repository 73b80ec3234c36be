/* A drop's short run only scratches a fine grid, so rain falls first on coarse copies of the map,
 * where it cuts valleys, and each copy hands its change on to the next finer one. */
#include "terrain/erode.h"

#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "terrain/bands.h"

enum {
    MAX_SCALES = 6,
    ROUNDS = 4, /* each with its tiles in another place, so that no seam shows */
    SMALLEST_COPY = 16,
};

#define COARSER_SHARE 0.4F /* of the drops of one scale, that the next coarser gets */

/* Of the capacity asked for. At full strength, coarse drops would leave blunt, wormy valleys. */
static const float capacities[MAX_SCALES] = {1, 1.3F, 0.6F, 0.3F, 0.2F, 0.1F};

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
    for (; count > 0; count--) {
        uint64_t bits = random_next(&random);
        float x = (float)(west - batch.west) + (float)(bits & 0xFFFF) * 0x1p-16F * (float)width;
        float z = (float)(north - batch.north) + (float)(bits >> 48) * 0x1p-16F * (float)depth;
        batch.x[batch.count] = x;
        batch.z[batch.count] = z;
        batch.count += field_row(heights, batch.north + (int)z)[batch.west + (int)x] >
                       shower->ground.sea_level;
        if (batch.count == DROPS_BATCH) {
            run(&shower->ground, &batch);
            batch.count = 0;
        }
    }
    if (batch.count)
        run(&shower->ground, &batch);
}

static void rain_on(const struct drop_ground *ground, struct random random, float drops_per_cell)
{
    int side = 2 * (ground->params.steps + 2 * BRUSH_SIDE);
    struct shower shower = {*ground, .drops_per_cell = drops_per_cell / ROUNDS, .tile_side = side};

    for (int round = 0; round < ROUNDS; round++) {
        shower.random = random_at(random, round, 0);
        int shift_x = (int)random_below(&shower.random, 2 * side);
        int shift_z = (int)random_below(&shower.random, 2 * side);
        for (int colour = 0; colour < 4; colour++) {
            shower.first_x = (shift_x + colour % 2 * side) % (2 * side) - side;
            shower.first_z = (shift_z + colour / 2 * side) % (2 * side) - side;
            shower.tiles_across = ceil_div(ground->heights.width - shower.first_x, 2 * side);
            int tiles_down = ceil_div(ground->heights.depth - shower.first_z, 2 * side);
            parallel_for(shower.tiles_across * tiles_down, rain_on_tile, &shower);
        }
    }
}

/* The map at one scale. */
struct scale {
    struct field before;           /* as it came */
    struct smooth_field inherited; /* the change made at coarser scales, if any */
    struct field worn;             /* with a margin */
    struct field result;
    bool wants_change;
};

static float *worn_row(const struct scale *scale, int z)
{
    return scale->worn.values + (size_t)(z + DROPS_MARGIN) * scale->worn.width + DROPS_MARGIN;
}

static void lay_out_band(void *context, int first, int end)
{
    const struct scale *scale = context;
    int width = scale->before.width;

    for (int z = first; z < end; z++) {
        const float *before = field_row(scale->before, z);
        float *row = worn_row(scale, z);
        if (scale->inherited.stored.values)
            smooth_field_row(&scale->inherited, z, row);
        else
            memset(row, 0, width * sizeof *row);
        for (int x = 0; x < width; x++)
            row[x] += before[x];
    }
}

/* The margin carries on the slope at the edge, so that drops run off the map as they would. */
static void extend_margin(const struct scale *scale)
{
    int width = scale->before.width, depth = scale->before.depth;

    for (int z = 0; z < depth; z++) {
        float *row = worn_row(scale, z);
        for (int out = 1; out <= DROPS_MARGIN; out++) {
            int in = min_int(out, width - 1);
            row[-out] = 2 * row[0] - row[in];
            row[width - 1 + out] = 2 * row[width - 1] - row[width - 1 - in];
        }
    }
    for (int out = 1; out <= DROPS_MARGIN; out++) {
        int in = min_int(out, depth - 1);
        for (int x = -DROPS_MARGIN; x < width + DROPS_MARGIN; x++) {
            worn_row(scale, -out)[x] = 2 * worn_row(scale, 0)[x] - worn_row(scale, in)[x];
            worn_row(scale, depth - 1 + out)[x] =
                2 * worn_row(scale, depth - 1)[x] - worn_row(scale, depth - 1 - in)[x];
        }
    }
}

/* Over a coarse copy goes its change; over the map itself go the new heights, but for its holes. */
static void collect_band(void *context, int first, int end)
{
    const struct scale *scale = context;
    int width = scale->before.width;
    bool wants_change = scale->wants_change;

    for (int z = first; z < end; z++) {
        const float *worn = worn_row(scale, z);
        float *row = field_row(scale->result, z);
        for (int x = 0; x < width; x++)
            row[x] = wants_change ? worn[x] - row[x] : isnan(row[x]) ? row[x] : worn[x];
    }
}

static int count_scales(const struct erode_params *params, const struct heightmap *map)
{
    int by_size = field_halvings(SMALLEST_COPY, (float)min_int(map->width, map->depth));
    int by_cell = field_halvings(heightmap_cell(map), params->coarsest);

    return min_int(1 + min_int(by_size, by_cell), MAX_SCALES);
}

void erode_by_rain(const struct erode_params *params, struct random random,
                   const struct heightmap *map)
{
    int scales = count_scales(params, map);
    struct field heights = field_of_heights(map), copies[MAX_SCALES];
    float shares[MAX_SCALES] = {1}, all_shares = 1;
    struct brushes brushes;
    struct scale scale = {0};

    make_brushes(&brushes);
    copies[0] = map->has_holes ? field_fill_holes(heights) : heights;
    for (int level = 1; level < scales; level++) {
        copies[level] = field_shrink(copies[level - 1], 1);
        shares[level] = shares[level - 1] * COARSER_SHARE;
        all_shares += shares[level];
    }
    for (int level = scales - 1; level >= 0; level--) {
        float block = (float)(1 << level);
        scale.before = copies[level];
        scale.result = level ? copies[level] : heights;
        scale.wants_change = level > 0;
        scale.worn =
            field_new(scale.before.width + 2 * DROPS_MARGIN, scale.before.depth + 2 * DROPS_MARGIN);
        bands_run(scale.before.depth, lay_out_band, &scale);
        field_free(scale.inherited.stored);
        extend_margin(&scale);

        struct drop_ground ground = {scale.worn, heightmap_cell(map) * block, map->sea_level,
                                     params->drop, &brushes};
        ground.params.capacity *= capacities[level];
        rain_on(&ground, random_at(random, level, 0),
                params->rain * shares[level] / all_shares * block * block);

        bands_run(scale.before.depth, collect_band, &scale);
        field_free(scale.worn);
        if (level)
            scale.inherited = smooth_field_from(scale.result, 1, copies[level - 1].width,
                                                copies[level - 1].depth);
    }
    if (map->has_holes)
        field_free(copies[0]);
}
