#include "beta/populate/site.h"

#include "core/maths.h"

int site_count_sides(const struct site *site, struct cell cell, int block)
{
    int count = 0;

    for (int side = 0; side < SIDE_COUNT; side++)
        count += site_block(site, cell_add(cell, site_sides[side])) == block;
    return count;
}

bool site_has_water_beside(const struct site *site, struct cell cell)
{
    for (int side = 0; side < SIDE_COUNT; side++)
        if (block_is_water(site_block(site, cell_add(cell, site_sides[side]))))
            return true;
    return false;
}

int site_top(const struct site *site)
{
    return max_int(max_int(site->chunks[0][0]->top, site->chunks[0][1]->top),
                   max_int(site->chunks[1][0]->top, site->chunks[1][1]->top));
}

int site_height(struct site *site, struct cell cell)
{
    cell.y = 0;
    if (!site_holds(cell))
        return 0;
    return chunk_state_column(site_chunk(site, cell), site_index(cell) / CHUNK_HEIGHT)->height;
}

int site_sky_light(struct site *site, struct cell cell)
{
    cell.y = min_int(cell.y, CHUNK_HEIGHT - 1);
    if (!site_holds(cell))
        return 0;
    return chunk_state_column(site_chunk(site, cell), site_index(cell) / CHUNK_HEIGHT)->sky[cell.y];
}

void site_prefetch(const struct site *site)
{
    enum { INSET = SITE_INSET / 2, CACHE_LINE = 64 };

    for (int x = INSET; x < SITE_SIDE - INSET; x++)
        for (int z = INSET; z < SITE_SIDE - INSET; z++)
            for (struct cell cell = {x, 0, z}; cell.y < CHUNK_HEIGHT; cell.y += CACHE_LINE)
                __builtin_prefetch(site_chunk(site, cell)->blocks + site_index(cell), 1, 2);
}
