#include "terrain/streams/profile.h"

#include "core/memory.h"
#include "terrain/slope.h"
#include "terrain/streams/courses.h"
#include "terrain/water.h"

/* The surface lies this share of the way from the old ground to the bed. */
#define BROOK_FREEBOARD 0.42F
#define RIVER_FREEBOARD 0.3F

#define OUTLET_GRADE 0.03F /* at which a river sinks into its channel on leaving a lake */
#define SPRING_M 30.0F     /* over which a brook widens from its source */
#define FORD_RAMP 0.25F    /* the slope of the bed up to a ford */
#define FORD_BANK 0.2F
#define TALLEST_FALL_M 14.0F   /* a longer cliff is taken in several leaps */
#define MAX_GRADING_DEPTH 3.0F /* times the depth of the largest bed */
#define EASY_GRADE 0.08F       /* the most that a river steepens above a level reach */
#define SILL_GRADE 0.12F       /* the most that easing may steepen it below a lake */
#define REACH_M 30.0F          /* the length over which a reach's grade is taken */
#define FAR_M 1e9F

enum { SMOOTHING_PASSES = 24 };

struct profiling {
    const struct river_params *params;
    const struct heightmap *map;
    const struct river_layers *layers;
    struct network *network;
    float *sizes; /* by station: from 0 for the smallest brook to 1 for the largest river */
};

static void find_sizes(struct profiling *job)
{
    const struct network *network = job->network;
    float least = INFINITY, most = 0;

    for (int i = 0; i < network->count; i++) {
        if (network->stations[i].down >= 0) {
            least = min_float(least, sqrtf(network->stations[i].flow));
            most = max_float(most, sqrtf(network->stations[i].flow));
        }
    }
    for (int i = 0; i < network->count; i++) {
        const struct station *here = &network->stations[i];
        float root = sqrtf(network->stations[here->down < 0 ? here->up : i].flow);
        job->sizes[i] = most > least ? (root - least) / (most - least) : 0;
    }
}

static float bed_depth(const struct profiling *job, int number)
{
    return job->params->depth * mix_float(job->params->brook, 1, job->sizes[number]);
}

static float freeboard(const struct profiling *job, int number)
{
    return bed_depth(job, number) * mix_float(BROOK_FREEBOARD, RIVER_FREEBOARD, job->sizes[number]);
}

static bool leaves_lake(const struct profiling *job, int cell)
{
    const struct heightmap *map = job->map;
    int x = cell % map->width, z = cell / map->width;

    for (int j = max_int(z - 1, 0); j <= min_int(z + 1, map->depth - 1); j++)
        for (int i = max_int(x - 1, 0); i <= min_int(x + 1, map->width - 1); i++)
            if (job->layers->water[(size_t)j * map->width + i] == WATER_LAKE)
                return true;
    return false;
}

/* Metres from the head of each station's stem: positive from a lake, negative from a spring. */
static float *measure_from_heads(const struct profiling *job)
{
    const struct network *network = job->network;
    float *run = mem_alloc(network->count, sizeof *run);

    for (int i = network->count - 1; i >= 0; i--) {
        int up = network->stations[i].up;
        if (up < 0)
            run[i] = (leaves_lake(job, network->stations[i].cell) ? 0.5F : -0.5F) *
                     heightmap_cell(job->map);
        else
            run[i] = run[up] + copysignf(network_span(network, up), run[up]);
    }
    return run;
}

/* A river that leaves the map has nothing below it to hold it up. */
static void set_levels(const struct profiling *job, const float *run)
{
    struct network *network = job->network;

    for (int i = network->count - 1; i >= 0; i--) {
        struct station *here = &network->stations[i];
        float sunk = min_float(freeboard(job, i), run[i] > 0 ? OUTLET_GRADE * run[i] : FAR_M);
        if (here->down >= 0)
            here->level = max_float(here->ground - sunk, job->map->sea_level);
        else if (job->layers->water[here->cell] != WATER_SEA &&
                 job->layers->water[here->cell] != WATER_LAKE)
            here->level = -FAR_M;
    }
    network_settle_levels(network, 0);
    for (int i = 0; i < network->count; i++)
        if (network->stations[i].level == -FAR_M)
            network->stations[i].level = network->stations[network->stations[i].up].level;
}

static bool is_steep(const struct network *network, int number, float slope)
{
    const struct station *here = &network->stations[number];

    return here->down >= 0 && here->level - network->stations[here->down].level >
                                  slope * network_span(network, number);
}

/* Gathers each steep run's drop into one leap at its head, by cutting the rest down to its foot. */
static void make_falls(const struct profiling *job, bool *is_lip)
{
    const struct network *network = job->network;
    struct station *stations = network->stations;
    float slope = slope_of_degrees(job->params->fall_slope);
    float *feet = mem_alloc(network->count, sizeof *feet);
    bool *is_run = mem_alloc(network->count, sizeof *is_run);

    for (int i = 0; i < network->count; i++) {
        int down = stations[i].down;
        is_run[i] = is_steep(network, i, slope);
        if (!is_run[i])
            continue;
        bool carries_on = is_run[down] && stations[down].up == i &&
                          stations[i].level - feet[down] < TALLEST_FALL_M;
        feet[i] = carries_on ? feet[down] : stations[down].level;
        is_lip[down] &= !carries_on;
        is_lip[i] = stations[i].level - feet[i] >= job->params->fall_height;
    }
    for (int lip = 0; lip < network->count; lip++)
        for (int i = stations[lip].down; is_lip[lip] && stations[i].level > feet[lip];
             i = stations[i].down)
            stations[i].level = feet[lip];
    mem_free(feet);
    mem_free(is_run);
}

/* The levels below which a river would drain the lake that it leaves. */
static float *find_sills(const struct network *network, const float *run)
{
    float *sills = mem_alloc_unset(network->count, sizeof *sills);

    for (int i = network->count - 1; i >= 0; i--) {
        int up = network->stations[i].up;
        if (up >= 0)
            sills[i] = sills[up] - SILL_GRADE * network_span(network, up);
        else
            sills[i] = run[i] > 0 ? network->stations[i].level : -FAR_M;
    }
    return sills;
}

/* Away from waterfalls, no river is much steeper than the reach below it, nor steeper than its
 * banks, unless that would take a gorge. So a step becomes rapids, and a torrent stays one. */
static void grade(const struct profiling *job, const float *run, const bool *is_lip)
{
    const struct network *network = job->network;
    float steepest = slope_of_degrees(job->params->bank);
    float deepest = MAX_GRADING_DEPTH * job->params->depth;
    float *sills = find_sills(network, run);
    float *reach_grades = mem_alloc(network->count, sizeof *reach_grades);

    for (int i = 0; i < network->count; i++) {
        struct station *here = &network->stations[i];
        if (here->down < 0 || is_lip[i])
            continue;
        float below = network->stations[here->down].level, span = network_span(network, i);
        float reach_grade = reach_grades[here->down];
        float eased = below + (reach_grade + EASY_GRADE) * span;
        float graded = min_float(max_float(eased, sills[i]), below + steepest * span);

        here->level = min_float(here->level, max_float(graded, here->ground - deepest));
        reach_grades[i] = (reach_grade * REACH_M + here->level - below) / (REACH_M + span);
    }
    mem_free(reach_grades);
    mem_free(sills);
}

static void shape_sections(const struct profiling *job, const float *run, struct profile *profile)
{
    const struct network *network = job->network;
    float bank = slope_of_degrees(job->params->bank);

    for (int i = network->count - 1; i >= 0; i--) {
        const struct station *here = &network->stations[i];
        int like = here->down < 0 ? here->up : i;
        float usual = bed_depth(job, like) - freeboard(job, like);
        float to_bed = here->level - (here->ground - bed_depth(job, like));
        float spring = run[i] < 0 ? min_float(0.45F - run[i] / SPRING_M, 1) : 1;

        profile->depths[i] = clamp_float(to_bed, usual / 3, bed_depth(job, like));
        profile->half_widths[i] = spring * (0.35F + 1.2F * job->sizes[like] +
                                            max_float(profile->depths[i], usual) / bank);
        profile->banks[i] = bank;
    }
    network_smooth(network, profile->half_widths, SMOOTHING_PASSES);
}

/* Metres along the water to the nearest road. */
static float *measure_from_roads(const struct profiling *job)
{
    const struct network *network = job->network;
    float *away = mem_alloc(network->count, sizeof *away);

    for (int i = 0; i < network->count; i++)
        away[i] = job->layers->road[network->stations[i].cell] ? 0 : FAR_M;
    for (int i = network->count - 1; i >= 0; i--) {
        int down = network->stations[i].down;
        if (down >= 0)
            away[down] = min_float(away[down], away[i] + network_span(network, i));
    }
    for (int i = 0; i < network->count; i++) {
        int down = network->stations[i].down;
        if (down >= 0)
            away[i] = min_float(away[i], away[down] + network_span(network, i));
    }
    return away;
}

static void make_fords(const struct profiling *job, struct profile *profile)
{
    float *away = measure_from_roads(job);

    for (int i = 0; i < job->network->count; i++) {
        float beyond = max_float(away[i] - profile->half_widths[i], 0);
        profile->depths[i] =
            min_float(profile->depths[i], job->params->ford_depth + FORD_RAMP * beyond);
        profile->banks[i] = min_float(profile->banks[i], FORD_BANK * (1 + away[i] / 5));
    }
    mem_free(away);
}

struct profile profile_of(const struct river_params *params, const struct heightmap *map,
                          const struct river_layers *layers, struct network *network)
{
    int count = network->count;
    struct profiling job = {params, map, layers, network, mem_alloc(count, sizeof(float))};
    struct profile profile = {mem_alloc(count, sizeof(float)), mem_alloc(count, sizeof(float)),
                              mem_alloc(count, sizeof(float)), mem_alloc(count, sizeof(bool))};
    float *run = measure_from_heads(&job);

    find_sizes(&job);
    set_levels(&job, run);
    if (params->waterfalls)
        make_falls(&job, profile.is_lip);
    grade(&job, run, profile.is_lip);
    shape_sections(&job, run, &profile);
    if (layers->road)
        make_fords(&job, &profile);
    mem_free(run);
    mem_free(job.sizes);
    return profile;
}

void profile_free(struct profile *profile)
{
    mem_free(profile->depths);
    mem_free(profile->half_widths);
    mem_free(profile->banks);
    mem_free(profile->is_lip);
}
