#include "orebound/relief.h"

#include "core/memory.h"
#include "orebound/basins.h"
#include "orebound/island.h"
#include "terrain/bands.h"
#include "terrain/drainage/fill.h"

/* In the units of the field `inland`, which is 0 at the coast and about 1 in the middle. */
#define SHORE_WIDTH 0.38F /* over which the ground comes up to most of its height */
#define SHELF_WIDTH 0.42F /* over which the sea comes down to half its depth */
#define SHELF_TILT 0.12F  /* keeps the shallows from being level at the shore */
#define BORDER_INLAND (-0.05F)
#define BORDER_RISE 14.0F /* over a map's side */

#define DOME 0.06F       /* the rise towards the middle, as a share of the ground's range */
#define CRATER_LIFT 2.2F /* times its depth */
#define BERM_M 0.9F      /* the step up from the beach, which keeps the plain out of the surf */
#define CAP_AREA 0.02F   /* the highest share of the land */
#define CAP_FOOT 0.68F   /* is at least this share of the way to the summit */
#define MIN_RISE 1e-4F

enum {
    MIN_COARSE_SIDE = 300,
    MAX_HALVINGS = 2,
};

struct masking {
    struct field heights;
    struct smooth_field inland;
    struct extremes range;
    float sea_depth;
    float border; /* added to the most that the border allows */
};

/* However much land is asked for, the sea takes the border. */
static float most_inland(int cell, int side)
{
    return BORDER_INLAND + BORDER_RISE * (float)min_int(cell, side - 1 - cell) / (float)side;
}

/* Leaves the land as a share of the ground's range, and the sea bed in metres. */
static void mask_band(void *context, int first, int end)
{
    const struct masking job = *(const struct masking *)context;
    int width = job.heights.width;
    float *inland = mem_alloc_unset(width, sizeof *inland);

    for (int z = first; z < end; z++) {
        float *row = field_row(job.heights, z), most = most_inland(z, job.heights.depth);
        smooth_field_row(&job.inland, z, inland);
        for (int x = 0; x < width; x++) {
            float in = min_float(inland[x], job.border + min_float(most, most_inland(x, width)));
            float ground = (row[x] - job.range.low) / (job.range.high - job.range.low);
            float up = in / sqrtf(in * in + SHORE_WIDTH * SHORE_WIDTH);
            float out = in * in + SHELF_TILT * fabsf(in);
            float bed = -job.sea_depth * out / (out + SHELF_WIDTH * SHELF_WIDTH);
            row[x] = in > 0 ? ground * up + DOME * in : bed;
        }
    }
    mem_free(inland);
}

static void sink_edges(const struct relief_params *params, struct random random,
                       const struct heightmap *map, int halvings)
{
    struct masking job = {field_of_heights(map), .sea_depth = params->sea_depth,
                          .border = params->coast.guide ? INFINITY : 0};

    job.range = field_extremes(job.heights);
    job.range.low = min_float(job.range.low, job.range.high - 1);
    struct field inland = coast_find_inland(&params->coast, random, map, job.range, halvings);
    job.inland = smooth_field_from(inland, halvings, map->width, map->depth);
    bands_run(map->depth, mask_band, &job);
    field_free(job.inland.stored);
}

/* Ridges of noise close into rings, which would make a crater of many a peak. High basins are
 * turned inside out, and low ones left for lakes. */
static void raise_craters(struct field heights, int halvings)
{
    struct field coarse = field_shrink(heights, halvings);
    struct field lift = field_new(coarse.width, coarse.depth);
    struct heightmap map = field_as_map(coarse, 0);
    float highest = max_float(field_extremes(coarse).high, MIN_RISE);

    fill_hollows(&map, lift.values);
    for (size_t i = 0; i < field_cells(lift); i++) {
        float spill = lift.values[i], high = smoothstep(0.15F, 0.5F, spill / highest);
        lift.values[i] = CRATER_LIFT * high * (spill - coarse.values[i]);
    }
    field_free(coarse);
    field_blur(lift, 1);
    smooth_field_add(smooth_field_from(lift, halvings, heights.width, heights.depth), heights);
}

/* From the masked land to metres. */
struct curve {
    struct field heights;
    float plain_top, squash;
    float cap_foot, blunting; /* a needle of a peak would be all cliff, and hold no snow */
    float stretch, berm, sea_level;
};

/* The slope eases from `squash` to 1 about the top of the plain, so that no crease shows. */
static float squashed(const struct curve *curve, float height)
{
    float top = curve->plain_top, into = clamp_float(height - top / 2, 0, top);
    float above = into * into / (2 * top) + max_float(height - 1.5F * top, 0);

    return curve->squash * height + (1 - curve->squash) * above;
}

static void curve_band(void *context, int first, int end)
{
    const struct curve curve = *(const struct curve *)context;

    for (int z = first; z < end; z++) {
        float *row = field_row(curve.heights, z);
        for (int x = 0; x < curve.heights.width; x++) {
            float land = squashed(&curve, row[x]), cap = max_float(land - curve.cap_foot, 0);
            land = curve.stretch * (land - cap + cap / (1 + curve.blunting * cap));
            land += curve.berm * land / (fabsf(land) + curve.berm / 2);
            row[x] = curve.sea_level + (row[x] > 0 ? land : row[x]);
        }
    }
}

static void set_heights(const struct relief_params *params, float summit, struct field heights,
                        int halvings)
{
    struct field coarse = field_shrink(heights, halvings);
    struct curve curve = {
        .heights = heights,
        .plain_top = max_float(field_quantile(coarse, 0, params->plain), MIN_RISE),
        .squash = params->squash,
        .berm = min_float(BERM_M, summit / 8),
        .sea_level = params->sea_level,
    };

    curve.cap_foot = squashed(&curve, max_float(field_quantile(coarse, 0, 1 - CAP_AREA), MIN_RISE));
    field_free(coarse);
    float peak = squashed(&curve, max_float(field_extremes(heights).high, MIN_RISE));
    float top = min_float(peak, curve.cap_foot / CAP_FOOT);
    if (top < peak)
        curve.blunting = 1 / (top - curve.cap_foot) - 1 / (peak - curve.cap_foot);
    curve.stretch = (summit - curve.berm) / top;
    bands_run(heights.depth, curve_band, &curve);
}

void relief_shape(const struct relief_params *params, const char *seed, struct heightmap *map,
                  float *temperature)
{
    float scale = island_scale(map), side = (float)min_int(map->width, map->depth);
    float summit = isnan(params->summit) ? RELIEF_SUMMIT_M * scale : params->summit;
    int halvings = min_int(field_halvings(MIN_COARSE_SIDE, side), MAX_HALVINGS);

    sink_edges(params, random_named(seed, "coast"), map, halvings);
    if (!params->keeps_craters)
        raise_craters(field_of_heights(map), halvings);
    set_heights(params, summit, field_of_heights(map), halvings);
    map->sea_level = params->sea_level;
    basins_scoop(params->lakes, params->lake_radius * scale, summit / 3,
                 random_named(seed, "lakes"), map);
    climate_cool(map, (struct rise){map->sea_level, summit}, params->cooling, params->latitude,
                 temperature);
    if (params->coast.guide && !params->coast.guide->has_sea)
        map->sea_level = HEIGHTMAP_NO_SEA;
}
