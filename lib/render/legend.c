#include "render/legend.h"

#include <math.h>
#include <stdio.h>

#include "render/font.h"

enum {
    MIN_TEXT_PIXELS = 17,
    MAX_TEXT_PIXELS = 51,
    WIDTH_PER_TEXT_PIXEL = 64,
    MAX_ENTRIES = 256,
};

int legend_text_size(int width)
{
    return clamp_int(width / WIDTH_PER_TEXT_PIXEL, MIN_TEXT_PIXELS, MAX_TEXT_PIXELS);
}

/* A strip with its title, and room for `height` more. Sets *top to where that room starts. */
static struct image titled_strip(int width, const char *title, int height, int *top)
{
    int size = legend_text_size(width), margin = size * 2 / 3;

    *top = margin + (title ? size * 3 / 2 : 0);
    struct image strip = image_new(width, *top + height + margin / 2, COLOUR_PAPER);
    if (title)
        font_draw(&strip, margin, margin, size, title, COLOUR_INK);
    return strip;
}

static void draw_swatch(struct image *strip, int x, int y, int width, int height,
                        struct colour colour)
{
    image_fill(strip, x, y, width, height, colour_mix(colour, COLOUR_INK, 0.5F));
    image_fill(strip, x + 1, y + 1, width - 2, height - 2, colour);
}

struct image legend_of_entries(int width, const char *title, const struct legend_entry *entries,
                               int count)
{
    int size = legend_text_size(width), margin = size * 2 / 3;
    int key_width = size, key_height = size, label_width = 0, top;

    count = min_int(count, MAX_ENTRIES);
    for (int i = 0; i < count; i++) {
        label_width = max_int(label_width, font_width(size, entries[i].label));
        key_width = max_int(key_width, entries[i].icon ? entries[i].icon->width : 0);
        key_height = max_int(key_height, entries[i].icon ? entries[i].icon->height : 0);
    }
    int column_width = key_width + size / 2 + label_width + size,
        row_height = key_height + size / 3;
    int columns = max_int((width - 2 * margin + size) / column_width, 1);
    struct image strip = titled_strip(width, title, ceil_div(count, columns) * row_height, &top);

    for (int i = 0; i < count; i++) {
        const struct image *icon = entries[i].icon;
        int x = margin + i % columns * column_width, y = top + i / columns * row_height;
        if (icon)
            image_paste(&strip, x + (key_width - icon->width) / 2,
                        y + (key_height - icon->height) / 2, icon);
        else
            draw_swatch(&strip, x + (key_width - size) / 2, y + (key_height - size) / 2, size, size,
                        entries[i].colour);
        font_draw(&strip, x + key_width + size / 2, y + (key_height - size) / 2, size,
                  entries[i].label, COLOUR_INK);
    }
    return strip;
}

double legend_round_step(double least)
{
    double power = 1;

    while (power > least)
        power /= 10;
    while (power * 10 < least)
        power *= 10;
    return power * (power >= least ? 1 : 2 * power >= least ? 2 : 5 * power >= least ? 5 : 10);
}

struct image legend_of_scale(int width, const char *title, const struct colour_stop *stops,
                             int count)
{
    int size = legend_text_size(width), margin = size * 2 / 3, top;
    int length = clamp_int(width - 2 * margin, 2, 40 * size);
    int max_ticks = max_int(length / (5 * size), 2);
    double low = stops[0].value, span = stops[count - 1].value - low;
    struct image strip = titled_strip(width, title, size * 5 / 2, &top);

    for (int x = 0; x < length; x++)
        image_fill(&strip, margin + x, top, 1, size,
                   colour_along(stops, count, (float)(low + span * x / (length - 1))));
    if (!(span > 0 && isfinite(span)))
        return strip;

    double step = legend_round_step(span / max_ticks), first = ceil(low / step);
    for (int tick = 0; tick <= max_ticks && (first + tick) * step <= low + span; tick++) {
        char label[32];
        double value = (first + tick) * step + 0; /* adding 0 takes the sign from -0 */
        int x = margin + (int)((value - low) / span * (length - 1));
        snprintf(label, sizeof label, "%.7g", value);
        int label_width = font_width(size, label);
        image_fill(&strip, x, top + size, 1, size / 4, COLOUR_INK);
        font_draw(&strip, clamp_int(x - label_width / 2, margin / 2, width - label_width),
                  top + size * 4 / 3, size, label, COLOUR_INK);
    }
    return strip;
}

struct image legend_stack(struct image upper, struct image lower)
{
    struct image both =
        image_new(max_int(upper.width, lower.width), upper.height + lower.height, COLOUR_PAPER);

    image_paste(&both, 0, 0, &upper);
    image_paste(&both, 0, upper.height, &lower);
    image_free(&upper);
    image_free(&lower);
    return both;
}
