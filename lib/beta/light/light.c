#include "beta/light/light.h"

#include <string.h>

#include "beta/block.h"
#include "beta/light/flood.h"
#include "beta/shapes/levels.h"
#include "core/maths.h"
#include "core/memory.h"
#include "core/parallel.h"

/* The ids among which all that glow are found; it is much quicker to look for these than to look
 * up every block. They leave out what is common. */
static const struct {
    int first, last;
} may_glow[] = {
    {BLOCK_FLOWING_LAVA, BLOCK_LAVA},
    {BLOCK_BROWN_MUSHROOM, BLOCK_REDSTONE_TORCH},
    {BLOCK_GLOWSTONE, BLOCK_LOCKED_CHEST},
};

struct lighter {
    bool has_sky;
    const struct lit_chunk *rows[2];
    int first, end; /* of the span in hand */
    int first_square;
    struct flood **floods; /* one for each worker */
};

struct lighter *lighter_new(enum dimension dimension)
{
    struct lighter *lighter = mem_alloc(1, sizeof *lighter);

    lighter->has_sky = dimension != DIMENSION_NETHER;
    lighter->floods = mem_alloc(parallel_threads(), sizeof(struct flood *));
    for (int i = 0; i < parallel_threads(); i++)
        lighter->floods[i] = mem_alloc(1, sizeof(struct flood));
    return lighter;
}

void lighter_free(struct lighter *lighter)
{
    for (int i = 0; i < parallel_threads(); i++) {
        flood_free(lighter->floods[i]);
        mem_free(lighter->floods[i]);
    }
    mem_free(lighter->floods);
    mem_free(lighter);
}

/* Full light as far down as nothing dims it, and from there straight down while it lasts. */
static void shine_down(const uint8_t *blocks, uint8_t *sky)
{
    struct levels filled[CHUNK_COLUMNS];

    SIMD_PICK(levels_holding)(blocks, CHUNK_COLUMNS, BLOCK_AIR + 1, UINT8_MAX, filled);
    for (int i = 0; i < CHUNK_COLUMNS; i++, blocks += CHUNK_HEIGHT, sky += CHUNK_HEIGHT) {
        int y = levels_top(filled[i]), light = LIGHT_MAX;
        while (y >= 0 && block_facts[blocks[y]].opacity == 0)
            y--;
        if (y == CHUNK_HEIGHT - 1)
            continue; /* there is no open cell above the world */
        memset(sky + y + 1, LIGHT_MAX, (size_t)(CHUNK_HEIGHT - 1 - y));
        for (; y >= 0 && (light -= max_int(block_facts[blocks[y]].opacity, 1)) > 0; y--)
            sky[y] = (uint8_t)light;
    }
}

/* A block between two of its own kind, as in a sea of lava, can light nothing above or below. */
static void kindle_column(struct flood *flood, int x, int z, struct levels suspects)
{
    const uint8_t *blocks = flood->chunks[0][0].blocks + chunk_index(x, 0, z);
    uint8_t *light = flood->chunks[0][0].light + chunk_index(x, 0, z);

    while (levels_any(suspects)) {
        int y = levels_take(&suspects);
        light[y] = block_facts[blocks[y]].emission;
        if (light[y] && (blocks[max_int(y - 1, 0)] != blocks[y] ||
                         blocks[min_int(y + 1, CHUNK_HEIGHT - 1)] != blocks[y]))
            flood_from(flood, x, y, z);
    }
}

static void kindle(struct flood *flood)
{
    struct levels suspects[CHUNK_COLUMNS];

    for (size_t range = 0; range < COUNT_OF(may_glow); range++) {
        SIMD_PICK(levels_holding)
        (flood->chunks[0][0].blocks, CHUNK_COLUMNS, may_glow[range].first, may_glow[range].last,
         suspects);
        for (int i = 0; i < CHUNK_COLUMNS; i++)
            kindle_column(flood, i / CHUNK_SIDE, i % CHUNK_SIDE, suspects[i]);
    }
}

static void light_alone(void *context, int index, int worker)
{
    const struct lighter *lighter = context;
    const struct lit_chunk *chunk = &lighter->rows[1][lighter->first + index];
    struct flood *flood = lighter->floods[worker];

    memset(flood->chunks, 0, sizeof flood->chunks);
    for (int kind = 0; kind < LIGHT_KINDS && chunk->blocks; kind++) {
        memset(chunk->light[kind], 0, CHUNK_BLOCKS);
        if (kind == LIGHT_OF_SKY && !lighter->has_sky)
            continue;
        flood->chunks[0][0] = (struct flood_chunk){chunk->blocks, chunk->light[kind]};
        if (kind == LIGHT_OF_SKY)
            shine_down(chunk->blocks, chunk->light[kind]);
        else
            kindle(flood);
        for (int x = 0; x < CHUNK_SIDE; x++) {
            flood_across(flood, x, 0, CHUNK_SIDE, 1, 0);
            flood_across(flood, x, 0, CHUNK_SIDE - 1, 0, 1);
        }
        flood_finish(flood);
    }
}

static void light_square(void *context, int index, int worker)
{
    const struct lighter *lighter = context;
    struct flood *flood = lighter->floods[worker];
    int west = lighter->first_square + 2 * index;

    for (int kind = !lighter->has_sky; kind < LIGHT_KINDS; kind++) {
        memset(flood->chunks, 0, sizeof flood->chunks);
        for (int x = 0; x < 2 && west + x < lighter->end; x++)
            for (int z = !lighter->rows[0]; z < 2; z++) {
                const struct lit_chunk *chunk = &lighter->rows[z][west + x];
                flood->chunks[x][z] = (struct flood_chunk){chunk->blocks, chunk->light[kind]};
            }
        for (int z = 0; z < 2 * CHUNK_SIDE; z += CHUNK_SIDE)
            flood_across(flood, CHUNK_SIDE - 1, z, CHUNK_SIDE, 1, 0);
        for (int x = 0; x < 2 * CHUNK_SIDE; x++)
            flood_across(flood, x, CHUNK_SIDE - 1, 1, 0, 1);
        flood_finish(flood);
    }
}

void lighter_add_span(struct lighter *lighter, const struct lit_chunk *north,
                      const struct lit_chunk *row, int first, int end)
{
    lighter->rows[0] = north;
    lighter->rows[1] = row;
    lighter->first = first;
    lighter->end = end;
    parallel_for(end - first, light_alone, lighter);
    for (int parity = 0; parity < 2; parity++) {
        lighter->first_square = max_int(first - 1, 0) + parity;
        parallel_for(ceil_div(end - lighter->first_square, 2), light_square, lighter);
    }
}
