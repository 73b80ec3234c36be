/* Sinks the edges of the noise under the sea, lays the coastal plain and cools the heights. */
#include "orebound/relief.h"
#include "core/number.h"
#include "core/stream.h"
#include "orebound/basins.h"
#include "orebound/rain_shadow.h"
#include "terrain/ground.h"

#define USUAL_SHORE 0.16F
#define USUAL_WIND 270

static struct relief_params asked = RELIEF_DEFAULTS;
static float shore = NAN, rain_shadow = NAN, wind = NAN;

static const struct option_rule options[] = {
    RELIEF_OPTIONS(asked),
    OPTION_FLAG("craters", &asked.keeps_craters, "leave high basins as they are"),
    OPTION_FLOAT("shore", &shore, 0.005, 1,
                 "under a sketch, the share of the side over which the land comes up; 0.16"),
    OPTION_FLOAT("rain-shadow", &rain_shadow, 0, 1, "the moisture lost behind high ground"),
    OPTION_FLOAT("wind", &wind, 0, 360, "the bearing that the rain comes from; 270, the west"),
    OPTION_END,
};

static struct program program = {
    .name = "relief",
    .summary = "Make an island of a field of heights.",
    .example = "noise orebound --seed ksdyfnwt | relief --bays 2 | grid-render > island.png",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "height temperature",
    .drops = "sketch",
};

static struct field sketch_of(const struct world *world)
{
    const struct layer *layer = tile_layer(world->map, "sketch", TYPE_F32, NULL);
    struct field sketch = {layer->samples, layer->width, layer->depth};

    for (size_t i = 0; i < field_cells(sketch); i++)
        sketch.values[i] = clamp_float(sketch.values[i], 0, 1);
    return sketch;
}

static void shape(struct world *world)
{
    struct ground ground = ground_of(world);
    float *temperature = ground_samples(world, &ground, "temperature", TYPE_F32, "noise field");
    struct relief_params params = asked;
    struct guide guide;

    if (ground.map.has_holes)
        fail("\"height\" has missing cells; for such a map, start at benches");
    if (tile_find_layer(world->map, "sketch")) {
        guide = guide_of(sketch_of(world));
        params.coast.guide = &guide;
        params.coast.shore = isnan(shore) ? USUAL_SHORE : shore;
    }
    relief_shape(&params, ground_seed(world), &ground.map, temperature);
    if (params.coast.guide)
        guide_free(&guide);
    if (heightmap_has_sea(&ground.map))
        world_set(world, "sea-level", format_float(ground.map.sea_level).text);
    if (rain_shadow > 0)
        rain_shadow_cast(&ground.map, rain_shadow, isnan(wind) ? USUAL_WIND : wind,
                         ground_samples(world, &ground, "moisture", TYPE_F32, "noise field"));
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (rain_shadow > 0)
        program.changes = "height temperature moisture";
    return stream_each_world(stream, shape);
}
