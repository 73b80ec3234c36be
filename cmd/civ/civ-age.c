#include "civ/stages.h"
#include "civ/world.h"
#include "core/stream.h"

static int age = CIV_USUAL_KNOB;

static const struct option_rule options[] = {
    OPTION_LEVEL("age", &age, "3-billion|4-billion|5-billion",
                 "in years; an older world is more rugged"),
    OPTION_END,
};

static const struct program program = {
    .name = "civ-age",
    .summary = "Weather a Civ map with random strikes.",
    .example = "civ-world --seed 1991 --until civ-rain | civ-age --age 5-billion | civ-text",
    .role = ROLE_FILTER,
    .options = options,
    .family = "civ",
    .changes = "terrain",
};

static void weather(struct world *world)
{
    struct civ_dice dice = civ_world_dice(world);

    civ_age(civ_world_map(world), &dice, age);
    world_set_integer(world, "age", age);
    civ_world_set_dice(world, dice);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), weather);
}
