#include "civ/freeciv.h"
#include "civ/world.h"
#include "core/maths.h"
#include "core/memory.h"
#include "core/stream.h"

enum { USUAL_STARTS = 14 }; /* on a map of the game's size */

static struct civ_scenario scenario = {.name = "worldpipe", .starts = -1};

static const struct option_rule options[] = {
    OPTION_TEXT("name", &scenario.name, "TEXT", "what Freeciv's list of scenarios calls it"),
    OPTION_CHOICE("ruleset", &scenario.ruleset, CIV_FREECIV_RULESET_WORDS, "Freeciv's rules"),
    OPTION_INT("starts", &scenario.starts, 0, CIV_FREECIV_MAX_STARTS,
               "places to start from, and so the most players; else 14, or more on a larger map"),
    OPTION_END,
};

static const struct program program = {
    .name = "to-freeciv",
    .summary = "Write a Civ map as a Freeciv scenario.",
    .example = "civ-world --seed 1991 | to-freeciv > world.sav",
    .role = ROLE_REPORT,
    .options = options,
    .family = "civ",
    .reads = "terrain",
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct world *world = stream_only_world(stream);
    struct civ_map map = civ_world_map(world);

    scenario.seed = civ_world_seed(world);
    if (scenario.starts < 0)
        scenario.starts =
            clamp_int(civ_scale(map, USUAL_STARTS), USUAL_STARTS, CIV_FREECIV_MAX_STARTS);
    if (map.width * map.depth > CIV_FREECIV_MAX_SQUARES)
        fail("the map has %d squares, and Freeciv takes %d; ask for a smaller size",
             map.width * map.depth, CIV_FREECIV_MAX_SQUARES);

    /* Nothing is written until the stream is known to be whole, and by then the world is gone. */
    map.terrain = mem_copy(map.terrain, (size_t)map.width, (size_t)map.depth);
    stream_no_more_worlds(stream);
    civ_write_freeciv(stdout, map, &scenario);
    mem_free(map.terrain);
    return stream_finish(stream);
}
