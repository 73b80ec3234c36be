#include "beta/terrain/climate.h"

#include <pthread.h>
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
};

static uint8_t biomes[CLIMATE_STEPS + 1][CLIMATE_STEPS + 1]; /* by temperature and rainfall */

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

static void list_biomes(void)
{
    for (int t = 0; t <= CLIMATE_STEPS; t++)
        for (int r = 0; r <= CLIMATE_STEPS; r++)
            biomes[t][r] = (uint8_t)biome_of((float)t / CLIMATE_STEPS, (float)r / CLIMATE_STEPS);
}

void beta_climate_change_seed(struct beta_climate *climate, int64_t seed)
{
    for (int i = 0; i < FIELD_COUNT && climate->dimension == DIMENSION_OVERWORLD; i++) {
        struct java_random random = java_open((uint64_t)seed * field_rules[i].seed_multiplier);
        stack_draw(&climate->stacks[i], field_rules[i].octaves, &random);
    }
}

struct beta_climate *beta_climate_new(int64_t seed, enum dimension dimension)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    struct beta_climate *climate = mem_alloc_unset(1, sizeof *climate);

    pthread_once(&once, list_biomes);
    climate->dimension = dimension;
    beta_climate_change_seed(climate, seed);
    return climate;
}

static double frequency_of(const struct field_rule *rule, int octave)
{
    double step = 1;

    while (octave-- > 0)
        step *= rule->ratio;
    return rule->scale / 1.5 * step;
}

static double weight_of(int octave)
{
    return 0.55 * (1 << octave);
}

static void read_map(const struct beta_climate *climate, int field, int x, int z, double *sums)
{
    const struct field_rule *rule = &field_rules[field];
    simplex_kernel *add = SIMD_PICK(simplex_add);

    memset(sums, 0, CHUNK_COLUMNS * sizeof *sums);
    for (int i = 0; i < rule->octaves; i++)
        add(&climate->stacks[field].octaves[i], frequency_of(rule, i), weight_of(i), x * CHUNK_SIDE,
            z * CHUNK_SIDE, sums);
}

static double read_point(const struct beta_climate *climate, int field, int x, int z)
{
    const struct field_rule *rule = &field_rules[field];
    double sum = 0;

    for (int i = 0; i < rule->octaves; i++) {
        const struct octave *octave = &climate->stacks[field].octaves[i];
        double frequency = frequency_of(rule, i);
        sum += weight_of(i) *
               simplex_point(octave, x * frequency + octave->x, z * frequency + octave->y);
    }
    return sum;
}

static double clamp_unit(double value)
{
    return java_min(java_max(value, 0), 1);
}

static double temperature_of(double heat, double jitter)
{
    double cold = 1 - ((heat * 0.15 + 0.7) * 0.99 + (jitter * 1.1 + 0.5) * 0.01);

    return clamp_unit(1 - cold * cold);
}

static double rainfall_of(double wet, double jitter)
{
    return clamp_unit((wet * 0.15 + 0.5) * 0.998 + (jitter * 1.1 + 0.5) * 0.002);
}

static uint8_t look_up_biome(double temperature, double rainfall)
{
    return biomes[(int)(temperature * CLIMATE_STEPS)][(int)(rainfall * CLIMATE_STEPS)];
}

struct point_climate beta_climate_at_point(const struct beta_climate *climate, int x, int z)
{
    if (climate->dimension != DIMENSION_OVERWORLD) {
        int biome = climate->dimension == DIMENSION_NETHER ? BETA_HELL : BETA_SKY;
        return (struct point_climate){beta_usual_temperature(biome), 0, biome};
    }
    double jitter = read_point(climate, JITTER, x, z);
    double temperature = temperature_of(read_point(climate, HEAT, x, z), jitter);
    double rainfall = rainfall_of(read_point(climate, WET, x, z), jitter);
    return (struct point_climate){temperature, rainfall, look_up_biome(temperature, rainfall)};
}

static void fill_evenly(struct chunk_climate *chunk, struct point_climate point)
{
    for (int i = 0; i < CHUNK_COLUMNS; i++) {
        chunk->temperature[i] = point.temperature;
        chunk->rainfall[i] = point.rainfall;
        chunk->biome[i] = (uint8_t)point.biome;
    }
}

void beta_climate_at(const struct beta_climate *climate, int x, int z, struct chunk_climate *chunk)
{
    double fields[FIELD_COUNT][CHUNK_COLUMNS];

    if (climate->dimension != DIMENSION_OVERWORLD) {
        fill_evenly(chunk, beta_climate_at_point(climate, 0, 0));
        return;
    }
    for (int field = 0; field < FIELD_COUNT; field++)
        read_map(climate, field, x, z, fields[field]);
    for (int i = 0; i < CHUNK_COLUMNS; i++) {
        chunk->temperature[i] = temperature_of(fields[HEAT][i], fields[JITTER][i]);
        chunk->rainfall[i] = rainfall_of(fields[WET][i], fields[JITTER][i]);
    }
    for (int i = 0; i < CHUNK_COLUMNS; i++)
        chunk->biome[i] = look_up_biome(chunk->temperature[i], chunk->rainfall[i]);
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
