#include "render/island/scenery.h"

#include "core/memory.h"
#include "orebound/biome.h"
#include "orebound/scene.h"
#include "render/palette.h"
#include "terrain/water.h"

enum {
    SHADES = 256, /* steps in a table of colours */
    SEA_STOPS = 3,
};

/* By share of the way from the shore to the summit, and to the deepest water. */
static const struct colour_stop land_stops[HEIGHT_STOPS - SEA_STOPS] = {
    {0, RGB(0x7FA862)},     {0.1F, RGB(0x96B56C)},  {0.25F, RGB(0xBDC27F)}, {0.45F, RGB(0xCDB681)},
    {0.65F, RGB(0xB59878)}, {0.85F, RGB(0xB8ADA3)}, {1, RGB(0xECEAE6)},
};
static const struct colour_stop sea_stops[] = {
    {0, RGB(0x8FD0C8)},    {0.05F, RGB(0x62B8C2)}, {0.2F, RGB(0x3C92B4)},
    {0.5F, RGB(0x276C9C)}, {1, RGB(0x1C4C7E)},
};
static const struct colour_stop fresh_stops[] = {
    {0, RGB(0x6FB3C4)}, {0.25F, RGB(0x4A97BD)}, {1, RGB(0x2A6A9E)}};

#define FRESH_DEPTH_M 6.0F /* at which a lake is darkest */
#define ESTUARY_M 0.6F     /* above the sea */
#define COLOUR_CRAG HEX(0x8E887E)
#define COLOUR_ROAD HEX(0xD9C49B)

struct scenery {
    const struct heightmap *map;
    const uint8_t *biomes, *water, *road; /* any may be NULL */
    const float *surface;                 /* of lakes and rivers, or NULL */
    float foot, rise, sea_depth;
    bool is_enlarged;
    struct tint by_biome[BIOME_COUNT], by_height[SHADES], sea[SHADES], fresh[SHADES];
};

static struct extremes land_range(const struct heightmap *map, struct extremes all)
{
    float foot = max_float(all.low, map->sea_level);

    return all.low > all.high ? (struct extremes){0, 1}
                              : (struct extremes){foot, max_float(all.high, foot + 1)};
}

int scenery_height_stops(const struct heightmap *map, struct colour_stop stops[HEIGHT_STOPS])
{
    struct extremes all = field_extremes(field_of_heights(map)), land = land_range(map, all);
    int count = 0;

    for (int i = COUNT_OF(sea_stops) - 1; all.low < map->sea_level && i >= 0; i -= 2)
        stops[count++] = (struct colour_stop){
            mix_float(map->sea_level, all.low, sea_stops[i].value), sea_stops[i].colour};
    for (size_t i = 0; i < COUNT_OF(land_stops); i++)
        stops[count++] = (struct colour_stop){mix_float(land.low, land.high, land_stops[i].value),
                                              land_stops[i].colour};
    return count;
}

static void tabulate(struct tint table[SHADES], const struct colour_stop *stops, int count)
{
    for (int i = 0; i < SHADES; i++)
        table[i] = tint_of(colour_along(stops, count, (float)i / (SHADES - 1)));
}

static struct tint look_up(const struct tint table[SHADES], float share)
{
    return table[(int)(clamp_float(share, 0, 1) * (SHADES - 1))];
}

/* The mean colour of some cells round this one that are in the same element, land or sea, which
 * softens the edges of biomes. */
static struct tint biome_tint(const struct scenery *scene, const struct lit_cell *cell, int reach,
                              bool at_sea, struct tint otherwise)
{
    static const struct place taps[] = {{0, 0}, {0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    struct tint sum = {0};
    float count = 0;

    for (size_t i = 0; i < COUNT_OF(taps); i++) {
        int x = clamp_int(cell->x + reach * taps[i].x, 0, scene->map->width - 1);
        int z = clamp_int(cell->z + reach * taps[i].z, 0, scene->map->depth - 1);
        int biome = scene->biomes[(size_t)z * scene->map->width + x];
        bool is_plain_sea = biome == BIOME_DEEP_OCEAN || biome == BIOME_SHALLOW_OCEAN;
        if (biome_is_ocean(biome) != at_sea)
            continue;
        struct tint tint = is_plain_sea ? otherwise : scene->by_biome[biome];
        sum = (struct tint){sum.red + tint.red, sum.green + tint.green, sum.blue + tint.blue};
        count++;
    }
    return count > 0 ? (struct tint){sum.red / count, sum.green / count, sum.blue / count}
                     : otherwise;
}

static struct tint land_tint(const struct scenery *scene, const struct lit_cell *cell)
{
    if (scene->road && scene->road[cell->index] == ROAD_BED)
        return tint_of(COLOUR_ROAD);
    struct tint tint = scene->biomes
                           ? biome_tint(scene, cell, 1, false, scene->by_biome[BIOME_BEACH])
                           : look_up(scene->by_height, (cell->height - scene->foot) / scene->rise);
    return tint_mix(tint, tint_of(COLOUR_CRAG), 0.5F * smoothstep(0.45F, 1, cell->steepness));
}

static int water_at(const struct scenery *scene, size_t index)
{
    if (scene->water)
        return scene->water[index];
    return scene->map->heights[index] <= scene->map->sea_level ? WATER_SEA : WATER_DRY;
}

/* Sets the wetness from the cells round about, which takes the stairs out of an enlarged shore and
 * keeps a river of one cell whole. A dry cell takes the colour of the shallows beside it. */
static void round_shore(const struct scenery *scene, const struct lit_cell *cell,
                        struct texel *texel)
{
    bool is_wet = texel->wetness > 0;
    float share = 0;

    for (int south = -1; south <= 1; south++) {
        for (int east = -1; east <= 1; east++) {
            int x = clamp_int(cell->x + east, 0, scene->map->width - 1);
            int z = clamp_int(cell->z + south, 0, scene->map->depth - 1);
            int water = water_at(scene, (size_t)z * scene->map->width + x);
            share += water == WATER_DRY ? 0 : (east ? 1 : 1.5F) * (south ? 1 : 1.5F) / 12.25F;
            if (water == WATER_SEA && !is_wet)
                texel->water = scene->sea[0];
        }
    }
    texel->wetness = is_wet && share < 0.56F ? 0.36F : share - 0.5F;
}

/* A river takes on the sea's colour as it comes down to it. */
static struct tint fresh_tint(const struct scenery *scene, const struct lit_cell *cell)
{
    float surface = max_float(scene->surface ? scene->surface[cell->index] : 0, cell->height);
    float depth = scene->surface ? surface - cell->height : 0;
    float salt = clamp_float(1 - (surface - scene->map->sea_level) / ESTUARY_M, 0, 1);

    return tint_mix(look_up(scene->fresh, 0.12F + depth / FRESH_DEPTH_M),
                    look_up(scene->sea, depth / scene->sea_depth), 0.8F * salt);
}

static struct tint sea_tint(const struct scenery *scene, const struct lit_cell *cell)
{
    float depth = (scene->map->sea_level - cell->height) / scene->sea_depth;
    struct tint tint = look_up(scene->sea, depth);
    float showing = 0.6F * smoothstep(0.7F, 0, depth); /* of reefs and ice */

    if (scene->biomes && showing > 0)
        tint = tint_mix(tint, biome_tint(scene, cell, 2, true, tint), showing);
    return tint_lit(tint, mix_float(1, cell->light, 0.2F));
}

static struct texel paint_cell(const void *context, const struct lit_cell *cell)
{
    const struct scenery *scene = context;
    int water = water_at(scene, cell->index);
    struct texel texel = {.water = scene->fresh[0], .wetness = water == WATER_DRY ? -1 : 1};

    if (water != WATER_DRY)
        texel.water = water == WATER_SEA ? sea_tint(scene, cell) : fresh_tint(scene, cell);
    if (water == WATER_DRY || scene->is_enlarged)
        texel.land = tint_lit(land_tint(scene, cell), cell->light);
    if (scene->is_enlarged)
        round_shore(scene, cell, &texel);
    return texel;
}

static const uint8_t *classes_if_any(const struct canvas *canvas, const char *name, int count)
{
    return tile_find_layer(canvas->world->map, name)
               ? ground_classes(canvas->world, &canvas->ground, name, count, NULL)
               : NULL;
}

void scenery_paint(struct canvas *canvas, bool roads)
{
    const struct heightmap *map = &canvas->ground.map;
    const char *surface =
        tile_find_layer(canvas->world->map, "water-level") ? "water-level" : "filled";
    struct extremes all = field_extremes(field_of_heights(map)), land = land_range(map, all);
    struct colour colours[BIOME_COUNT];
    struct scenery scene = {
        .map = map,
        .biomes = scenery_biomes(canvas),
        .water = classes_if_any(canvas, "water", WATER_COUNT),
        .road = roads ? classes_if_any(canvas, "road", UINT8_MAX + 1) : NULL,
        .is_enlarged = canvas_is_enlarged(canvas),
        .foot = land.low,
        .rise = land.high - land.low,
        .sea_depth = max_float(map->sea_level - all.low, 1),
    };

    if (tile_find_layer(canvas->world->map, surface))
        scene.surface = ground_samples(canvas->world, &canvas->ground, surface, TYPE_F32, NULL);
    palette_load(ISLAND_PALETTE, canvas->request->palette, (struct classes)CLASSES(biome_names),
                 colours);
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        scene.by_biome[biome] = tint_of(colours[biome]);
    tabulate(scene.by_height, land_stops, COUNT_OF(land_stops));
    tabulate(scene.sea, sea_stops, COUNT_OF(sea_stops));
    tabulate(scene.fresh, fresh_stops, COUNT_OF(fresh_stops));
    canvas_paint(canvas, paint_cell, &scene, false);
}

const uint8_t *scenery_biomes(const struct canvas *canvas)
{
    const struct layer *layer = tile_find_layer(canvas->world->map, "biome");

    if (!layer || classes_find(layer->about.classes, biome_names[BIOME_WOODLAND]) != BIOME_WOODLAND)
        return NULL;
    return classes_if_any(canvas, "biome", BIOME_COUNT);
}
