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
    bool keeps_craters;
};

/* clang-format off */
#define RELIEF_DEFAULTS {                                               \
    .coast = {.land = 0.48F, .bays = 1, .bay_size = 0.3F},              \
    .plain = 0.2F, .squash = 0.45F, .summit = NAN, .sea_depth = 30,     \
    .lakes = 4, .lake_radius = 105, .cooling = CLIMATE_COOLING,         \
}
#define RELIEF_OPTIONS(to)                                                                       \
    OPTION_FLOAT("land", &(to).coast.land, 0.02, 0.9, "the share of the map that is land"),      \
    OPTION_FLOAT("bays", &(to).coast.bays, 0, 10, "how far the coast strays from a round one"),  \
    OPTION_FLOAT("bay-size", &(to).coast.bay_size, 0.02, 2, "as a share of the map's side"),     \
    OPTION_FLOAT("plain", &(to).plain, 0, 1, "the lowest share of the land, which is squashed"), \
    OPTION_FLOAT("squash", &(to).squash, 0.02, 1, "to this share of its height"),                \
    OPTION_FLOAT("summit", &(to).summit, 1, 1e4,                                                 \
                 "metres above the sea; 160, or less on a map under 2112 m"),                    \
    OPTION_FLOAT("sea-level", &(to).sea_level, -1000, 1000, "in metres"),                        \
    OPTION_FLOAT("sea-depth", &(to).sea_depth, 1, 1e4, "of the open sea, in metres"),            \
    OPTION_INT("lakes", &(to).lakes, 0, BASINS_MAX, "basins to scoop out of the lowland"),       \
    OPTION_FLOAT("lake-radius", &(to).lake_radius, 10, 500, "of the largest, in metres"),        \
    OPTION_FLOAT("cooling", &(to).cooling, 0, 1, "the temperature lost from shore to summit"),   \
    OPTION_FLOAT("latitude", &(to).latitude, -2, 2,                                              \
                 "how much colder the north edge is than the south")
/* clang-format on */

/* Reshapes the map, which has no holes, so that its whole border is sea, and sets its sea level.
 * Under a guide the border is as drawn, and there may be no sea. */
void relief_shape(const struct relief_params *params, const char *seed, struct heightmap *map,
                  float *temperature);

#endif
