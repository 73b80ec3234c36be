/* Pixels in memory, and drawing on them. Whatever falls outside the image is left out. Pixel
 * (x, y) covers x to x + 1 and y to y + 1, and shapes with real coordinates get smooth edges. */
#ifndef RENDER_IMAGE_H
#define RENDER_IMAGE_H

#include "render/colour.h"

enum { IMAGE_MAX_PIXELS = 1 << 29 };

struct image {
    int width, height;
    struct colour *pixels; /* by rows, top first */
};

struct image image_new(int width, int height, struct colour background);
void image_free(struct image *image);

void image_blend(struct image *image, int x, int y, struct colour colour, float opacity);
void image_fill(struct image *image, int x, int y, int width, int height, struct colour colour);
void image_paste(struct image *image, int x, int y, const struct image *patch);
void image_disc(struct image *image, float x, float y, float radius, struct colour colour,
                float opacity);

/* A stroke with round ends. */
void image_line(struct image *image, float x0, float y0, float x1, float y1, float thickness,
                struct colour colour, float opacity);

struct stroke {
    float x0, y0, x1, y1, thickness;
};

/* How much of the pixel centred on (x, y) the stroke covers, from 0 to 1. */
float stroke_cover(const struct stroke *stroke, float x, float y);

#endif
