#include "beta/populate/steps.h"

#include "beta/biome.h"
#include "beta/populate/features.h"
#include "core/memory.h"

/* The data of tall grass. */
enum {
    GRASS_BLADES = 1,
    GRASS_FERN = 2,
};

/* How a point's y is drawn, from a step's `levels`. */
enum heights {
    EVENLY,
    MIDDLING,    /* the sum of two draws */
    LOW,         /* under a ceiling that is drawn first */
    VERY_LOW,    /* under a ceiling that is drawn LOW */
    OFF_BEDROCK, /* evenly, but clear of the Nether's floor and roof */
};

struct step {
    feature *place;
    struct material material;
    int tries; /* or, if this is 0, */
    int odds;  /* one try in this many chunks */
    enum heights heights;
    int levels;
};

/* clang-format off */
static const struct step underground_steps[] = {
    /* feature          material                           tries odds heights  levels */
    {place_lake,       {.block = BLOCK_WATER},                0,  4, EVENLY,   128},
    {place_lake,       {.block = BLOCK_LAVA},                 0,  8, LOW,      128},
    {place_dungeon,    {0},                                   8,  0, EVENLY,   128},
    {place_clay,       {BLOCK_CLAY,         .size = 32},     10,  0, EVENLY,   128},
    {place_vein,       {BLOCK_DIRT,         .size = 32},     20,  0, EVENLY,   128},
    {place_vein,       {BLOCK_GRAVEL,       .size = 32},     10,  0, EVENLY,   128},
    {place_vein,       {BLOCK_COAL_ORE,     .size = 16},     20,  0, EVENLY,   128},
    {place_vein,       {BLOCK_IRON_ORE,     .size = 8},      20,  0, EVENLY,    64},
    {place_vein,       {BLOCK_GOLD_ORE,     .size = 8},       2,  0, EVENLY,    32},
    {place_vein,       {BLOCK_REDSTONE_ORE, .size = 7},       8,  0, EVENLY,    16},
    {place_vein,       {BLOCK_DIAMOND_ORE,  .size = 7},       1,  0, EVENLY,    16},
    {place_vein,       {BLOCK_LAPIS_ORE,    .size = 6},       1,  0, MIDDLING,  16},
};

static const struct step common_plant_steps[] = {
    {place_flowers,    {.block = BLOCK_ROSE},                 0,  2, EVENLY,   128},
    {place_flowers,    {.block = BLOCK_BROWN_MUSHROOM},       0,  4, EVENLY,   128},
    {place_flowers,    {.block = BLOCK_RED_MUSHROOM},         0,  8, EVENLY,   128},
    {place_sugar_cane, {.block = BLOCK_SUGAR_CANE},          10,  0, EVENLY,   128},
    {place_pumpkins,   {.block = BLOCK_PUMPKIN},              0, 32, EVENLY,   128},
};

static const struct step spring_steps[] = {
    {place_spring,     {.block = BLOCK_FLOWING_WATER},       50,  0, LOW,      128},
    {place_spring,     {.block = BLOCK_FLOWING_LAVA},        20,  0, VERY_LOW, 128},
};

/* Odds of one in one still take a draw. */
static const struct step late_nether_steps[] = {
    {place_glowstone,  {.block = BLOCK_GLOWSTONE},           10,  0, EVENLY,   128},
    {place_flowers,    {.block = BLOCK_BROWN_MUSHROOM},       0,  1, EVENLY,   128},
    {place_flowers,    {.block = BLOCK_RED_MUSHROOM},         0,  1, EVENLY,   128},
};

/* Of a biome's trees: none, a stray one now and then, or that and a wood as thick as the noise. */
enum woods { TREELESS, STRAYS, WOODED };

static const struct flora {
    enum woods woods;
    int extra_trees, dandelions, grass, dead_bushes, cactus;
} flora_by_biome[BETA_BIOME_COUNT] = {
    [BETA_RAINFOREST]      = {WOODED,   5, 0, 10, 0,  0},
    [BETA_SEASONAL_FOREST] = {WOODED,   2, 4,  2, 0,  0},
    [BETA_FOREST]          = {WOODED,   5, 2,  2, 0,  0},
    [BETA_TAIGA]           = {WOODED,   5, 2,  1, 0,  0},
    [BETA_PLAINS]          = {TREELESS, 0, 3, 10, 0,  0},
    [BETA_DESERT]          = {TREELESS, 0, 0,  0, 2, 10},
    [BETA_SWAMPLAND]       = {STRAYS,   0, 0,  0, 0,  0},
    [BETA_SAVANNA]         = {STRAYS,   0, 0,  0, 0,  0},
    [BETA_SHRUBLAND]       = {STRAYS,   0, 0,  0, 0,  0},
    [BETA_SKY]             = {STRAYS,   0, 2,  0, 0,  0},
};
/* clang-format on */

static int draw_height(struct java_random *random, enum heights heights, int levels)
{
    enum { MIN_CEILING = 8, BEDROCK = 4 };
    int part;

    switch (heights) {
    case MIDDLING:
        part = java_int(random, levels);
        return part + java_int(random, levels);
    case LOW:
        return java_int(random, java_int(random, levels - MIN_CEILING) + MIN_CEILING);
    case VERY_LOW:
        return java_int(random, draw_height(random, LOW, levels - MIN_CEILING) + MIN_CEILING);
    case OFF_BEDROCK:
        return BEDROCK + java_int(random, levels - 2 * BEDROCK);
    default:
        return java_int(random, levels);
    }
}

static void run_step(struct site *site, struct step step)
{
    for (int left = step.odds ? java_one_in(&site->random, step.odds) : step.tries; left > 0;
         left--) {
        struct cell point;
        point.x = SITE_INSET + java_int(&site->random, CHUNK_SIDE);
        point.y = draw_height(&site->random, step.heights, step.levels);
        point.z = SITE_INSET + java_int(&site->random, CHUNK_SIDE);
        step.place(site, point, step.material);
    }
}

static void run_steps(struct site *site, const struct step *steps, size_t count)
{
    for (size_t i = 0; i < count; i++)
        run_step(site, steps[i]);
}

static void try_anywhere(struct site *site, int tries, enum heights heights, feature *place,
                         int block, int data)
{
    run_step(site, (struct step){place, {block, .data = data}, tries, 0, heights, CHUNK_HEIGHT});
}

static tree_grower *draw_tree_kind(struct java_random *random, int biome)
{
    if (biome == BETA_TAIGA)
        return java_one_in(random, 3) ? grow_pine : grow_spruce;
    if (biome == BETA_FOREST && java_one_in(random, 5))
        return grow_birch;
    return java_one_in(random, biome == BETA_FOREST || biome == BETA_RAINFOREST ? 3 : 10)
               ? grow_big_tree
               : grow_oak;
}

/* Both draws are made in every biome. */
static void plant_trees(struct site *site, int biome, double noise)
{
    const struct flora *flora = &flora_by_biome[biome];
    int wood = java_trunc((noise / 8 + java_double(&site->random) * 4 + 4) / 3);
    int stray = java_one_in(&site->random, 10);
    int count = flora->woods == WOODED   ? wood + flora->extra_trees + stray
                : flora->woods == STRAYS ? stray
                                         : 0;

    for (; count > 0; count--) {
        struct cell foot = {0};
        foot.x = SITE_INSET + java_int(&site->random, CHUNK_SIDE);
        foot.z = SITE_INSET + java_int(&site->random, CHUNK_SIDE);
        foot.y = site_height(site, foot);
        draw_tree_kind(&site->random, biome)(site, foot);
    }
}

void populate_overworld(struct site *site, int biome, double tree_noise)
{
    const struct flora *flora = &flora_by_biome[biome];

    run_steps(site, underground_steps, COUNT_OF(underground_steps));
    plant_trees(site, biome, tree_noise);
    try_anywhere(site, flora->dandelions, EVENLY, place_flowers, BLOCK_DANDELION, 0);
    for (int i = 0; i < flora->grass; i++) {
        bool is_fern = biome == BETA_RAINFOREST && !java_one_in(&site->random, 3);
        try_anywhere(site, 1, EVENLY, place_brush, BLOCK_TALL_GRASS,
                     is_fern ? GRASS_FERN : GRASS_BLADES);
    }
    try_anywhere(site, flora->dead_bushes, EVENLY, place_brush, BLOCK_DEAD_BUSH, 0);
    run_steps(site, common_plant_steps, COUNT_OF(common_plant_steps));
    try_anywhere(site, flora->cactus, EVENLY, place_cactus, BLOCK_CACTUS, 0);
    run_steps(site, spring_steps, COUNT_OF(spring_steps));
    place_snow(site);
}

/* From 0 to 9, leaning low. */
static int draw_few(struct java_random *random)
{
    return java_int(random, java_int(random, 10) + 1);
}

void populate_nether(struct site *site)
{
    try_anywhere(site, 8, OFF_BEDROCK, place_nether_spring, BLOCK_FLOWING_LAVA, 0);
    try_anywhere(site, 1 + draw_few(&site->random), OFF_BEDROCK, place_fire, BLOCK_FIRE, 0);
    try_anywhere(site, draw_few(&site->random), OFF_BEDROCK, place_glowstone, BLOCK_GLOWSTONE, 0);
    run_steps(site, late_nether_steps, COUNT_OF(late_nether_steps));
}
