#include "render/preview.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"

#define UPPER_HALF_BLOCK "\xE2\x96\x80"

enum {
    FOREGROUND = 38,
    BACKGROUND = 48,
    XTERM_CUBE_START = 16,
    XTERM_CUBE_SIDE = 6,
};

struct preview_sum {
    double red, green, blue, count;
};

static void begin(void *context, int width, int height)
{
    struct preview *preview = context;
    double scale = fmin(1, fmin((double)preview->columns / width, 2.0 * preview->rows / height));

    preview->picture_width = width;
    preview->picture_height = height;
    preview->rows_taken = 0;
    preview->width = max_int(1, (int)rint(width * scale));
    preview->height = max_int(1, (int)rint(height * scale));
    preview->sums = mem_alloc((size_t)preview->width * preview->height, sizeof *preview->sums);
}

static void take_rows(void *context, const struct colour *pixels, int count)
{
    struct preview *preview = context;

    for (; count > 0; count--, preview->rows_taken++) {
        size_t y = (size_t)preview->rows_taken * preview->height / preview->picture_height;
        for (size_t x = 0; x < (size_t)preview->picture_width; x++, pixels++) {
            struct preview_sum *sum =
                &preview->sums[y * preview->width + x * preview->width / preview->picture_width];
            sum->red += pixels->red;
            sum->green += pixels->green;
            sum->blue += pixels->blue;
            sum->count++;
        }
    }
}

struct picture_sink preview_sink(struct preview *preview)
{
    return (struct picture_sink){.begin = begin, .rows = take_rows, .context = preview};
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
    const struct preview_sum *sum = &preview->sums[y * preview->width + x];
    int red = colour_channel((float)(sum->red / sum->count));
    int green = colour_channel((float)(sum->green / sum->count));
    int blue = colour_channel((float)(sum->blue / sum->count));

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
    for (int y = 0; y < preview->height; y += 2) {
        for (int x = 0; x < preview->width; x++) {
            add_colour(out, preview, FOREGROUND, x, y);
            if (y + 1 < preview->height)
                add_colour(out, preview, BACKGROUND, x, y + 1);
            text_add(out, UPPER_HALF_BLOCK);
        }
        text_add(out, "\033[0m\n");
    }
    mem_free(preview->sums);
    preview->sums = NULL;
}
