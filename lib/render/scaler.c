#include "render/scaler.h"

#include <string.h>

#include "core/memory.h"

struct sum {
    int64_t red, green, blue;
};

struct scaler {
    struct size cells, pixels;
    enum scaling scaling;
    int *first_cell; /* of each pixel of a row, and of one more */

    struct sum *sums;   /* of the cells in the row of pixels that is being made */
    struct colour *row; /* the last that was made */
    int rows_summed, rows_added, rows_taken;
};

static int first_cell_of(const struct scaler *scaler, int pixel, int pixels, int cells)
{
    int carry = scaler->scaling == SCALING_MAP ? 0 : pixels - 1;

    return (int)(((int64_t)pixel * cells + carry) / pixels);
}

struct scaler *scaler_new(struct size cells, struct size pixels, enum scaling scaling)
{
    struct scaler *scaler = mem_alloc(1, sizeof *scaler);

    *scaler = (struct scaler){
        .cells = cells,
        .pixels = pixels,
        .scaling = scaling,
        .first_cell = mem_alloc((size_t)pixels.width + 1, sizeof *scaler->first_cell),
        .sums = mem_alloc((size_t)pixels.width, sizeof *scaler->sums),
        .row = mem_alloc((size_t)pixels.width, sizeof *scaler->row),
    };
    for (int x = 0; x <= pixels.width; x++)
        scaler->first_cell[x] = first_cell_of(scaler, x, pixels.width, cells.width);
    return scaler;
}

void scaler_free(struct scaler *scaler)
{
    if (!scaler)
        return;
    mem_free(scaler->first_cell);
    mem_free(scaler->sums);
    mem_free(scaler->row);
    mem_free(scaler);
}

static int cells_across(const struct scaler *scaler, int x)
{
    return max_int(scaler->first_cell[x + 1] - scaler->first_cell[x], 1);
}

void scaler_add_row(struct scaler *scaler, const struct colour *cells)
{
    for (int x = 0; x < scaler->pixels.width; x++) {
        const struct colour *cell = cells + scaler->first_cell[x];
        struct sum sum = scaler->sums[x];
        for (int left = cells_across(scaler, x); left > 0; left--, cell++)
            sum = (struct sum){sum.red + cell->red, sum.green + cell->green, sum.blue + cell->blue};
        scaler->sums[x] = sum;
    }
    scaler->rows_added++;
    scaler->rows_summed++;
}

static bool has_row(const struct scaler *scaler)
{
    int y = scaler->rows_taken, height = scaler->pixels.depth, depth = scaler->cells.depth;

    return y < height && first_cell_of(scaler, y, height, depth) < scaler->rows_added &&
           first_cell_of(scaler, y + 1, height, depth) <= scaler->rows_added;
}

static inline uint8_t mean(enum scaling scaling, int64_t sum, int64_t count)
{
    if (scaling == SCALING_MAP)
        return colour_channel((float)sum * (1.0F / (float)count));
    if (scaling == SCALING_THUMBNAIL)
        return colour_channel((float)((double)sum / (double)count));
    return (uint8_t)(sum / count);
}

static void make_row(struct scaler *scaler)
{
    enum scaling scaling = scaler->scaling;

    for (int x = 0; x < scaler->pixels.width; x++) {
        struct sum sum = scaler->sums[x];
        int64_t count = (int64_t)cells_across(scaler, x) * scaler->rows_summed;
        scaler->row[x] =
            (struct colour){mean(scaling, sum.red, count), mean(scaling, sum.green, count),
                            mean(scaling, sum.blue, count)};
    }
    memset(scaler->sums, 0, (size_t)scaler->pixels.width * sizeof *scaler->sums);
    scaler->rows_summed = 0;
}

const struct colour *scaler_take_row(struct scaler *scaler)
{
    if (!has_row(scaler))
        return NULL;
    if (scaler->rows_summed > 0) /* or else it is the same row again, enlarged */
        make_row(scaler);
    scaler->rows_taken++;
    return scaler->row;
}
