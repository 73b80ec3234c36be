#include "terrain/streams/beds.h"

#include "core/memory.h"
#include "terrain/streams/channel.h"
#include "terrain/streams/network.h"

#define LEAST_GRADE 0.002F
#define BANK_SLOPE 0.24F
#define ROUNDING_M 1.5F
#define REACH_M 15.0F
#define FULL_SIZE 12.0F /* times the least area: a stream that drains this much is a large one */

/* A meander's length and its swing to either side, for a small and a large stream. */
#define SHORT_BEND_M 42.0F
#define LONG_BEND_M 85.0F
#define SWING_SHARE 0.2F
#define WOBBLE_M 3.5F /* at random on top of that, so that no stretch between bends is straight */
#define STEEP_GRADE 0.3F /* at which the swing is halved */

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

/* Each half of a meander has a length and a swing of its own. */
struct meander {
    float phase, stretch, swing;
};

static void wind(struct tracing *job, struct random random)
{
    struct network *network = &job->network;
    struct network straight = {
        mem_copy(network->stations, network->count, sizeof *network->stations), network->count};
    struct meander *meanders = mem_alloc(network->count, sizeof *meanders);

    for (int i = 0; i < network->count; i++) {
        const struct station *here = &straight.stations[i];
        struct random chance = random_at(random, here->cell, 0);
        if (here->down < 0) {
            meanders[i] = (struct meander){0, 1, random_unit(&chance) - 0.5F};
            continue;
        }
        const struct station *below = &straight.stations[here->down];
        struct meander meander = meanders[here->down];
        float span = network_span(&straight, i) + 1e-3F;
        float length = mix_float(SHORT_BEND_M, LONG_BEND_M, size_of(job, here));
        meander.phase += 2 * span / (length * meander.stretch);
        if (meander.phase >= 1 || below->up != i) {
            meander.phase = below->up == i ? fmodf(meander.phase, 1) : 0;
            meander.stretch = 0.55F + random_unit(&chance);
            meander.swing = copysignf(0.3F + random_unit(&chance), -meander.swing);
        }
        meanders[i] = meander;

        float wobble = WOBBLE_M * (2 * random_unit(&chance) - 1);
        float grade = fabsf(here->ground - below->ground) / span;
        float swing =
            SWING_SHARE * length * meander.stretch * meander.swing / (1 + grade / STEEP_GRADE);
        float aside =
            job->params->winding * (swing * 4 * meander.phase * (1 - meander.phase) + wobble);
        network->stations[i].x += aside * (below->z - here->z) / span;
        network->stations[i].z -= aside * (below->x - here->x) / span;
    }
    mem_free(meanders);
    mem_free(straight.stations);
}

/* A bed lies below both the ground that it crosses and the floor of the valley that it left. */
static void set_levels(struct tracing *job)
{
    const struct heightmap *map = job->map;

    for (int i = 0; i < job->network.count; i++) {
        struct station *here = &job->network.stations[i];
        float ground =
            field_at(field_of_heights(map), here->x / map->cell_x, here->z / map->cell_z);
        if (here->down >= 0) {
            float above_sea = min_float(ground, here->ground) - map->sea_level;
            here->level =
                min_float(ground, here->ground) -
                min_float(job->params->depth * size_of(job, here), max_float(above_sea, 0) / 3);
        }
    }
    network_settle_levels(&job->network, LEAST_GRADE);
}

static void dig(const struct tracing *job)
{
    const struct station *stations = job->network.stations;
    struct channel *channels = mem_alloc(job->network.count, sizeof *channels);
    float most_reach = CHANNEL_MAX_REACH_CELLS * heightmap_cell(job->map);
    int count = 0;

    for (const struct station *here = stations; here < stations + job->network.count; here++) {
        if (here->down < 0)
            continue;
        const struct station *below = &stations[here->down];
        channels[count++] = (struct channel){
            here->x,
            here->z,
            below->x - here->x,
            below->z - here->z,
            here->level,
            here->level - below->level,
            .bank = BANK_SLOPE + (here->level - below->level) /
                                     (network_span(&job->network, (int)(here - stations)) + 0.1F),
            .rounding = ROUNDING_M,
            .reach = min_float(REACH_M * mix_float(0.5F, 1, size_of(job, here)), most_reach),
        };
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

    network_smooth_places(&job.network, 8);
    wind(&job, random_at(random, 0, 1));
    network_smooth_places(&job.network, 2);
    set_levels(&job);
    dig(&job);
    mem_free(job.network.stations);
}
