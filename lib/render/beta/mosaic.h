/* The plane of an isometric picture, which cubes divide into triangles.
 *
 * The corner (x, y, z) of a cube falls at u = x - z across and v = x + z - 2y down. A triangle is
 * known by its column, from u to u + 1, and by its row, the v of its middle. A cube whose top face
 * has its far corner at (u, v) covers columns u - 1 and u: rows v + 1 are its top, and rows v + 2
 * and v + 3 are its south face on the left and its east face on the right.
 *
 * Here u and v are shifted by even amounts to start at 0. Only a band of rows is held at a time. */
#ifndef RENDER_BETA_MOSAIC_H
#define RENDER_BETA_MOSAIC_H

#include <stddef.h>

#include "render/picture.h"

struct mosaic {
    int columns, rows, rows_held;
    struct colour *triangles; /* a ring of rows */
    struct colour background;
    int rows_dropped;

    struct size cells; /* finer than the picture's pixels, to smooth the edges */
    double cells_per_column, cells_per_row;
    struct colour *cell_row;
    int cell_rows_sent;
};

#define MOSAIC_CELL_PIXELS 0.5

/* `column_pixels` is a column's width in the picture. */
struct mosaic mosaic_new(int columns, int rows, int rows_held, double column_pixels,
                         struct colour background);
void mosaic_free(struct mosaic *mosaic);

static inline struct colour *mosaic_row(const struct mosaic *mosaic, int row)
{
    return mosaic->triangles + (size_t)(row % mosaic->rows_held) * mosaic->columns;
}

/* Sends on as much as can be, now that nothing more will be drawn above this row. */
void mosaic_send(struct mosaic *mosaic, int first_open_row, struct picture *picture);

#endif
