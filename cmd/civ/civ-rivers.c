#include "civ/stages.h"
#include "civ/world.h"
#include "core/stream.h"

static struct civ_river_counts asked = {.rivers = -1, .attempts = CIV_USUAL_RIVER_ATTEMPTS};

static const struct option_rule options[] = {
    OPTION_INT("rivers", &asked.rivers, 0, CIV_MAX_RIVER_ATTEMPTS,
               "the most to keep in every 4000 squares, in place of 6 to 14 by land and climate"),
    OPTION_INT("river-attempts", &asked.attempts, 0, CIV_MAX_RIVER_ATTEMPTS,
               "the most to try in every 4000 squares"),
    OPTION_END,
};

static const struct program program = {
    .name = "civ-rivers",
    .summary = "Run rivers from the hills of a Civ map to the sea.",
    .example = "civ-world --seed 1991 --until civ-age | civ-rivers | civ-text",
    .role = ROLE_FILTER,
    .options = options,
    .family = "civ",
    .changes = "terrain",
};

static void run_rivers(struct world *world)
{
    struct civ_dice dice = civ_world_dice(world);
    struct civ_river_counts limits = asked, made;

    if (limits.rivers < 0) {
        int land = civ_world_knob(world, "land");
        limits.rivers = civ_usual_rivers(land, civ_world_knob(world, "climate"));
    }
    if (!civ_rivers(civ_world_map(world), &dice, limits, &made))
        fail("hills are too scarce here for the dos rules to find; lower --river-attempts");
    world_set_integer(world, "rivers", made.rivers);
    world_set_integer(world, "river-attempts", made.attempts);
    civ_world_set_dice(world, dice);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), run_rivers);
}
