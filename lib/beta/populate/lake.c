/* A lake is a few ellipsoids in a box: liquid in the lower half, and air above. */
#include "beta/populate/features.h"

#include "beta/populate/write.h"
#include "beta/shapes/stencil.h"

enum {
    LAKE_SIDE = 16,
    LAKE_HEIGHT = 8,
    BASIN_DEPTH = 4,
    LAKE_MAX_BLOBS = 7,
};

struct lake {
    struct cell corner;
    int liquid;
    struct stencil shape;
};

static double draw_centre(struct java_random *random, int room, double width, int margin)
{
    return java_double(random) * (room - width - 2 * margin) + margin + width / 2;
}

static void draw_shape(struct java_random *random, struct stencil *shape)
{
    struct ellipsoid blobs[LAKE_MAX_BLOBS];
    int count = 4 + java_int(random, 4);

    for (int i = 0; i < count; i++) {
        double width = java_double(random) * 6 + 3;
        double height = java_double(random) * 4 + 2;
        double depth = java_double(random) * 6 + 3;
        double x = draw_centre(random, LAKE_SIDE, width, 1);
        double y = draw_centre(random, LAKE_HEIGHT, height, 2);
        double z = draw_centre(random, LAKE_SIDE, depth, 1);
        blobs[i] = (struct ellipsoid){x, y, z, width / 2, height / 2, depth / 2};
    }
    /* A tall blob is cut off short of the box's top and bottom. */
    stencil_place(shape, 0, 1, 0, LAKE_SIDE, LAKE_SIDE, LAKE_HEIGHT - 2);
    SIMD_PICK(stencil_draw)(shape, blobs, count, UINT64_MAX);
}

/* This and rim_at give a bit for each level of the box. */
static uint64_t inside_at(const struct lake *lake, int x, int z)
{
    return (unsigned)(x | z) < LAKE_SIDE ? lake->shape.columns[x][z] << 1 : 0;
}

static uint64_t rim_at(const struct lake *lake, int x, int z)
{
    uint64_t inside = inside_at(lake, x, z);

    return ~inside &
           (inside << 1 | inside >> 1 | inside_at(lake, x - 1, z) | inside_at(lake, x + 1, z) |
            inside_at(lake, x, z - 1) | inside_at(lake, x, z + 1));
}

typedef uint64_t lake_part(const struct lake *lake, int x, int z);
typedef bool lake_step(struct site *site, struct cell cell, bool in_basin, int liquid);

/* Takes the step at each cell of the part, until one returns false. */
static inline bool each_cell(struct site *site, const struct lake *lake, lake_part *part,
                             lake_step *step)
{
    for (int x = 0; x < LAKE_SIDE; x++)
        for (int z = 0; z < LAKE_SIDE; z++)
            for (uint64_t levels = part(lake, x, z); levels; levels &= levels - 1) {
                int y = __builtin_ctzll(levels);
                if (!step(site, cell_add(lake->corner, (struct cell){x, y, z}), y < BASIN_DEPTH,
                          lake->liquid))
                    return false;
            }
    return true;
}

static bool holds_liquid_back(struct site *site, struct cell cell, bool in_basin, int liquid)
{
    int block = site_block(site, cell);

    return in_basin ? block_is_solid(block) || block == liquid : !block_is_liquid(block);
}

static bool hollow_out(struct site *site, struct cell cell, bool in_basin, int liquid)
{
    site_put(site, cell, in_basin ? liquid : BLOCK_AIR, PLAIN);
    return true;
}

static bool green_bank(struct site *site, struct cell cell, bool in_basin, int liquid)
{
    (void)liquid;
    if (!in_basin && site_block(site, cell_up(cell, -1)) == BLOCK_DIRT &&
        site_sky_light(site, cell) > 0)
        site_put(site, cell_up(cell, -1), BLOCK_GRASS, PLAIN);
    return true;
}

static bool line_with_stone(struct site *site, struct cell cell, bool in_basin, int liquid)
{
    (void)liquid;
    if ((in_basin || !java_one_in(&site->random, 2)) && site_is_solid(site, cell))
        site_put(site, cell, BLOCK_STONE, PLAIN);
    return true;
}

void place_lake(struct site *site, struct cell point, struct material material)
{
    struct lake lake;

    if (material.block == BLOCK_LAVA && point.y > SEA_TOP && !java_one_in(&site->random, 10))
        return;
    lake.liquid = material.block;
    lake.corner = cell_add(point, (struct cell){-LAKE_SIDE / 2, 0, -LAKE_SIDE / 2});
    while (lake.corner.y > 0 && site_is_air(site, lake.corner))
        lake.corner.y--;
    lake.corner.y -= BASIN_DEPTH;
    draw_shape(&site->random, &lake.shape);
    if (!each_cell(site, &lake, rim_at, holds_liquid_back))
        return;
    each_cell(site, &lake, inside_at, hollow_out);
    each_cell(site, &lake, inside_at, green_bank);
    if (lake.liquid == BLOCK_LAVA)
        each_cell(site, &lake, rim_at, line_with_stone);
}
