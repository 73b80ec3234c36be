#include "render/maze/shrink.h"

#include <math.h>

#include "core/memory.h"

struct pixel_sum {
    uint32_t red, green, blue, count;
};

struct shrinker shrinker_new(struct picture *picture, int width, int height, double factor)
{
    struct shrinker shrinker = {picture, (int)ceil(width * factor), (int)ceil(height * factor),
                                .full_width = width, .full_height = height};

    picture_check_size(shrinker.width, shrinker.height, false);
    shrinker.sums = mem_alloc((size_t)shrinker.width, sizeof *shrinker.sums);
    shrinker.row = mem_alloc((size_t)shrinker.width, sizeof *shrinker.row);
    return shrinker;
}

static int shrunk(int pixel, int length, int full_length)
{
    return (int)((int64_t)pixel * length / full_length);
}

static void send_row(struct shrinker *shrinker)
{
    for (int x = 0; x < shrinker->width; x++) {
        struct pixel_sum sum = shrinker->sums[x];
        shrinker->row[x] =
            (struct colour){(uint8_t)(sum.red / sum.count), (uint8_t)(sum.green / sum.count),
                            (uint8_t)(sum.blue / sum.count)};
        shrinker->sums[x] = (struct pixel_sum){0};
    }
    picture_add_rows(shrinker->picture, shrinker->row, 1);
}

void shrinker_add_rows(struct shrinker *shrinker, const struct colour *pixels, int rows)
{
    if (shrinker->width == shrinker->full_width && shrinker->height == shrinker->full_height) {
        picture_add_rows(shrinker->picture, pixels, rows);
        return;
    }
    for (; rows > 0; rows--) {
        for (int x = 0; x < shrinker->full_width; x++, pixels++) {
            struct pixel_sum *sum =
                &shrinker->sums[shrunk(x, shrinker->width, shrinker->full_width)];
            *sum = (struct pixel_sum){sum->red + pixels->red, sum->green + pixels->green,
                                      sum->blue + pixels->blue, sum->count + 1};
        }
        int y = shrinker->rows_taken++;
        if (shrunk(y + 1, shrinker->height, shrinker->full_height) >
            shrunk(y, shrinker->height, shrinker->full_height))
            send_row(shrinker);
    }
}

void shrinker_free(struct shrinker *shrinker)
{
    mem_free(shrinker->sums);
    mem_free(shrinker->row);
}
