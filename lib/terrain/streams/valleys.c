#include "terrain/streams/valleys.h"

#include "core/geometry.h"
#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/slope.h"
#include "terrain/swell.h"

enum {
    AGES = 8,           /* in each, the streams find their way afresh, and so eat back and branch */
    STRENGTH_CELLS = 4, /* the breadth of the patches of stronger rock, */
    STRATUM_CELLS = 18, /* and of those where the hard stratum lies */
    SWELL_SHIFTS = 1 << 16,
};

#define CUT_PER_AGE 0.28F
#define MIN_ROOT 3.8F  /* of the cells that a stream must drain to cut at all */
#define MAX_ROOT 20.0F /* and of those past which it cuts no faster */
#define MIN_GRADE 0.02F
#define CREEP_PER_AGE 0.2F

/* A valley's sides slump to this slope, or to this share of the slope that they had, if steeper. */
#define SIDE_SLOPE 0.5F
#define SLOPE_KEPT 0.65F

/* Times that slope, from place to place. In even rock, crests run along the lines of the grid. */
#define WEAKEST_ROCK 0.5F
#define STRONGEST_ROCK 1.35F

/* Streams cut little into a hard stratum, so it leaves level shelves above scarps. Its height, and
 * the cut that it allows, are shares of the map's rise. The cut grows away from it by these shares
 * of the distance. */
#define STRATUM_HEIGHT 0.47F
#define STRATUM_CUT 0.05F
#define CUT_ABOVE_STRATUM 0.97F
#define CUT_BELOW_STRATUM 0.6F
#define STRATUM_FRINGE 0.25F /* of the swell, over which it thins out */

#define LAKE_FRINGE_CELLS 1.4F
#define DAM_SLOPE 0.3F     /* the ground that holds up a lake is not cut steeper than this, */
#define OUTFLOW_SHARE 3.0F /* except by a large stream, which cuts this share deeper still */

/* What the ground as it came allows to be done to a cell. */
struct limit {
    float side;  /* the steepest slope that stands */
    float floor; /* the lowest that it may be cut */
    float dam;   /* the height that holds up the lakes near it, */
    float sunk;  /* and how far that is below their level */
};

/* All that decides a cell's cut in one age, but for the height to which the cell below it sinks. */
struct notch {
    int down;
    float power;
    float least_fall, most_fall; /* metres, to the cell below */
    float most_cut;
    float exposure;
    float lake; /* the level of the lake that it runs into, or NaN */
};

struct wearing {
    const struct heightmap *map;
    const struct catchment *catchment; /* of this age */
    struct notch *notches;             /* in its order */
    struct limit *limits;
    float *uncut; /* the heights as they came */
    float *left;  /* the change from those, before this age's creep */
    struct field exposure;
};

static struct field find_exposure(const struct catchment *catchment, const struct heightmap *map)
{
    struct field lakes = field_new(map->width, map->depth);

    for (size_t cell = 0; cell < field_cells(lakes); cell++)
        lakes.values[cell] = catchment->in_lake[cell];
    field_blur(lakes, LAKE_FRINGE_CELLS);
    for (size_t cell = 0; cell < field_cells(lakes); cell++)
        lakes.values[cell] = smoothstep(0.3F, 0, lakes.values[cell]);
    return lakes;
}

/* One sweep, forward for a `way` of 1 and back for -1, of cones that fall away from each lake. */
static void spread_dams(const struct heightmap *map, struct limit *limits, int way)
{
    int width = map->width, first = width + 1, last = (int)heightmap_cells(map) - width - 2;
    const int steps[] = {1, width, width - 1, width + 1};
    float straight = DAM_SLOPE * heightmap_cell(map);

    for (int i = first; i <= last; i++) {
        struct limit *here = &limits[way > 0 ? i : first + last - i];
        for (size_t k = 0; k < COUNT_OF(steps); k++) {
            const struct limit *from = here - way * steps[k];
            float drop = k < 2 ? straight : 1.4142135F * straight;
            if (from->dam - drop > here->dam) {
                here->dam = from->dam - drop;
                here->sunk = from->sunk + drop;
            }
        }
    }
}

struct geology {
    const struct valley_params *params;
    struct place shift;         /* of the swells, which have no seed of their own */
    float stratum, stratum_cut; /* metres */
};

static struct geology geology_of(const struct valley_params *params, struct random random,
                                 struct field ground, float sea_level)
{
    struct extremes range = field_extremes(ground);
    float foot = max_float(range.low, sea_level), rise = max_float(range.high - foot, 0);
    struct geology geology = {params, .stratum = foot + STRATUM_HEIGHT * rise,
                              .stratum_cut = STRATUM_CUT * rise};

    geology.shift.x = (int)random_below(&random, SWELL_SHIFTS);
    geology.shift.z = (int)random_below(&random, SWELL_SHIFTS);
    return geology;
}

static float swell_of(const struct geology *geology, int x, int z, int cells)
{
    return swell_at(x + geology->shift.x, z + geology->shift.z, cells);
}

static float steepest_side(const struct geology *geology, int x, int z, float slope)
{
    return max_float(SIDE_SLOPE, SLOPE_KEPT * slope) *
           mix_float(WEAKEST_ROCK, STRONGEST_ROCK, swell_of(geology, x, z, STRENGTH_CELLS));
}

/* `broad` is the height with its knobs and dents smoothed away, as they are from a shelf. */
static float deepest_cut(const struct geology *geology, int x, int z, float height, float broad)
{
    float depth = geology->params->depth, over = broad - geology->stratum;
    float in_stratum = max_float(geology->stratum_cut + height - broad, 0) +
                       max_float(CUT_ABOVE_STRATUM * over, -CUT_BELOW_STRATUM * over);
    float edge = mix_float(1, -STRATUM_FRINGE, geology->params->shelves);
    float presence =
        smoothstep(edge, edge + STRATUM_FRINGE, swell_of(geology, x, z, STRATUM_CELLS));

    return mix_float(depth, min_float(in_stratum, depth), presence);
}

struct limiting {
    const struct heightmap *map;
    const struct catchment *catchment;
    struct field blurred;
    struct geology geology;
    struct limit *limits;
};

static void limit_band(void *context, int first, int end)
{
    const struct limiting *job = context;
    const struct heightmap *map = job->map;
    struct field slopes = field_new(map->width, 2);
    float *east = field_row(slopes, 0), *south = field_row(slopes, 1);
    struct heightmap broad = *map;

    broad.heights = job->blurred.values;
    for (int z = first, cell = first * map->width; z < end; z++) {
        SIMD_PICK_LOOPS(slope_row)(&broad, z, east, south);
        for (int x = 0; x < map->width; x++, cell++) {
            float slope = sqrtf(east[x] * east[x] + south[x] * south[x]);
            float height = map->heights[cell];
            job->limits[cell] = (struct limit){
                .side = steepest_side(&job->geology, x, z, slope),
                .floor = height - deepest_cut(&job->geology, x, z, height, broad.heights[cell]),
                .dam = job->catchment->in_lake[cell] ? job->catchment->spill[cell] : -INFINITY,
            };
        }
    }
    field_free(slopes);
}

static struct limit *find_limits(const struct valley_params *params, struct random random,
                                 const struct catchment *catchment, const struct heightmap *map)
{
    struct limit *limits = mem_alloc_unset(heightmap_cells(map), sizeof *limits);
    struct field blurred = field_shrink(field_of_heights(map), 0);

    field_blur(blurred, 2);
    struct geology geology = geology_of(params, random, blurred, map->sea_level);
    bands_run(map->depth, limit_band, &(struct limiting){map, catchment, blurred, geology, limits});
    field_free(blurred);
    spread_dams(map, limits, 1);
    spread_dams(map, limits, -1);
    return limits;
}

/* Takes the order of drainage as rows of the map's width. */
static void plan_notches(void *context, int first, int end)
{
    const struct wearing *job = context;
    const struct catchment *catchment = job->catchment;
    const int width = job->map->width, last = min_int(end * width, catchment->count);
    const float cell_m = heightmap_cell(job->map);

    for (int i = first * width; i < last; i++) {
        int cell = catchment->order[i], down = catchment->down[cell];
        const struct limit *limit = &job->limits[cell];
        float step = catchment_step(catchment, cell, width), run = step * cell_m;
        float root = min_float(sqrtf(catchment->area[cell]), MAX_ROOT);
        float dam = limit->dam - (root < MAX_ROOT ? 0 : OUTFLOW_SHARE * limit->sunk);

        job->notches[i] = (struct notch){
            .down = down,
            .power = CUT_PER_AGE * max_float(root - MIN_ROOT, 0) / step,
            .least_fall = MIN_GRADE * run,
            .most_fall = limit->side * run,
            .most_cut = job->map->heights[cell] - max_float(limit->floor, dam),
            .exposure = job->exposure.values[cell],
            .lake = catchment->in_lake[down] ? catchment->spill[down] : NAN,
        };
    }
}

/* Each cell sinks towards the one below it, which has already sunk: this never overshoots. */
static void incise(const struct wearing *job)
{
    float *heights = job->map->heights, sea_level = job->map->sea_level;

    for (int i = 0; i < job->catchment->count; i++) {
        const struct notch *notch = &job->notches[i];
        float *height = &heights[job->catchment->order[i]];
        float below = isnan(notch->lake) ? max_float(heights[notch->down], sea_level) : notch->lake;
        float fall = *height - below;
        float cut = max_float((fall - notch->least_fall) * notch->power / (1 + notch->power),
                              fall - notch->most_fall);

        *height -= notch->exposure * max_float(min_float(cut, notch->most_cut), 0);
    }
}

static void measure_band(void *context, int first, int end)
{
    const struct wearing *job = context;

    for (int cell = first * job->map->width, last = end * job->map->width; cell < last; cell++)
        job->left[cell] = job->map->heights[cell] - job->uncut[cell];
}

/* Rounds off the knobs between streams: cells that have lost less than their neighbours. */
static void creep_band(void *context, int first, int end)
{
    const struct wearing *job = context;
    int width = job->map->width;
    float *heights = job->map->heights;
    const float *left = job->left;

    for (int z = max_int(first, 1); z < min_int(end, job->map->depth - 1); z++) {
        for (int cell = z * width + 1; cell < (z + 1) * width - 1; cell++) {
            float around =
                ((left[cell - 1] + left[cell + 1]) + (left[cell - width] + left[cell + width])) / 4;
            float cut = CREEP_PER_AGE * job->exposure.values[cell] * (left[cell] - around);
            heights[cell] -=
                max_float(min_float(cut, (heights[cell] - job->map->sea_level) / 2), 0);
        }
    }
}

struct field valleys_cut(const struct valley_params *params, struct random random,
                         const struct heightmap *map)
{
    struct wearing job = {map,
                          .notches = mem_alloc_unset(heightmap_cells(map), sizeof(struct notch)),
                          .uncut = mem_copy(map->heights, heightmap_cells(map), sizeof(float)),
                          .left = mem_alloc_unset(heightmap_cells(map), sizeof(float))};

    for (int age = 0; age < (params->depth > 0 ? AGES : 1); age++) {
        struct catchment catchment =
            catchment_of(field_of_heights(map), map->sea_level, params->lake_depth, random);
        if (age == 0) {
            job.exposure = find_exposure(&catchment, map);
            job.limits = find_limits(params, random_at(random, 0, 1), &catchment, map);
        }
        job.catchment = &catchment;
        bands_run(ceil_div(catchment.count, map->width), plan_notches, &job);
        incise(&job);
        bands_run(map->depth, measure_band, &job);
        bands_run(map->depth, creep_band, &job);
        catchment_free(&catchment);
    }
    mem_free(job.limits);
    mem_free(job.notches);
    mem_free(job.left);
    mem_free(job.uncut);
    return job.exposure;
}
