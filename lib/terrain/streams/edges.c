#include "terrain/streams/edges.h"

#include "core/geometry.h"
#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/drainage/level_heap.h"
#include "terrain/water.h"

#define SPIKE_SLOPE 0.6F /* from a cell down to the highest of the four beside it */
#define BANK_SLOPE 0.7F  /* of the dry side of a bank */

struct sealing {
    const struct heightmap *map;
    const uint8_t *water, *road;
    const float *levels;
    struct level_heap raised; /* highest first, so by the negative of each height */
};

static inline float highest_beside(const float *cell, int width)
{
    return max_float(max_float(cell[-1], cell[1]), max_float(cell[-width], cell[width]));
}

static bool has_spike(const void *context, int z)
{
    const struct heightmap *map = context;
    const int width = map->width;
    const float *row = map->heights + (size_t)z * width,
                tallest = SPIKE_SLOPE * heightmap_cell(map);
    int any = 0;

    if (z == 0 || z == map->depth - 1)
        return false;
    for (int x = 1; x < width - 1; x++)
        any |= row[x] > highest_beside(row + x, width) + tallest;
    return any;
}

/* A trimmed cell is still as high as its neighbours, so none of them becomes a spike. */
static void trim_spikes(const struct heightmap *map)
{
    const int width = map->width;
    const float tallest = SPIKE_SLOPE * heightmap_cell(map);
    bool *is_spiky = bands_test_rows(map->depth, has_spike, map);

    for (int z = 0; z < map->depth; z++) {
        float *row = map->heights + (size_t)z * width;

        for (int x = 1; is_spiky[z] && x < width - 1; x++) {
            float beside = highest_beside(row + x, width);
            if (row[x] > beside + tallest && (beside > map->sea_level || row[x] <= map->sea_level))
                row[x] = beside;
        }
    }
    mem_free(is_spiky);
}

static struct area around(const struct heightmap *map, int x, int z)
{
    return area_overlap((struct area){x - 1, z - 1, 3, 3},
                        (struct area){0, 0, map->width, map->depth});
}

static bool is_dry_below(const struct sealing *job, int cell, float height)
{
    return job->water[cell] == WATER_DRY && job->map->heights[cell] < height;
}

static bool has_leak(const void *context, int z)
{
    const struct sealing *job = context;
    const int width = job->map->width;
    const uint8_t *row = job->water + (size_t)z * width;

    for (int x = 0; (x = water_next_fresh(row, x, width)) < width; x++) {
        struct area near = around(job->map, x, z);

        for (int j = near.z; j < near.z + near.depth; j++)
            for (int i = near.x; i < near.x + near.width; i++)
                if (is_dry_below(job, j * width + i, job->levels[z * width + x]))
                    return true;
    }
    return false;
}

static void bank_up(struct sealing *job, int cell, float height)
{
    if (is_dry_below(job, cell, height)) {
        job->map->heights[cell] = height;
        level_heap_push(&job->raised, -height, cell);
    }
}

static void hold_water(struct sealing *job, int x, int z)
{
    const struct heightmap *map = job->map;
    struct area near = around(map, x, z);

    for (int j = near.z; j < near.z + near.depth; j++)
        for (int i = near.x; i < near.x + near.width; i++)
            bank_up(job, j * map->width + i, job->levels[z * map->width + x]);
}

/* Gives a raised cell a slope on its dry side. One with only water round it would be a spike, so
 * the bed under the highest of that water comes up to meet it. */
static void support(struct sealing *job, int cell)
{
    const struct heightmap *map = job->map;
    int x = cell % map->width, z = cell / map->width, wettest = -1;
    struct area near = around(map, x, z);
    float top = map->heights[cell], shoulder = top - SPIKE_SLOPE * heightmap_cell(map);
    bool stands_alone = true;

    for (int j = near.z; j < near.z + near.depth; j++) {
        for (int i = near.x; i < near.x + near.width; i++) {
            int next = j * map->width + i;
            float east = (float)(i - x) * map->cell_x, south = (float)(j - z) * map->cell_z;

            if (!job->road || !job->road[next])
                bank_up(job, next, top - BANK_SLOPE * sqrtf(east * east + south * south));
            if (job->water[next] != WATER_DRY && job->levels[next] >= top)
                wettest = next;
            stands_alone &= next == cell || map->heights[next] < shoulder;
        }
    }
    if (stands_alone && wettest >= 0)
        map->heights[wettest] = shoulder;
}

void edges_seal(const struct heightmap *map, const uint8_t *water, const float *levels,
                const uint8_t *road)
{
    struct sealing job = {map, water, road, levels, {0}};

    trim_spikes(map);
    bool *is_leaky = bands_test_rows(map->depth, has_leak, &job);
    for (int z = 0; z < map->depth; z++) {
        const uint8_t *row = water + (size_t)z * map->width;
        for (int x = 0; is_leaky[z] && (x = water_next_fresh(row, x, map->width)) < map->width; x++)
            hold_water(&job, x, z);
    }
    while (job.raised.count) {
        struct level_entry highest = level_heap_pop(&job.raised);
        if (-highest.level == map->heights[highest.number])
            support(&job, highest.number);
    }
    mem_free(is_leaky);
    level_heap_free(&job.raised);
}
