#include "orebound/shores.h"

#include "core/memory.h"
#include "orebound/biome.h"
#include "terrain/bands.h"
#include "terrain/fractal.h"
#include "terrain/slope.h"
#include "terrain/water.h"

#define WETLAND_SLOPE 0.3F /* nothing steeper holds water */
#define FULLY_DAMP 0.12F   /* this much damper than the least, wetland has its whole reach */
#define PATCH_PERIOD_M 64.0F
#define MANGROVE_WARMTH 0.7F
#define SWAMP_WARMTH 0.5F
#define ROCKY_SLOPE 0.4F    /* a lake's ring is rock if it is steeper, */
#define ROCKY_WARMTH 0.15F  /* or colder; */
#define SANDY_MOISTURE 0.5F /* and else beach if it is drier */

enum nearest { NEAREST_WATER, NEAREST_SEA, NEAREST_LAKE, NEAREST_COUNT };

static const unsigned kinds_of[NEAREST_COUNT] = {
    1 << WATER_SEA | 1 << WATER_LAKE | 1 << WATER_RIVER, 1 << WATER_SEA, 1 << WATER_LAKE};

struct shoring {
    struct shore_params params;
    const struct heightmap *map;
    struct shore_layers layers;
    struct smooth_field patches;
    float foot;
    float reach, ring; /* cells */
};

struct spot {
    size_t cell;
    float slope_squared, noise;
    float squares[NEAREST_COUNT]; /* of its distances in cells */
};

/* Wetland narrows as the ground gets drier, higher or steeper, so it is no band of even width. */
static bool is_wetland(const struct shoring *job, const struct spot *spot)
{
    float damp = (job->layers.moisture[spot->cell] - job->params.damp) / FULLY_DAMP;
    float patch = 0.65F + 0.45F * spot->noise;
    float low = 1 - (job->map->heights[spot->cell] - job->foot) / job->params.height;
    float level = 1 - spot->slope_squared / (WETLAND_SLOPE * WETLAND_SLOPE);
    float reach = job->reach *
                  min_float(min_float(3 * low, 1.5F * level), min_float(min_float(patch, damp), 1));

    return damp > 0 && reach > 0 && spot->squares[NEAREST_WATER] <= reach * reach;
}

static uint8_t shore_biome(const struct shoring *job, const struct spot *spot, uint8_t biome)
{
    float warmth = job->layers.temperature[spot->cell];

    if (biome == BIOME_CLIFF || biome == BIOME_SNOW || biome == BIOME_GLACIER)
        return biome;
    if (is_wetland(job, spot)) {
        if (warmth > MANGROVE_WARMTH && spot->squares[NEAREST_SEA] <= job->reach * job->reach)
            return BIOME_MANGROVE;
        return warmth > SWAMP_WARMTH ? BIOME_SWAMP : BIOME_MARSH;
    }
    if (spot->squares[NEAREST_LAKE] > job->ring * job->ring)
        return biome;
    if (spot->slope_squared > ROCKY_SLOPE * ROCKY_SLOPE || warmth < ROCKY_WARMTH)
        return BIOME_BARE_ROCK;
    return job->layers.moisture[spot->cell] < SANDY_MOISTURE ? BIOME_BEACH : biome;
}

static void shore_band(void *context, int first, int end)
{
    const struct shoring *job = context;
    shore_distance_kernel *measure = SIMD_PICK_LOOPS(shore_distances);
    int width = job->map->width, farthest = (int)max_float(job->reach, job->ring);
    int within = (int)(max_float(job->reach, job->ring) * max_float(job->reach, job->ring));
    size_t count = (size_t)(end - first) * width;
    uint16_t *squares = mem_alloc_unset(NEAREST_COUNT * count, sizeof *squares);
    struct field scratch = field_new(width, 3);
    float *east = field_row(scratch, 0), *south = field_row(scratch, 1),
          *noise = field_row(scratch, 2);

    for (int kind = 0; kind < NEAREST_COUNT; kind++) {
        int reach = kind == NEAREST_LAKE ? (int)job->ring : farthest;
        measure(job->map, job->layers.water, kinds_of[kind], reach, first, end,
                squares + kind * count);
    }
    for (int z = first; z < end; z++) {
        const uint16_t *row = squares + (size_t)(z - first) * width;
        SIMD_PICK_LOOPS(slope_row)(job->map, z, east, south);
        smooth_field_row(&job->patches, z, noise);
        for (int x = 0; x < width; x++) {
            if (row[x] > within || row[NEAREST_SEA * count + x] == 0)
                continue;
            struct spot spot = {
                (size_t)z * width + x,
                east[x] * east[x] + south[x] * south[x],
                noise[x],
                {row[x], row[NEAREST_SEA * count + x], row[NEAREST_LAKE * count + x]}};
            if (spot.squares[NEAREST_LAKE] > 0 && heightmap_is_land(job->map, spot.cell))
                job->layers.biomes[spot.cell] =
                    shore_biome(job, &spot, job->layers.biomes[spot.cell]);
        }
    }
    field_free(scratch);
    mem_free(squares);
}

void shores_change(const struct shore_params *params, struct random random,
                   const struct heightmap *map, const struct shore_layers *layers)
{
    float cell = heightmap_cell(map);
    struct shoring job = {
        *params,
        map,
        *layers,
        fractal_field(&(struct fractal){random, max_float(PATCH_PERIOD_M, 8 * cell), 2, 0.6F}, map),
        .foot = heightmap_has_sea(map) ? map->sea_level : field_extremes(field_of_heights(map)).low,
        .reach = min_float(params->reach / cell, SHORES_MAX_REACH_CELLS),
        .ring = min_float(params->ring / cell, SHORES_MAX_REACH_CELLS),
    };

    bands_run(map->depth, shore_band, &job);
    field_free(job.patches.stored);
}
