#include "beta/light/flood.h"

#include "beta/block.h"
#include "beta/shapes/levels.h"
#include "core/maths.h"
#include "core/memory.h"

enum {
    FLOOD_SIDE = 2 * CHUNK_SIDE,
    NEIGHBOURS = 6,
};

static void make_room(struct wave *wave, size_t more)
{
    if (wave->count + more <= wave->room)
        return;
    wave->room = 2 * (wave->count + more);
    wave->cells = mem_grow(wave->cells, wave->room, sizeof *wave->cells);
}

static inline uint32_t cell_at(unsigned x, unsigned y, unsigned z)
{
    return (x * FLOOD_SIDE + z) * CHUNK_HEIGHT + y;
}

static inline struct flood_chunk column_at(const struct flood *flood, unsigned x, unsigned z)
{
    if ((x | z) >= FLOOD_SIDE)
        return (struct flood_chunk){0};
    struct flood_chunk chunk = flood->chunks[x / CHUNK_SIDE][z / CHUNK_SIDE];
    int foot = chunk_index(x % CHUNK_SIDE, 0, z % CHUNK_SIDE);
    return chunk.blocks ? (struct flood_chunk){chunk.blocks + foot, chunk.light + foot} : chunk;
}

/* Whether a cell is raised cannot be predicted, so this has no branch on it. Returns the new end of
 * the wave. */
static inline uint32_t *offer(uint32_t *end, struct flood_chunk column, unsigned y, uint32_t cell,
                              int light)
{
    int offered = light - max_int(block_facts[column.blocks[y]].opacity, 1), old = column.light[y];

    column.light[y] = (uint8_t)max_int(offered, old);
    *end = cell;
    return end + (offered > old);
}

static inline uint32_t *offer_beside(uint32_t *end, const struct flood *flood, unsigned x,
                                     unsigned y, unsigned z, int light)
{
    struct flood_chunk column = column_at(flood, x, z);

    return column.blocks ? offer(end, column, y, cell_at(x, y, z), light) : end;
}

void flood_from(struct flood *flood, int x, int y, int z)
{
    make_room(&flood->next, 1);
    flood->next.cells[flood->next.count++] = cell_at(x, y, z);
}

void flood_across(struct flood *flood, int x, int z, int count, int east, int south)
{
    struct flood_chunk near = column_at(flood, x, z), far = column_at(flood, x + east, z + south);
    uint32_t near_foot = cell_at(x, 0, z), far_foot = cell_at(x + east, 0, z + south);
    struct levels apart[CHUNK_SIDE];

    if (!near.blocks || !far.blocks)
        return;
    SIMD_PICK(levels_apart)(near.light, far.light, count, apart);
    make_room(&flood->next, (size_t)count * CHUNK_HEIGHT + 1);
    uint32_t *end = flood->next.cells + flood->next.count;
    for (int i = 0; i < count; i++)
        while (levels_any(apart[i])) {
            unsigned offset = i * CHUNK_HEIGHT + levels_take(&apart[i]);
            end = offer(end, far, offset, far_foot + offset, near.light[offset]);
            end = offer(end, near, offset, near_foot + offset, far.light[offset]);
        }
    flood->next.count = (size_t)(end - flood->next.cells);
}

static inline uint32_t *spread_from(uint32_t *end, const struct flood *flood, uint32_t cell)
{
    unsigned y = cell % CHUNK_HEIGHT, z = cell / CHUNK_HEIGHT % FLOOD_SIDE;
    unsigned x = cell / CHUNK_HEIGHT / FLOOD_SIDE;
    struct flood_chunk column = flood->chunks[x / CHUNK_SIDE][z / CHUNK_SIDE];

    column.blocks += chunk_index(x % CHUNK_SIDE, 0, z % CHUNK_SIDE);
    column.light += chunk_index(x % CHUNK_SIDE, 0, z % CHUNK_SIDE);
    int light = column.light[y];
    if (y > 0)
        end = offer(end, column, y - 1, cell - 1, light);
    if (y < CHUNK_HEIGHT - 1)
        end = offer(end, column, y + 1, cell + 1, light);
    end = offer_beside(end, flood, x - 1, y, z, light);
    end = offer_beside(end, flood, x + 1, y, z, light);
    end = offer_beside(end, flood, x, y, z - 1, light);
    return offer_beside(end, flood, x, y, z + 1, light);
}

void flood_finish(struct flood *flood)
{
    while (flood->next.count > 0) {
        struct wave wave = flood->next;
        flood->next = flood->spare;
        flood->next.count = 0;
        make_room(&flood->next, wave.count * NEIGHBOURS);
        uint32_t *end = flood->next.cells;
        for (size_t i = 0; i < wave.count; i++)
            end = spread_from(end, flood, wave.cells[i]);
        flood->next.count = (size_t)(end - flood->next.cells);
        flood->spare = wave;
    }
}

void flood_free(struct flood *flood)
{
    mem_free(flood->next.cells);
    mem_free(flood->spare.cells);
}
