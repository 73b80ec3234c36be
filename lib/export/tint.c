#include "export/tint.h"

#include "core/memory.h"
#include "core/number.h"
#include "formats/raster/encode.h"
#include "render/palette.h"
#include "terrain/water.h"

#define FRESH_WATER HEX(0x4A86B8)
#define DARKEST_SEA_M 30.0F
#define SEA_SHARE 0.7F
#define ROAD HEX(0xB49C74)

/* From the deepest sea at -1, by way of the shore, to the summit at 1. */
static const struct colour_stop sea_stops[] = {{-1, RGB(0x1D3F6E)}, {0, RGB(0x5FA3C7)}};
static const struct colour_stop land_stops[] = {
    {0, RGB(0x5E8C4A)},    {0.3F, RGB(0x8FA857)}, {0.55F, RGB(0xA8935F)},
    {0.8F, RGB(0x857A70)}, {1, RGB(0xF0F0F0)},
};

int tint_count_classes(const struct layer *layer)
{
    struct census census = encode_census(layer);
    int named = layer->about.classes.count, limit = named ? named : TINT_MAX_CLASSES;

    if (!census.whole || census.low < 0 || named > TINT_MAX_CLASSES)
        fail("layer \"%s\" is not one of classes, numbered from 0 to at most %d; band it with "
             "grid-scale --layer %s --to 0..7 --type u8",
             layer->name, TINT_MAX_CLASSES - 1, layer->name);
    if (census.high >= limit)
        fail("layer \"%s\" holds %s, but its classes end at %d", layer->name,
             format_real(census.high).text, limit - 1);
    return named ? named : (int)census.high + 1;
}

struct colour *tint_classes(const struct world *world, const struct layer *layer, int count,
                            const char *palette)
{
    struct colour *colours = mem_alloc((size_t)count, sizeof *colours);

    for (int i = 0; i < count; i++)
        colours[i] = colour_of_index(i);
    if (layer->about.classes.count == 0 && palette)
        fail("layer \"%s\" does not name its classes, so a palette cannot colour it", layer->name);
    if (layer->about.classes.count > 0)
        palette_load(world->family->palette, palette, layer->about.classes, colours);
    return colours;
}

static void tint_by_height(struct colour *colours, const struct ground *ground)
{
    const struct heightmap *map = &ground->map;
    struct census census = encode_census(ground->layer);
    float low = (float)census.low, high = (float)census.high;
    float shore = max_float(map->sea_level, low);

    for (size_t i = 0; i < heightmap_cells(map); i++) {
        float rise = max_float(map->heights[i], low) - shore;
        if (heightmap_has_sea(map) && map->heights[i] <= map->sea_level)
            colours[i] =
                colour_along(sea_stops, COUNT_OF(sea_stops), rise / max_float(shore - low, 1));
        else
            colours[i] = colour_along(land_stops, COUNT_OF(land_stops),
                                      rise / max_float(high - shore, FLT_MIN));
    }
}

static void tint_by_class(struct colour *colours, const struct world *world,
                          const struct layer *classes, const char *palette)
{
    struct colour *of_class = tint_classes(world, classes, tint_count_classes(classes), palette);
    size_t count = layer_cells(classes);

    for (size_t i = 0; i < count; i++) {
        double value = layer_get(classes, i);
        colours[i] = isnan(value) ? COLOUR_INK : of_class[(int)value];
    }
    mem_free(of_class);
}

struct colour *tint_ground(struct world *world, const struct ground *ground,
                           const struct layer *classes, const char *palette)
{
    size_t count = heightmap_cells(&ground->map);
    struct colour *colours = mem_alloc_unset(count, sizeof *colours);

    if (classes) {
        layer_check_shape(classes, ground->map.width, ground->map.depth, 0);
        tint_by_class(colours, world, classes, palette);
    } else {
        tint_by_height(colours, ground);
    }
    if (tile_find_layer(world->map, "water")) {
        const uint8_t *water = ground_classes(world, ground, "water", WATER_COUNT, NULL);
        for (size_t i = 0; i < count; i++)
            if (water[i] == WATER_LAKE || water[i] == WATER_RIVER)
                colours[i] = FRESH_WATER;
    }
    return colours;
}

void tint_sea(const struct ground *ground, struct colour *colours)
{
    const struct heightmap *map = &ground->map;

    for (size_t i = 0; i < heightmap_cells(map); i++)
        if (map->heights[i] <= map->sea_level) {
            float depth = (map->heights[i] - map->sea_level) / DARKEST_SEA_M;
            colours[i] = colour_mix(colours[i], colour_along(sea_stops, COUNT_OF(sea_stops), depth),
                                    SEA_SHARE);
        }
}

void tint_roads(struct world *world, const struct ground *ground, struct colour *colours)
{
    if (!tile_find_layer(world->map, "road"))
        return;
    const uint8_t *road = ground_samples(world, ground, "road", TYPE_U8, NULL);
    for (size_t i = 0; i < heightmap_cells(&ground->map); i++)
        if (road[i]) /* the first class is the road's bed, and any other lies beside it */
            colours[i] = colour_mix(colours[i], ROAD, road[i] == 1 ? 1 : 0.4F);
}
