/* Weathering: steep ground crumbles to scree, and hard strata stand out as cliffs. */
#ifndef TERRAIN_WEATHER_WEATHER_H
#define TERRAIN_WEATHER_WEATHER_H

#include "terrain/weather/strata.h"

struct weather_params {
    float angle, cliff_angle; /* degrees: the steepest that scree lies, and that hard rock stands */
    struct strata_params strata;
};

/* clang-format off */
#define WEATHER_DEFAULTS {                                             \
    .angle = 35, .cliff_angle = 75,                                    \
    .strata = {.spacing = 0, .hard = 0.45F, .ledges = 0.7F, .dip = 2}, \
}
#define WEATHER_OPTIONS(to)                                                                      \
    OPTION_FLOAT("angle", &(to).angle, 1, 89, "the angle of rest of scree, in degrees"),         \
    OPTION_FLOAT("strata", &(to).strata.spacing, 0, 1e5,                                         \
                 "metres from one hard stratum to the next; 0 for none"),                        \
    OPTION_FLOAT("hard", &(to).strata.hard, 0.05, 0.9, "the share of the rock that is hard"),    \
    OPTION_FLOAT("cliff-angle", &(to).cliff_angle, 1, 89, "the steepest that hard rock stands"), \
    OPTION_FLOAT("ledges", &(to).strata.ledges, 0, 1, "how far soft rock wears back to ledges"), \
    OPTION_FLOAT("dip", &(to).strata.dip, 0, 45, "the tilt of the strata, in degrees")
/* clang-format on */

/* Ground is moved, and none is lost. Holes stay as they are. */
void weather(const struct weather_params *params, struct random random,
             const struct heightmap *map);

#endif
