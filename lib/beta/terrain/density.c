#include "beta/terrain/density.h"

#include <string.h>

#include "beta/block.h"

static const struct {
    uint8_t rock, sea;
    int sea_depth;
} materials[] = {
    [DIMENSION_OVERWORLD] = {BLOCK_STONE, BLOCK_WATER, SEA_TOP + 1},
    [DIMENSION_NETHER] = {BLOCK_NETHERRACK, BLOCK_LAVA, 32},
    [DIMENSION_SKY] = {BLOCK_STONE, BLOCK_AIR, 0},
};

static double ramp(double from, double to, int length, int steps)
{
    double step = (to - from) / length;

    while (steps-- > 0)
        from += step;
    return from;
}

double density_at(struct lattice_shape shape, const double *lattice, int x, int y, int z)
{
    int side = CHUNK_SIDE / (shape.side - 1), height = CHUNK_HEIGHT / (shape.height - 1);
    double along_x[2], along_y[2];

    for (int south = 0; south < 2; south++) {
        for (int east = 0; east < 2; east++) {
            const double *below =
                &lattice[lattice_index(shape, x / side + east, y / height, z / side + south)];
            along_y[east] = ramp(below[0], below[1], height, y % height);
        }
        along_x[south] = ramp(along_y[0], along_y[1], side, x % side);
    }
    return ramp(along_x[0], along_x[1], side, z % side);
}

int density_ceiling(struct lattice_shape shape, const double *lattice)
{
    int cells = shape.height - 1;
    double low_above = INFINITY, high_above = -INFINITY;

    for (int level = cells; level >= 0; level--) {
        double low = INFINITY, high = -INFINITY;
        for (int column = 0; column < shape.side * shape.side; column++) {
            low = java_min(low, lattice[column * shape.height + level]);
            high = java_max(high, lattice[column * shape.height + level]);
        }
        if (level < cells &&
            density_may_be_rock(java_min(low, low_above), java_max(high, high_above)))
            return (level + 1) * CHUNK_HEIGHT / cells - 1;
        low_above = low;
        high_above = high;
    }
    return -1;
}

void density_spread_plain(struct lattice_shape shape, const double *lattice, uint8_t rock,
                          const uint8_t open[CHUNK_HEIGHT], uint8_t *blocks)
{
    for (int x = 0; x < CHUNK_SIDE; x++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            for (int y = 0; y < CHUNK_HEIGHT; y++)
                *blocks++ = density_at(shape, lattice, x, y, z) > 0 ? rock : open[y];
}

static void freeze_sea(const double *temperature, uint8_t *blocks)
{
    for (int z = 0; z < CHUNK_SIDE; z++)
        for (int x = 0; x < CHUNK_SIDE; x++) {
            uint8_t *top = &blocks[chunk_index(x, SEA_TOP, z)];
            if (temperature[chunk_map_index(x, z)] < FREEZING && *top == BLOCK_WATER)
                *top = BLOCK_ICE;
        }
}

void density_fill(enum dimension dimension, const double *lattice, const double *temperature,
                  uint8_t *blocks)
{
    uint8_t open[CHUNK_HEIGHT] = {BLOCK_AIR};

    memset(open, materials[dimension].sea, (size_t)materials[dimension].sea_depth);
    SIMD_PICK(density_spread)
    (lattice_shape_of(dimension), lattice, materials[dimension].rock, open, blocks);
    if (dimension == DIMENSION_OVERWORLD)
        freeze_sea(temperature, blocks);
}

void density_fill_column(enum dimension dimension, const double *densities, double temperature,
                         uint8_t blocks[CHUNK_HEIGHT])
{
    int cells = lattice_shape_of(dimension).height - 1, height = CHUNK_HEIGHT / cells;

    memset(blocks, BLOCK_AIR, CHUNK_HEIGHT);
    memset(blocks, materials[dimension].sea, (size_t)materials[dimension].sea_depth);
    for (int cell = 0; cell < cells; cell++) {
        double density = densities[cell], step = (densities[cell + 1] - density) / height;
        for (int y = cell * height; y < (cell + 1) * height; y++, density += step)
            if (density > 0)
                blocks[y] = materials[dimension].rock;
    }
    if (temperature < FREEZING && blocks[SEA_TOP] == BLOCK_WATER)
        blocks[SEA_TOP] = BLOCK_ICE;
}
