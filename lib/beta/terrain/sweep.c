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
    for (int line = 0; line <= sweep->cells; line++)
        sweep->lines[line] = mem_alloc_unset(sweep->length, sizeof(struct lattice_column));
    return sweep;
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
                   min_int(COLUMNS_PER_JOB, sweep->length - first), &sweep->lines[line][first]);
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

void sweep_lattice(const struct sweep *sweep, int index, const struct chunk_climate *climate,
                   double *lattice)
{
    const struct lattice_column *rows[LATTICE_MAX_SIDE];

    for (int line = 0; line <= sweep->cells; line++)
        rows[line] = sweep->lines[line] + index * sweep->cells;
    lattice_weigh(sweep->landscape->dimension, rows, climate, lattice);
}
