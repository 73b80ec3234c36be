/* Sinks the edges of the noise under the sea, lays the coastal plain and cools the heights. */
#include "orebound/relief.h"
#include "core/number.h"
#include "core/stream.h"
#include "orebound/basins.h"
#include "terrain/ground.h"

static struct relief_params params = RELIEF_DEFAULTS;

static const struct option_rule options[] = {RELIEF_OPTIONS(params), OPTION_END};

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
