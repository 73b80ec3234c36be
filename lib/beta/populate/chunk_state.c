#include "beta/populate/chunk_state.h"

#include <string.h>

#include "beta/block.h"
#include "core/maths.h"
#include "core/memory.h"

void chunk_state_set_climate(struct chunk_state *chunk, const struct chunk_climate *climate)
{
    memcpy(chunk->temperature, climate->temperature, sizeof chunk->temperature);
    chunk->biome = climate->biome[0];
}

void chunk_state_start(struct chunk_state *chunk, enum dimension dimension)
{
    chunk->has_sky = dimension != DIMENSION_NETHER;
    chunk->top = levels_top(levels_anywhere(chunk->blocks, BLOCK_AIR + 1, UINT8_MAX)) + 1;
    chunk->water = levels_anywhere(chunk->blocks, BLOCK_FLOWING_WATER, BLOCK_WATER);
    chunk->stone = levels_anywhere(chunk->blocks, BLOCK_STONE, BLOCK_STONE);
}

void chunk_state_free(struct chunk_state *chunk)
{
    mem_free(chunk->dungeons);
    mem_free(chunk->chests);
    arena_free(&chunk->column_store);
    *chunk = (struct chunk_state){0};
}

/* One more than the highest block under `y` that dims light, or 0. */
static int height_under(const uint8_t *blocks, int y)
{
    static const uint8_t air[8] = {BLOCK_AIR};

    while (y >= (int)sizeof air && memcmp(blocks + y - sizeof air, air, sizeof air) == 0)
        y -= (int)sizeof air;
    while (y > 0 && block_facts[blocks[y - 1]].opacity == 0)
        y--;
    return y;
}

/* The height overlooks the top block of the world, and the light the bottom one. */
static void light_from_sky(struct working_column *column, const uint8_t *blocks, int top)
{
    int open_from = max_int(height_under(blocks, top), 1), light = LIGHT_MAX;

    column->height = height_under(blocks, min_int(open_from, CHUNK_HEIGHT - 1));
    memset(column->sky, 0, (size_t)open_from);
    memset(column->sky + open_from, LIGHT_MAX, (size_t)(CHUNK_HEIGHT - open_from));
    for (int y = open_from - 1; y > 0 && (light -= block_facts[blocks[y]].opacity) > 0; y--)
        column->sky[y] = (uint8_t)light;
}

struct working_column *chunk_state_column(struct chunk_state *chunk, int number)
{
    if (chunk->columns[number])
        return chunk->columns[number];
    struct working_column *column = arena_alloc(&chunk->column_store, 1, sizeof *column);
    if (chunk->has_sky)
        light_from_sky(column, chunk->blocks + number * CHUNK_HEIGHT, chunk->top);
    return chunk->columns[number] = column;
}

void working_column_update(struct working_column *column, const uint8_t *blocks, int y)
{
    bool dims = block_facts[blocks[y]].opacity > 0;

    if (dims ? y < column->height : y != column->height - 1)
        return;
    int height = dims ? y + 1 : height_under(blocks, y);
    for (int level = height; level < column->height; level++)
        column->sky[level] = LIGHT_MAX;
    for (int level = column->height; level < height; level++)
        column->sky[level] = 0;
    column->height = height;

    /* Here air costs a level too, as it did not at the start. */
    for (int light = LIGHT_MAX, level = height - 1; light > 0 && level >= 0; level--) {
        light = max_int(light - max_int(block_facts[blocks[level]].opacity, 1), 0);
        column->sky[level] = (uint8_t)light;
    }
}

#define COMES_AFTER(a, b) \
    ((a).x != (b).x ? (a).x > (b).x : (a).z != (b).z ? (a).z > (b).z : (a).y > (b).y)

void chunk_state_add_spawner(struct chunk_state *chunk, struct dungeon_row row)
{
    size_t place = chunk->dungeon_count++;

    chunk->dungeons = mem_grow(chunk->dungeons, chunk->dungeon_count, sizeof row);
    for (; place > 0 && COMES_AFTER(chunk->dungeons[place - 1], row); place--)
        chunk->dungeons[place] = chunk->dungeons[place - 1];
    chunk->dungeons[place] = row;
}

void chunk_state_add_item(struct chunk_state *chunk, struct chest_row row)
{
    size_t place = chunk->chest_count++;

    chunk->chests = mem_grow(chunk->chests, chunk->chest_count, sizeof row);
    for (; place > 0 && COMES_AFTER(chunk->chests[place - 1], row); place--)
        chunk->chests[place] = chunk->chests[place - 1];
    chunk->chests[place] = row;
}

void chunk_state_remove_rows(struct chunk_state *chunk, int x, int y, int z)
{
    size_t kept = 0;

    for (size_t i = 0; i < chunk->dungeon_count; i++)
        if (chunk->dungeons[i].x != x || chunk->dungeons[i].y != y || chunk->dungeons[i].z != z)
            chunk->dungeons[kept++] = chunk->dungeons[i];
    chunk->dungeon_count = kept;
    kept = 0;
    for (size_t i = 0; i < chunk->chest_count; i++)
        if (chunk->chests[i].x != x || chunk->chests[i].y != y || chunk->chests[i].z != z)
            chunk->chests[kept++] = chunk->chests[i];
    chunk->chest_count = kept;
}
