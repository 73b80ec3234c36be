#include "render/preview.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define UPPER_HALF_BLOCK "\xE2\x96\x80"

enum {
    FOREGROUND = 38,
    BACKGROUND = 48,
    XTERM_CUBE_START = 16,
    XTERM_CUBE_SIDE = 6,
};

static void begin(void *context, struct size full)
{
    struct preview *preview = context;
    double scale =
        fmin(1, fmin((double)preview->columns / full.width, 2.0 * preview->rows / full.depth));
    struct size small = {max_int(1, (int)rint(full.width * scale)),
                         max_int(1, (int)rint(full.depth * scale))};

    preview->scaler = scaler_new(full, small, SCALING_THUMBNAIL);
    preview->image = image_new(small.width, small.depth, COLOUR_PAPER);
    preview->rows_made = 0;
}

static void add_row(void *context, const struct colour *pixels)
{
    struct preview *preview = context;
    const struct image *image = &preview->image;

    scaler_add_row(preview->scaler, pixels);
    for (const struct colour *row; (row = scaler_take_row(preview->scaler));)
        memcpy(image->pixels + (size_t)preview->rows_made++ * image->width, row,
               image->width * sizeof *row);
}

struct picture_sink preview_sink(struct preview *preview)
{
    return (struct picture_sink){.begin = begin, .row = add_row, .context = preview};
}

static int xterm_level(int channel)
{
    static const int levels[XTERM_CUBE_SIDE] = {0, 95, 135, 175, 215, 255};
    int nearest = 0;

    for (int i = 1; i < XTERM_CUBE_SIDE; i++)
        if (abs(levels[i] - channel) < abs(levels[nearest] - channel))
            nearest = i;
    return nearest;
}

static void add_colour(struct text *out, const struct preview *preview, int plane, int x, int y)
{
    struct colour colour = preview->image.pixels[y * preview->image.width + x];
    int red = colour.red, green = colour.green, blue = colour.blue;

    if (preview->few_colours)
        text_format(out, "\033[%d;5;%dm", plane,
                    XTERM_CUBE_START +
                        (xterm_level(red) * XTERM_CUBE_SIDE + xterm_level(green)) *
                            XTERM_CUBE_SIDE +
                        xterm_level(blue));
    else
        text_format(out, "\033[%d;2;%d;%d;%dm", plane, red, green, blue);
}

void preview_finish(struct preview *preview, struct text *out)
{
    for (int y = 0; y < preview->image.height; y += 2) {
        for (int x = 0; x < preview->image.width; x++) {
            add_colour(out, preview, FOREGROUND, x, y);
            if (y + 1 < preview->image.height)
                add_colour(out, preview, BACKGROUND, x, y + 1);
            text_add(out, UPPER_HALF_BLOCK);
        }
        text_add(out, "\033[0m\n");
    }
    scaler_free(preview->scaler);
    image_free(&preview->image);
}
