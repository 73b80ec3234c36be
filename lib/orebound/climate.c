#include "orebound/climate.h"

#include "terrain/bands.h"

#define CLIMATE_GAIN 0.5F
#define MIN_RISE_M 12.0F /* a lower map has no summit worth the name */

struct levelled_fractal climate_noise(const struct climate_params *params, const char *seed,
                                      const char *name, const struct heightmap *map, float scale)
{
    struct fractal fractal = {random_named(seed, name), params->period * scale, params->octaves,
                              CLIMATE_GAIN};

    return fractal_level(fractal, map, params->mean, params->spread);
}

struct rise climate_rise(const struct heightmap *map)
{
    struct extremes heights = field_extremes(field_of_heights(map));

    if (heights.low > heights.high)
        return (struct rise){0, MIN_RISE_M};
    float foot = heightmap_has_sea(map) ? map->sea_level : heights.low;
    return (struct rise){foot, max_float(heights.high - foot, MIN_RISE_M)};
}

struct cooling {
    struct field heights, temperature;
    float foot, per_metre, latitude;
};

static void cool_band(void *context, int first, int end)
{
    const struct cooling job = *(const struct cooling *)context;

    for (int z = first; z < end; z++) {
        const float *heights = field_row(job.heights, z);
        float *row = field_row(job.temperature, z);
        float warmth = job.latitude * (((float)z + 0.5F) / (float)job.heights.depth - 0.5F);
        for (int x = 0; x < job.heights.width; x++) {
            float chill = job.per_metre * max_float(heights[x] - job.foot, 0);
            row[x] = clamp_float(row[x] + warmth - chill, 0, 1);
        }
    }
}

void climate_cool(const struct heightmap *map, struct rise rise, float cooling, float latitude,
                  float *temperature)
{
    struct cooling job = {field_of_heights(map),
                          {temperature, map->width, map->depth},
                          rise.foot,
                          cooling / rise.height,
                          latitude};

    bands_run(map->depth, cool_band, &job);
}
