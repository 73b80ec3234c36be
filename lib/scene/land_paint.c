/* The colour of the ground, which the tiles' textures are cut from. */
#include "core/memory.h"
#include "core/parallel.h"
#include "export/tint.h"
#include "grid/gather.h"
#include "scene/land.h"

#define COLOUR_CRAG HEX(0x8A8580)
#define COLOUR_SHALLOWS HEX(0x3FB0B0)
#define BIOME_SHARE 0.3F /* of the colour of painted ground */
#define SHALLOWS_M 2.5F  /* the depth at which water has hidden most of its bed's own colour */
#define ABYSS_M 18.0F    /* and at which it has hidden the bed */

/* Palettes are made for maps, which have no sun to brighten them. */
#define ALBEDO 0.84F

struct painter {
    const struct land *land;
    const uint8_t *paint, *under, *blend; /* NULL if the ground is not painted */
    struct colour *of_paint;
    bool has_biomes, has_crags;
    float abyss; /* metres */
};

static struct colour painted(const struct painter *painter, size_t cell, struct colour biome)
{
    struct colour colour = painter->of_paint[painter->paint[cell]];

    if (painter->blend && painter->blend[cell])
        colour = colour_mix(colour, painter->of_paint[painter->under[cell]],
                            (float)painter->blend[cell] / UINT8_MAX);
    return painter->has_biomes ? colour_mix(colour, biome, BIOME_SHARE) : colour;
}

static float steepness(const struct heightmap *map, int x, int z)
{
    struct gltf_vector normal = land_normal(map, (struct place){x, z});

    return 1 - normal.y;
}

/* Water is one clear sheet, so its depth is shown by the colour of its bed. */
static struct colour drowned(const struct painter *painter, struct colour bed, float depth)
{
    struct colour water =
        colour_mix(COLOUR_SHALLOWS, LAND_ABYSS, sqrtf(min_float(depth / painter->abyss, 1)));

    return colour_mix(bed, water, min_float(0.25F + depth / SHALLOWS_M, 1));
}

static void paint_row(void *context, int z, int worker)
{
    const struct painter *painter = context;
    const struct land *land = painter->land;
    const struct heightmap *map = &land->ground.map;

    (void)worker;
    for (int x = 0; x < map->width; x++) {
        size_t cell = (size_t)z * map->width + x;
        float depth = max_float(land_fresh_level(land, cell), map->sea_level) - map->heights[cell];
        struct colour colour = land->colours[cell];
        if (depth >= painter->abyss) {
            land->colours[cell] = LAND_ABYSS;
            continue;
        }
        if (painter->paint)
            colour = painted(painter, cell, colour);
        else if (painter->has_crags)
            colour = colour_mix(colour, COLOUR_CRAG, smoothstep(0.15F, 0.3F, steepness(map, x, z)));
        colour = colour_shade(colour, ALBEDO);
        land->colours[cell] = depth > 0 ? drowned(painter, colour, depth) : colour;
    }
}

static void find_paint(struct painter *painter, const struct layer *paint)
{
    const struct land *land = painter->land;
    struct world *world = land->world;
    int count = tint_count_classes(paint);

    painter->of_paint = tint_classes(world, paint, count, land->request->palette);
    painter->paint = ground_classes(world, &land->ground, "paint", count, NULL);
    if (tile_find_layer(world->map, "paint-blend")) {
        painter->under = ground_classes(world, &land->ground, "paint-under", count, "paint");
        painter->blend = ground_samples(world, &land->ground, "paint-blend", TYPE_U8, "paint");
    }
}

void land_paint(struct land *land)
{
    struct world *world = land->world;
    const struct heightmap *map = &land->ground.map;
    const char *asked = land->request->classes;
    const struct layer *classes =
        asked ? gather_find(world, asked) : tile_find_layer(world->map, "biome");
    const struct layer *paint = asked ? NULL : tile_find_layer(world->map, "paint");
    struct painter painter = {land, .has_biomes = classes != NULL, .has_crags = !asked,
                              .abyss = ABYSS_M};

    if (land->lowest < map->sea_level) /* so that a shallow sea has no square edge */
        painter.abyss = clamp_float(0.6F * (map->sea_level - land->lowest), SHALLOWS_M, ABYSS_M);
    land->colours =
        tint_ground(world, &land->ground, classes == land->ground.layer ? NULL : classes,
                    land->request->palette);
    if (paint)
        find_paint(&painter, paint);
    parallel_for(map->depth, paint_row, &painter);
    tint_roads(world, &land->ground, land->colours);
    mem_free(painter.of_paint);
}
