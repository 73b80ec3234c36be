/* Makes a picture smaller on its way out, by averaging. Sampling would turn walls into moire. */
#ifndef RENDER_MAZE_SHRINK_H
#define RENDER_MAZE_SHRINK_H

#include "render/picture.h"

struct shrinker {
    struct picture *picture;
    int width, height; /* of the picture that goes out */
    int full_width, full_height;
    int rows_taken;
    struct pixel_sum *sums;
    struct colour *row;
};

/* `factor` is at most 1. Fails if the picture would still be too large. */
struct shrinker shrinker_new(struct picture *picture, int width, int height, double factor);
void shrinker_add_rows(struct shrinker *shrinker, const struct colour *pixels, int rows);
void shrinker_free(struct shrinker *shrinker);

#endif
