/* Nine lattice cells in ten are all rock or all open, which their corners show. In the others,
 * lanes are the levels of the cell. */
#include "beta/terrain/density.h"

#include "core/vector.h"

enum {
    CELL_MAX_HEIGHT = 8,
    LATTICE_MAX_HEIGHT = 33,
};

/* One upright stack of cells. */
struct pillar {
    const double *corners[2][2]; /* by east and south */
    int side, cell_height;       /* in blocks */
    uint8_t rock;
    uint8_t *blocks; /* of its north-west column */
};

static inline void ramp_up(const double *below, int height, double values[CELL_MAX_HEIGHT])
{
    double step = (below[1] - below[0]) * (1.0 / height), value = below[0];

    for (int y = 0; y < CELL_MAX_HEIGHT; y++, value += step)
        values[y] = value;
}

/* Puts rock in one column of a cell, at the lanes where the density calls for it. */
static inline void place_rock(uint8_t *blocks, vf64 density, uint8_t rock, int count)
{
    typedef int8_t lane_bytes __attribute__((vector_size(LANES_64)));
    lane_bytes is_rock = __builtin_convertvector(density > 0, lane_bytes), bytes = {0};

    memcpy(&bytes, blocks, (size_t)count);
    bytes = (bytes & ~is_rock) | ((int8_t)rock & is_rock);
    memcpy(blocks, &bytes, (size_t)count);
}

static inline void fill_mixed_cell(const struct pillar *pillar, int level)
{
    double edges[2][2][CELL_MAX_HEIGHT], share = 1.0 / pillar->side;
    int lanes = pillar->cell_height < LANES_64 ? pillar->cell_height : LANES_64;

    for (int corner = 0; corner < 4; corner++)
        ramp_up(pillar->corners[corner / 2][corner % 2] + level, pillar->cell_height,
                edges[corner / 2][corner % 2]);
    for (int y = 0; y < pillar->cell_height; y += lanes) {
        vf64 north = vf64_load(edges[0][0] + y), south = vf64_load(edges[0][1] + y);
        vf64 north_step = (vf64_load(edges[1][0] + y) - north) * share;
        vf64 south_step = (vf64_load(edges[1][1] + y) - south) * share;
        for (int x = 0; x < pillar->side; x++, north += north_step, south += south_step) {
            vf64 density = north, step = (south - north) * share;
            for (int z = 0; z < pillar->side; z++, density += step)
                place_rock(pillar->blocks + chunk_index(x, level * pillar->cell_height + y, z),
                           density, pillar->rock, lanes);
        }
    }
}

static inline void fill_pillar(const struct pillar *pillar, const uint8_t *open)
{
    int cells = CHUNK_HEIGHT / pillar->cell_height;
    double least[LATTICE_MAX_HEIGHT], most[LATTICE_MAX_HEIGHT];
    uint8_t column[CHUNK_HEIGHT];
    uint64_t mixed = 0;

    for (int j = 0; j <= cells; j++) {
        double a = pillar->corners[0][0][j], b = pillar->corners[0][1][j];
        double c = pillar->corners[1][0][j], d = pillar->corners[1][1][j];
        least[j] = java_min(java_min(a, b), java_min(c, d));
        most[j] = java_max(java_max(a, b), java_max(c, d));
    }
    memcpy(column, open, CHUNK_HEIGHT);
    for (int j = 0; j < cells; j++) {
        double low = java_min(least[j], least[j + 1]), high = java_max(most[j], most[j + 1]);
        if (density_is_all_rock(low, high))
            memset(column + j * pillar->cell_height, pillar->rock, (size_t)pillar->cell_height);
        else
            mixed |= (uint64_t)density_may_be_rock(low, high) << j;
    }
    for (int x = 0; x < pillar->side; x++)
        for (int z = 0; z < pillar->side; z++)
            memcpy(pillar->blocks + chunk_index(x, 0, z), column, CHUNK_HEIGHT);
    for (; mixed; mixed &= mixed - 1)
        fill_mixed_cell(pillar, __builtin_ctzll(mixed));
}

static inline void fill_chunk(struct lattice_shape shape, const double *lattice, uint8_t rock,
                              const uint8_t *open, uint8_t *blocks)
{
    struct pillar pillar = {
        .side = CHUNK_SIDE / (shape.side - 1),
        .cell_height = CHUNK_HEIGHT / (shape.height - 1),
        .rock = rock,
    };

    for (int x = 0; x < shape.side - 1; x++)
        for (int z = 0; z < shape.side - 1; z++) {
            for (int corner = 0; corner < 4; corner++)
                pillar.corners[corner / 2][corner % 2] =
                    &lattice[lattice_index(shape, x + corner / 2, 0, z + corner % 2)];
            pillar.blocks = blocks + chunk_index(x * pillar.side, 0, z * pillar.side);
            fill_pillar(&pillar, open);
        }
}

/* Flattened, so that each of the two shapes gets loops of a known length. */
__attribute__((flatten)) void SIMD_NAME(density_spread)(struct lattice_shape shape,
                                                        const double *lattice, uint8_t rock,
                                                        const uint8_t open[CHUNK_HEIGHT],
                                                        uint8_t *blocks)
{
    if (shape.side == LATTICE_MAX_SIDE)
        fill_chunk(lattice_shape_of(DIMENSION_OVERWORLD), lattice, rock, open, blocks);
    else
        fill_chunk(lattice_shape_of(DIMENSION_SKY), lattice, rock, open, blocks);
}
