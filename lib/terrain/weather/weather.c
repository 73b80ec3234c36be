#include "terrain/weather/weather.h"

#include "terrain/slope.h"
#include "terrain/weather/envelope.h"
#include "terrain/weather/scree.h"

enum { STEPS_ON_LEDGES = 24 };

/* Sliding aims a little under the steepest slope, which leaves the bound hardly anything to do. */
#define SETTLED_SHARE 0.96F

static void weather_strata(const struct weather_params *params, struct random random,
                           const struct heightmap *map, float rest, float cliff)
{
    struct strata strata = strata_lay(&params->strata, random, map);

    strata_wear(&strata, map);
    scree_settle(map, cliff);
    struct field bedrock = strata_bedrock(&strata, map);
    strata_free(&strata);
    scree_slide(map, bedrock.values, rest, STEPS_ON_LEDGES);
    field_free(bedrock);
}

void weather(const struct weather_params *params, struct random random, const struct heightmap *map)
{
    float rest = slope_of_degrees(params->angle), steepest = rest;

    if (params->strata.spacing > 0) {
        steepest = max_float(slope_of_degrees(params->cliff_angle), rest);
        weather_strata(params, random, map, rest, SETTLED_SHARE * steepest);
    } else {
        scree_settle(map, SETTLED_SHARE * rest);
    }
    envelope_bound(map, steepest);
}
