#include "render/beta/easel.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"

enum {
    MARKER_REACH_PIXELS = 12, /* from its centre */
    HELD_ROWS = MARKER_REACH_PIXELS + 1,
};

struct marker {
    float x, y;
    enum marker_shape shape;
    struct colour colour;
};

struct colour_sum {
    uint32_t red, green, blue;
};

struct easel {
    struct picture *picture;
    struct size cells;
    int width, height;
    int *first_cell; /* of each pixel of a row, and of one more */

    struct colour_sum *sums; /* of the cells in the row of pixels that is being made */
    int rows_summed, rows_added;

    struct colour *held; /* a ring of rows, waiting in case a marker comes to reach them */
    int rows_made, rows_sent;

    struct marker *markers;
    size_t marker_count;
};

static double pixels_for(int cells, double scale)
{
    return fmax(1, rint(cells * scale));
}

int easel_width(struct size cells, double scale)
{
    picture_check_size(pixels_for(cells.width, scale), pixels_for(cells.depth, scale), false);
    return (int)pixels_for(cells.width, scale);
}

static int first_cell_of(int pixel, int pixels, int cells)
{
    return (int)((int64_t)pixel * cells / pixels);
}

struct easel *easel_new(struct picture *picture, struct size cells, double scale,
                        struct image *legend)
{
    struct easel *easel = mem_alloc(1, sizeof *easel);
    int width = easel_width(cells, scale);

    *easel = (struct easel){
        .picture = picture,
        .cells = cells,
        .width = width,
        .height = (int)pixels_for(cells.depth, scale),
        .first_cell = mem_alloc((size_t)width + 1, sizeof *easel->first_cell),
        .sums = mem_alloc((size_t)width, sizeof *easel->sums),
        .held = mem_alloc((size_t)width * HELD_ROWS, sizeof *easel->held),
    };
    for (int x = 0; x <= width; x++)
        easel->first_cell[x] = first_cell_of(x, width, cells.width);
    picture_begin(picture, width, easel->height, legend);
    return easel;
}

void easel_mark(struct easel *easel, struct place cell, enum marker_shape shape,
                struct colour colour)
{
    easel->markers = mem_grow(easel->markers, easel->marker_count + 1, sizeof *easel->markers);
    easel->markers[easel->marker_count++] = (struct marker){
        (float)((cell.x + 0.5) * easel->width / easel->cells.width),
        (float)((cell.z + 0.5) * easel->height / easel->cells.depth), shape, colour};
}

static void draw_marker(struct image *row, int y, const struct marker *marker)
{
    /* Discs, largest first: dark, white, coloured and white again. */
    static const float radii[][4] = {
        [MARKER_DOT] = {6, 5, 3.6F, 0},
        [MARKER_TARGET] = {10, 9, 7, 2.8F},
    };
    const struct colour colours[] = {COLOUR_INK, HEX(0xFFFFFF), marker->colour, HEX(0xFFFFFF)};

    for (size_t i = 0; i < COUNT_OF(colours) && radii[marker->shape][i] > 0; i++)
        image_disc(row, marker->x, marker->y - (float)y, radii[marker->shape][i], colours[i], 1);
}

static struct colour *held_row(const struct easel *easel, int y)
{
    return easel->held + (size_t)(y % HELD_ROWS) * easel->width;
}

static void send_row(struct easel *easel)
{
    int y = easel->rows_sent++;
    struct image row = {easel->width, 1, held_row(easel, y)};
    size_t kept = 0;

    for (size_t i = 0; i < easel->marker_count; i++) {
        struct marker marker = easel->markers[i];
        if (fabsf(marker.y - (float)y) < MARKER_REACH_PIXELS)
            draw_marker(&row, y, &marker);
        if (marker.y + MARKER_REACH_PIXELS > (float)y)
            easel->markers[kept++] = marker;
    }
    easel->marker_count = kept;
    picture_add_rows(easel->picture, row.pixels, 1);
}

/* A pixel is the mean of the cells that it spans, or else the one cell that it lies in. */
static int cells_across(const struct easel *easel, int x)
{
    return max_int(easel->first_cell[x + 1] - easel->first_cell[x], 1);
}

static void make_row(struct easel *easel)
{
    if (easel->rows_made - easel->rows_sent == HELD_ROWS)
        send_row(easel);

    struct colour *row = held_row(easel, easel->rows_made++);
    for (int x = 0; x < easel->width; x++) {
        struct colour_sum sum = easel->sums[x];
        float share = 1.0F / (float)(cells_across(easel, x) * easel->rows_summed);
        row[x] = (struct colour){colour_channel((float)sum.red * share),
                                 colour_channel((float)sum.green * share),
                                 colour_channel((float)sum.blue * share)};
    }
}

static bool next_row_is_whole(const struct easel *easel)
{
    int y = easel->rows_made, height = easel->height, depth = easel->cells.depth;

    return y < height && first_cell_of(y, height, depth) < easel->rows_added &&
           first_cell_of(y + 1, height, depth) <= easel->rows_added;
}

void easel_add_row(struct easel *easel, const struct colour *cells)
{
    for (int x = 0; x < easel->width; x++) {
        const struct colour *cell = cells + easel->first_cell[x];
        for (int left = cells_across(easel, x); left > 0; left--, cell++) {
            easel->sums[x].red += cell->red;
            easel->sums[x].green += cell->green;
            easel->sums[x].blue += cell->blue;
        }
    }
    easel->rows_added++;
    easel->rows_summed++;
    if (!next_row_is_whole(easel))
        return;
    while (next_row_is_whole(easel))
        make_row(easel);
    memset(easel->sums, 0, (size_t)easel->width * sizeof *easel->sums);
    easel->rows_summed = 0;
}

void easel_finish(struct easel *easel)
{
    while (easel->rows_sent < easel->rows_made)
        send_row(easel);
    mem_free(easel->first_cell);
    mem_free(easel->sums);
    mem_free(easel->held);
    mem_free(easel->markers);
    mem_free(easel);
}
