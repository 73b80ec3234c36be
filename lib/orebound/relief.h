/* Turns a field of heights into an island. */
#ifndef OREBOUND_RELIEF_H
#define OREBOUND_RELIEF_H

#include "orebound/climate.h"
#include "orebound/coast.h"

#define RELIEF_SUMMIT_M 160.0F

struct relief_params {
    struct coast_params coast;
    float plain;       /* the lowest share of the land, which is squashed */
    float squash;      /* to this share of its height */
    float summit;      /* metres above the sea; NaN for RELIEF_SUMMIT_M at the island's scale */
    float sea_level;   /* metres */
    float sea_depth;   /* metres */
    int lakes;         /* basins to scoop out */
    float lake_radius; /* metres, of the largest, at the island's scale */
    float cooling, latitude;
};

/* clang-format off */
#define RELIEF_DEFAULTS {                                               \
    .coast = {.land = 0.48F, .bays = 1, .bay_size = 0.3F},              \
    .plain = 0.2F, .squash = 0.45F, .summit = NAN, .sea_depth = 30,     \
    .lakes = 4, .lake_radius = 105, .cooling = CLIMATE_COOLING,         \
}
/* clang-format on */

/* Reshapes the map, which has no holes, so that its whole border is sea, and sets its sea level. */
void relief_shape(const struct relief_params *params, const char *seed, struct heightmap *map,
                  float *temperature);

#endif
