/* A trace: the winding path of one tunnel, room or branch of a cave. It follows from its start
 * alone, so it is worked out once, however many chunks it may reach. */
#ifndef BETA_CAVES_TRACE_H
#define BETA_CAVES_TRACE_H

#include <stdbool.h>
#include <stdint.h>

#include "beta/chunk.h"
#include "core/arena.h"
#include "core/geometry.h"

enum { TRACE_MAX_STEPS = 112 };

/* A step digs in no chunk whose middle is further than this beyond its radius, on either axis. */
#define DIGGING_MARGIN 10
#define TRACE_LEAST_RADIUS 1.5

enum trace_kind {
    TRACE_TUNNEL,
    TRACE_ROOM,
    TRACE_BRANCH,
};

struct trace_start {
    uint64_t seed;
    double x, y, z;
    float width, yaw, pitch;
    float squash; /* height over width */
    enum trace_kind kind;
    int first_step, length; /* a branch's; the others draw their own */
};

/* One move along the path, and the ellipsoid that it ends in. */
struct trace_step {
    float east, up, south;
    bool is_gap; /* where nothing is dug */
};

/* Most chunks can go by the first few fields. */
struct trace {
    struct area reach; /* holds the middle of every chunk that it may dig in */
    struct trace_stop {
        double x, z;
        int steps_left;     /* to the full length, even if the trace forks before that */
    } last;                 /* step that is not a gap */
    int step_count;         /* up to that one */
    struct trace *branches; /* two, but for their seeds; NULL if it does not fork */
    bool is_wound;

    const float *swells; /* by steps left: the share of its width that a step has */
    const struct trace_step *steps;
    struct trace_start start;
};

/* Comes before all else. */
void traces_prepare(void);

/* Fills in a trace that has only its start. The steps and branches are taken from `arena`; those
 * of a trace that does not fork, only when a chunk is first near enough to want them. */
void trace_begin(struct trace *trace, struct arena *arena);
void trace_wind_if_near(struct trace *trace, int x, int z, struct arena *arena);

/* In all of these, x and z are the middle of the chunk being carved, in blocks. */

static inline bool trace_may_touch(struct trace *trace, int x, int z, struct arena *arena)
{
    if (!area_holds(trace->reach, x, z))
        return false;
    if (trace->is_wound)
        return true;
    trace_wind_if_near(trace, x, z, arena);
    return trace->is_wound && area_holds(trace->reach, x, z);
}

/* The game stops at a step from which it judges that the chunk cannot be reached. Returns how many
 * come before that. */
int trace_patience(const struct trace *trace, int x, int z);

/* If the chunk could be walked to from a step, the game has not stopped there or earlier. */
static inline bool trace_could_walk(struct trace_stop from, int x, int z)
{
    double east = from.x - x, south = from.z - z;

    return east * east + south * south <= from.steps_left * from.steps_left;
}

static inline bool trace_gives_up(const struct trace *trace, struct trace_stop at, int x, int z)
{
    double east = at.x - x, south = at.z - z, left = at.steps_left;
    double reach = trace->start.width + 2 + CHUNK_SIDE;

    return east * east + south * south - left * left > reach * reach;
}

static inline bool trace_reaches_fork(const struct trace *trace, int x, int z)
{
    if (!trace->branches || trace->step_count == 0 || trace_could_walk(trace->last, x, z))
        return trace->branches != NULL;
    return !trace_gives_up(trace, trace->last, x, z) &&
           trace_patience(trace, x, z) == trace->step_count;
}

/* Where a trace stands before its first step, and after each. */
static inline struct trace_stop trace_outset(const struct trace *trace)
{
    return (struct trace_stop){trace->start.x, trace->start.z,
                               trace->last.steps_left + trace->step_count};
}

static inline struct trace_stop trace_move(struct trace_stop from, const struct trace_step *step)
{
    return (struct trace_stop){from.x + step->east, from.z + step->south, from.steps_left - 1};
}

/* No step is wider than this. */
static inline double trace_greatest_radius(const struct trace_start *start)
{
    return TRACE_LEAST_RADIUS + start->width;
}

static inline double trace_radius(const struct trace *trace, struct trace_stop at)
{
    return TRACE_LEAST_RADIUS + trace->swells[at.steps_left] * trace->start.width;
}

#endif
