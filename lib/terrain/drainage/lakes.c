#include "terrain/drainage/lakes.h"

#include <string.h>

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/water.h"

/* Filled cells that are not yet known to be lake. None is on the border. */
enum {
    SHALLOW = 4,
    DEEP = 12,
};

struct sounding {
    const struct heightmap *map;
    const float *filled;
    float lake_depth;
    uint8_t *water;
};

static void sound(void *context, int first, int end)
{
    const struct sounding sounding = *(struct sounding *)context;
    const float *ground = sounding.map->heights, sea_level = sounding.map->sea_level;
    size_t width = sounding.map->width;

    for (size_t cell = first * width; cell < end * width; cell++) {
        float depth = sounding.filled[cell] - ground[cell];
        sounding.water[cell] =
            (uint8_t)((ground[cell] <= sea_level ? WATER_SEA : 0) | (depth > 0 ? SHALLOW : 0) |
                      (depth > sounding.lake_depth ? DEEP : 0));
    }
}

static void dry_the_rest(void *context, int first, int end)
{
    const struct sounding sounding = *(struct sounding *)context;
    size_t width = sounding.map->width;

    for (size_t cell = first * width; cell < end * width; cell++)
        sounding.water[cell] &= (uint8_t)~SHALLOW;
}

/* Filled cells that touch are filled to one level, so a basin is a patch of them. It is taken a run
 * of a row at a time. */
static void spread_lake(uint8_t *water, int width, int start)
{
    int *runs = mem_grow(NULL, 1, sizeof *runs);
    size_t count = 0;

    for (runs[count++] = start; count > 0;) {
        int west = runs[--count], east = west;

        if (!(water[west] & SHALLOW))
            continue;
        while (water[west] & SHALLOW)
            west--;
        while (water[east] & SHALLOW)
            east++;
        memset(water + west + 1, WATER_LAKE, east - west - 1);
        for (int step = -width; step <= width; step += 2 * width) {
            for (int cell = west + step; cell <= east + step; cell++) {
                if (!(water[cell] & SHALLOW))
                    continue;
                runs = mem_grow(runs, count + 1, sizeof *runs);
                runs[count++] = cell;
                while (cell < east + step && water[cell + 1] & SHALLOW)
                    cell++;
            }
        }
    }
    mem_free(runs);
}

void lakes_mark(const struct heightmap *map, const float *filled, float lake_depth, uint8_t *water)
{
    struct sounding sounding = {map, filled, lake_depth, water};
    const uint8_t *end = water + heightmap_cells(map);

    bands_run(map->depth, sound, &sounding);
    for (const uint8_t *deep = water; (deep = memchr(deep, DEEP, end - deep));)
        spread_lake(water, map->width, (int)(deep - water));
    bands_run(map->depth, dry_the_rest, &sounding);
}
