#include "terrain/generator.h"

#include <math.h>

static int generator_number(const struct world *world)
{
    if (!world_find(world, "generator"))
        return 1;
    return (int)world_integer(world, "generator", 1, GENERATOR_NEWEST, NULL);
}

float generator_knob(const struct world *world, float given, float second)
{
    if (!isnan(given))
        return given;
    return generator_number(world) >= 2 ? second : 0;
}

bool generator_switch(const struct world *world, int given)
{
    return given < 0 ? generator_number(world) >= 2 : given;
}
