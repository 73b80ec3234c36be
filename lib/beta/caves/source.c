#include "beta/caves/source.h"

#include <stdlib.h>

#include "beta/exact/sine.h"
#include "core/maths.h"
#include "core/memory.h"

enum {
    FIRST_SLOTS = 32,
    STEPS_PER_FORK = 4,                  /* for the seeds of two branches */
    LONGEST_REACH = TRACE_MAX_STEPS + 8, /* in blocks; no tunnel's radius is as much as 8 */
};

static const struct cave_rules {
    int max_systems, odds;
    float widening, squash; /* of tunnels */
} overworld_rules = {40, 15, 1, 1}, nether_rules = {10, 5, 2, 0.5F};

/* How far the drawing of a source's caves has come. */
struct cursor {
    struct java_random random;
    int x, y, z;      /* where the system in hand starts */
    int tunnels_left; /* of that system; with none, the place is 0 too */
};

/* A room or tunnel, and the ways on from it. Chunks take different ways, but keep meeting again, so
 * that few of a chunk's caves are new. */
struct cave {
    struct cave *next[2]; /* by whether the fork is reached; NULL until a chunk goes that way */
    bool ends_system;
    struct trace trace;
    struct cursor before, after;
};

struct cave_source {
    int x, z, system_count;
    const struct cave_rules *rules;
    struct java_random random; /* as it is before the first system */
    struct cave *first;

    struct cave **slots; /* every cave so far, in a hash table that is at most half full */
    size_t slot_count, cave_count;
    struct arena caves, paths; /* the caves, and what their traces point to */

    const struct trace **planned;
    int planned_count;
    struct {
        int first, count;
    } plans[SOURCE_SPAN];
};

struct cave_source *cave_source_new(const struct chunk_seeder *seeder, enum dimension dimension,
                                    int x, int z)
{
    const struct cave_rules *rules =
        dimension == DIMENSION_NETHER ? &nether_rules : &overworld_rules;
    struct java_random random = chunk_seeder_open(seeder, x, z);
    int systems = java_int(&random, rules->max_systems);

    systems = java_int(&random, systems + 1);
    systems = java_int(&random, systems + 1);
    if (!java_one_in(&random, rules->odds) || systems == 0)
        return NULL;
    struct cave_source *source = mem_alloc_unset(1, sizeof *source);
    *source = (struct cave_source){
        .x = x, .z = z, .system_count = systems, .rules = rules, .random = random};
    source->slot_count = FIRST_SLOTS;
    source->slots = mem_alloc(FIRST_SLOTS, sizeof(struct cave *));
    return source;
}

void cave_source_free(struct cave_source *source)
{
    if (!source)
        return;
    arena_free(&source->caves);
    arena_free(&source->paths);
    mem_free(source->slots);
    mem_free(source->planned);
    mem_free(source);
}

static bool cursors_match(const struct cursor *a, const struct cursor *b)
{
    return a->random.state == b->random.state && a->tunnels_left == b->tunnels_left &&
           a->x == b->x && a->y == b->y && a->z == b->z;
}

static struct cave **find_slot(const struct cave_source *source, const struct cursor *cursor)
{
    for (uint64_t i = (cursor->random.state >> 24) + (uint64_t)cursor->y;; i++) {
        struct cave **slot = &source->slots[i & (source->slot_count - 1)];
        if (!*slot || cursors_match(&(*slot)->before, cursor))
            return slot;
    }
}

static void double_slots(struct cave_source *source)
{
    struct cave **old = source->slots;

    source->slot_count *= 2;
    source->slots = mem_alloc(source->slot_count, sizeof(struct cave *));
    for (size_t i = 0; i < source->slot_count / 2; i++)
        if (old[i])
            *find_slot(source, &old[i]->before) = old[i];
    mem_free(old);
}

/* Returns whether the system opens with a room. */
static bool start_system(const struct cave_source *source, struct cursor *at)
{
    struct java_random *random = &at->random;

    at->x = source->x * CHUNK_SIDE + java_int(random, CHUNK_SIDE);
    at->y =
        java_int(random, source->rules == &nether_rules ? CHUNK_HEIGHT : java_int(random, 120) + 8);
    at->z = source->z * CHUNK_SIDE + java_int(random, CHUNK_SIDE);
    at->tunnels_left = 1;
    return java_one_in(random, 4);
}

static struct trace_start draw_room(struct cursor *at)
{
    struct trace_start room = {
        .x = at->x, .y = at->y, .z = at->z, .squash = 0.5F, .kind = TRACE_ROOM};

    room.width = 1 + java_float(&at->random) * 6;
    room.seed = java_long(&at->random);
    at->tunnels_left += java_int(&at->random, 4);
    return room;
}

static struct trace_start draw_tunnel(const struct cave_rules *rules, struct cursor *at)
{
    struct trace_start tunnel = {
        .x = at->x, .y = at->y, .z = at->z, .squash = rules->squash, .kind = TRACE_TUNNEL};

    tunnel.yaw = java_float(&at->random) * PI_FLOAT * 2;
    tunnel.pitch = (java_float(&at->random) - 0.5F) * 2 / 8;
    tunnel.width = java_float(&at->random) * 2;
    tunnel.width = (tunnel.width + java_float(&at->random)) * rules->widening;
    tunnel.seed = java_long(&at->random);
    if (--at->tunnels_left == 0)
        *at = (struct cursor){.random = at->random};
    return tunnel;
}

static struct cave *draw_cave(struct cave_source *source, struct cursor at)
{
    struct cave *cave = arena_alloc(&source->caves, 1, sizeof *cave);

    cave->before = at;
    bool is_room = at.tunnels_left == 0 && start_system(source, &at);
    cave->trace.start = is_room ? draw_room(&at) : draw_tunnel(source->rules, &at);
    cave->after = at;
    cave->ends_system = at.tunnels_left == 0;
    trace_begin(&cave->trace, &source->paths);
    for (int i = 0; i < 2 && cave->trace.branches; i++) {
        cave->trace.branches[i].start.seed = java_long(&at.random);
        trace_begin(&cave->trace.branches[i], &source->paths);
    }
    return cave;
}

static struct cave *cave_at(struct cave_source *source, struct cursor at)
{
    if (2 * source->cave_count >= source->slot_count)
        double_slots(source);
    struct cave **slot = find_slot(source, &at);
    if (!*slot) {
        *slot = draw_cave(source, at);
        source->cave_count++;
    }
    return *slot;
}

static struct cave *cave_after(struct cave_source *source, struct cave *cave, bool has_forked)
{
    if (!cave->next[has_forked]) {
        struct cursor at = cave->after;
        java_skip(&at.random, has_forked * STEPS_PER_FORK);
        cave->next[has_forked] = cave_at(source, at);
    }
    return cave->next[has_forked];
}

static inline void plan_trace(struct cave_source *source, struct trace *trace, int x, int z)
{
    if (!trace_may_touch(trace, x, z, &source->paths))
        return;
    source->planned = mem_grow(source->planned, source->planned_count + 1, sizeof(struct trace *));
    source->planned[source->planned_count++] = trace;
}

/* x and z are the chunk's middle, in blocks. */
static void plan_chunk(struct cave_source *source, int x, int z)
{
    if (!source->first)
        source->first = cave_at(source, (struct cursor){.random = source->random});

    struct cave *cave = source->first;
    for (int systems = source->system_count;;) {
        bool forks = trace_reaches_fork(&cave->trace, x, z);
        plan_trace(source, &cave->trace, x, z);
        for (int i = 0; i < 2 && forks; i++)
            plan_trace(source, &cave->trace.branches[i], x, z);
        if ((systems -= cave->ends_system) == 0)
            return;
        cave = cave_after(source, cave, forks);
    }
}

/* No cave is long enough to reach the corners of the square that the game looks at. */
static bool is_within_reach(const struct cave_source *source, int x, int z)
{
    int east = max_int(abs(x - source->x) - 1, 0) * CHUNK_SIDE;
    int south = max_int(abs(z - source->z) - 1, 0) * CHUNK_SIDE;

    return east * east + south * south < LONGEST_REACH * LONGEST_REACH;
}

void cave_source_plan_row(struct cave_source *source, int west, int east, int z)
{
    source->planned_count = 0;
    for (int x = max_int(west, source->x - SOURCE_REACH);
         x <= min_int(east, source->x + SOURCE_REACH); x++) {
        int first = source->planned_count;
        if (is_within_reach(source, x, z))
            plan_chunk(source, x * CHUNK_SIDE + CHUNK_SIDE / 2, z * CHUNK_SIDE + CHUNK_SIDE / 2);
        source->plans[x - source->x + SOURCE_REACH].first = first;
        source->plans[x - source->x + SOURCE_REACH].count = source->planned_count - first;
    }
}

struct trace_list cave_source_traces(const struct cave_source *source, int x)
{
    int slot = x - source->x + SOURCE_REACH, count = source->plans[slot].count;

    return (struct trace_list){count ? source->planned + source->plans[slot].first : NULL, count};
}
