#include "beta/terrain/sweep.h"

#include <limits.h>

#include "core/maths.h"
#include "core/memory.h"
#include "core/parallel.h"

enum { COLUMNS_PER_JOB = 128 };

struct sweep {
    const struct landscape *landscape;
    int cells;        /* along a chunk's side */
    int west, length; /* of a line, in lattice columns */
    int z;            /* the row in hand */
    int first_new_line;
    uint64_t levels; /* a bit for each that is read */
    struct lattice_column *lines[LATTICE_MAX_SIDE];
};

struct sweep *sweep_new(const struct landscape *landscape, int x, int count)
{
    struct sweep *sweep = mem_alloc(1, sizeof *sweep);

    sweep->landscape = landscape;
    sweep->cells = lattice_shape_of(landscape->dimension).side - 1;
    sweep->west = x * sweep->cells;
    sweep->length = count * sweep->cells + 1;
    sweep->z = INT_MIN;
    sweep->levels = UINT64_MAX;
    for (int line = 0; line <= sweep->cells; line++)
        sweep->lines[line] = mem_alloc_unset(sweep->length, sizeof(struct lattice_column));
    return sweep;
}

void sweep_ignore_below(struct sweep *sweep, int y)
{
    sweep->levels =
        lattice_levels_for(lattice_shape_of(sweep->landscape->dimension), y, CHUNK_HEIGHT - 1);
}

void sweep_free(struct sweep *sweep)
{
    for (int line = 0; line <= sweep->cells; line++)
        mem_free(sweep->lines[line]);
    mem_free(sweep);
}

static void read_columns(void *context, int index, int worker)
{
    const struct sweep *sweep = context;
    int lines = sweep->cells + 1 - sweep->first_new_line;
    int line = sweep->first_new_line + index % lines, first = index / lines * COLUMNS_PER_JOB;

    (void)worker;
    landscape_read(sweep->landscape, sweep->west + first, sweep->z * sweep->cells + line,
                   min_int(COLUMNS_PER_JOB, sweep->length - first), sweep->levels,
                   &sweep->lines[line][first]);
}

void sweep_read_row(struct sweep *sweep, int z)
{
    struct lattice_column *southmost = sweep->lines[sweep->cells];

    sweep->lines[sweep->cells] = sweep->lines[0];
    sweep->lines[0] = southmost;
    sweep->first_new_line = z == sweep->z + 1;
    sweep->z = z;
    parallel_for(ceil_div(sweep->length, COLUMNS_PER_JOB) *
                     (sweep->cells + 1 - sweep->first_new_line),
                 read_columns, sweep);
}

const struct lattice_column *sweep_column(const struct sweep *sweep, int index, struct place point)
{
    return &sweep->lines[point.z][index * sweep->cells + point.x];
}

void sweep_lattice(const struct sweep *sweep, int index, const struct chunk_climate *climate,
                   double *lattice)
{
    enum dimension dimension = sweep->landscape->dimension;
    struct lattice_shape shape = lattice_shape_of(dimension);

    for (int x = 0; x < shape.side; x++)
        for (int z = 0; z < shape.side; z++) {
            int block = chunk_map_index(lattice_climate_block(x), lattice_climate_block(z));
            lattice_weigh_column(dimension, sweep_column(sweep, index, (struct place){x, z}),
                                 climate->rainfall[block] * climate->temperature[block],
                                 lattice + lattice_index(shape, x, 0, z));
        }
}
