#include "terrain/streams/network.h"

#include <math.h>

#include "core/maths.h"
#include "core/memory.h"

int network_add(struct network *network, struct station station)
{
    network->stations = mem_grow(network->stations, network->count + 1, sizeof station);
    station.up = -1;
    if (station.down >= 0) {
        struct station *below = &network->stations[station.down];
        if (below->up < 0 || station.flow > network->stations[below->up].flow)
            below->up = network->count;
    }
    network->stations[network->count] = station;
    return network->count++;
}

float network_span(const struct network *network, int number)
{
    const struct station *here = &network->stations[number];

    if (here->down < 0)
        return 0;
    float east = network->stations[here->down].x - here->x;
    float south = network->stations[here->down].z - here->z;
    return sqrtf(east * east + south * south);
}

void network_smooth(const struct network *network, float *values, int passes)
{
    for (int pass = 0; pass < passes; pass++) {
        float *before = mem_copy(values, network->count, sizeof *values);
        for (int i = 0; i < network->count; i++) {
            const struct station *here = &network->stations[i];
            if (here->down >= 0 && here->up >= 0)
                values[i] +=
                    ((before[here->down] - before[i]) + (before[here->up] - before[i])) / 3;
        }
        mem_free(before);
    }
}

void network_smooth_places(struct network *network, int passes)
{
    float *x = mem_alloc_unset(network->count, sizeof *x);
    float *z = mem_alloc_unset(network->count, sizeof *z);

    for (int i = 0; i < network->count; i++) {
        x[i] = network->stations[i].x;
        z[i] = network->stations[i].z;
    }
    network_smooth(network, x, passes);
    network_smooth(network, z, passes);
    for (int i = 0; i < network->count; i++) {
        network->stations[i].x = x[i];
        network->stations[i].z = z[i];
    }
    mem_free(x);
    mem_free(z);
}

void network_settle_levels(struct network *network, float least_grade)
{
    struct station *stations = network->stations;

    for (int i = network->count - 1; i >= 0; i--) {
        int down = stations[i].down;
        if (down >= 0 && stations[down].down >= 0)
            stations[down].level = min_float(
                stations[down].level, stations[i].level - least_grade * network_span(network, i));
    }
    for (int i = 0; i < network->count; i++)
        if (stations[i].down >= 0)
            stations[i].level = max_float(stations[i].level, stations[stations[i].down].level);
}
