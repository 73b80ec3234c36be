/* Sinks the edges of the noise under the sea, lays the coastal plain and cools the heights. */
#include "orebound/relief.h"
#include "core/number.h"
#include "core/stream.h"
#include "orebound/basins.h"

static struct relief_params params = RELIEF_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_FLOAT("land", &params.coast.land, 0.02, 0.9, "the share of the map that is land"),
    OPTION_FLOAT("bays", &params.coast.bays, 0, 10, "how far the coast strays from a round one"),
    OPTION_FLOAT("bay-size", &params.coast.bay_size, 0.02, 2, "as a share of the map's side"),
    OPTION_FLOAT("plain", &params.plain, 0, 1, "the lowest share of the land, which is squashed"),
    OPTION_FLOAT("squash", &params.squash, 0.02, 1, "to this share of its height"),
    OPTION_FLOAT("summit", &params.summit, 1, 1e4,
                 "metres above the sea; 160, or less on a map under 2112 m"),
    OPTION_FLOAT("sea-level", &params.sea_level, -1000, 1000, "in metres"),
    OPTION_FLOAT("sea-depth", &params.sea_depth, 1, 1e4, "of the open sea, in metres"),
    OPTION_INT("lakes", &params.lakes, 0, BASINS_MAX, "basins to scoop out of the lowland"),
    OPTION_FLOAT("lake-radius", &params.lake_radius, 10, 500, "of the largest, in metres"),
    OPTION_FLOAT("cooling", &params.cooling, 0, 1, "the temperature lost from shore to summit"),
    OPTION_FLOAT("latitude", &params.latitude, -2, 2,
                 "how much colder the north edge is than the south"),
    OPTION_END,
};

static const struct program program = {
    .name = "relief",
    .summary = "Make an island of a field of heights.",
    .example = "noise orebound --seed ksdyfnwt | relief --bays 2 | grid-render > island.png",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "height temperature",
};

static void shape(struct world *world)
{
    struct ground ground = ground_of(world);
    float *temperature = ground_samples(world, &ground, "temperature", TYPE_F32, "noise field");

    if (ground.map.has_holes)
        fail("\"height\" has missing cells; for such a map, start at benches");
    relief_shape(&params, ground_seed(world), &ground.map, temperature);
    world_set(world, "sea-level", format_float(ground.map.sea_level).text);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), shape);
}
