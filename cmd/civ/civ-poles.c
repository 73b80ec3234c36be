#include "civ/stages.h"
#include "civ/world.h"
#include "core/stream.h"

static const struct program program = {
    .name = "civ-poles",
    .summary = "Lay the polar ice of a Civ map.",
    .example = "civ-world --seed 1991 --until civ-rivers | civ-poles | civ-text",
    .role = ROLE_FILTER,
    .family = "civ",
    .changes = "terrain",
};

static void freeze(struct world *world)
{
    struct civ_dice dice = civ_world_dice(world);

    civ_poles(civ_world_map(world), &dice);
    civ_world_set_dice(world, dice);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), freeze);
}
