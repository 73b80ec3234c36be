#include "terrain/streams/trench.h"

#include "core/memory.h"
#include "terrain/field.h"
#include "terrain/slope.h"
#include "terrain/streams/channel.h"

#define MIN_GRADE 0.003F
#define SPACING_CELLS 6.0F
#define ROUNDING_CELLS 2.0F

enum { SMOOTHING_PASSES = 12 };

static float ground_at(const struct heightmap *map, float x, float z)
{
    return max_float(field_at(field_of_heights(map), x / map->cell_x, z / map->cell_z),
                     heightmap_has_sea(map) ? map->sea_level : -HEIGHTMAP_MAX_HEIGHT_M);
}

/* From the mouth up, as a network wants. */
static struct network stations_along(struct drawn_line line, const struct heightmap *map)
{
    const struct drawn_point *first = line.points, *last = first + line.count - 1;
    int way = ground_at(map, first->x, first->z) < ground_at(map, last->x, last->z) ? 1 : -1;
    const struct drawn_point *from = way > 0 ? first : last;
    struct network network = {0};

    network_add(&network, (struct station){from->x, from->z, .down = -1});
    for (int i = 1; i < line.count; i++, from += way) {
        float east = from[way].x - from->x, south = from[way].z - from->z;
        int steps =
            (int)(sqrtf(east * east + south * south) / SPACING_CELLS / heightmap_cell(map)) + 1;

        for (int step = 1; step <= steps; step++) {
            float share = (float)step / (float)steps;
            network_add(&network, (struct station){from->x + share * east, from->z + share * south,
                                                   .down = network.count - 1});
        }
    }
    network_smooth_places(&network, SMOOTHING_PASSES);
    return network;
}

/* Each is below the ground and those above it, but stays high enough to reach the sea. */
static void set_levels(const struct trench_params *params, const struct network *network,
                       const struct heightmap *map)
{
    float level = INFINITY, lowest = map->sea_level;

    for (int i = network->count - 1; i >= 0; i--) {
        struct station *here = &network->stations[i];

        here->ground = ground_at(map, here->x, here->z);
        here->level = min_float(level, here->ground - params->depth);
        level = here->level - MIN_GRADE * network_span(network, i);
    }
    for (int i = 0; i < network->count; i++) {
        struct station *here = &network->stations[i];

        lowest = here->ground > map->sea_level ? lowest + MIN_GRADE * network_span(network, i)
                                               : map->sea_level;
        here->level = max_float(here->level, lowest);
    }
}

struct drawn_point trench_cut(const struct trench_params *params, struct drawn_line line,
                              const struct heightmap *map)
{
    struct network network = stations_along(line, map);
    struct channel *channels = mem_alloc(network.count, sizeof *channels);

    set_levels(params, &network, map);
    for (int i = 1; i < network.count; i++) {
        channels[i] = channel_between(&network.stations[i], &network.stations[i - 1]);
        channels[i].bank = slope_of_degrees(params->sides);
        channels[i].climb = channels[i].fall / max_float(network_span(&network, i), 1e-4F);
        channels[i].rounding = ROUNDING_CELLS * heightmap_cell(map);
        channels[i].reach = CHANNEL_MAX_REACH_CELLS * heightmap_cell(map);
    }
    channels_dig(channels + 1, network.count - 1, map, NULL);

    struct station source = network.stations[network.count - 1];
    mem_free(channels);
    mem_free(network.stations);
    return (struct drawn_point){source.x, source.z};
}
