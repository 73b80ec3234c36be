/* Wears the ground with rain. */
#include "terrain/erode.h"
#include "core/stream.h"
#include "terrain/ground.h"

static struct erode_params params = ERODE_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_FLOAT("rain", &params.rain, 0, 16, "drops to a cell"),
    OPTION_INT("steps", &params.drop.steps, 1, DROPS_MAX_STEPS, "the most cells that a drop rolls"),
    OPTION_FLOAT("coarsest", &params.coarsest, 0, 1e6,
                 "rain also falls on copies of the map with cells of up to so many metres"),
    OPTION_FLOAT("capacity", &params.drop.capacity, 0, 10, "how much soil a drop can carry"),
    OPTION_FLOAT("digging", &params.drop.digging, 0, 1,
                 "the share of its spare room filled in a step"),
    OPTION_FLOAT("settling", &params.drop.settling, 0, 1, "the share of its excess shed in a step"),
    OPTION_FLOAT("inertia", &params.drop.inertia, 0, 0.9, "the share of its heading that it keeps"),
    OPTION_FLOAT("evaporation", &params.drop.evaporation, 0, 0.2,
                 "the share of its water lost in a step"),
    OPTION_FLOAT("valley-depth", &params.valleys.depth, 0, 1e4,
                 "the most that streams cut, in metres"),
    OPTION_FLOAT("shelves", &params.valleys.shelves, 0, 1,
                 "the share of the map in which hard rock leaves high shelves"),
    OPTION_FLOAT("lake-depth", &params.valleys.lake_depth, 0, 1e7,
                 "a basin deeper than so many metres is spared"),
    OPTION_FLOAT("bed-area", &params.beds.area, 100, 1e12,
                 "the square metres that a stream must drain to have a bed"),
    OPTION_FLOAT("bed-depth", &params.beds.depth, 0, 20, "of a large stream's bed, in metres"),
    OPTION_FLOAT("winding", &params.beds.winding, 0, 2, "how far the beds meander"),
    OPTION_FLOAT("ledge", &params.beds.ledge, 0, 20, "the height of a step in a bed, in metres"),
    OPTION_END,
};

static const struct program program = {
    .name = "erode",
    .summary = "Cut gullies and fill valleys with rain.",
    .example = "from-asc valley.asc | erode --rain 1 | grid-render > valley.png",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "height",
};

static void wear(struct world *world)
{
    struct ground ground = ground_of(world);

    erode(&params, ground_random(world, "erosion"), &ground.map);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), wear);
}
