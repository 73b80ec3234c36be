#include "civ/stages.h"
#include "civ/world.h"
#include "core/stream.h"

static int temperature = CIV_USUAL_KNOB;

static const struct option_rule options[] = {
    OPTION_LEVEL("temperature", &temperature, "cool|temperate|warm", "moves every band by a row"),
    OPTION_END,
};

static const struct program program = {
    .name = "civ-climate",
    .summary = "Band the flat land of a Civ map by latitude.",
    .example = "civ-stamp --seed 1991 | civ-climate --temperature warm | civ-text",
    .role = ROLE_FILTER,
    .options = options,
    .family = "civ",
    .changes = "terrain",
};

static void band(struct world *world)
{
    struct civ_dice dice = civ_world_dice(world);

    civ_climate(civ_world_map(world), &dice, temperature);
    world_set_integer(world, "temperature", temperature);
    civ_world_set_dice(world, dice);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), band);
}
