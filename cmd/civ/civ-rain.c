#include "civ/stages.h"
#include "civ/world.h"
#include "core/stream.h"

static int climate = CIV_USUAL_KNOB;

static const struct option_rule options[] = {
    OPTION_LEVEL("climate", &climate, "arid|normal|wet", "how far inland the rain reaches"),
    OPTION_END,
};

static const struct program program = {
    .name = "civ-rain",
    .summary = "Blow rain from the ocean over a Civ map.",
    .example = "civ-stamp --seed 1991 | civ-climate | civ-rain --climate wet | civ-text",
    .role = ROLE_FILTER,
    .options = options,
    .family = "civ",
    .changes = "terrain",
};

static void water(struct world *world)
{
    struct civ_dice dice = civ_world_dice(world);

    civ_rain(civ_world_map(world), &dice, climate);
    world_set_integer(world, "climate", climate);
    civ_world_set_dice(world, dice);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), water);
}
