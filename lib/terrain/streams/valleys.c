#include "terrain/streams/valleys.h"

#include "core/memory.h"
#include "terrain/slope.h"

#define AGES 8
#define CUT_PER_AGE 0.3F
#define LEAST_ROOT 4.5F /* of the cells that a stream must drain to cut at all */
#define MOST_ROOT 22    /* and of those past which it cuts no faster */
#define LEAST_GRADE 0.02F

/* A valley's sides slump to this slope, or to this share of the slope that they had, if steeper. */
#define SIDE_SLOPE 0.48F
#define SLOPE_KEPT 0.65F

#define LAKE_FRINGE_CELLS 1.4F
#define DAM_SLOPE 0.3F     /* the ground that holds up a lake is not cut steeper than this, */
#define OUTFLOW_SHARE 2.6F /* except by a large stream, which may cut so many times as deep */

/* By cell. */
struct limits {
    struct field exposure;
    float *sides;  /* the steepest slope that stands */
    float *floors; /* the lowest that it may be cut */
    float *dams;   /* the height that holds up the lakes near it, and */
    float *sunk;   /* how far that is below their level */
};

static struct field find_exposure(const struct catchment *catchment, const struct heightmap *map)
{
    struct field lakes = field_new(map->width, map->depth);
    struct heightmap as_map = {lakes.values, map->width, map->depth, 1, 1, HEIGHTMAP_NO_SEA, false};

    for (size_t cell = 0; cell < field_cells(lakes); cell++)
        lakes.values[cell] = catchment->in_lake[cell];
    smooth_field_unfold(field_local_mean(&as_map, LAKE_FRINGE_CELLS), map->depth, lakes.values);
    for (size_t cell = 0; cell < field_cells(lakes); cell++)
        lakes.values[cell] = smoothstep(0.3F, 0, lakes.values[cell]);
    return lakes;
}

/* One sweep, forward for a `way` of 1 and back for -1, of cones that fall away from each lake. */
static void spread_dams(const struct heightmap *map, const struct limits *limits, int way)
{
    int width = map->width, last = (int)heightmap_cells(map) - width - 2;
    const int steps[] = {1, width, width - 1, width + 1};
    float straight = DAM_SLOPE * heightmap_cell(map);

    for (int i = width + 1; i <= last; i++) {
        int cell = way > 0 ? i : last + width + 1 - i;
        for (int k = 0; k < 4; k++) {
            int from = cell - way * steps[k];
            float drop = k < 2 ? straight : 1.4142135F * straight;
            if (limits->dams[from] - drop > limits->dams[cell]) {
                limits->dams[cell] = limits->dams[from] - drop;
                limits->sunk[cell] = limits->sunk[from] + drop;
            }
        }
    }
}

static struct limits find_limits(const struct valley_params *params,
                                 const struct catchment *catchment, const struct heightmap *map)
{
    size_t cells = heightmap_cells(map);
    struct limits limits = {find_exposure(catchment, map), mem_alloc(cells, sizeof(float)),
                            mem_alloc(cells, sizeof(float)), mem_alloc(cells, sizeof(float)),
                            mem_alloc(cells, sizeof(float))};
    struct field slopes = field_new(map->width, 2);
    float *east = field_row(slopes, 0), *south = field_row(slopes, 1);
    struct heightmap broad = *map;
    struct extremes range = field_extremes(field_of_heights(map));
    float foot = max_float(range.low, map->sea_level), rise = max_float(range.high - foot, 1);

    broad.heights = mem_alloc_unset(cells, sizeof(float));
    smooth_field_unfold(field_local_mean(map, 2 * heightmap_cell(map)), map->depth, broad.heights);

    for (int z = 0, cell = 0; z < map->depth; z++) {
        SIMD_PICK_LOOPS(slope_row)(&broad, z, east, south);
        for (int x = 0; x < map->width; x++, cell++) {
            float slope = sqrtf(east[x] * east[x] + south[x] * south[x]);
            limits.sides[cell] = max_float(SIDE_SLOPE, SLOPE_KEPT * slope);
            float high = max_float(broad.heights[cell] - foot, 0) / rise;
            limits.floors[cell] = map->heights[cell] - params->depth * (1 - 0.65F * high * high);
            limits.dams[cell] = catchment->in_lake[cell] ? catchment->spill[cell] : -INFINITY;
        }
    }
    field_free(slopes);
    mem_free(broad.heights);
    spread_dams(map, &limits, 1);
    spread_dams(map, &limits, -1);
    return limits;
}

/* Each cell sinks towards the one below it, which has already sunk: this never overshoots. */
static void age(const struct catchment *catchment, const struct heightmap *map,
                const struct limits *limits)
{
    float *heights = map->heights, cell_m = heightmap_cell(map);
    float most = MOST_ROOT, least = LEAST_ROOT, cut_per_age = CUT_PER_AGE, grade = LEAST_GRADE;

    for (int i = 0; i < catchment->count; i++) {
        int cell = catchment->order[i], down = catchment->down[cell];
        float step = catchment_step(catchment, cell, map->width);
        float below = catchment->in_lake[down] ? catchment->spill[down]
                                               : max_float(heights[down], map->sea_level);
        float fall = heights[cell] - below, root = min_float(sqrtf(catchment->area[cell]), most);
        float power = cut_per_age * max_float(root - least, 0) / step;
        float cut = max_float((fall - grade * step * cell_m) * power / (1 + power),
                              fall - limits->sides[cell] * step * cell_m);
        float dam =
            limits->dams[cell] - (root < most ? 0 : (OUTFLOW_SHARE - 1) * limits->sunk[cell]);

        cut = min_float(cut, heights[cell] - max_float(limits->floors[cell], dam));
        heights[cell] -= limits->exposure.values[cell] * max_float(cut, 0);
    }
}

/* Rounds off the knobs that are left between streams. Only what has been cut about is touched. */
static void creep(const struct heightmap *map, const struct limits *limits)
{
    int width = map->width;
    struct field before = field_shrink(field_of_heights(map), 0);
    const float *was = before.values, *floors = limits->floors;
    float rate = 0.2F;

    for (int z = 1; z < map->depth - 1; z++) {
        for (int cell = z * width + 1; cell < (z + 1) * width - 1; cell++) {
            float around = (was[cell - 1] - floors[cell - 1] + (was[cell + 1] - floors[cell + 1]) +
                            (was[cell - width] - floors[cell - width] +
                             (was[cell + width] - floors[cell + width]))) /
                           4;
            float proud = was[cell] - floors[cell] - around;
            float cut = min_float(rate * limits->exposure.values[cell] * proud,
                                  (was[cell] - map->sea_level) / 2);
            map->heights[cell] -= max_float(cut, 0);
        }
    }
    field_free(before);
}

struct field valleys_cut(const struct valley_params *params, struct random random,
                         const struct heightmap *map)
{
    struct limits limits = {0};

    for (int number = 0; number < (params->depth > 0 ? AGES : 1); number++) {
        struct catchment catchment =
            catchment_of(field_of_heights(map), map->sea_level, params->lake_depth, random);
        if (number == 0)
            limits = find_limits(params, &catchment, map);
        age(&catchment, map, &limits);
        creep(map, &limits);
        catchment_free(&catchment);
    }
    mem_free(limits.sides);
    mem_free(limits.floors);
    mem_free(limits.dams);
    mem_free(limits.sunk);
    return limits.exposure;
}
