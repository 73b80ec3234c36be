/* Beds of rock, each soft below and hard above, of uneven thickness and gently tilted. */
#ifndef TERRAIN_WEATHER_STRATA_H
#define TERRAIN_WEATHER_STRATA_H

#include "core/random.h"
#include "terrain/field.h"

struct strata_params {
    float spacing; /* metres: the mean thickness of a bed */
    float hard;    /* the mean share of it that is hard */
    float ledges;  /* 0 leaves slopes even; at 1 soft rock wears level, and hard rock sheer */
    float dip;     /* degrees */
};

struct strata {
    struct strata_params params;
    struct random random;
    struct field datum; /* the height at which each cell's beds are counted from */
};

struct strata strata_lay(const struct strata_params *params, struct random random,
                         const struct heightmap *map);
void strata_free(struct strata *strata);

/* Wears slopes on land into ledges and cliffs. What one part loses, another gains. */
void strata_wear(const struct strata *strata, const struct heightmap *map);

/* The top of the highest hard rock in each cell. */
struct field strata_bedrock(const struct strata *strata, const struct heightmap *map);

#endif
