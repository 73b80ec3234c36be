#include "orebound/biome_rules.h"

#include <string.h>

enum {
    BANDS = 10, /* of temperature, and of moisture */
    RUN = 256,
    MIN_COMPANY = 3, /* of its eight neighbours, that a cell needs in order to keep its biome */
};

/* clang-format off */
enum {
    COLD = BIOME_COLD_DESERT,   DESERT = BIOME_TEMPERATE_DESERT, HOT = BIOME_HOT_DESERT,
    TUNDRA = BIOME_TUNDRA,      STEPPE = BIOME_STEPPE,           HEATH = BIOME_HEATH,
    GRASS = BIOME_GRASSLAND,    MEADOW = BIOME_MEADOW,           SHRUB = BIOME_SHRUBLAND,
    SAVANNA = BIOME_SAVANNA,    WOOD = BIOME_WOODLAND,           BOREAL = BIOME_BOREAL_FOREST,
    FOREST = BIOME_TEMPERATE_FOREST,    RAIN = BIOME_TEMPERATE_RAINFOREST,
    TROPIC = BIOME_TROPICAL_DRY_FOREST, JUNGLE = BIOME_TROPICAL_RAINFOREST,
};

/* The Whittaker table, from cold at the top to hot, and from dry on the left to wet. */
static const uint8_t whittaker[BANDS * BANDS] = {
    COLD,   TUNDRA, TUNDRA,  TUNDRA,  TUNDRA,  HEATH,  BOREAL, BOREAL, BOREAL, BOREAL,
    COLD,   TUNDRA, TUNDRA,  HEATH,   HEATH,   BOREAL, BOREAL, BOREAL, BOREAL, BOREAL,
    COLD,   STEPPE, STEPPE,  GRASS,   WOOD,    BOREAL, BOREAL, BOREAL, BOREAL, BOREAL,
    COLD,   STEPPE, GRASS,   GRASS,   GRASS,   WOOD,   BOREAL, BOREAL, BOREAL, RAIN,
    DESERT, STEPPE, GRASS,   GRASS,   GRASS,   WOOD,   WOOD,   FOREST, FOREST, RAIN,
    DESERT, SHRUB,  GRASS,   GRASS,   GRASS,   WOOD,   WOOD,   FOREST, RAIN,   RAIN,
    DESERT, SHRUB,  GRASS,   GRASS,   MEADOW,  WOOD,   WOOD,   FOREST, RAIN,   RAIN,
    HOT,    SHRUB,  SHRUB,   GRASS,   GRASS,   WOOD,   WOOD,   FOREST, JUNGLE, JUNGLE,
    HOT,    HOT,    SAVANNA, SAVANNA, SAVANNA, TROPIC, TROPIC, JUNGLE, JUNGLE, JUNGLE,
    HOT,    HOT,    HOT,     SAVANNA, SAVANNA, TROPIC, TROPIC, JUNGLE, JUNGLE, JUNGLE,
};
/* clang-format on */

#define DESERT_MOISTURE 0.06F /* the driest band is narrower than the rest */
#define REEF_SHALLOWEST_M 0.8F
#define ROCK_SLOPE 0.5F     /* above the mountain line, meadow holds on gentler ground */
#define GLACIER_HOLLOW 0.2F /* ice gathers in gentle hollows this deep, as `hollow` has it */
#define SEASIDE_SHARE 0.1F  /* with less sea than this round it, low ground has less beach */
#define ELSEWHERE (-1)

static inline int band_of(float value)
{
    return (int)clamp_float(value * BANDS, 0, BANDS - 1);
}

static inline int ocean(const struct biome_params *params, float depth, float warmth, float noise)
{
    bool is_reef = (warmth > params->reef) & (depth > REEF_SHALLOWEST_M) & (noise > -0.3F);
    bool is_frozen = (warmth < params->frozen) & (depth <= 2 * params->deep);
    int shallow = is_reef ? BIOME_REEF : BIOME_SHALLOW_OCEAN;
    int open = depth <= params->deep ? shallow : BIOME_DEEP_OCEAN;

    return is_frozen ? BIOME_FROZEN_OCEAN : open;
}

/* Hollows are damper and hold snow lower down; slopes that face south are warmer and drier. With
 * the noise, that keeps the edges off the contour lines. */
static inline void choose_run(const struct biome_rules *rules, const struct biome_inputs *inputs,
                              int start, int count, int *restrict special, int *restrict place)
{
    const struct biome_rules r = *rules;
    const struct biome_inputs in = *inputs;
    const float fray = r.params.fraying, hollow_depth = 0.015F * r.rise;

    for (ptrdiff_t i = 0, x = start; i < count; i++, x++) {
        float height = in.height[x], above = height - r.sea_level, lines = fray * in.lines[x];
        float steepness = in.east[x] * in.east[x] + in.south[x] * in.south[x];
        float sunny = clamp_float(-in.south[x], -0.6F, 0.6F);
        float hollow = clamp_float((in.mean[x] - height) / hollow_depth, -1.5F, 1.5F);
        float wet = in.moisture[x] + fray * (0.022F * in.climate[x] + 0.035F * hollow);
        float warmth = in.temperature[x] + 0.014F * lines - 0.01F * fray * in.climate[x];
        float high = height + r.rise * (0.022F * lines + fray * (0.025F * hollow - 0.04F * sunny));

        int snow = hollow > GLACIER_HOLLOW + steepness ? BIOME_GLACIER : BIOME_SNOW;
        int alpine = steepness > ROCK_SLOPE * ROCK_SLOPE + 0.25F * hollow ? BIOME_BARE_ROCK
                                                                          : BIOME_ALPINE_MEADOW;
        int biome = high > r.params.mountain_line ? alpine : ELSEWHERE;
        biome = high > r.params.snow_line ? snow : biome;
        float seaside = min_float(in.seaward[x] / SEASIDE_SHARE, 1);
        biome = above < r.params.beach * seaside * max_float(1 + 0.3F * lines, 0.5F) ? BIOME_BEACH
                                                                                     : biome;
        biome = steepness > r.cliff_slope * r.cliff_slope ? BIOME_CLIFF : biome;
        int sea = ocean(&r.params, -above * (1 + 0.08F * lines), warmth, in.climate[x]);
        special[i] = above > 0 ? biome : sea;
        place[i] = band_of(warmth) * BANDS + max_int(band_of(wet), wet >= DESERT_MOISTURE);
    }
}

void SIMD_NAME(biome_choose_row)(const struct biome_rules *rules, const struct biome_inputs *inputs,
                                 int width, uint8_t *restrict biomes)
{
    for (int start = 0; start < width; start += RUN) {
        int special[RUN], place[RUN], count = min_int(RUN, width - start);
        choose_run(rules, inputs, start, count, special, place);
        for (int i = 0; i < count; i++)
            place[i] = whittaker[place[i]];
        for (int i = 0; i < count; i++)
            biomes[start + i] = (uint8_t)(special[i] == ELSEWHERE ? place[i] : special[i]);
    }
}

static inline uint8_t company(const uint8_t *north, const uint8_t *row, const uint8_t *south,
                              uint8_t biome)
{
    return (uint8_t)((north[-1] == biome) + (north[0] == biome) + (north[1] == biome) +
                     (row[-1] == biome) + (row[1] == biome) + (south[-1] == biome) +
                     (south[0] == biome) + (south[1] == biome));
}

void SIMD_NAME(biome_tidy_row)(const uint8_t *const rows[3], int width, uint8_t *restrict biomes)
{
    const uint8_t *north = rows[0], *row = rows[1], *south = rows[2];

    memcpy(biomes, row, width);
    for (ptrdiff_t x = 1; x < width - 1; x++) {
        uint8_t own = row[x], west = row[x - 1], above = north[x];
        uint8_t own_count = company(north + x, row + x, south + x, own);
        uint8_t west_count = company(north + x, row + x, south + x, west);
        uint8_t above_count = company(north + x, row + x, south + x, above);
        uint8_t other = west_count > above_count ? west : above;
        bool yields = (own > BIOME_BEACH) & (other > BIOME_BEACH) & (own_count < MIN_COMPANY);
        biomes[x] = yields ? other : own;
    }
}
