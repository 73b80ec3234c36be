#include "beta/populate/write.h"

#include "beta/populate/liquid.h"
#include "beta/populate/plants.h"
#include "core/maths.h"

enum {
    LEAVES_MAY_DECAY = 8, /* a bit of their data */
    LEAF_REACH = 1,
    LOG_REACH = 4,

    /* Blocks from elsewhere could chain effects without end. Past these limits, which are many
     * times what Beta's own terrain has been seen to need, an effect is left for the game. */
    MAX_NESTING = 1500,
    MAX_EFFECTS = 1 << 20,
};

static bool begin_effect(struct site *site)
{
    if (site->nesting == MAX_NESTING || site->effects == MAX_EFFECTS)
        return false;
    site->nesting++;
    site->effects++;
    return true;
}

void site_set_data(struct site *site, struct cell cell, int data)
{
    if (site_holds(cell))
        site_chunk(site, cell)->data[site_index(cell)] = (uint8_t)data;
}

static void loosen_leaves(struct site *site, struct cell centre, int reach)
{
    if (!cell_is_inset(centre, reach + 1))
        return;
    int bottom = max_int(centre.y - reach, 0), top = min_int(centre.y + reach, CHUNK_HEIGHT - 1);
    for (int x = centre.x - reach; x <= centre.x + reach; x++)
        for (int z = centre.z - reach; z <= centre.z + reach; z++) {
            struct cell foot = {x, 0, z};
            const uint8_t *blocks = site_chunk(site, foot)->blocks + site_index(foot);
            uint8_t *data = site_chunk(site, foot)->data + site_index(foot);
            for (int y = bottom; y <= top; y++)
                data[y] |= (uint8_t)((blocks[y] == BLOCK_LEAVES) * LEAVES_MAY_DECAY);
        }
}

static void after_removing(struct site *site, struct cell cell, int block)
{
    if (block == BLOCK_LEAVES || block == BLOCK_LOG)
        loosen_leaves(site, cell, block == BLOCK_LOG ? LOG_REACH : LEAF_REACH);
    else if (block == BLOCK_CHEST || block == BLOCK_SPAWNER)
        chunk_state_remove_rows(site_chunk(site, cell), site->west + cell.x, cell.y,
                                site->north + cell.z);
}

static bool falls(int block)
{
    return block == BLOCK_SAND || block == BLOCK_GRAVEL;
}

static void after_placing(struct site *site, struct cell cell, int block)
{
    if (block_is_lava(block))
        liquid_harden_lava(site, cell);
    if (block == BLOCK_FLOWING_WATER || block == BLOCK_FLOWING_LAVA || falls(block))
        site_request_tick(site, cell, block);
}

bool site_put(struct site *site, struct cell cell, int block, int data)
{
    if (!site_holds(cell))
        return false;
    struct chunk_state *chunk = site_chunk(site, cell);
    int index = site_index(cell), old = chunk->blocks[index];
    if (old == block && (data == PLAIN || data == chunk->data[index]))
        return false;

    struct working_column *column = chunk_state_column(chunk, index / CHUNK_HEIGHT);
    chunk->blocks[index] = (uint8_t)block;
    chunk->top = max_int(chunk->top, cell.y + 1);
    if (block_is_water(block))
        chunk->water = levels_either(chunk->water, levels_between(cell.y, cell.y));
    if (block == BLOCK_STONE)
        chunk->stone = levels_either(chunk->stone, levels_between(cell.y, cell.y));
    after_removing(site, cell, old);
    chunk->data[index] = data == PLAIN ? 0 : (uint8_t)data;
    if (data == PLAIN || !site->is_nether)
        working_column_update(column, chunk->blocks + index - cell.y, cell.y);
    after_placing(site, cell, block);
    return true;
}

void site_put_loudly(struct site *site, struct cell cell, int block, int data)
{
    if (site_put(site, cell, block, data))
        site_notify_neighbours(site, cell);
}

static void react(struct site *site, struct cell cell)
{
    int block = site_block(site, cell);

    if (block_is_lava(block))
        liquid_harden_lava(site, cell);
    if (block == BLOCK_WATER || block == BLOCK_LAVA) {
        if (site_block(site, cell) == block)
            liquid_wake(site, cell, block);
    } else if (falls(block)) {
        site_request_tick(site, cell, block);
    } else if (block >= BLOCK_TALL_GRASS && !plant_is_supported(site, cell, block)) {
        plant_draw_drops(site, block);
        site_put_loudly(site, cell, BLOCK_AIR, PLAIN);
    }
}

void site_notify_neighbours(struct site *site, struct cell cell)
{
    if (site->is_mute || !begin_effect(site))
        return;
    for (int i = 0; i < NEIGHBOUR_COUNT; i++)
        react(site, cell_add(cell, site_neighbours[i]));
    site->nesting--;
}

static bool yields(const struct site *site, struct cell cell)
{
    int block = site_block(site, cell);

    return block == BLOCK_AIR || block == BLOCK_FIRE || block_is_liquid(block);
}

static void fall(struct site *site, struct cell cell, int block)
{
    if (!yields(site, cell_up(cell, -1)))
        return;
    site_put_loudly(site, cell, BLOCK_AIR, PLAIN);
    while (cell.y > 0 && yields(site, cell_up(cell, -1)))
        cell.y--;
    if (cell.y > 0)
        site_put_loudly(site, cell, block, PLAIN);
}

void site_request_tick(struct site *site, struct cell cell, int block)
{
    if (!site->spring_runs || !cell_is_inset(cell, SITE_INSET) || site_block(site, cell) != block ||
        !begin_effect(site))
        return;
    if (falls(block))
        fall(site, cell, block);
    else
        liquid_tick(site, cell, block);
    site->nesting--;
}
