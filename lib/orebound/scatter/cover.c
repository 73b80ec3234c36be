#include "orebound/scatter/cover.h"

#include "core/memory.h"

/* clang-format off */
static const float grassy_biomes[BIOME_COUNT] = {
    [BIOME_GRASSLAND] = 1, [BIOME_MEADOW] = 1, [BIOME_MARSH] = 0.9F, [BIOME_SAVANNA] = 0.8F,
    [BIOME_ALPINE_MEADOW] = 0.7F, [BIOME_WOODLAND] = 0.6F, [BIOME_STEPPE] = 0.6F,
    [BIOME_HEATH] = 0.6F, [BIOME_SHRUBLAND] = 0.5F, [BIOME_SWAMP] = 0.5F,
    [BIOME_TROPICAL_DRY_FOREST] = 0.4F, [BIOME_TROPICAL_RAINFOREST] = 0.4F,
    [BIOME_TEMPERATE_FOREST] = 0.3F, [BIOME_TEMPERATE_RAINFOREST] = 0.3F, [BIOME_TUNDRA] = 0.3F,
    [BIOME_BOREAL_FOREST] = 0.2F, [BIOME_MANGROVE] = 0.2F, [BIOME_BEACH] = 0.04F,
    [BIOME_TEMPERATE_DESERT] = 0.04F, [BIOME_COLD_DESERT] = 0.02F, [BIOME_HOT_DESERT] = 0.01F,
};
static const float pebbly_biomes[BIOME_COUNT] = {
    [BIOME_BARE_ROCK] = 1, [BIOME_COLD_DESERT] = 0.9F, [BIOME_BEACH] = 0.7F, [BIOME_TUNDRA] = 0.6F,
    [BIOME_TEMPERATE_DESERT] = 0.6F, [BIOME_ALPINE_MEADOW] = 0.5F, [BIOME_HOT_DESERT] = 0.4F,
    [BIOME_CLIFF] = 0.3F, [BIOME_HEATH] = 0.3F, [BIOME_STEPPE] = 0.3F, [BIOME_SHRUBLAND] = 0.3F,
    [BIOME_SAVANNA] = 0.2F, [BIOME_BOREAL_FOREST] = 0.15F, [BIOME_WOODLAND] = 0.12F,
    [BIOME_GRASSLAND] = 0.1F, [BIOME_TEMPERATE_FOREST] = 0.1F, [BIOME_MEADOW] = 0.05F,
};
static const float wooded_biomes[BIOME_COUNT] = {
    [BIOME_BOREAL_FOREST] = 1, [BIOME_TEMPERATE_FOREST] = 1, [BIOME_TEMPERATE_RAINFOREST] = 1,
    [BIOME_TROPICAL_RAINFOREST] = 1, [BIOME_TROPICAL_DRY_FOREST] = 0.8F, [BIOME_SWAMP] = 0.7F,
    [BIOME_MANGROVE] = 0.7F, [BIOME_WOODLAND] = 0.6F, [BIOME_SHRUBLAND] = 0.3F,
    [BIOME_BEACH] = 0.15F, [BIOME_HEATH] = 0.1F, [BIOME_SAVANNA] = 0.1F, [BIOME_GRASSLAND] = 0.03F,
    [BIOME_MEADOW] = 0.03F,
};

static const struct scatter_rule kind_rules[] = {
    /* stream         kind           parents children spread size   spread biomes */
    {"cover:grass",   COVER_GRASS,   2500,   6,       0.6F,  0.45F, 0.08F, grassy_biomes, {
        {TRAIT_SLOPE, FEATHER_BELOW(0.4F, 0.8F),  0.1F}}},
    {"cover:pebble",  COVER_PEBBLE,  800,    4,       0.4F,  0.12F, 0.03F, pebbly_biomes, {
        {TRAIT_RIDGE, FEATHER_BELOW(-0.3F, 0.3F), 0.5F}}},
    {"cover:stick",   COVER_STICK,   900,    1,       0,     0.8F,  0.2F,  wooded_biomes, {{0}}},
    {"cover:boulder", COVER_BOULDER, 200,    1,       0,     0.5F,  0.1F,  pebbly_biomes, {
        {TRAIT_SLOPE, FEATHER_ABOVE(0.1F, 0.4F),  0.4F}}},
};
/* clang-format on */

double cover_candidates(const struct cover_rules *rules)
{
    const struct rectangle *window = &rules->window;
    double hectares = (window->east - window->west) * (window->south - window->north) / HECTARE_M2;
    double a_hectare = 0;

    for (const struct scatter_rule *rule = kind_rules; rule < kind_rules + COUNT_OF(kind_rules);
         rule++)
        a_hectare += rule->parents * (double)rule->children * rules->abundance[rule->kind];
    return hectares * a_hectare * rules->density;
}

struct masking {
    const struct scene *scene;
    const struct cover_rules *rules;
};

static float heed_masks(const void *context, struct prop *prop)
{
    const struct masking *masking = context;
    const struct cover_rules *rules = masking->rules;
    struct point at = {prop->x, prop->z};

    if (rectangle_holds(rules->built, at))
        return 0;
    return rules->mask && rules->mask[scene_cell(masking->scene, at)] ? 0 : 1;
}

struct props cover_grow(const struct scene *scene, const struct cover_rules *rules,
                        const char *seed)
{
    struct scatter scatter = {
        .scene = scene,
        .seed = seed,
        .rules = kind_rules,
        .rule_count = COUNT_OF(kind_rules),
        .patch = rules->patch,
        .share = 1,
        .stretch = 1,
        .window = rules->window,
        .adjust = heed_masks,
        .context = &(struct masking){scene, rules},
    };

    for (int kind = 0; kind < COVER_COUNT; kind++)
        scatter.abundance[kind] = rules->density * rules->abundance[kind];
    return scatter_run(&scatter);
}
