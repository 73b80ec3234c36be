#include "render/beta/mosaic.h"

#include <math.h>

#include "core/memory.h"

#define ROW_TO_COLUMN 0.5773502691896258 /* tan 30 degrees */

static void clear_row(const struct mosaic *mosaic, int row)
{
    struct colour *triangles = mosaic_row(mosaic, row);

    for (int column = 0; column < mosaic->columns; column++)
        triangles[column] = mosaic->background;
}

struct mosaic mosaic_new(int columns, int rows, int rows_held, double column_pixels,
                         struct colour background)
{
    double width = ceil(columns * column_pixels),
           height = ceil(rows * column_pixels * ROW_TO_COLUMN);
    struct mosaic mosaic = {.columns = columns, .rows = rows, .background = background};

    picture_size(width, height, false);
    picture_size(columns, rows_held, true);
    mosaic.rows_held = rows_held;
    mosaic.triangles = mem_alloc_unset((size_t)columns * rows_held, sizeof *mosaic.triangles);
    for (int row = 0; row < rows_held; row++)
        clear_row(&mosaic, row);

    mosaic.cells =
        (struct size){(int)(width / MOSAIC_CELL_PIXELS), (int)(height / MOSAIC_CELL_PIXELS)};
    mosaic.cells_per_column = column_pixels / MOSAIC_CELL_PIXELS;
    mosaic.cells_per_row = mosaic.cells_per_column * ROW_TO_COLUMN;
    mosaic.cell_row = mem_alloc((size_t)mosaic.cells.width, sizeof *mosaic.cell_row);
    return mosaic;
}

void mosaic_free(struct mosaic *mosaic)
{
    mem_free(mosaic->triangles);
    mem_free(mosaic->cell_row);
}

/* A line at `v` passes through triangles of the rows floor(v) and floor(v) + 1 only. */
static void sample_line(const struct mosaic *mosaic, double v)
{
    int upper = (int)v;
    double below_upper = v - upper;
    const struct colour *rows[] = {mosaic_row(mosaic, upper), mosaic_row(mosaic, upper + 1)};

    for (int x = 0; x < mosaic->cells.width; x++) {
        double u = (x + 0.5) / mosaic->cells_per_column;
        int column = (int)u;
        /* The edge between the two starts from a corner, where column + row is even. */
        double edge = (column + upper) % 2 == 0 ? u - column : 1 - (u - column);
        mosaic->cell_row[x] = column < mosaic->columns && upper < mosaic->rows
                                  ? rows[below_upper > edge][column]
                                  : mosaic->background;
    }
}

void mosaic_send(struct mosaic *mosaic, int first_open_row, struct picture *picture)
{
    for (; mosaic->cell_rows_sent < mosaic->cells.depth; mosaic->cell_rows_sent++) {
        double v = (mosaic->cell_rows_sent + 0.5) / mosaic->cells_per_row;
        while (mosaic->rows_dropped < min_int((int)v, first_open_row))
            clear_row(mosaic, mosaic->rows_dropped++);
        if (v + 1 >= first_open_row)
            return;
        sample_line(mosaic, v);
        picture_add_rows(picture, mosaic->cell_row, 1);
    }
    while (mosaic->rows_dropped < min_int(mosaic->rows, first_open_row))
        clear_row(mosaic, mosaic->rows_dropped++);
}
