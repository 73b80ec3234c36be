#include "orebound/relief.h"

#include "core/memory.h"
#include "orebound/basins.h"
#include "orebound/island.h"
#include "terrain/bands.h"
#include "terrain/drainage/fill.h"

/* The coast is the zero line of a field, `inland`, that is about 1 in the middle of the island. */
#define HEADLAND_PULL 0.9F /* added to it where the ground is highest */
#define SHORE_WIDTH 0.22F  /* over which the ground comes up to half its height */
#define SHELF_WIDTH 0.3F   /* over which the sea comes down to half its depth */
#define DOME 0.06F         /* the rise towards the middle, as a share of the ground's range */
#define BERM_M 0.9F
#define CRATER_LIFT 2.2F /* times its depth */
#define BORDER_INLAND (-0.05F)

enum {
    OUTLINE_SIDE = 600, /* the most samples across the coast's noise */
};

struct outline {
    struct fractal warp, coves;
    float half_width, half_depth, bays;
};

/* 0 at the middle of the map and 1 at its border, along rounded squares. */
static float towards_border(float x, float z)
{
    return 1 - (1 - x * x * x * x) * (1 - z * z * z * z);
}

static void sample_outline(const void *context, struct fractal_points *points, float *inland)
{
    const struct outline outline = *(const struct outline *)context;
    float coves[FRACTAL_RUN];
    int count = points->count;

    for (int i = 0; i < count; i++) {
        float x = clamp_float(points->x[i] / outline.half_width - 1, -1, 1);
        float z = clamp_float(points->z[i] / outline.half_depth - 1, -1, 1);
        float edge = towards_border(x, z);
        inland[i] = -0.75F * (x * x + z * z) - 1.1F * edge * edge * edge;
    }
    fractal_warp(&outline.warp, 0.07F * outline.warp.period, points);
    fractal_sample(&outline.coves, points, coves);
    for (int i = 0; i < count; i++)
        inland[i] += 0.29F * outline.bays * coves[i];
}

/* A dip in the field that the open sea cannot reach becomes low ground. */
static void fill_enclosed_seas(struct field inland)
{
    struct heightmap map = field_as_map(inland, HEIGHTMAP_NO_SEA);
    struct field filled = field_new(inland.width, inland.depth);

    fill_hollows(&map, filled.values);
    for (size_t i = 0; i < field_cells(inland); i++)
        if (filled.values[i] > 0)
            inland.values[i] = filled.values[i] + 0.3F * (filled.values[i] - inland.values[i]);
    field_free(filled);
}

/* Hills push the coast out into headlands, and the sea comes up the valleys between them. */
static struct field find_inland(const struct relief_params *params, struct random coast,
                                const struct heightmap *map, int halvings, struct extremes range)
{
    float period = params->bay_size * island_extent(map) * ISLAND_SIDE_M;
    struct outline outline = {
        .warp = {random_at(coast, 1, 1), period, 2, 0.4F},
        .coves = {coast, period, 6, 0.54F},
        .half_width = (float)map->width * map->cell_x / 2,
        .half_depth = (float)map->depth * map->cell_z / 2,
        .bays = params->bays,
    };
    struct field inland = lattice_sample(lattice_of(map, halvings), sample_outline, &outline);
    struct field ground = field_shrink(field_of_heights(map), halvings);
    size_t count = field_cells(inland);

    for (size_t i = 0; i < count; i++) {
        float share = max_float((ground.values[i] - range.low) / (range.high - range.low), 0);
        inland.values[i] += HEADLAND_PULL * 1.5F * share / (share + 0.5F);
    }
    field_free(ground);

    float shore = field_quantile(inland, -INFINITY, 1 - params->land);
    for (size_t i = 0; i < count; i++)
        inland.values[i] -= shore;
    fill_enclosed_seas(inland);
    return inland;
}

struct shaping {
    struct field heights;
    struct smooth_field inland;
    struct extremes range;
    float sea_depth, sea_level;
    float plain_top, squash, stretch;
    float berm; /* metres: the step up from the beach, which keeps the plain out of the surf */
};

/* However much land is asked for, the sea takes the border. */
static float most_inland(int cell, int side)
{
    return BORDER_INLAND + 14 * (float)min_int(cell, side - 1 - cell) / (float)side;
}

/* Leaves the land as a share of the ground's range, and the sea bed in metres. */
static void mask_band(void *context, int first, int end)
{
    const struct shaping job = *(const struct shaping *)context;
    int width = job.heights.width;
    float *inland = mem_alloc_unset(width, sizeof *inland);

    for (int z = first; z < end; z++) {
        float *row = field_row(job.heights, z), most = most_inland(z, job.heights.depth);
        smooth_field_row(&job.inland, z, inland);
        for (int x = 0; x < width; x++) {
            float in = min_float(inland[x], min_float(most, most_inland(x, width)));
            float ground = (row[x] - job.range.low) / (job.range.high - job.range.low);
            float up = in / sqrtf(in * in + 3 * SHORE_WIDTH * SHORE_WIDTH);
            float out = in * in + 0.12F * fabsf(in);
            float bed = -job.sea_depth * out / (out + SHELF_WIDTH * SHELF_WIDTH * 2);
            row[x] = in > 0 ? ground * up + DOME * in : bed;
        }
    }
    mem_free(inland);
}

/* Ridges of noise close into rings, which would make a crater of many a peak. High basins are
 * turned inside out, and low ones left for lakes. */
static void raise_craters(struct field heights, int halvings)
{
    struct field coarse = field_shrink(heights, halvings),
                 lift = field_new(coarse.width, coarse.depth);
    struct heightmap map = field_as_map(coarse, 0);
    float highest = max_float(field_extremes(coarse).high, 1e-3F);

    fill_hollows(&map, lift.values);
    for (size_t i = 0; i < field_cells(lift); i++)
        lift.values[i] = CRATER_LIFT * smoothstep(0.15F, 0.5F, lift.values[i] / highest) *
                         (lift.values[i] - coarse.values[i]);
    field_blur(lift, 1);
    smooth_field_add(smooth_field_from(lift, halvings, heights.width, heights.depth), heights);
    field_free(coarse);
}

/* The slope eases from `squash` to 1 about the top of the plain, so that no crease shows. */
static float squashed(float height, float plain_top, float squash)
{
    float into = clamp_float(height - plain_top / 2, 0, plain_top);
    float above = into * into / (2 * plain_top) + max_float(height - 1.5F * plain_top, 0);

    return squash * height + (1 - squash) * above;
}

static void squash_band(void *context, int first, int end)
{
    const struct shaping job = *(const struct shaping *)context;

    for (int z = first; z < end; z++) {
        float *row = field_row(job.heights, z);
        for (int x = 0; x < job.heights.width; x++) {
            float land = job.stretch * squashed(row[x], job.plain_top, job.squash);
            land += job.berm * land / (fabsf(land) + job.berm / 2);
            row[x] = job.sea_level + (row[x] > 0 ? land : row[x]);
        }
    }
}

void relief_shape(const struct relief_params *params, struct random coast, struct heightmap *map,
                  float *temperature)
{
    float summit = isnan(params->summit) ? RELIEF_SUMMIT_M * island_scale(map) : params->summit;
    int halvings =
        field_halvings(1, min_float(4, (float)min_int(map->width, map->depth) * 2 / OUTLINE_SIDE));
    struct shaping job = {
        .heights = field_of_heights(map),
        .range = field_extremes(field_of_heights(map)),
        .sea_depth = params->sea_depth,
        .sea_level = params->sea_level,
        .squash = params->squash,
    };

    job.range.low = min_float(job.range.low, job.range.high - 1);
    job.inland = smooth_field_from(find_inland(params, coast, map, halvings, job.range), halvings,
                                   map->width, map->depth);
    bands_run(map->depth, mask_band, &job);
    field_free(job.inland.stored);
    raise_craters(job.heights, halvings);

    struct field overview = field_shrink(job.heights, halvings);
    job.plain_top = max_float(field_quantile(overview, 0, params->plain), 1e-6F);
    field_free(overview);
    float highest = max_float(field_extremes(job.heights).high, 1e-3F);
    job.berm = min_float(BERM_M, summit / 8);
    job.stretch = (summit - job.berm) / squashed(highest, job.plain_top, job.squash);
    bands_run(map->depth, squash_band, &job);

    map->sea_level = params->sea_level;
    basins_scoop(params->lakes, params->lake_radius * island_scale(map), summit / 3,
                 random_at(coast, 2, 1), map);
    climate_cool(map, (struct rise){map->sea_level, summit}, params->cooling, params->latitude,
                 temperature);
}
