#include "orebound/coast.h"

#include "terrain/drainage/fill.h"
#include "terrain/fractal.h"

/* What each part adds to the field, or takes from it. */
#define ROUNDNESS 0.75F     /* at the middle of an edge */
#define BORDER_PULL 1.1F    /* at the border, and little a short way in */
#define COVE_SPREAD 0.29F   /* the noise's standard deviation */
#define NOTCH_SPREAD 0.2F   /* that of finer noise, where the border would cut straight */
#define HEADLAND_PULL 1.35F /* times a share that nears 2/3 on the highest ground */

#define WARP_SHARE 0.07F   /* of the period */
#define NOTCH_PERIOD 0.35F /* likewise */
#define LAGOON_LIFT 0.3F   /* the floor of a filled lagoon swells by this share of its old depth */

/* Under a guide. The coast strays by no more than a small part of the land's breadth, which keeps
 * the outline of a thin island as well as that of a round one. */
#define GUIDED_PERIOD 0.22F /* of the bays' usual period */
#define GUIDED_STRAY 0.008F /* of the side */
#define GUIDED_BREADTH_SHARE 0.06F

struct outline {
    struct fractal warp, coves, notches;
    float half_width, half_depth, bays;
    float damping; /* keeps shores as gentle on a ragged coast as on a plain one */
};

static void sample_outline(const void *context, struct fractal_points *points, float *inland)
{
    const struct outline outline = *(const struct outline *)context;
    float coves[FRACTAL_RUN], notches[FRACTAL_RUN];
    int count = points->count;

    fractal_sample(&outline.notches, points, notches);
    for (int i = 0; i < count; i++) {
        float x = clamp_float(points->x[i] / outline.half_width - 1, -1, 1);
        float z = clamp_float(points->z[i] / outline.half_depth - 1, -1, 1);
        float edge = 1 - (1 - x * x * x * x) * (1 - z * z * z * z); /* 1 all along the border */
        inland[i] =
            -ROUNDNESS * outline.damping * (x * x + z * z) -
            (BORDER_PULL * edge - NOTCH_SPREAD * outline.bays * outline.damping * notches[i]) *
                edge * edge;
    }
    fractal_warp(&outline.warp, WARP_SHARE * outline.warp.period, points);
    fractal_sample(&outline.coves, points, coves);
    for (int i = 0; i < count; i++)
        inland[i] += COVE_SPREAD * outline.bays * outline.damping * coves[i];
}

/* Hills push the coast out into headlands, and the sea comes up the valleys between them. */
static void add_headlands(struct field inland, struct field ground, struct extremes range,
                          float pull)
{
    for (size_t i = 0; i < field_cells(inland); i++) {
        float share = max_float((ground.values[i] - range.low) / (range.high - range.low), 0);
        inland.values[i] += pull * share / (share + 0.5F);
    }
}

/* A dip in the field that the open sea cannot reach becomes low ground. */
static void fill_lagoons(struct field inland)
{
    struct heightmap map = field_as_map(inland, HEIGHTMAP_NO_SEA);
    struct field filled = field_new(inland.width, inland.depth);

    fill_hollows(&map, filled.values);
    for (size_t i = 0; i < field_cells(inland); i++) {
        float spill = filled.values[i];
        if (spill > 0)
            inland.values[i] = spill + LAGOON_LIFT * (spill - inland.values[i]);
    }
    field_free(filled);
}

struct guided_outline {
    const struct coast_params *params;
    struct fractal coves;
    float width, depth, stray;
};

static void sample_guided(const void *context, struct fractal_points *points, float *inland)
{
    const struct guided_outline *outline = context;

    fractal_sample(&outline->coves, points, inland);
    for (int i = 0; i < points->count; i++) {
        float drawn = guide_at(outline->params->guide->inland, points->x[i] / outline->width,
                               points->z[i] / outline->depth);
        float in = (drawn + outline->stray * inland[i]) / outline->params->shore;

        inland[i] = in / sqrtf(1 + in * in / 2);
    }
}

struct field coast_find_inland(const struct coast_params *params, struct random random,
                               const struct heightmap *map, struct extremes range, int halvings)
{
    float width = (float)map->width * map->cell_x, depth = (float)map->depth * map->cell_z;
    float period = params->bay_size * sqrtf(width * depth);

    if (params->guide) {
        float stray = min_float(GUIDED_STRAY, GUIDED_BREADTH_SHARE * params->guide->breadth);
        struct guided_outline guided = {
            params, {random, GUIDED_PERIOD * period, 5, 0.56F}, width, depth, params->bays * stray};
        return lattice_sample(lattice_of(map, halvings), sample_guided, &guided);
    }
    struct outline outline = {
        .warp = {random_at(random, 1, 1), period, 2, 0.4F},
        .coves = {random, period, 6, 0.54F},
        .notches = {random_at(random, 2, 1), NOTCH_PERIOD * period, 3, 0.5F},
        .half_width = width / 2,
        .half_depth = depth / 2,
        .bays = params->bays,
        .damping = 1 / max_float(params->bays, 1),
    };
    struct field inland = lattice_sample(lattice_of(map, halvings), sample_outline, &outline);
    struct field ground = field_shrink(field_of_heights(map), halvings);

    add_headlands(inland, ground, range, HEADLAND_PULL * outline.damping);
    field_free(ground);

    float shore = field_quantile(inland, -INFINITY, 1 - params->land);
    for (size_t i = 0; i < field_cells(inland); i++)
        inland.values[i] -= shore;
    fill_lagoons(inland);
    return inland;
}
