#include "orebound/scatter/trees.h"

#include "core/memory.h"

/* Trees start to shrink at this share of the tree line's height. */
#define SHRINK_FROM 0.5F

/* clang-format off */
static const float spruce_biomes[BIOME_COUNT] = {
    [BIOME_BOREAL_FOREST] = 1, [BIOME_TEMPERATE_RAINFOREST] = 0.7F, [BIOME_TEMPERATE_FOREST] = 0.6F,
    [BIOME_WOODLAND] = 0.3F, [BIOME_ALPINE_MEADOW] = 0.2F, [BIOME_TUNDRA] = 0.1F,
    [BIOME_SWAMP] = 0.15F, [BIOME_HEATH] = 0.08F, [BIOME_MEADOW] = 0.03F,
};
static const float pine_biomes[BIOME_COUNT] = {
    [BIOME_TROPICAL_DRY_FOREST] = 0.8F, [BIOME_WOODLAND] = 0.6F, [BIOME_BOREAL_FOREST] = 0.5F,
    [BIOME_HEATH] = 0.4F, [BIOME_SHRUBLAND] = 0.25F, [BIOME_TEMPERATE_FOREST] = 0.2F,
    [BIOME_ALPINE_MEADOW] = 0.2F, [BIOME_SAVANNA] = 0.08F, [BIOME_STEPPE] = 0.06F,
    [BIOME_GRASSLAND] = 0.05F,
};
static const float fir_biomes[BIOME_COUNT] = {
    [BIOME_TEMPERATE_RAINFOREST] = 1, [BIOME_BOREAL_FOREST] = 0.8F, [BIOME_TEMPERATE_FOREST] = 0.4F,
    [BIOME_ALPINE_MEADOW] = 0.15F, [BIOME_WOODLAND] = 0.08F,
};
static const float oak_biomes[BIOME_COUNT] = {
    [BIOME_TROPICAL_RAINFOREST] = 1, [BIOME_TROPICAL_DRY_FOREST] = 0.8F, [BIOME_MANGROVE] = 0.7F,
    [BIOME_WOODLAND] = 0.7F, [BIOME_TEMPERATE_FOREST] = 0.6F, [BIOME_SWAMP] = 0.4F,
};
static const float beech_biomes[BIOME_COUNT] = {
    [BIOME_TEMPERATE_FOREST] = 1, [BIOME_TROPICAL_RAINFOREST] = 1,
    [BIOME_TEMPERATE_RAINFOREST] = 0.8F, [BIOME_WOODLAND] = 0.15F,
};
static const float birch_biomes[BIOME_COUNT] = {
    [BIOME_WOODLAND] = 0.8F, [BIOME_SWAMP] = 0.8F, [BIOME_HEATH] = 0.6F, [BIOME_TUNDRA] = 0.2F,
    [BIOME_BOREAL_FOREST] = 0.5F, [BIOME_TEMPERATE_FOREST] = 0.4F, [BIOME_MEADOW] = 0.3F,
    [BIOME_SHRUBLAND] = 0.3F, [BIOME_MARSH] = 0.3F, [BIOME_GRASSLAND] = 0.15F,
};
static const float riverside_biomes[BIOME_COUNT] = {
    [BIOME_WOODLAND] = 1, [BIOME_MEADOW] = 1, [BIOME_HEATH] = 1, [BIOME_GRASSLAND] = 0.8F,
    [BIOME_TEMPERATE_FOREST] = 0.7F, [BIOME_BOREAL_FOREST] = 0.7F, [BIOME_SHRUBLAND] = 0.7F,
    [BIOME_SWAMP] = 0.6F, [BIOME_STEPPE] = 0.5F, [BIOME_SAVANNA] = 0.5F, [BIOME_MARSH] = 0.4F,
};
static const float pasture_biomes[BIOME_COUNT] = {
    [BIOME_SAVANNA] = 1, [BIOME_MEADOW] = 1, [BIOME_SHRUBLAND] = 0.8F, [BIOME_GRASSLAND] = 0.8F,
};
static const float snag_biomes[BIOME_COUNT] = {
    [BIOME_SWAMP] = 1, [BIOME_MARSH] = 0.7F, [BIOME_MANGROVE] = 0.5F, [BIOME_WOODLAND] = 0.05F,
    [BIOME_BOREAL_FOREST] = 0.15F, [BIOME_TEMPERATE_RAINFOREST] = 0.15F, [BIOME_TUNDRA] = 0.05F,
    [BIOME_TEMPERATE_FOREST] = 0.08F, [BIOME_TEMPERATE_DESERT] = 0.04F, [BIOME_HOT_DESERT] = 0.03F,
};

static const struct scatter_rule species_rules[] = {
    /* stream             species         parents children spread size spread biomes */
    {"trees:spruce",      SPECIES_SPRUCE, 4.4F,   165,     15,    17,  2.6F,  spruce_biomes, {
        {TRAIT_MOISTURE,    FEATHER_ABOVE(0.25F, 0.45F), 0.2F},
        {TRAIT_TEMPERATURE, FEATHER_BELOW(0.55F, 0.8F),  0.2F},
        {TRAIT_SUN,         FEATHER_BELOW(0, 0.15F),     0.55F}}},
    {"trees:spruce:open", SPECIES_SPRUCE, 0.8F,   60,      8,     16,  2.6F,  pasture_biomes, {
        {TRAIT_TEMPERATURE, FEATHER_BELOW(0.55F, 0.8F),  0},
        {TRAIT_SUN,         FEATHER_BELOW(0, 0.15F),     0.55F}}},
    {"trees:pine",        SPECIES_PINE,   2.6F,   85,      13,    16,  2.5F,  pine_biomes, {
        {TRAIT_MOISTURE,    FEATHER_BELOW(0.5F, 0.7F),   0.2F},
        {TRAIT_SUN,         FEATHER_ABOVE(-0.1F, 0.05F), 0.45F},
        {TRAIT_RIDGE,       FEATHER_ABOVE(-0.3F, 0.1F),  0.45F}}},
    {"trees:fir",         SPECIES_FIR,    3,      65,      11,    19,  2.8F,  fir_biomes, {
        {TRAIT_MOISTURE,    FEATHER_ABOVE(0.4F, 0.6F),   0.1F},
        {TRAIT_TEMPERATURE, FEATHER_BELOW(0.5F, 0.7F),   0.1F},
        {TRAIT_RIDGE,       FEATHER_BELOW(0, 0.5F),      0.5F}}},
    {"trees:oak",         SPECIES_OAK,    3.5F,   33,      13,    15,  2.2F,  oak_biomes, {
        {TRAIT_TEMPERATURE, FEATHER_ABOVE(0.3F, 0.55F),  0.1F},
        {TRAIT_SLOPE,       FEATHER_BELOW(0.12F, 0.27F), 0.4F}}},
    {"trees:oak:lone",    SPECIES_OAK,    1.5F,   1,       0,     17,  2.4F,  pasture_biomes, {
        {TRAIT_TEMPERATURE, FEATHER_ABOVE(0.3F, 0.5F),   0}}},
    {"trees:oak:open",    SPECIES_OAK,    0.5F,   30,      8,     14,  2.2F,  pasture_biomes, {
        {TRAIT_TEMPERATURE, FEATHER_ABOVE(0.3F, 0.55F),  0}}},
    {"trees:beech",       SPECIES_BEECH,  3.8F,   55,      13,    18,  2.5F,  beech_biomes, {
        {TRAIT_TEMPERATURE, FEATHER_ABOVE(0.35F, 0.55F), 0.1F},
        {TRAIT_WETNESS,     FEATHER_BELOW(9, 13),        0.3F}}},
    {"trees:birch",       SPECIES_BIRCH,  24,     1,       0,     12,  1.9F,  birch_biomes, {
        {TRAIT_TEMPERATURE, FEATHER_BELOW(0.65F, 0.9F),  0.1F},
        {TRAIT_WETNESS,     FEATHER_ABOVE(3, 7),         0.5F}}},
    {"trees:birch:river", SPECIES_BIRCH,  90,     1,       0,     13,  1.9F,  riverside_biomes, {
        {TRAIT_WATER,       FEATHER_BELOW(12, 30),       0}}},
    {"trees:snag",        SPECIES_SNAG,   60,     1,       0,     9,   1.6F,  snag_biomes, {
        {TRAIT_WETNESS,     FEATHER_ABOVE(3, 8),         0.5F},
        {TRAIT_RIDGE,       FEATHER_BELOW(0, 0.4F),      0.5F}}},
};
/* clang-format on */

struct tree_line {
    const struct tree_rules *rules;
    float datum;
};

static float heed_tree_line(const void *context, struct prop *tree)
{
    const struct tree_line *line = context;
    const struct tree_rules *rules = line->rules;
    float height = tree->y - line->datum;

    tree->size *= mix_float(1, rules->top_size,
                            smoothstep(SHRINK_FROM * rules->line_start, rules->line_end, height));
    return smoothstep(rules->line_end, rules->line_start, height);
}

struct props trees_plant(const struct scene *scene, const struct tree_rules *rules,
                         const char *seed)
{
    struct scatter scatter =
        scatter_everywhere(scene, seed, species_rules, COUNT_OF(species_rules));
    struct tree_line line = {rules, scene_datum(scene)};

    for (int species = 0; species < SPECIES_COUNT; species++)
        scatter.abundance[species] = rules->density * rules->abundance[species];
    scatter.clearances =
        (struct clearances){rules->shoulder, rules->depot_clearing, .avoids_blocked = true};
    scatter.adjust = heed_tree_line;
    scatter.context = &line;

    struct props trees = scatter_run(&scatter);
    props_thin(&trees, rules->gap);
    return trees;
}
