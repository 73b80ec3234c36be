#include "orebound/scatter/rocks.h"

#include "core/memory.h"

/* clang-format off */
static const float stony_biomes[BIOME_COUNT] = {
    [BIOME_BARE_ROCK] = 1, [BIOME_COLD_DESERT] = 0.7F, [BIOME_ALPINE_MEADOW] = 0.6F,
    [BIOME_TUNDRA] = 0.5F, [BIOME_CLIFF] = 0.4F, [BIOME_TEMPERATE_DESERT] = 0.4F,
    [BIOME_HOT_DESERT] = 0.3F, [BIOME_HEATH] = 0.25F, [BIOME_SNOW] = 0.1F, [BIOME_STEPPE] = 0.1F,
    [BIOME_SHRUBLAND] = 0.1F, [BIOME_BEACH] = 0.06F,
};
static const float soil_biomes[BIOME_COUNT] = {
    [BIOME_HEATH] = 1, [BIOME_STEPPE] = 1, [BIOME_SHRUBLAND] = 1, [BIOME_TUNDRA] = 1,
    [BIOME_ALPINE_MEADOW] = 1, [BIOME_BOREAL_FOREST] = 0.8F, [BIOME_GRASSLAND] = 0.7F,
    [BIOME_SAVANNA] = 0.7F, [BIOME_WOODLAND] = 0.7F, [BIOME_TROPICAL_DRY_FOREST] = 0.7F,
    [BIOME_MEADOW] = 0.5F, [BIOME_TEMPERATE_FOREST] = 0.5F, [BIOME_TEMPERATE_RAINFOREST] = 0.4F,
    [BIOME_TROPICAL_RAINFOREST] = 0.3F,
};

static const struct scatter_rule kind_rules[] = {
    /* stream               kind          parents children spread size  spread biomes */
    {"rocks:stone",         ROCK_STONE,   8,      10,      5,     0.8F, 0.16F, stony_biomes, {{0}}},
    {"rocks:stone:slope",   ROCK_STONE,   5,      7,       4,     0.8F, 0.16F, soil_biomes, {
        {TRAIT_SLOPE, FEATHER_ABOVE(0.25F, 0.55F), 0.01F}}},
    {"rocks:boulder",       ROCK_BOULDER, 30,     1,       0,     1.9F, 0.35F, stony_biomes, {
        {TRAIT_RIDGE, FEATHER_BELOW(-0.4F, 0.4F),  0.3F}}},
    {"rocks:boulder:slope", ROCK_BOULDER, 12,     1,       0,     1.7F, 0.3F,  soil_biomes, {
        {TRAIT_SLOPE, FEATHER_ABOVE(0.25F, 0.55F), 0.01F}}},
    {"rocks:outcrop",       ROCK_OUTCROP, 6,      3,       4,     4.2F, 0.8F,  stony_biomes, {
        {TRAIT_RIDGE, FEATHER_ABOVE(0.2F, 1.2F),   0},
        {TRAIT_SLOPE, FEATHER_ABOVE(0.2F, 0.5F),   0.3F}}},
};
/* clang-format on */

struct props rocks_strew(const struct scene *scene, const struct rock_rules *rules,
                         const char *seed)
{
    struct scatter scatter = scatter_everywhere(scene, seed, kind_rules, COUNT_OF(kind_rules));

    for (int kind = 0; kind < ROCK_COUNT; kind++)
        scatter.abundance[kind] = rules->density * rules->abundance[kind];
    scatter.clearances =
        (struct clearances){.shoulder = rules->shoulder, .depot = rules->depot_clearing};

    struct props rocks = scatter_run(&scatter);
    props_thin(&rocks, rules->gap);
    return rocks;
}
