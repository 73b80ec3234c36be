/* Each terrain has a height, a ruggedness and a climate. These are blended between the squares, at
 * places that noise has pushed aside so that the grid does not show. */
#include "civ/relief.h"

#include <math.h>

#include "core/maths.h"
#include "core/memory.h"
#include "core/parallel.h"
#include "terrain/fractal.h"

enum trait {
    BASE_M,
    RIDGES_M,
    TEMPERATURE,
    MOISTURE,
    TRAITS,
};

struct traits {
    float of[TRAITS];
};

static const struct traits terrains[CIV_TERRAINS] = {
    [CIV_DESERT] = {{5, 3, 0.9F, 0.05F}},     [CIV_PLAINS] = {{5, 2, 0.58F, 0.26F}},
    [CIV_GRASSLAND] = {{5, 2, 0.52F, 0.48F}}, [CIV_FOREST] = {{6, 5, 0.46F, 0.8F}},
    [CIV_HILLS] = {{8, 17, 0.5F, 0.45F}},     [CIV_MOUNTAINS] = {{12, 42, 0.42F, 0.5F}},
    [CIV_TUNDRA] = {{5, 3, 0.2F, 0.3F}},      [CIV_ARCTIC] = {{5, 3, 0.02F, 0.5F}},
    [CIV_SWAMP] = {{3, 0, 0.6F, 0.95F}},      [CIV_JUNGLE] = {{5, 4, 0.88F, 0.9F}},
    [CIV_OCEAN] = {{-7, 0, 0.5F, 0.55F}},     [CIV_RIVER] = {{2, 0, 0.55F, 0.6F}},
};

/* Ground rises with the share of land within this many squares, so that rain finds the sea. */
enum { INLAND_REACH = 3 };

#define SQUARE_M ((float)CIV_SQUARE_METRES)
#define INLAND_RISE_M 12.0F
#define OFFSHORE_DEPTH_M 14.0F
#define WARP_M (0.3F * SQUARE_M)
#define BUMPS_M 0.9F
#define POLAR_COOLING 0.4F /* from the equator to a pole */

struct raising {
    struct civ_map map;
    struct civ_relief relief;
    struct traits *squares;
    struct fractal warp, ridges, bumps;
};

static struct traits traits_of_square(struct civ_map map, int x, int z)
{
    enum civ_terrain terrain = civ_terrain_at(map, x, z);
    struct traits traits = terrains[terrain];
    int side = 2 * INLAND_REACH + 1, land = 0;

    for (int dz = -INLAND_REACH; dz <= INLAND_REACH; dz++)
        for (int dx = -INLAND_REACH; dx <= INLAND_REACH; dx++)
            land += civ_terrain_at(map, x + dx, z + dz) != CIV_OCEAN;

    float share = (float)land / (float)(side * side);
    float latitude = (float)(2 * z + 1) / (float)map.depth - 1;
    traits.of[TEMPERATURE] += POLAR_COOLING * (0.25F - latitude * latitude);
    if (terrain == CIV_OCEAN)
        traits.of[BASE_M] -= OFFSHORE_DEPTH_M * smoothstep(0.4F, 0, share);
    else if (terrain != CIV_RIVER)
        traits.of[BASE_M] += INLAND_RISE_M * smoothstep(0.5F, 1.1F, share);
    return traits;
}

/* A quadratic B-spline: three squares' shares of a point that is `offset` from the middle one. */
static void spline_weights(float offset, float weights[3])
{
    weights[0] = (0.5F - offset) * (0.5F - offset) / 2;
    weights[2] = (0.5F + offset) * (0.5F + offset) / 2;
    weights[1] = 1 - weights[0] - weights[2];
}

static struct traits traits_at(const struct raising *job, float x_m, float z_m)
{
    float x = floorf(x_m / SQUARE_M), z = floorf(z_m / SQUARE_M), across[3], down[3];
    struct traits sum = {{0}};

    spline_weights(x_m / SQUARE_M - x - 0.5F, across);
    spline_weights(z_m / SQUARE_M - z - 0.5F, down);
    for (int i = 0; i < 9; i++) {
        int column = clamp_int((int)x + i % 3 - 1, 0, job->map.width - 1);
        int row = clamp_int((int)z + i / 3 - 1, 0, job->map.depth - 1);
        for (int trait = 0; trait < TRAITS; trait++)
            sum.of[trait] +=
                across[i % 3] * down[i / 3] * job->squares[row * job->map.width + column].of[trait];
    }
    return sum;
}

static void raise_row(void *context, int z, int worker)
{
    const struct raising *job = context;
    struct civ_relief relief = job->relief;
    int width = job->map.width * relief.cells;
    float cell_m = SQUARE_M / (float)relief.cells;
    float ridges[FRACTAL_RUN], bumps[FRACTAL_RUN], sharpness[FRACTAL_RUN];
    struct fractal_points points;

    (void)worker;
    for (int x = 0; x < width; x += FRACTAL_RUN) {
        points.count = min_int(FRACTAL_RUN, width - x);
        for (int i = 0; i < points.count; i++) {
            points.x[i] = ((float)(x + i) + 0.5F) * cell_m;
            points.z[i] = ((float)z + 0.5F) * cell_m;
            sharpness[i] = 1;
        }
        fractal_sample_ridges(&job->ridges, &points, sharpness, ridges);
        fractal_sample(&job->bumps, &points, bumps);
        fractal_warp(&job->warp, WARP_M, &points);
        for (int i = 0, cell = z * width + x; i < points.count; i++, cell++) {
            struct traits here = traits_at(job, points.x[i], points.z[i]);
            float inland = smoothstep(-2, 8, here.of[BASE_M]);
            relief.height[cell] =
                here.of[BASE_M] + inland * here.of[RIDGES_M] * ridges[i] + BUMPS_M * bumps[i];
            relief.temperature[cell] = clamp_float(here.of[TEMPERATURE], 0, 1);
            relief.moisture[cell] = here.of[MOISTURE];
        }
    }
}

void civ_raise_relief(struct civ_map map, struct random random, struct civ_relief relief)
{
    struct raising job = {
        .map = map,
        .relief = relief,
        .squares = mem_alloc_unset((size_t)map.width * map.depth, sizeof *job.squares),
        .warp = {random_at(random, 0, 0), 3 * SQUARE_M, 4, 0.5F},
        .ridges = {random_at(random, 1, 0), 3 * SQUARE_M, 5, 0.5F},
        .bumps = {random_at(random, 2, 0), 1.5F * SQUARE_M, 4, 0.45F},
    };

    for (int z = 0; z < map.depth; z++)
        for (int x = 0; x < map.width; x++)
            job.squares[z * map.width + x] = traits_of_square(map, x, z);
    parallel_for(map.depth * relief.cells, raise_row, &job);
    mem_free(job.squares);
}
