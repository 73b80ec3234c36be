#include "export/web/pyramid.h"

#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "formats/raster/png_write.h"

/* One level, which leads on to the smaller ones. */
struct pyramid {
    struct folder *folder;
    int level, height, rows_added;
    struct image band;
    struct pyramid *half; /* or NULL */
};

static struct pyramid *new_level(struct folder *folder, int level, int width, int height)
{
    struct pyramid *pyramid = mem_alloc(1, sizeof *pyramid);

    *pyramid = (struct pyramid){
        folder, level, height,
        .band = image_new(width, min_int(height, PYRAMID_TILE_PIXELS), COLOUR_PAPER)};
    if (max_int(width, height) > PYRAMID_TILE_PIXELS)
        pyramid->half = new_level(folder, level + 1, ceil_div(width, 2), ceil_div(height, 2));
    return pyramid;
}

struct pyramid *pyramid_new(struct folder *folder, int width, int height)
{
    return new_level(folder, 0, width, height);
}

void pyramid_free(struct pyramid *pyramid)
{
    if (pyramid->half)
        pyramid_free(pyramid->half);
    image_free(&pyramid->band);
    mem_free(pyramid);
}

int pyramid_levels(const struct pyramid *pyramid)
{
    return pyramid->half ? pyramid_levels(pyramid->half) : pyramid->level + 1;
}

static struct colour *row_of(const struct pyramid *pyramid, int y)
{
    return pyramid->band.pixels + (size_t)(y % PYRAMID_TILE_PIXELS) * pyramid->band.width;
}

struct cut {
    const struct pyramid *pyramid;
    int rows;
    struct text *files;
};

static void pack_tile(void *context, int column, int worker)
{
    const struct cut *cut = context;
    int left = column * PYRAMID_TILE_PIXELS;
    struct png_samples shape = {.width =
                                    min_int(cut->pyramid->band.width - left, PYRAMID_TILE_PIXELS),
                                .height = cut->rows,
                                .type = TYPE_U8,
                                .channels = 3};
    struct png_writer *writer = png_writer_open(&cut->files[column], &shape);

    (void)worker;
    for (int y = 0; y < cut->rows; y++)
        png_writer_add_row(writer, row_of(cut->pyramid, y) + left);
    png_writer_close(writer);
}

static void write_band(const struct pyramid *pyramid, int last_y)
{
    int columns = ceil_div(pyramid->band.width, PYRAMID_TILE_PIXELS);
    struct cut cut = {pyramid, last_y % PYRAMID_TILE_PIXELS + 1,
                      mem_alloc(columns, sizeof *cut.files)};
    struct text name = {0};

    parallel_for(columns, pack_tile, &cut);
    for (int column = 0; column < columns; column++) {
        text_format(&name, "%d-%d-%d.png", pyramid->level, column, last_y / PYRAMID_TILE_PIXELS);
        folder_add(pyramid->folder, name.bytes, &cut.files[column]);
        text_free(&name);
    }
    mem_free(cut.files);
}

static uint8_t mean(int a, int b, int c, int d)
{
    return (uint8_t)((a + b + c + d + 2) / 4);
}

static void halve(const struct colour *upper, const struct colour *lower, int width,
                  struct colour *half)
{
    for (int x = 0; x < width; x += 2) {
        int right = min_int(x + 1, width - 1);
        struct colour a = upper[x], b = upper[right], c = lower[x], d = lower[right];
        half[x / 2] = (struct colour){mean(a.red, b.red, c.red, d.red),
                                      mean(a.green, b.green, c.green, d.green),
                                      mean(a.blue, b.blue, c.blue, d.blue)};
    }
}

/* The level's next row has been filled in. */
static void take_row(struct pyramid *pyramid)
{
    int y = pyramid->rows_added++;
    bool is_last = pyramid->rows_added == pyramid->height;

    if (is_last || pyramid->rows_added % PYRAMID_TILE_PIXELS == 0)
        write_band(pyramid, y);
    if (pyramid->half && (is_last || y % 2 == 1)) {
        halve(row_of(pyramid, y - y % 2), row_of(pyramid, y), pyramid->band.width,
              row_of(pyramid->half, y / 2));
        take_row(pyramid->half);
    }
}

void pyramid_add_row(struct pyramid *pyramid, const struct colour *pixels)
{
    if (pyramid->rows_added == pyramid->height)
        return;
    memcpy(row_of(pyramid, pyramid->rows_added), pixels, pyramid->band.width * sizeof *pixels);
    take_row(pyramid);
}
