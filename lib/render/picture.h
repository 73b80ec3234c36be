/* A picture on its way out, taken a few rows at a time so that it need never be held whole. */
#ifndef RENDER_PICTURE_H
#define RENDER_PICTURE_H

#include <stdbool.h>

#include "render/image.h"

enum { PICTURE_MAX_SIDE = 1 << 16 };

struct picture;

/* Where a picture's rows go, top first. */
struct picture_sink {
    void (*begin)(void *context, int width, int height);
    void (*rows)(void *context, const struct colour *pixels, int count);
    void (*finish)(void *context); /* may be NULL */
    void *context;
};

struct picture *picture_new(struct picture_sink sink);

/* Fails if a picture this large cannot be written or, if `held_whole`, kept in one image. */
void picture_check_size(double width, double height, bool held_whole);

/* Fixes the size, with `legend` to follow the `height` rows of the picture itself. It takes over
 * the legend, which may be NULL. Sizes are reals so that an absurd scale is refused here. */
void picture_begin(struct picture *picture, double width, double height, struct image *legend);

void picture_add_rows(struct picture *picture, const struct colour *pixels, int rows);

/* picture_begin and all the rows, for an image that is held whole. Frees the image. */
void picture_put(struct picture *picture, struct image *image, struct image *legend);

/* Only this makes the picture whole. Frees the picture. */
void picture_finish(struct picture *picture);

#endif
