#include "orebound/shores.h"

#include "core/memory.h"
#include "terrain/water.h"

static inline uint16_t least(uint16_t a, uint16_t b)
{
    return a < b ? a : b;
}

/* The kind, if it is one of the set; else a value that no cell has. */
static inline uint8_t if_wanted(enum water kind, unsigned kinds)
{
    return (uint8_t)(kinds >> kind & 1 ? kind : WATER_COUNT);
}

/* Brings each column's distance to water up to date with one more row. */
static inline void step(uint16_t *restrict away, const uint8_t *water, int width, unsigned kinds,
                        uint16_t far)
{
    uint8_t sea = if_wanted(WATER_SEA, kinds), lake = if_wanted(WATER_LAKE, kinds);
    uint8_t river = if_wanted(WATER_RIVER, kinds);

    for (int x = 0; x < width; x++) {
        bool is_wet = (water[x] == sea) | (water[x] == lake) | (water[x] == river);
        away[x] = is_wet ? 0 : least((uint16_t)(away[x] + 1), far);
    }
}

static inline void fill(uint16_t *values, int count, uint16_t value)
{
    for (int i = 0; i < count; i++)
        values[i] = value;
}

/* First down and up the columns, then along the rows. */
void SIMD_NAME(shore_distances)(const struct heightmap *map, const uint8_t *water, unsigned kinds,
                                int reach, int first, int end, uint16_t *restrict squares)
{
    int width = map->width;
    uint16_t far = (uint16_t)(reach + 1);
    uint16_t *away = mem_alloc_unset(width, sizeof *away);
    uint16_t *padded = mem_alloc_unset(width + 2 * reach, sizeof *padded);

    fill(away, width, far);
    for (int z = max_int(first - reach, 0); z < end; z++) {
        step(away, water + (size_t)z * width, width, kinds, far);
        for (int x = 0; z >= first && x < width; x++)
            squares[(size_t)(z - first) * width + x] = away[x];
    }
    fill(away, width, far);
    fill(padded, width + 2 * reach, (uint16_t)(far * far));
    for (int z = min_int(end + reach, map->depth) - 1; z >= first; z--) {
        step(away, water + (size_t)z * width, width, kinds, far);
        if (z >= end)
            continue;
        uint16_t *row = squares + (size_t)(z - first) * width, *line = padded + reach;
        for (int x = 0; x < width; x++)
            row[x] = line[x] = (uint16_t)(least(row[x], away[x]) * least(row[x], away[x]));
        for (int aside = 1; aside <= reach; aside++)
            for (int x = 0; x < width; x++)
                row[x] = least(row[x],
                               (uint16_t)(least(line[x - aside], line[x + aside]) + aside * aside));
    }
    mem_free(away);
    mem_free(padded);
}
