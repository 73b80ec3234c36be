#include "beta/terrain/surface.h"

#include "beta/biome.h"
#include "beta/block.h"
#include "beta/shapes/levels.h"

#define SHORE_SCALE (1.0 / 32)
#define SOIL_SCALE (1.0 / 16)

/* The most that chance adds to a column's sand or gravel, and to the thickness of its soil. */
#define SHORE_LUCK 0.2
#define SOIL_LUCK 0.25

enum {
    BEDROCK_LEVELS = ROLL_SIDES,
    ROOF_BOTTOM = CHUNK_HEIGHT - BEDROCK_LEVELS,
    STEPS_BEFORE_ROLLS = 6, /* three doubles */
    UNDER_AIR = -1,         /* for `left`. A column whose thickness is this never leaves it. */
};

struct cover {
    uint8_t top, filler;
};

static const struct surface_rules {
    uint8_t rock, sea;
    struct cover ordinary, sandy, gravelly;
    double least_gravel;
    int rolls_per_block;
} rules_by_dimension[] = {
    [DIMENSION_OVERWORLD] = {BLOCK_STONE,
                             BLOCK_WATER,
                             {BLOCK_GRASS, BLOCK_DIRT},
                             {BLOCK_SAND, BLOCK_SAND},
                             {BLOCK_AIR, BLOCK_GRAVEL},
                             3,
                             1},
    [DIMENSION_NETHER] = {BLOCK_NETHERRACK,
                          BLOCK_LAVA,
                          {BLOCK_NETHERRACK, BLOCK_NETHERRACK},
                          {BLOCK_SOUL_SAND, BLOCK_SOUL_SAND},
                          {BLOCK_GRAVEL, BLOCK_NETHERRACK},
                          0,
                          2},
    [DIMENSION_SKY] = {.rock = BLOCK_STONE, .ordinary = {BLOCK_GRASS, BLOCK_DIRT}},
};

/* The way down one column. */
struct walk {
    const struct surface *surface;
    const struct surface_rules *rules;
    rolls_kernel *skip_rolls;
    struct java_random random;
    int rolled; /* the lowest y whose rolls have been drawn */

    uint8_t *blocks;
    int x, z; /* in world blocks */
    bool is_sandy;
    double gravel_luck;
    int thickness, left; /* of filler */
    struct cover native, cover;
};

void surface_start(struct surface *surface, const struct world_stacks *stacks,
                   enum dimension dimension)
{
    surface->dimension = dimension;
    surface->stacks = stacks;
    perlin_line_start(&surface->sand_line, &stacks->shore, SHORE_SCALE, 0, 1);
    perlin_line_start(&surface->soil_line, &stacks->soil, SOIL_SCALE, 0, 1);
    leaps_start(&surface->leaps);
}

/* The world's z runs up the noise's columns. */
void surface_read_noise(const struct surface *surface, int x, int z, struct surface_noise *noise)
{
    perlin_sheet_kernel *read = SIMD_PICK(perlin_sheet);

    read(&surface->stacks->shore, SHORE_SCALE, x * CHUNK_SIDE, z * CHUNK_SIDE, noise->sand);
    read(&surface->stacks->soil, SOIL_SCALE, x * CHUNK_SIDE, z * CHUNK_SIDE, noise->soil);
}

static double read_point(const struct stack *stack, const struct perlin_line *line, double scale,
                         int x, int z)
{
    int level = z & (CHUNK_SIDE - 1);
    struct perlin_field field;
    double values[CHUNK_SIDE];

    perlin_field_start(&field, stack, scale, scale, z - level, level + 1);
    perlin_column_plain(&field, line, x, level, level + 1, values);
    return values[level];
}

static double least_thickness(double soil)
{
    return soil / 3 + 3;
}

/* A rounded sum never falls when one of its terms rises. */
struct surface_outlook surface_outlook_at(const struct surface *surface, int x, int z)
{
    const struct world_stacks *stacks = surface->stacks;
    double sand = read_point(&stacks->shore, &surface->sand_line, SHORE_SCALE, x, z);
    double gravel = perlin_flat(&stacks->shore, x, z, SHORE_SCALE);
    double thickness =
        least_thickness(read_point(&stacks->soil, &surface->soil_line, SOIL_SCALE, x, z));

    return (struct surface_outlook){
        .is_sandy = sand > 0,
        .may_be_sandy = sand + SHORE_LUCK > 0,
        .may_be_gravelly =
            gravel + SHORE_LUCK > rules_by_dimension[surface->dimension].least_gravel,
        .has_soil = thickness >= 1,
        .may_have_soil = thickness + SOIL_LUCK >= 1,
    };
}

static struct java_random open_chunk(int x, int z)
{
    return java_open((uint64_t)x * 341873128712 + (uint64_t)z * 132897987541);
}

/* The Nether's rolls for one block near its roof. */
static bool roll_for_roof(struct java_random *random, int y)
{
    if (y >= CHUNK_HEIGHT - 1 - java_int(random, ROLL_SIDES))
        return true;
    java_int(random, ROLL_SIDES);
    return false;
}

static void catch_up_rolls(struct walk *walk, int y)
{
    walk->random = walk->skip_rolls(&walk->surface->leaps, walk->random,
                                    (walk->rolled - y) * walk->rules->rolls_per_block);
    walk->rolled = y;
}

static struct cover shore_cover(const struct walk *walk)
{
    if (walk->is_sandy)
        return walk->rules->sandy;
    double gravel = perlin_flat(&walk->surface->stacks->shore, walk->x, walk->z, SHORE_SCALE);
    return gravel + walk->gravel_luck > walk->rules->least_gravel ? walk->rules->gravelly
                                                                  : walk->native;
}

/* The cover is not reset first, so a ledge inherits that of the ground above it. */
static void start_layer(struct walk *walk, int y)
{
    bool has_sea = walk->rules->sea != BLOCK_AIR;

    if (walk->thickness <= 0)
        walk->cover = (struct cover){BLOCK_AIR, walk->rules->rock};
    else if (has_sea && y >= SHORE_BOTTOM && y <= SHORE_TOP)
        walk->cover = shore_cover(walk);
    if (y <= SEA_TOP && walk->cover.top == BLOCK_AIR)
        walk->cover.top = walk->rules->sea;
    walk->blocks[y] = y >= SEA_TOP || !has_sea ? walk->cover.top : walk->cover.filler;
    walk->left = walk->thickness;
}

static void lay_filler(struct walk *walk, int y)
{
    walk->blocks[y] = walk->cover.filler;
    if (--walk->left == 0 && walk->cover.filler == BLOCK_SAND) {
        catch_up_rolls(walk, y);
        walk->left = java_int(&walk->random, 4);
        walk->cover.filler = BLOCK_SANDSTONE;
    }
}

static inline void visit(struct walk *walk, int y)
{
    if (walk->blocks[y] == BLOCK_AIR)
        walk->left = UNDER_AIR;
    else if (walk->blocks[y] == walk->rules->rock && walk->left == UNDER_AIR)
        start_layer(walk, y);
    else if (walk->blocks[y] == walk->rules->rock && walk->left > 0)
        lay_filler(walk, y);
}

static void walk_roof(struct walk *walk)
{
    while (walk->rolled > ROOF_BOTTOM)
        if (roll_for_roof(&walk->random, --walk->rolled))
            walk->blocks[walk->rolled] = BLOCK_BEDROCK;
        else
            visit(walk, walk->rolled);
}

/* Between layers, it leaps to the next block that can change anything. */
static void walk_middle(struct walk *walk, int bottom, struct levels air, struct levels rock)
{
    for (int y = walk->rolled;;) {
        if (walk->left > 0)
            y--;
        else
            y = levels_top(levels_both(walk->left == UNDER_AIR ? rock : air, levels_under(y)));
        if (y < bottom)
            return;
        visit(walk, y);
    }
}

static inline bool roll_for_floor(struct java_random *random, int y, int rolls_per_block)
{
    for (int idle = 1; idle < rolls_per_block; idle++)
        java_int(random, ROLL_SIDES);
    return y <= java_int(random, ROLL_SIDES);
}

static void walk_floor(struct walk *walk)
{
    for (int y = BEDROCK_LEVELS - 1; y >= 0; y--) {
        walk->rolled = y;
        if (roll_for_floor(&walk->random, y, walk->rules->rolls_per_block))
            walk->blocks[y] = BLOCK_BEDROCK;
        else
            visit(walk, y);
    }
}

/* Deep in rock there is nothing to visit, and so no branch on the roll to mispredict. */
static void walk_buried_floor(struct walk *walk)
{
    struct java_random random = walk->random;
    uint8_t *blocks = walk->blocks;

    for (int y = BEDROCK_LEVELS - 1, rolls = walk->rules->rolls_per_block; y >= 0; y--)
        blocks[y] ^= (uint8_t)((blocks[y] ^ BLOCK_BEDROCK) * roll_for_floor(&random, y, rolls));
    walk->random = random;
}

static void start_column(struct walk *walk, double sand, double soil, int biome)
{
    bool is_desert = biome == BETA_DESERT || biome == BETA_ICE_DESERT;

    if (walk->surface->dimension != DIMENSION_SKY) {
        walk->is_sandy = sand + java_double(&walk->random) * SHORE_LUCK > 0;
        walk->gravel_luck = java_double(&walk->random) * SHORE_LUCK;
    }
    walk->thickness = java_trunc(least_thickness(soil) + java_double(&walk->random) * SOIL_LUCK);
    walk->native = is_desert && walk->surface->dimension == DIMENSION_OVERWORLD
                       ? walk->rules->sandy
                       : walk->rules->ordinary;
    walk->cover = walk->native;
    walk->left = UNDER_AIR;
    walk->rolled = CHUNK_HEIGHT;
}

void surface_lay(const struct surface *surface, int x, int z, const uint8_t *biomes,
                 uint8_t *blocks)
{
    const struct surface_rules *rules = &rules_by_dimension[surface->dimension];
    struct walk walk = {.surface = surface,
                        .rules = rules,
                        .skip_rolls = SIMD_PICK(rolls_skip),
                        .random = open_chunk(x, z)};
    struct levels air[CHUNK_COLUMNS], rock[CHUNK_COLUMNS];
    struct surface_noise noise;

    surface_read_noise(surface, x, z, &noise);
    SIMD_PICK(levels_holding)(blocks, CHUNK_COLUMNS, BLOCK_AIR, BLOCK_AIR, air);
    SIMD_PICK(levels_holding)(blocks, CHUNK_COLUMNS, rules->rock, rules->rock, rock);
    for (int k = 0; k < CHUNK_SIDE; k++)
        for (int i = 0; i < CHUNK_SIDE; i++) {
            int column = i * CHUNK_SIDE + k;
            walk.blocks = blocks + chunk_index(i, 0, k);
            walk.x = x * CHUNK_SIDE + i;
            walk.z = z * CHUNK_SIDE + k;
            start_column(&walk, noise.sand[k][i], noise.soil[k][i], biomes[chunk_map_index(i, k)]);
            if (surface->dimension == DIMENSION_NETHER)
                walk_roof(&walk);
            walk_middle(&walk, rules->rolls_per_block ? BEDROCK_LEVELS : 0, air[column],
                        rock[column]);
            if (!rules->rolls_per_block)
                continue;
            catch_up_rolls(&walk, BEDROCK_LEVELS);
            if (walk.left == 0 && air[column].low % (1 << BEDROCK_LEVELS) == 0)
                walk_buried_floor(&walk);
            else
                walk_floor(&walk);
        }
}

struct java_random surface_nether_leftover(const struct leaps *leaps, int x, int z)
{
    rolls_kernel *skip_rolls = SIMD_PICK(rolls_skip);
    struct java_random random = open_chunk(x, z);

    for (int column = 0; column < CHUNK_COLUMNS; column++) {
        java_skip(&random, STEPS_BEFORE_ROLLS);
        for (int y = CHUNK_HEIGHT - 1; y >= ROOF_BOTTOM; y--)
            roll_for_roof(&random, y);
        random = skip_rolls(leaps, random,
                            ROOF_BOTTOM * rules_by_dimension[DIMENSION_NETHER].rolls_per_block);
    }
    return random;
}
