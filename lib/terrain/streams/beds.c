#include "terrain/streams/beds.h"

#include "core/memory.h"
#include "terrain/streams/channel.h"
#include "terrain/streams/network.h"

#define MIN_GRADE 0.002F
#define BANK_SLOPE 0.24F
#define ROUNDING_M 1.5F
#define REACH_M 15.0F
#define FULL_SIZE 12.0F /* times the least area: a stream that drains this much is a large one */

/* The length of a bend for a small and for a large stream. */
#define SHORT_BEND_M 22.0F
#define LONG_BEND_M 44.0F
#define SWING_SHARE 0.4F     /* of that length */
#define ROUNDING_SHARE 0.26F /* of the swing */
#define WOBBLE_M 3.4F        /* at random on top, so that no stretch between bends is straight */
#define STEEP_GRADE 0.3F     /* at which the swing is halved */

#define LEDGE_SIZE 6.0F        /* times the least area */
#define LEDGE_SPACING_M 110.0F /* on average, along a stream that falls enough */
#define LEDGE_RUN_M 90.0F      /* within which it must make up the step */
#define GORGE_STEEPENING 0.2F  /* of the banks, for each metre that a bed is deeper than usual */

enum {
    LEDGE_LEAD = 20,   /* stations above a ledge; with fewer, it could drain a lake */
    STAIR_PASSES = 12, /* of smoothing: to take the coarse grid out of a course, */
    BEND_PASSES = 2,   /* and the corners out of its bends */
};

struct tracing {
    const struct bed_params *params;
    const struct heightmap *map;
    struct field coarse;
    float block; /* cells of the map to one of the coarse copy */
    struct network network;
};

static struct station station_of(const struct tracing *job, const struct catchment *catchment,
                                 int cell, int down)
{
    int column = cell % job->coarse.width, row = cell / job->coarse.width;
    float step_x = job->block * job->map->cell_x, step_z = job->block * job->map->cell_z;

    return (struct station){
        .x = ((float)column + 0.5F) * step_x,
        .z = ((float)row + 0.5F) * step_z,
        .down = down,
        .cell = cell,
        .flow = catchment->area[cell] * step_x * step_z,
        .ground = job->coarse.values[cell],
        .level = catchment->spill[cell],
    };
}

/* Two stations to a coarse cell. A stream that meets a lake or the sea ends in a mouth. */
static void trace(struct tracing *job, const struct catchment *catchment)
{
    int *numbers = mem_alloc_unset(field_cells(job->coarse), sizeof *numbers);

    for (int i = 0; i < catchment->count; i++) {
        int cell = catchment->order[i], down = catchment->down[cell];
        struct station here = station_of(job, catchment, cell, -1);
        if (here.flow < job->params->area || catchment->in_lake[cell])
            continue;
        int below = catchment->down[down] < 0 || catchment->in_lake[down]
                        ? network_add(&job->network, station_of(job, catchment, down, -1))
                        : numbers[down];
        struct station between = here, next = job->network.stations[below];
        between.x = (here.x + next.x) / 2;
        between.z = (here.z + next.z) / 2;
        between.ground = (here.ground + max_float(next.ground, job->map->sea_level)) / 2;
        between.down = below;
        here.down = network_add(&job->network, between);
        numbers[cell] = network_add(&job->network, here);
    }
    mem_free(numbers);
}

/* From 0 for the least stream to 1 for a large one. */
static float size_of(const struct tracing *job, const struct station *station)
{
    float root = sqrtf(station->flow / job->params->area);

    return clamp_float((root - 1) / (sqrtf(FULL_SIZE) - 1), 0, 1);
}

/* Half of a meander: one swing out to the side and back. Each has a length and swing of its own. */
struct bend {
    float phase; /* from 0 at its lower end to 1 */
    float stretch, swing;
};

static struct bend next_bend(struct bend last, struct random *chance)
{
    struct bend bend = {.phase = fmodf(last.phase, 1)};

    bend.stretch = 0.55F + random_unit(chance);
    bend.swing = copysignf(0.45F + 0.8F * random_unit(chance), -last.swing);
    return bend;
}

/* Moves each station aside, and away from the tip of its bend, which makes the bend round. */
static void wind(struct tracing *job, struct random random)
{
    struct network *network = &job->network;
    struct network straight = {
        mem_copy(network->stations, network->count, sizeof *network->stations), network->count};
    struct bend *bends = mem_alloc(network->count, sizeof *bends);

    for (int i = 0; i < network->count; i++) {
        const struct station *here = &straight.stations[i];
        struct random chance = random_at(random, i, 0);
        if (here->down < 0) {
            bends[i] = next_bend((struct bend){.swing = random_unit(&chance) - 0.5F}, &chance);
            continue;
        }
        const struct station *below = &straight.stations[here->down];
        struct bend bend = bends[here->down];
        float span = network_span(&straight, i) + 1e-3F;
        float length = mix_float(SHORT_BEND_M, LONG_BEND_M, size_of(job, here));
        bend.phase = below->up == i ? bend.phase + span / (length * bend.stretch) : 1;
        bends[i] = bend = bend.phase < 1 ? bend : next_bend(bend, &chance);

        float grade = fabsf(here->ground - below->ground) / span;
        float swing = SWING_SHARE * length * bend.stretch * bend.swing / (1 + grade / STEEP_GRADE);
        float aside = swing * (float)portable_sin(PI * bend.phase) +
                      WOBBLE_M * (2 * random_unit(&chance) - 1);
        float along = ROUNDING_SHARE * fabsf(swing) * (float)portable_sin(2 * PI * bend.phase);
        float east = job->params->winding * (below->x - here->x) / span;
        float south = job->params->winding * (below->z - here->z) / span;
        network->stations[i].x += along * east + aside * south;
        network->stations[i].z += along * south - aside * east;
    }
    mem_free(bends);
    mem_free(straight.stations);
}

/* Here and there a large stream that falls briskly has eaten back to a step. */
static bool is_below_ledge(const struct tracing *job, struct random random, int number)
{
    const struct station *stations = job->network.stations, *below = &stations[number];
    struct random chance = random_at(random, number, 0);
    float run = 0;

    if (below->flow < LEDGE_SIZE * job->params->area ||
        random_unit(&chance) * LEDGE_SPACING_M > network_span(&job->network, number))
        return false;
    for (int above = number, count = 0; count < LEDGE_LEAD; count++)
        if ((above = stations[above].up) < 0)
            return false;
    for (; run < LEDGE_RUN_M && below->down >= 0; below = &stations[below->down])
        run += network_span(&job->network, (int)(below - stations)) + 1e-3F;
    return stations[number].ground - max_float(below->ground, below->level) > job->params->ledge;
}

/* A bed lies below both the ground that it crosses and the floor of the valley that it left. */
static void set_levels(struct tracing *job, struct random random)
{
    const struct heightmap *map = job->map;

    for (int i = job->network.count - 1; i >= 0; i--) {
        struct station *here = &job->network.stations[i];
        float crossed =
            field_at(field_of_heights(map), here->x / map->cell_x, here->z / map->cell_z);
        float ground = min_float(crossed, here->ground);
        float most = max_float(ground - map->sea_level, 0) / 3;
        if (here->down < 0)
            continue;
        here->level = ground - min_float(job->params->depth * size_of(job, here), most);
        if (is_below_ledge(job, random, i))
            here->level -= job->params->ledge;
    }
    network_settle_levels(&job->network, MIN_GRADE);
}

/* Banks are steeper than the bed, or each piece would cut a step into the one above it. */
static void dig(const struct tracing *job)
{
    const struct network *network = &job->network;
    struct channel *channels = mem_alloc(network->count, sizeof *channels);
    float most_reach = CHANNEL_MAX_REACH_CELLS * heightmap_cell(job->map);
    int count = 0;

    for (int i = 0; i < network->count; i++) {
        const struct station *here = &network->stations[i];
        if (here->down < 0)
            continue;
        struct channel channel = channel_between(here, &network->stations[here->down]);
        float gorge = max_float(here->ground - here->level - job->params->depth, 0);
        channel.bank = BANK_SLOPE + channel.fall / (network_span(network, i) + 0.1F) +
                       GORGE_STEEPENING * min_float(gorge, job->params->ledge);
        channel.rounding = ROUNDING_M;
        channel.reach = min_float(REACH_M * mix_float(0.5F, 1, size_of(job, here)), most_reach);
        channels[count++] = channel;
    }
    channels_dig(channels, count, job->map, NULL);
    mem_free(channels);
}

void beds_cut(const struct bed_params *params, float lake_depth, struct random random,
              const struct heightmap *map, int halvings)
{
    struct tracing job = {params, map, field_coarse_ground(map, halvings),
                          .block = (float)(1 << halvings)};

    struct catchment catchment = catchment_of(job.coarse, map->sea_level, lake_depth, random);
    trace(&job, &catchment);
    catchment_free(&catchment);
    field_free(job.coarse);

    network_smooth_places(&job.network, STAIR_PASSES);
    wind(&job, random_at(random, 0, 1));
    network_smooth_places(&job.network, BEND_PASSES);
    set_levels(&job, random_at(random, 0, 2));
    dig(&job);
    mem_free(job.network.stations);
}
