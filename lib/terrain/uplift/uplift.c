/* Slopes give a surface, the surface gives drained areas, and those give better slopes. A few turns
 * of this on a small copy of the map find the main rivers. Each finer copy takes over the streams
 * of the last, and grows tributaries between them. */
#include "terrain/uplift/uplift.h"

#include "terrain/drainage/fill.h"
#include "terrain/fractal.h"
#include "terrain/uplift/basin.h"

enum {
    SMALLEST_COPY = 24, /* cells along its shorter side */
    FIRST_TURNS = 12,   /* on that copy; the finest has one */
    LATER_TURNS = 3,
};

/* As shares of the map's shorter side. */
#define USUAL_RISE 0.03F
#define USUAL_SPACING 0.05F

/* Stronger and weaker rock, in patches of every size, gives crests their peaks and passes. */
#define ROCK_PERIOD 2.0F        /* spacings */
#define ROCK_FINEST_PERIOD 4.0F /* cells */
#define ROCK_GAIN 0.85F
#define ROCK_SPREAD 0.27F
#define WEAKEST_ROCK 0.3F

#define FLOOR_REACH 0.02F /* to each side of a river, per root of its area */
#define FLOOR_SLOPE 2.5F  /* times the river's own */

#define MIN_LAND_M 0.01F /* above the sea, where a copy's coast is not quite the map's */

struct lifting {
    struct uplift_params params;
    struct random random;
    const struct heightmap *map;
    float base, summit; /* of the land as it came */
};

static void sample_rock(const void *noise, struct fractal_points *points, float *values)
{
    fractal_sample(noise, points, values);
}

static struct field find_rates(const struct lifting *job, int halvings)
{
    const struct heightmap *map = job->map;
    float period = ROCK_PERIOD * job->params.spacing, span = job->summit - job->base;
    float cell_m = heightmap_cell(map) * (float)(1 << halvings);
    int octaves = field_halvings(ROCK_FINEST_PERIOD * cell_m, period);
    struct fractal noise = {random_at(job->random, 0, 1), max_float(period, cell_m),
                            clamp_int(octaves, 1, FRACTAL_MAX_OCTAVES), ROCK_GAIN};
    struct field rates = lattice_sample(lattice_of(map, halvings), sample_rock, &noise);
    struct field ground = field_coarse_ground(map, halvings);

    for (size_t cell = 0; cell < field_cells(rates); cell++) {
        float height = ground.values[cell];
        float share = span > 0 ? clamp_float((height - job->base) / span, 0, 1) : 1;
        float rock = max_float(1 + ROCK_SPREAD * rates.values[cell], WEAKEST_ROCK);
        rates.values[cell] =
            height > map->sea_level ? rock * mix_float(job->params.lowland, 1, share) : 0;
    }
    field_free(ground);
    return rates;
}

static struct basin basin_new(const struct lifting *job, int halvings, int number)
{
    struct field rates = find_rates(job, halvings);
    float block = (float)(1 << halvings);

    return (struct basin){
        rates,
        climb_new(rates.width, rates.depth, job->map->cell_x * block, job->map->cell_z * block),
        random_at(job->random, number, 0)};
}

static void basin_free(struct basin *basin)
{
    field_free(basin->rates);
    climb_free(&basin->climb);
}

/* Slope falls as the square root of the area where a stream begins. It levels off above that, where
 * creep does the work, and falls faster in a large river, which runs on its own gravel. */
static void grade(struct basin *basin, float spacing)
{
    struct climb *climb = &basin->climb;
    float hillsides = climb->cell_x * climb->cell_z / (spacing * spacing); /* to a cell */

    for (int z = 0; z < basin->rates.depth; z++) {
        const float *rates = field_row(basin->rates, z);
        const float *areas = climb->areas + climb_cell(climb, 0, z);
        float *slopes = climb->slopes + climb_cell(climb, 0, z);
        for (int x = 0; x < basin->rates.width; x++) {
            float root = sqrtf(hillsides * max_float(areas[x], 1));
            slopes[x] = rates[x] / (1 + sqrtf(root) * (1 + root));
        }
    }
}

/* From the cell outward, as far as the rim or an outlet. */
static void level_out(float *slopes, int step, int count, float slope)
{
    for (slopes += step; count > 0 && *slopes > 0; count--, slopes += step)
        *slopes = min_float(*slopes, slope);
}

static void widen_floors(struct climb *climb, float floors)
{
    for (int cell = 0; cell < climb->width * climb->depth; cell++) {
        int reach = (int)(floors * FLOOR_REACH * sqrtf(climb->areas[cell]));
        float *slopes = climb->slopes + cell;
        for (int way = -1; way <= 1 && reach > 0 && *slopes > 0; way += 2) {
            level_out(slopes, way, reach, FLOOR_SLOPE * *slopes);
            level_out(slopes, way * climb->width, reach, FLOOR_SLOPE * *slopes);
        }
    }
}

/* Heights above the outlets, to no particular scale. */
static struct field grow_relief(const struct lifting *job, int coarsest, int finest)
{
    struct basin basin = basin_new(job, coarsest, 0);
    bool has_sea = field_extremes(basin.rates).low == 0;

    if (!has_sea)
        basin_open_outlets(&basin);
    for (int halvings = coarsest; halvings >= finest; halvings--) {
        if (halvings < coarsest) {
            struct basin coarse = basin;
            basin = basin_new(job, halvings, coarsest - halvings);
            basin_inherit_streams(&basin, &coarse);
            if (!has_sea)
                basin_inherit_outlets(&basin, &coarse);
            basin_free(&coarse);
        }
        int turns = halvings == coarsest ? FIRST_TURNS : halvings > finest ? LATER_TURNS : 1;
        for (; turns > 0; turns--) {
            grade(&basin, job->params.spacing);
            if (halvings == finest && turns == 1)
                widen_floors(&basin.climb, job->params.floors);
            climb_solve(&basin.climb, basin.random);
        }
    }
    struct field relief = climb_heights(&basin.climb);
    basin_free(&basin);
    return relief;
}

static void raise_land(const struct lifting *job, struct field relief)
{
    const struct heightmap *map = job->map;
    float summit = min_float(job->summit + job->params.rise, HEIGHTMAP_MAX_HEIGHT_M);
    float lowest = max_float(nextafterf(map->sea_level + MIN_LAND_M, INFINITY), job->base);
    float highest = field_extremes(relief).high;
    float scale = highest > 0 ? (summit - job->base) / highest : 0;
    struct heightmap raised = *map;

    for (size_t cell = 0; cell < heightmap_cells(map); cell++) {
        float after = clamp_float(job->base + scale * relief.values[cell], lowest, summit);
        relief.values[cell] = heightmap_is_land(map, cell) ? after : map->heights[cell];
    }
    raised.heights = relief.values;
    fill_hollows(&raised, map->heights);
}

void uplift(const struct uplift_params *params, struct random random, const struct heightmap *map)
{
    struct extremes range = field_extremes(field_of_heights(map));
    struct lifting job = {*params, random, map, max_float(range.low, map->sea_level), range.high};
    float side = min_float((float)map->width * map->cell_x, (float)map->depth * map->cell_z);

    if (range.high <= map->sea_level)
        return;
    job.params.rise = isnan(params->rise) ? USUAL_RISE * side : params->rise;
    job.params.spacing = isnan(params->spacing) ? USUAL_SPACING * side : params->spacing;

    int coarsest = field_halvings(SMALLEST_COPY, (float)min_int(map->width, map->depth));
    int finest = min_int(field_halvings(heightmap_cell(map), params->finest), coarsest);
    struct field coarse = grow_relief(&job, coarsest, finest);
    struct field relief = field_new(map->width, map->depth);

    smooth_field_unfold(smooth_field_from(coarse, finest, map->width, map->depth), map->depth,
                        relief.values);
    raise_land(&job, relief);
    field_free(relief);
}
