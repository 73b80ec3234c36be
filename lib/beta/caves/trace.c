#include "beta/caves/trace.h"

#include <math.h>
#include <pthread.h>

#include "beta/caves/swerve.h"
#include "beta/exact/sine.h"

/* Only a trace wider than this forks. No branch is. */
#define FORKING_WIDTH 1

enum { LENGTHS = TRACE_MAX_STEPS / 4 };

/* By what a trace lacks of the most steps, and by its steps left. Drawn from the sine table each
 * time, they would miss the cache. */
static float swells[LENGTHS][TRACE_MAX_STEPS + 1];

static void list_swells(void)
{
    sine_table_prepare();
    for (int length = TRACE_MAX_STEPS; length > TRACE_MAX_STEPS - LENGTHS; length--)
        for (int n = 0; n < length; n++)
            swells[TRACE_MAX_STEPS - length][length - n] =
                table_sin((float)n * PI_FLOAT / (float)length);
}

void traces_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, list_swells);
}

/* The head of a trace, as it winds along. */
struct worm {
    struct java_random random;
    double x, y, z;
    float yaw, pitch, yaw_rate, pitch_rate, pitch_damping;
};

struct heading {
    float yaw, pitch;
};

/* Turns the head, and returns the way that it faced before. */
static inline struct heading turn(struct worm *worm, float pitch_swerve, float yaw_swerve)
{
    struct heading heading = {worm->yaw, worm->pitch};

    worm->pitch = worm->pitch * worm->pitch_damping + worm->pitch_rate * 0.1F;
    worm->yaw += worm->yaw_rate * 0.1F;
    worm->pitch_rate = worm->pitch_rate * 0.9F + pitch_swerve * 2;
    worm->yaw_rate = worm->yaw_rate * 0.75F + yaw_swerve * 4;
    return heading;
}

static inline void advance(struct worm *worm, struct heading heading, struct trace_step *step)
{
    float level = table_cos(heading.pitch);

    worm->x += step->east = table_cos(heading.yaw) * level;
    worm->y += step->up = table_sin(heading.pitch);
    worm->z += step->south = table_sin(heading.yaw) * level;
}

static struct trace_start branch_off(struct worm *worm, float angle, int step, int length)
{
    return (struct trace_start){
        .x = worm->x,
        .y = worm->y,
        .z = worm->z,
        .width = java_float(&worm->random) * 0.5F + 0.5F,
        .yaw = worm->yaw + angle,
        .pitch = worm->pitch / 3,
        .squash = 1,
        .kind = TRACE_BRANCH,
        .first_step = step,
        .length = length,
    };
}

static bool will_fork(const struct trace_start *start)
{
    return start->kind != TRACE_ROOM && start->width > FORKING_WIDTH;
}

static double digging_reach(const struct trace_start *start)
{
    return trace_greatest_radius(start) + DIGGING_MARGIN;
}

/* With `margin` blocks more on every side. */
static struct area area_around(double west, double north, double east, double south, double margin)
{
    int x = (int)(west - margin) - 1, z = (int)(north - margin) - 1;

    return (struct area){x, z, (int)(east + margin) + 2 - x, (int)(south + margin) + 2 - z};
}

/* The sines miss the cache, so they get a short loop of their own, in which the misses overlap. */
static struct worm take_steps(struct trace *trace, struct worm worm, int count,
                              struct trace_step *steps)
{
    struct swerves swerves;
    struct heading headings[TRACE_MAX_STEPS];
    double west = INFINITY, north = INFINITY, east = -INFINITY, south = -INFINITY;

    worm.random =
        SIMD_PICK(swerves_draw)(worm.random, count, trace->start.kind != TRACE_ROOM, &swerves);
    for (int i = 0; i < count; i++)
        headings[i] = turn(&worm, swerves.pitch[i], swerves.yaw[i]);
    for (int i = 0; i < count; i++) {
        advance(&worm, headings[i], &steps[i]);
        steps[i].is_gap = swerves.is_gap[i];
        west = java_min(worm.x, west);
        east = java_max(worm.x, east);
        north = java_min(worm.z, north);
        south = java_max(worm.z, south);
    }
    trace->reach = area_around(west, north, east, south, digging_reach(&trace->start));
    return worm;
}

static void find_last(struct trace *trace, int count, int steps_left)
{
    while (count > 0 && trace->steps[count - 1].is_gap)
        count--;
    trace->step_count = count;
    trace->last = (struct trace_stop){trace->start.x, trace->start.z, steps_left + 1};
    for (int i = 0; i < count; i++)
        trace->last = trace_move(trace->last, &trace->steps[i]);
}

static void wind(struct trace *trace, struct arena *arena)
{
    const struct trace_start *start = &trace->start;
    struct worm worm = {.random = java_open(start->seed),
                        .x = start->x,
                        .y = start->y,
                        .z = start->z,
                        .yaw = start->yaw,
                        .pitch = start->pitch};
    int length = start->kind == TRACE_BRANCH ? start->length
                                             : TRACE_MAX_STEPS - java_int(&worm.random, LENGTHS);
    int fork = java_int(&worm.random, length / 2) + length / 4;
    int first = start->kind == TRACE_ROOM ? length / 2 : start->first_step;
    int end = will_fork(start) ? fork : length;
    struct trace_step *steps = arena_alloc(arena, end - first, sizeof *steps);

    worm.pitch_damping = java_one_in(&worm.random, 6) ? 0.92F : 0.7F;
    worm = take_steps(trace, worm, end - first, steps);
    trace->swells = swells[TRACE_MAX_STEPS - length];
    trace->steps = steps;
    trace->is_wound = true;
    find_last(trace, end - first, length - first);
    if (!will_fork(start))
        return;
    java_skip(&worm.random, DRAWS_FOR_SWERVES); /* which only the step after next would feel */
    advance(&worm, turn(&worm, 0, 0), &(struct trace_step){0});
    trace->branches = arena_alloc(arena, 2, sizeof *trace->branches);
    trace->branches[0].start = branch_off(&worm, -PI_FLOAT / 2, fork, length);
    trace->branches[1].start = branch_off(&worm, PI_FLOAT / 2, fork, length);
}

/* A step is at most one block long, give or take the rounding of the sine table. */
static double longest_walk(const struct trace_start *start)
{
    return 1 + (start->kind == TRACE_BRANCH ? start->length - start->first_step
                : start->kind == TRACE_ROOM ? TRACE_MAX_STEPS / 2
                                            : TRACE_MAX_STEPS);
}

void trace_begin(struct trace *trace, struct arena *arena)
{
    const struct trace_start *start = &trace->start;

    if (will_fork(start))
        wind(trace, arena);
    else
        trace->reach = area_around(start->x, start->z, start->x, start->z,
                                   longest_walk(start) + digging_reach(start));
}

void trace_wind_if_near(struct trace *trace, int x, int z, struct arena *arena)
{
    const struct trace_start *start = &trace->start;
    double east = java_max(fabs(start->x - x) - digging_reach(start), 0);
    double south = java_max(fabs(start->z - z) - digging_reach(start), 0);

    if (east * east + south * south < longest_walk(start) * longest_walk(start))
        wind(trace, arena);
}

int trace_patience(const struct trace *trace, int x, int z)
{
    struct trace_stop at = trace_outset(trace);

    for (int i = 0; i < trace->step_count; i++) {
        at = trace_move(at, &trace->steps[i]);
        if (trace_gives_up(trace, at, x, z) && !trace->steps[i].is_gap)
            return i;
    }
    return trace->step_count;
}
