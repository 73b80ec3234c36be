#include "terrain/weather/strata.h"

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/fractal.h"
#include "terrain/slope.h"
#include "terrain/weather/balance.h"

#define MIN_SPACING_M 0.01F /* any thinner, and beds could not be counted in an int */
#define MAX_BED 2e9F
#define UNEVENNESS 0.7F /* of the spacing: the span within which a bed's foot lies */

/* The datum is folded, and roughened so that cliffs have bays and buttresses. In spacings. */
#define FOLD_PERIOD 40.0F
#define FOLD_HEIGHT 0.25F
#define ROUGH_PERIOD 1.5F
#define ROUGH_HEIGHT 0.035F

#define FULL_SLOPE 0.1F /* ledges show fully on slopes from this, and not at all on the level */

#define NARROWEST_FACE 0.1F /* of the room that the hard rock took */
#define BROW 0.9F           /* of the room so freed, the share that lies above the face */
#define BROW_SLOPE 0.25F    /* of the slope that it had */

/* Heights are in spacings above the datum. */
struct bed {
    float foot, hard_foot, top;
};

static float foot_of(const struct strata *strata, int number)
{
    struct random random = random_at(strata->random, number, 0);

    return (float)number + UNEVENNESS * random_unit(&random);
}

static struct bed bed_at(const struct strata *strata, float level)
{
    int number = (int)floorf(clamp_float(level, -MAX_BED, MAX_BED));

    number -= level < foot_of(strata, number);
    struct random random = random_at(strata->random, number, 1);
    struct bed bed = {.foot = foot_of(strata, number), .top = foot_of(strata, number + 1)};
    float hard = strata->params.hard;

    hard += min_float(hard, 1 - hard) * (random_unit(&random) - 0.5F);
    bed.hard_foot = mix_float(bed.top, bed.foot, hard);
    return bed;
}

/* Neighbours mostly lie in one bed. */
static void follow_bed(const struct strata *strata, float level, struct bed *bed)
{
    if (level < bed->foot || level >= bed->top)
        *bed = bed_at(strata, level);
}

static void add_noise(struct field to, const struct heightmap *map, struct fractal noise,
                      float height)
{
    struct smooth_field field = fractal_field(&noise, map);

    for (size_t cell = 0; cell < field_cells(field.stored); cell++)
        field.stored.values[cell] *= height;
    smooth_field_add(field, to);
}

struct strata strata_lay(const struct strata_params *params, struct random random,
                         const struct heightmap *map)
{
    struct strata strata = {*params, random_at(random, 0, 0), field_new(map->width, map->depth)};
    float spacing = strata.params.spacing = max_float(params->spacing, MIN_SPACING_M);
    double heading = 2 * PI * random_unit(&random);
    float east = slope_of_degrees(params->dip) * (float)portable_cos(heading) * map->cell_x;
    float south = slope_of_degrees(params->dip) * (float)portable_sin(heading) * map->cell_z;
    float scale = max_float(spacing, heightmap_cell(map));

    for (int z = 0; z < map->depth; z++) {
        float *row = field_row(strata.datum, z);
        for (int x = 0; x < map->width; x++)
            row[x] = east * (float)x + south * (float)z;
    }
    add_noise(strata.datum, map,
              (struct fractal){random_at(random, 0, 1), FOLD_PERIOD * scale, 2, 0.5F},
              FOLD_HEIGHT * spacing);
    add_noise(strata.datum, map,
              (struct fractal){random_at(random, 0, 2), ROUGH_PERIOD * scale, 3, 0.6F},
              ROUGH_HEIGHT * spacing);
    return strata;
}

void strata_free(struct strata *strata)
{
    field_free(strata->datum);
}

/* Up from the foot of a bed come a ledge, which is the top of the hard rock below; a slope of soft
 * rock that steepens; and the face of the hard rock, which takes less room than it did. Past the
 * face, the next ledge begins. */
static float worn_level(struct bed bed, float level, float ledges)
{
    float soft = bed.hard_foot - bed.foot, hard = bed.top - bed.hard_foot;
    float face = hard * mix_float(1, NARROWEST_FACE, ledges), brow = BROW * (hard - face);
    float tread = soft + hard - face - brow, along = level - bed.foot;

    if (along < tread) {
        float share = along / tread;
        return bed.foot + soft * share * mix_float(1, share, ledges);
    }
    float lip = BROW_SLOPE * brow;
    if (along < tread + face)
        return bed.hard_foot + (hard - lip) * (along - tread) / face;
    return bed.top - BROW_SLOPE * (bed.top - level);
}

struct wearing {
    const struct strata *strata;
    const struct heightmap *map;
    struct field result;
    struct smooth_field exposure;
};

/* From 0 on a plain to 1 on a hillside. */
static struct smooth_field find_exposure(const struct heightmap *map, float spacing)
{
    int halvings = field_halvings(heightmap_cell(map), spacing / 2);
    float block = (float)(1 << halvings);
    struct field ground = field_coarse_ground(map, halvings);
    struct field exposure = field_new(ground.width, ground.depth);
    struct heightmap coarse = {
        ground.values,       ground.width,   ground.depth, map->cell_x * block,
        map->cell_z * block, map->sea_level, false};
    float *south = mem_alloc_unset(ground.width, sizeof *south);

    for (int z = 0; z < ground.depth; z++) {
        float *row = field_row(exposure, z);
        SIMD_PICK_LOOPS(slope_row)(&coarse, z, row, south);
        for (int x = 0; x < ground.width; x++)
            row[x] = smoothstep(0, FULL_SLOPE, sqrtf(row[x] * row[x] + south[x] * south[x]));
    }
    field_blur(exposure, 2);
    mem_free(south);
    field_free(ground);
    return smooth_field_from(exposure, halvings, map->width, map->depth);
}

static void find_wear(void *context, int first, int end)
{
    const struct wearing *job = context;
    const struct strata *strata = job->strata;
    const struct heightmap *map = job->map;
    float spacing = strata->params.spacing;
    struct bed bed = {0};

    for (int z = first; z < end; z++) {
        const float *heights = field_row(field_of_heights(map), z);
        const float *datum = field_row(strata->datum, z);
        float *changes = field_row(job->result, z);
        smooth_field_row(&job->exposure, z, changes);
        for (int x = 0; x < map->width; x++) {
            float level = (heights[x] - datum[x]) / spacing;
            float inland = clamp_float(heights[x] - map->sea_level, 0, spacing);
            follow_bed(strata, level, &bed);
            changes[x] *=
                inland > 0 ? inland * (worn_level(bed, level, strata->params.ledges) - level) : 0;
        }
    }
}

void strata_wear(const struct strata *strata, const struct heightmap *map)
{
    struct wearing job = {strata, map, field_new(map->width, map->depth),
                          find_exposure(map, strata->params.spacing)};

    bands_run(map->depth, find_wear, &job);
    field_free(job.exposure.stored);
    balance_add(smooth_field_from(job.result, 0, map->width, map->depth), map);
}

static void find_bedrock(void *context, int first, int end)
{
    const struct wearing *job = context;
    const struct strata *strata = job->strata;
    const struct heightmap *map = job->map;
    float spacing = strata->params.spacing;
    struct bed bed = {0};

    for (size_t cell = (size_t)first * map->width; cell < (size_t)end * map->width; cell++) {
        float level = (map->heights[cell] - strata->datum.values[cell]) / spacing;
        follow_bed(strata, level, &bed);
        job->result.values[cell] =
            map->heights[cell] - (level < bed.hard_foot ? spacing * (level - bed.foot) : 0);
    }
}

struct field strata_bedrock(const struct strata *strata, const struct heightmap *map)
{
    struct wearing job = {strata, map, .result = field_new(map->width, map->depth)};

    bands_run(map->depth, find_bedrock, &job);
    return job.result;
}
