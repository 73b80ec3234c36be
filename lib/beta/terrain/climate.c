#include "beta/terrain/climate.h"

#include <string.h>

#include "beta/biome.h"
#include "beta/noise/simplex.h"
#include "core/memory.h"

enum { HEAT, WET, JITTER, FIELD_COUNT };

enum {
    CLIMATE_STEPS = 63 /* biomes see temperature and rainfall rounded down to these */
};

static const struct field_rule {
    uint64_t seed_multiplier;
    int octaves;
    double scale, ratio;
} field_rules[FIELD_COUNT] = {
    [HEAT] = {9871, 4, 0.025F, 0.25},
    [WET] = {39811, 4, 0.05F, 1.0 / 3},
    [JITTER] = {543321, 2, 0.25, 1 / 1.7},
};

struct beta_climate {
    enum dimension dimension;
    struct stack stacks[FIELD_COUNT];
    uint8_t biomes[CLIMATE_STEPS + 1][CLIMATE_STEPS + 1]; /* by temperature and rainfall */
};

static enum beta_biome biome_of(float warmth, float rainfall)
{
    float wetness = rainfall * warmth;

    if (warmth < 0.1F)
        return BETA_TUNDRA;
    if (wetness < 0.2F)
        return warmth < 0.5F ? BETA_TUNDRA : warmth < 0.95F ? BETA_SAVANNA : BETA_DESERT;
    if (wetness > 0.5F && warmth < 0.7F)
        return BETA_SWAMPLAND;
    if (warmth < 0.5F)
        return BETA_TAIGA;
    if (warmth < 0.97F)
        return wetness < 0.35F ? BETA_SHRUBLAND : BETA_FOREST;
    return wetness < 0.45F ? BETA_PLAINS : wetness < 0.9F ? BETA_SEASONAL_FOREST : BETA_RAINFOREST;
}

struct beta_climate *beta_climate_new(int64_t seed, enum dimension dimension)
{
    struct beta_climate *climate = mem_alloc_unset(1, sizeof *climate);

    climate->dimension = dimension;
    for (int i = 0; i < FIELD_COUNT; i++) {
        struct java_random random = java_open((uint64_t)seed * field_rules[i].seed_multiplier);
        stack_draw(&climate->stacks[i], field_rules[i].octaves, &random);
    }
    for (int t = 0; t <= CLIMATE_STEPS; t++)
        for (int r = 0; r <= CLIMATE_STEPS; r++)
            climate->biomes[t][r] =
                (uint8_t)biome_of((float)t / CLIMATE_STEPS, (float)r / CLIMATE_STEPS);
    return climate;
}

static void read_field(const struct beta_climate *climate, int field, int x, int z, double *sums)
{
    const struct field_rule *rule = &field_rules[field];
    double step = 1;

    memset(sums, 0, CHUNK_COLUMNS * sizeof *sums);
    for (int i = 0; i < rule->octaves; i++, step *= rule->ratio)
        SIMD_PICK(simplex_add)
    (&climate->stacks[field].octaves[i], rule->scale / 1.5 * step, 0.55 * (1 << i), x * CHUNK_SIDE,
     z * CHUNK_SIDE, sums);
}

static double clamp_unit(double value)
{
    return java_min(java_max(value, 0), 1);
}

static void fill_evenly(struct chunk_climate *chunk, enum beta_biome biome)
{
    for (int i = 0; i < CHUNK_COLUMNS; i++) {
        chunk->temperature[i] = beta_usual_temperature(biome);
        chunk->rainfall[i] = 0;
        chunk->biome[i] = (uint8_t)biome;
    }
}

void beta_climate_at(const struct beta_climate *climate, int x, int z, struct chunk_climate *chunk)
{
    double fields[FIELD_COUNT][CHUNK_COLUMNS];

    if (climate->dimension != DIMENSION_OVERWORLD) {
        fill_evenly(chunk, climate->dimension == DIMENSION_NETHER ? BETA_HELL : BETA_SKY);
        return;
    }
    for (int field = 0; field < FIELD_COUNT; field++)
        read_field(climate, field, x, z, fields[field]);
    for (int i = 0; i < CHUNK_COLUMNS; i++) {
        double jitter = fields[JITTER][i] * 1.1 + 0.5;
        double cold = 1 - ((fields[HEAT][i] * 0.15 + 0.7) * 0.99 + jitter * 0.01);
        chunk->temperature[i] = clamp_unit(1 - cold * cold);
        chunk->rainfall[i] = clamp_unit((fields[WET][i] * 0.15 + 0.5) * 0.998 + jitter * 0.002);
    }
    for (int i = 0; i < CHUNK_COLUMNS; i++)
        chunk->biome[i] = climate->biomes[(int)(chunk->temperature[i] * CLIMATE_STEPS)]
                                         [(int)(chunk->rainfall[i] * CLIMATE_STEPS)];
}

double beta_usual_temperature(int biome)
{
    static const double temperatures[BETA_BIOME_COUNT] = {
        [BETA_RAINFOREST] = 1, [BETA_SWAMPLAND] = 0.65, [BETA_SEASONAL_FOREST] = 1,
        [BETA_FOREST] = 0.8,   [BETA_SAVANNA] = 0.8,    [BETA_SHRUBLAND] = 0.8,
        [BETA_TAIGA] = 0.4,    [BETA_DESERT] = 1,       [BETA_PLAINS] = 1,
        [BETA_ICE_DESERT] = 0, [BETA_TUNDRA] = 0.2,     [BETA_HELL] = 1,
        [BETA_SKY] = FREEZING,
    };

    return temperatures[biome];
}
