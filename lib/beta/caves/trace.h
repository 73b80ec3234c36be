/* A trace: the winding path of one tunnel, room or branch of a cave. It follows from its start
 * alone, so it is worked out once, however many chunks it may reach. */
#ifndef BETA_CAVES_TRACE_H
#define BETA_CAVES_TRACE_H

#include <stdbool.h>
#include <stdint.h>

#include "beta/chunk.h"
#include "core/arena.h"

enum { TRACE_MAX_STEPS = 112 };

/* A step digs in no chunk whose middle is further than this beyond its radius, on either axis. */
#define DIGGING_MARGIN 10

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

/* One ellipsoid of the path. */
struct trace_step {
    double x, y, z;
    float bulge;    /* what its radius has over the least */
    int steps_left; /* to the full length, even if the trace forks before that */
};

/* Most chunks can go by this much, so it is kept small, and apart from what it points to. */
struct trace {
    struct trace_start start;
    double west, east, north, south; /* around all of its steps */
    struct trace_step last;          /* a copy */
    int step_count;
    const struct trace_step *steps;
    const struct trace_start *branches; /* two, but for their seeds; NULL if it does not fork */
};

/* Takes the steps and branches from `arena`. */
struct trace trace_from(const struct trace_start *start, struct arena *arena);

bool trace_starts_alike(const struct trace_start *a, const struct trace_start *b);

/* In all of these, x and z are the middle of the chunk being carved, in blocks. */

/* Whether a trace with this start could dig in the chunk or fork, judged without tracing it. */
bool trace_may_matter(const struct trace_start *start, double x, double z);

bool trace_may_touch(const struct trace *trace, double x, double z);

/* The game stops at a step from which it judges that the chunk cannot be reached. */
static inline bool trace_gives_up(const struct trace *trace, const struct trace_step *step,
                                  double x, double z)
{
    double east = step->x - x, south = step->z - z, left = step->steps_left;
    double reach = trace->start.width + 2 + CHUNK_SIDE;

    return east * east + south * south - left * left > reach * reach;
}

bool trace_reaches_fork(const struct trace *trace, double x, double z);

static inline double trace_radius(const struct trace_step *step)
{
    return 1.5 + step->bulge;
}

#endif
