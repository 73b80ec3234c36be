/* Moisture and temperature, each from 0 to 1. */
#ifndef OREBOUND_CLIMATE_H
#define OREBOUND_CLIMATE_H

#include "terrain/fractal.h"

#define CLIMATE_COOLING 0.75F /* from the shore to the summit */

/* One field of noise, with its mean and standard deviation over the map. */
struct climate_params {
    float period; /* metres */
    int octaves;
    float mean, spread;
};

/* clang-format off */
#define CLIMATE_MOISTURE    {.period = 520, .octaves = 5, .mean = 0.51F, .spread = 0.16F}
#define CLIMATE_TEMPERATURE {.period = 800, .octaves = 4, .mean = 0.6F, .spread = 0.15F}
/* clang-format on */

/* The noise of the stream `name`, with its period times `scale`. */
struct levelled_fractal climate_noise(const struct climate_params *params, const char *seed,
                                      const char *name, const struct heightmap *map, float scale);

/* Where a map's land starts, which is the sea or else its lowest cell, and how far it rises. */
struct rise {
    float foot, height;
};

struct rise climate_rise(const struct heightmap *map);

/* Lowers the temperature in step with height, by `cooling` at the summit. With a `latitude`, the
 * north edge is colder than the south by that much. */
void climate_cool(const struct heightmap *map, struct rise rise, float cooling, float latitude,
                  float *temperature);

#endif
