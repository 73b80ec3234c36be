/* Legends: strips as wide as the picture, to go under it. */
#ifndef RENDER_LEGEND_H
#define RENDER_LEGEND_H

#include "render/image.h"

struct legend_entry {
    const char *label;
    struct colour colour;
    const struct image *icon; /* shown in place of the colour, unless NULL */
};

/* A title, which may be NULL, over the entries in as many columns as fit. */
struct image legend_of_entries(int width, const char *title, const struct legend_entry *entries,
                               int count);

/* A title over a bar of colours, with figures from the first stop's value to the last's. */
struct image legend_of_scale(int width, const char *title, const struct colour_stop *stops,
                             int count);

/* One over the other. It frees both; either may be {0}. */
struct image legend_stack(struct image upper, struct image lower);

/* The height of a line of text, for a picture this wide. Wide ones are seen from further away. */
int legend_text_size(int width);

/* The least of 1, 2 or 5 times a power of ten that is no less than `least`. */
double legend_round_step(double least);

#endif
