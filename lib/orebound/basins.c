#include "orebound/basins.h"

#include "terrain/bands.h"
#include "terrain/fractal.h"

#define DEPTH_SHARE 0.085F /* of the radius */
#define MAX_SINKING 0.93F  /* of the ground's height above the sea */
#define SPREAD 1.7F        /* the most that a basin's outline reaches, in radii */
#define RAGGEDNESS 0.33F   /* the standard deviation of that outline, likewise */

enum {
    CANDIDATES = 160,
    RIM_POINTS = 8,
};

struct basin {
    float x, z, radius;
    float sinking; /* the share of its height that the middle loses */
};

static float height_at(const struct heightmap *map, float x, float z)
{
    return field_at(field_of_heights(map), x / map->cell_x, z / map->cell_z) - map->sea_level;
}

/* Best where the rim is nowhere much lower than the middle, and mostly higher: in a valley. */
static float suitability(const struct heightmap *map, float highest, struct basin *basin)
{
    static const float round[RIM_POINTS] = {1, 0.7F, 0, -0.7F, -1, -0.7F, 0, 0.7F};
    float middle = height_at(map, basin->x, basin->z), depth = DEPTH_SHARE * basin->radius;
    float lowest = INFINITY, mean = 0;

    for (int i = 0; i < RIM_POINTS; i++) {
        float rim = height_at(map, basin->x + basin->radius * round[i],
                              basin->z + basin->radius * round[(i + 2) % RIM_POINTS]);
        lowest = min_float(lowest, rim);
        mean += rim / RIM_POINTS;
    }
    if (lowest < depth / 2 || middle < depth / 2 || middle > highest)
        return -INFINITY;
    basin->sinking = min_float((depth + max_float(middle - lowest, 0)) / middle, MAX_SINKING);
    return lowest - middle + 0.4F * min_float(mean - middle, depth);
}

static bool is_clear(const struct basin *basin, const struct basin *others, int count)
{
    for (int i = 0; i < count; i++) {
        float east = others[i].x - basin->x, south = others[i].z - basin->z;
        float apart = SPREAD * (others[i].radius + basin->radius);
        if (east * east + south * south < apart * apart)
            return false;
    }
    return true;
}

struct scooping {
    const struct heightmap *map;
    struct basin basin;
    struct fractal outline;
    int west, east, north;
};

static void scoop_band(void *context, int first, int end)
{
    const struct scooping *job = context;
    const struct heightmap map = *job->map;
    const struct basin basin = job->basin;
    struct fractal_points points;
    float noise[FRACTAL_RUN];

    for (int z = job->north + first; z < job->north + end; z++) {
        for (int x = job->west; x < job->east; x += FRACTAL_RUN) {
            float *row = map.heights + (size_t)z * map.width + x;
            int count = points.count = min_int(FRACTAL_RUN, job->east - x);
            for (int i = 0; i < count; i++) {
                points.x[i] = ((float)(x + i) + 0.5F) * map.cell_x - basin.x;
                points.z[i] = ((float)z + 0.5F) * map.cell_z - basin.z;
            }
            fractal_sample(&job->outline, &points, noise);
            for (int i = 0; i < count; i++) {
                float out =
                    sqrtf(points.x[i] * points.x[i] + points.z[i] * points.z[i]) / basin.radius;
                float bowl =
                    smoothstep(1.2F, 0, out + RAGGEDNESS * noise[i]) * smoothstep(SPREAD, 1, out);
                row[i] -= basin.sinking * bowl * max_float(row[i] - map.sea_level, 0);
            }
        }
    }
}

static int cell_of(float metres, float cell, int side)
{
    return (int)clamp_float(metres / cell, 0, (float)side);
}

static void scoop(const struct heightmap *map, struct basin basin, struct random random)
{
    float reach = SPREAD * basin.radius;
    struct scooping job = {
        map,
        basin,
        {random, 1.2F * basin.radius, 4, 0.52F},
        .west = cell_of(basin.x - reach, map->cell_x, map->width),
        .east = cell_of(basin.x + reach, map->cell_x, map->width),
        .north = cell_of(basin.z - reach, map->cell_z, map->depth),
    };

    bands_run(cell_of(basin.z + reach, map->cell_z, map->depth) - job.north, scoop_band, &job);
}

void basins_scoop(int count, float radius, float highest, struct random random,
                  const struct heightmap *map)
{
    struct basin basins[BASINS_MAX];
    int found = 0;

    for (int number = 0; number < count; number++) {
        struct random chance = random_at(random, number, 0);
        float size = radius * (1 - 0.55F * sqrtf((float)number / (float)count));
        float best = -DEPTH_SHARE * size;
        bool has_site = false;

        for (int tries = 0; tries < CANDIDATES; tries++) {
            struct basin basin = {.radius = size};
            basin.x = random_unit(&chance) * (float)map->width * map->cell_x;
            basin.z = random_unit(&chance) * (float)map->depth * map->cell_z;
            float score = suitability(map, highest, &basin);
            if (score > best && is_clear(&basin, basins, found)) {
                best = score;
                basins[found] = basin;
                has_site = true;
            }
        }
        if (has_site)
            scoop(map, basins[found++], random_at(random, number, 1));
    }
}
