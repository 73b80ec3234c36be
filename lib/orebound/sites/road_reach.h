/* What the stretches of road mean for the cells near them, for roads_grade. */
#ifndef OREBOUND_SITES_ROAD_REACH_H
#define OREBOUND_SITES_ROAD_REACH_H

#include "core/simd.h"
#include "orebound/sites/roads.h"

#define WIDEST_CUTTING_M 30.0F

enum { REACH_RUN = 16 }; /* cells at a time: each array has so many to spare at its end */

struct grading {
    const struct scene *scene;
    const struct road_rules *rules;
    const struct road_network *network;
    float bed_reach, verge_reach, bank_reach; /* from the centre line */
};

/* For each cell of a band, the nearest point of a centre line that is within reach. */
struct road_nearness {
    int first_row;
    float *closeness; /* the square of the reach less that of the distance; 0 for none */
    float *y;
    float *lowest, *highest; /* that the banks allow; NULL if the grade has no limit */
};

/* Takes in the stretch from this station to the next, for the cells of `area`. */
typedef void reach_kernel(const struct grading *grading, const struct road_station *from,
                          struct area area, const struct road_nearness *nearest);
SIMD_DECLARE(reach_kernel, road_reach);

#endif
