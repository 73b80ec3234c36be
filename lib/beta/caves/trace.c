#include "beta/caves/trace.h"

#include <math.h>

#include "beta/exact/java.h"
#include "beta/exact/sine.h"

/* Only a trace wider than this forks. No branch is. */
#define FORKING_WIDTH 1

/* The head of a trace, as it winds along. */
struct worm {
    struct java_random random;
    double x, y, z;
    float yaw, pitch, yaw_rate, pitch_rate, pitch_damping;
};

static float draw_swerve(struct java_random *random)
{
    float one_way = java_float(random);
    float other_way = java_float(random);

    return (one_way - other_way) * java_float(random);
}

static void advance(struct worm *worm)
{
    float level = table_cos(worm->pitch);

    worm->x += table_cos(worm->yaw) * level;
    worm->y += table_sin(worm->pitch);
    worm->z += table_sin(worm->yaw) * level;
    worm->pitch = worm->pitch * worm->pitch_damping + worm->pitch_rate * 0.1F;
    worm->yaw += worm->yaw_rate * 0.1F;
    worm->pitch_rate = worm->pitch_rate * 0.9F + draw_swerve(&worm->random) * 2;
    worm->yaw_rate = worm->yaw_rate * 0.75F + draw_swerve(&worm->random) * 4;
}

static struct trace_start branch_off(struct worm *worm, float turn, int step, int length)
{
    return (struct trace_start){
        .x = worm->x,
        .y = worm->y,
        .z = worm->z,
        .width = java_float(&worm->random) * 0.5F + 0.5F,
        .yaw = worm->yaw + turn,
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

static void wind(struct trace *trace, struct arena *arena)
{
    const struct trace_start *start = &trace->start;
    struct trace_step steps[TRACE_MAX_STEPS];
    struct worm worm = {.random = java_open(start->seed),
                        .x = start->x,
                        .y = start->y,
                        .z = start->z,
                        .yaw = start->yaw,
                        .pitch = start->pitch};
    int length = start->kind == TRACE_BRANCH
                     ? start->length
                     : TRACE_MAX_STEPS - java_int(&worm.random, TRACE_MAX_STEPS / 4);
    int fork = java_int(&worm.random, length / 2) + length / 4, count = 0;

    worm.pitch_damping = java_one_in(&worm.random, 6) ? 0.92F : 0.7F;
    for (int n = start->kind == TRACE_ROOM ? length / 2 : start->first_step; n < length; n++) {
        advance(&worm);
        if (n == fork && will_fork(start)) {
            struct trace_start *branches = arena_alloc(arena, 2, sizeof *branches);
            branches[0] = branch_off(&worm, -PI_FLOAT / 2, n, length);
            branches[1] = branch_off(&worm, PI_FLOAT / 2, n, length);
            trace->branches = branches;
            break;
        }
        float bulge = table_sin((float)n * PI_FLOAT / (float)length) * start->width;
        steps[count] = (struct trace_step){worm.x, worm.y, worm.z, bulge, length - n};
        count += start->kind == TRACE_ROOM || !java_one_in(&worm.random, 4); /* else a gap */
    }
    if (count == 0)
        return;
    trace->steps = arena_copy(arena, steps, count * sizeof *steps);
    trace->step_count = count;
    trace->last = steps[count - 1];
}

static void find_bounds(struct trace *trace)
{
    trace->west = trace->north = INFINITY;
    trace->east = trace->south = -INFINITY;
    for (int i = 0; i < trace->step_count; i++) {
        const struct trace_step *step = &trace->steps[i];
        trace->west = java_min(step->x, trace->west);
        trace->east = java_max(step->x, trace->east);
        trace->north = java_min(step->z, trace->north);
        trace->south = java_max(step->z, trace->south);
    }
}

struct trace trace_from(const struct trace_start *start, struct arena *arena)
{
    struct trace trace = {.start = *start};

    wind(&trace, arena);
    find_bounds(&trace);
    return trace;
}

bool trace_starts_alike(const struct trace_start *a, const struct trace_start *b)
{
    return a->seed == b->seed && a->x == b->x && a->y == b->y && a->z == b->z &&
           a->width == b->width && a->yaw == b->yaw && a->pitch == b->pitch && a->kind == b->kind &&
           a->first_step == b->first_step && a->length == b->length;
}

static double digging_reach(const struct trace_start *start)
{
    return trace_radius(&(struct trace_step){.bulge = start->width}) + DIGGING_MARGIN;
}

/* A step is at most one block long, give or take the rounding of the sine table. */
bool trace_may_matter(const struct trace_start *start, double x, double z)
{
    int steps = start->kind == TRACE_BRANCH ? start->length - start->first_step
                : start->kind == TRACE_ROOM ? TRACE_MAX_STEPS / 2
                                            : TRACE_MAX_STEPS;
    double east = fabs(start->x - x) - digging_reach(start), reach = steps + 1;
    double south = fabs(start->z - z) - digging_reach(start);

    east = java_max(east, 0);
    south = java_max(south, 0);
    return east * east + south * south < reach * reach || will_fork(start);
}

bool trace_may_touch(const struct trace *trace, double x, double z)
{
    double reach = digging_reach(&trace->start);

    return (x > trace->west - reach) & (x < trace->east + reach) & (z > trace->north - reach) &
           (z < trace->south + reach);
}

bool trace_reaches_fork(const struct trace *trace, double x, double z)
{
    if (!trace->branches || trace->step_count == 0)
        return trace->branches != NULL;

    /* If the chunk could be walked to from the last step, it could from every earlier one. */
    const struct trace_step *last = &trace->last;
    double east = last->x - x, south = last->z - z;
    if (east * east + south * south <= last->steps_left * last->steps_left)
        return true;
    if (trace_gives_up(trace, last, x, z))
        return false;
    for (int i = trace->step_count - 1; i >= 0; i--)
        if (trace_gives_up(trace, &trace->steps[i], x, z))
            return false;
    return true;
}
