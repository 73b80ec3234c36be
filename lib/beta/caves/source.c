#include "beta/caves/source.h"

#include <stdlib.h>

#include "beta/exact/sine.h"
#include "core/maths.h"
#include "core/memory.h"

enum {
    FIRST_SLOTS = 32,
    LONGEST_REACH = TRACE_MAX_STEPS + 8, /* in blocks; no tunnel's radius is as much as 8 */
};

static const struct cave_rules {
    int max_systems, odds;
    float widening, squash; /* of tunnels */
} overworld_rules = {40, 15, 1, 1}, nether_rules = {10, 5, 2, 0.5F};

struct cave_source {
    int x, z, system_count;
    const struct cave_rules *rules;
    struct java_random random; /* as it is before the first system */

    /* Every trace so far, in a hash table that is at most half full. */
    struct slot {
        uint64_t key;
        struct trace *trace;
    } * slots;
    size_t slot_count, trace_count;
    struct arena traces, paths; /* the traces, and what they point to */

    const struct trace **planned;
    int planned_count;
    struct {
        int first, count;
    } plans[SOURCE_SPAN];
};

/* The drawing of a source's caves for one chunk. */
struct visit {
    struct cave_source *source;
    struct java_random random;
    double x, z; /* the chunk's middle */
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
    source->slots = mem_alloc(FIRST_SLOTS, sizeof *source->slots);
    return source;
}

void cave_source_free(struct cave_source *source)
{
    if (!source)
        return;
    arena_free(&source->traces);
    arena_free(&source->paths);
    mem_free(source->slots);
    mem_free(source->planned);
    mem_free(source);
}

static struct slot *find_slot(const struct cave_source *source, const struct trace_start *start)
{
    uint64_t key = start->seed + (uint64_t)(int64_t)(start->x + start->y * 64 + start->z * 4096);

    for (uint64_t i = key;; i++) {
        struct slot *slot = &source->slots[i & (source->slot_count - 1)];
        if (!slot->trace)
            slot->key = key;
        if (!slot->trace || (slot->key == key && trace_starts_alike(&slot->trace->start, start)))
            return slot;
    }
}

static void double_slots(struct cave_source *source)
{
    struct slot *old = source->slots;

    source->slot_count *= 2;
    source->slots = mem_alloc(source->slot_count, sizeof *old);
    for (size_t i = 0; i < source->slot_count / 2; i++)
        if (old[i].trace)
            find_slot(source, &old[i].trace->start)->trace = old[i].trace;
    mem_free(old);
}

static const struct trace *look_up(struct cave_source *source, const struct trace_start *start)
{
    if (2 * source->trace_count >= source->slot_count)
        double_slots(source);
    struct slot *slot = find_slot(source, start);
    if (!slot->trace) {
        struct trace trace = trace_from(start, &source->paths);
        slot->trace = arena_copy(&source->traces, &trace, sizeof trace);
        source->trace_count++;
    }
    return slot->trace;
}

/* Draws the trace's seed and adds it to the plan. Returns NULL if it is of no account. */
static const struct trace *follow(struct visit *visit, struct trace_start start)
{
    struct cave_source *source = visit->source;

    start.seed = java_long(&visit->random);
    if (!trace_may_matter(&start, visit->x, visit->z))
        return NULL;
    const struct trace *trace = look_up(source, &start);
    if (trace_may_touch(trace, visit->x, visit->z)) {
        source->planned =
            mem_grow(source->planned, source->planned_count + 1, sizeof(struct trace *));
        source->planned[source->planned_count++] = trace;
    }
    return trace;
}

static void follow_tunnel(struct visit *visit, struct trace_start start)
{
    const struct cave_rules *rules = visit->source->rules;

    start.kind = TRACE_TUNNEL;
    start.squash = rules->squash;
    start.yaw = java_float(&visit->random) * PI_FLOAT * 2;
    start.pitch = (java_float(&visit->random) - 0.5F) * 2 / 8;
    start.width = java_float(&visit->random) * 2;
    start.width = (start.width + java_float(&visit->random)) * rules->widening;
    const struct trace *tunnel = follow(visit, start);
    if (tunnel && trace_reaches_fork(tunnel, visit->x, visit->z)) {
        follow(visit, tunnel->branches[0]);
        follow(visit, tunnel->branches[1]);
    }
}

static void follow_system(struct visit *visit)
{
    const struct cave_source *source = visit->source;
    struct java_random *random = &visit->random;
    struct trace_start origin = {.kind = TRACE_ROOM, .squash = 0.5F};
    int tunnels = 1;

    origin.x = source->x * CHUNK_SIDE + java_int(random, CHUNK_SIDE);
    origin.y =
        java_int(random, source->rules == &nether_rules ? CHUNK_HEIGHT : java_int(random, 120) + 8);
    origin.z = source->z * CHUNK_SIDE + java_int(random, CHUNK_SIDE);
    if (java_one_in(random, 4)) {
        origin.width = 1 + java_float(random) * 6;
        follow(visit, origin);
        tunnels += java_int(random, 4);
    }
    while (tunnels-- > 0)
        follow_tunnel(visit, origin);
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
        struct visit visit = {source, source->random, (x + 0.5) * CHUNK_SIDE,
                              (z + 0.5) * CHUNK_SIDE};
        int first = source->planned_count;
        for (int i = 0; i < source->system_count && is_within_reach(source, x, z); i++)
            follow_system(&visit);
        source->plans[x - source->x + SOURCE_REACH].first = first;
        source->plans[x - source->x + SOURCE_REACH].count = source->planned_count - first;
    }
}

struct trace_list cave_source_traces(const struct cave_source *source, int x)
{
    int slot = x - source->x + SOURCE_REACH, count = source->plans[slot].count;

    return (struct trace_list){count ? source->planned + source->plans[slot].first : NULL, count};
}
