#include "beta/populate/features.h"

#include "beta/exact/sine.h"
#include "beta/shapes/lode.h"
#include "core/maths.h"

/* How a vein lies, as drawn. */
struct lie {
    float angle;
    int first_rise, last_rise;
};

static struct lie draw_lie(struct java_random *random)
{
    struct lie lie;

    lie.angle = java_float(random) * PI_FLOAT;
    lie.first_rise = java_int(random, 3) + 2;
    lie.last_rise = java_int(random, 3) + 2;
    return lie;
}

/* In floats, and in the world's coordinates: veins get coarser with distance from the origin. */
static struct lode_line line_of(const struct site *site, struct cell middle, struct lie lie,
                                int size, int bottom)
{
    float x = (float)(site->west + middle.x), z = (float)(site->north + middle.z);
    float east = table_sin(lie.angle) * (float)size / 8;
    float south = table_cos(lie.angle) * (float)size / 8;

    return (struct lode_line){{x + east, middle.y + lie.first_rise, z + south},
                              {x - east, middle.y + lie.last_rise, z - south},
                              size,
                              bottom};
}

static inline void replace_in_column(uint8_t *restrict blocks, const uint8_t *restrict inside,
                                     uint8_t host, uint8_t ore)
{
#pragma GCC unroll 1
    for (int y = 0; y < LODE_HEIGHT; y++)
        blocks[y] ^= (uint8_t)((blocks[y] == host ? host ^ ore : 0) & inside[y]);
}

/* Host and ore are both opaque and neither reacts, so these can be bare stores. */
static void replace_host(struct site *site, const struct lode *lode, int bottom, int host, int ore)
{
    int west = lode->west - site->west, north = lode->north - site->north, stride = lode->stride;
    int east = min_int(west + lode->width, SITE_SIDE),
        south = min_int(north + lode->depth, SITE_SIDE);

    for (int x = max_int(west, 0); x < east; x++) {
        struct cell foot = {x, bottom, 0};
        uint8_t *rows[] = {site->chunks[0][x / CHUNK_SIDE]->blocks + site_index(foot),
                           site->chunks[1][x / CHUNK_SIDE]->blocks + site_index(foot)};
        for (unsigned z = max_int(north, 0); (int)z < south; z++)
            replace_in_column(rows[z / CHUNK_SIDE] + z % CHUNK_SIDE * CHUNK_HEIGHT,
                              lode->columns[(x - west) * stride + (int)z - north], (uint8_t)host,
                              (uint8_t)ore);
    }
}

static bool may_have_stone(const struct site *site, int bottom)
{
    struct levels stone = {0};

    for (int i = 0; i < 4; i++)
        stone = levels_either(stone, site->chunks[i / 2][i % 2]->stone);
    return levels_from(stone, bottom) % (1U << LODE_HEIGHT) != 0;
}

static void place_in_host(struct site *site, struct cell middle, struct material ore, int host)
{
    struct lie lie = draw_lie(&site->random);
    struct java_random for_balls = site->random;
    int bottom = min_int(middle.y, CHUNK_HEIGHT - LODE_HEIGHT);
    struct lode lode;

    java_skip(&site->random, (unsigned)(ore.size + 1) * LODE_STEPS_PER_BALL);
    if (host == BLOCK_STONE && !may_have_stone(site, bottom))
        return;

    struct lode_line line = line_of(site, middle, lie, ore.size, bottom);
    SIMD_PICK(lode_draw)(&line, for_balls, &lode);
    replace_host(site, &lode, bottom, host, ore.block);
}

void place_vein(struct site *site, struct cell point, struct material material)
{
    place_in_host(site, point, material, BLOCK_STONE);
}

/* The game looks for water half a chunk away from where the clay will lie. */
void place_clay(struct site *site, struct cell point, struct material material)
{
    if (block_is_water(
            site_block(site, cell_add(point, (struct cell){-SITE_INSET, 0, -SITE_INSET}))))
        place_in_host(site, point, material, BLOCK_SAND);
}
