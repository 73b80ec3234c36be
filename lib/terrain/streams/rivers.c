#include "terrain/streams/rivers.h"

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/streams/channel.h"
#include "terrain/streams/courses.h"
#include "terrain/streams/profile.h"
#include "terrain/water.h"

#define BANK_REACH_M 9.0F /* beyond the water's edge */

/* At 1 m a cell: takes the stairs out of a course, yet keeps its cells in the channel. */
#define SMOOTHING_PASSES 18.0F
#define MAX_PASSES 60.0F

static const struct column waterfall_columns[] = {
    COLUMN(struct waterfall, x),    COLUMN(struct waterfall, z),     COLUMN(struct waterfall, y),
    COLUMN(struct waterfall, drop), COLUMN(struct waterfall, width), COLUMN(struct waterfall, flow),
};
const struct layout waterfall_layout = LAYOUT(struct waterfall, waterfall_columns);

/* The steepest rise of the water from a station to those within `reach` above it. */
static float climb_above(const struct network *network, int number, float reach)
{
    const struct station *here = &network->stations[number];
    float run = 0, climb = 0;

    for (int up = here->up, steps = 0; up >= 0 && run < reach && steps < CHANNEL_MAX_REACH_CELLS;
         up = network->stations[up].up, steps++) {
        run += network_span(network, up);
        climb =
            max_float((network->stations[up].level - here->level) / max_float(run, 1e-4F), climb);
    }
    return climb;
}

static void dig_channels(const struct network *network, const struct profile *profile,
                         const struct heightmap *map, float *levels)
{
    struct channel *channels = mem_alloc(network->count, sizeof *channels);
    float most_reach = CHANNEL_MAX_REACH_CELLS * heightmap_cell(map);
    int count = 0;

    for (int i = 0; i < network->count; i++) {
        const struct station *here = &network->stations[i];
        if (here->down < 0)
            continue;
        struct channel channel = channel_between(here, &network->stations[here->down]);
        channel.half_width = min_float(profile->half_widths[i], most_reach / 2);
        channel.depth = profile->depths[i];
        channel.bank = profile->banks[i];
        channel.reach = min_float(1.5F * channel.half_width + BANK_REACH_M, most_reach);
        channel.climb = max_float(climb_above(network, i, channel.reach),
                                  channel.fall / max_float(network_span(network, i), 1e-4F));
        channels[count++] = channel;
    }
    channels_dig(channels, count, map, levels);
    mem_free(channels);
}

struct flooding {
    const struct heightmap *map;
    const struct river_layers *layers;
};

static void flood_band(void *context, int first, int end)
{
    const struct flooding *job = context;
    const float *heights = job->map->heights, *filled = job->layers->filled;
    float *restrict levels = job->layers->levels, sea_level = job->map->sea_level;
    uint8_t *restrict water = job->layers->water;
    size_t stop = (size_t)end * job->map->width;

    for (size_t cell = (size_t)first * job->map->width; cell < stop; cell++) {
        float level = levels[cell], lake_level = filled[cell];
        int kind = water[cell];
        bool is_still = (kind == WATER_SEA) | (kind == WATER_LAKE),
             is_river = level >= heights[cell];
        float still = max_float(kind == WATER_SEA ? sea_level : lake_level, heights[cell]);
        levels[cell] = is_still ? still : is_river ? level : NAN;
        water[cell] = (uint8_t)(is_still ? kind : is_river ? WATER_RIVER : WATER_DRY);
    }
}

/* Every cell that `flow` marked stays river, at its own level, even if the channel is too narrow to
 * cover the cell's centre. */
static void keep_courses(const struct network *network, const struct profile *profile,
                         const struct heightmap *map, const struct river_layers *layers)
{
    for (int i = 0; i < network->count; i++) {
        const struct station *here = &network->stations[i];
        if (here->down < 0)
            continue;
        float depth =
            layers->water[here->cell] == WATER_RIVER
                ? min_float(profile->depths[i], profile->half_widths[i] * profile->banks[i]) / 2
                : profile->depths[i];
        map->heights[here->cell] = min_float(map->heights[here->cell], here->level - depth);
        layers->water[here->cell] = WATER_RIVER;
        layers->levels[here->cell] = here->level;
    }
}

static void list_falls(const struct network *network, const struct profile *profile,
                       const struct river_layers *layers, struct rivers_result *result)
{
    for (int i = 0; i < network->count; i++) {
        const struct station *top = &network->stations[i];
        if (!profile->is_lip[i])
            continue;
        result->falls = mem_grow(result->falls, result->fall_count + 1, sizeof *result->falls);
        result->falls[result->fall_count++] =
            (struct waterfall){top->x,
                               top->z,
                               top->level,
                               top->level - network->stations[top->down].level,
                               2 * profile->half_widths[i],
                               layers->flow[top->cell]};
    }
}

struct rivers_result rivers_dig(const struct river_params *params, const struct heightmap *map,
                                const struct river_layers *layers)
{
    struct network network = {0};
    struct rivers_result result = {.lost_cell = courses_trace(map, layers, &network)};

    if (result.lost_cell < 0) {
        struct profile profile = profile_of(params, map, layers, &network);
        list_falls(&network, &profile, layers, &result);
        network_smooth_places(
            &network, (int)min_float(SMOOTHING_PASSES / (map->cell_x * map->cell_z), MAX_PASSES));
        dig_channels(&network, &profile, map, layers->levels);
        bands_run(map->depth, flood_band, &(struct flooding){map, layers});
        keep_courses(&network, &profile, map, layers);
        profile_free(&profile);
    }
    mem_free(network.stations);
    return result;
}
