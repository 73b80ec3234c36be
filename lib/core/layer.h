/* A layer: a named 2D or 3D grid of samples. */
#ifndef CORE_LAYER_H
#define CORE_LAYER_H

#include <stdbool.h>
#include <stddef.h>

#include "core/sample.h"

/* A name is letters, digits, '-' and '_', and starts with a letter. */
enum { NAME_MAX_BYTES = 47 };

enum {
    LAYER_MAX_SIDE = 1 << 20,
    LAYER_MAX_CELLS = 1 << 29,
};

/* What general tools need in order to label and place a layer. Every part is optional; {0} says
 * nothing. The strings belong to the world or are constants. */
struct about {
    const char *unit;      /* of the samples, such as "m" */
    double cell_x, cell_z; /* a cell's width and depth, in metres unless `in_degrees` */
    bool in_degrees;
    bool has_origin;
    double west, north; /* map coordinates of the north-west corner; `north` grows northward */

    /* A missing cell holds this value in an integer layer. In a real layer it always holds NaN,
     * and this is the value that exports write for it. */
    bool has_nodata;
    double nodata;

    struct classes classes;
    const char *other; /* keys that this release does not know, kept to be passed on */
};

/* 2D samples are at z * width + x, and 3D samples at (x * depth + z) * height + y. */
struct layer {
    char name[NAME_MAX_BYTES + 1];
    enum type type;
    int width, depth;
    int height;    /* 0 for a 2D layer */
    void *samples; /* from mem_alloc; a stage may free it and put another array in its place */
    struct about about;
};

bool name_is_valid(const char *name);
void name_copy(char to[NAME_MAX_BYTES + 1], const char *name); /* fails unless it is valid */

size_t layer_cells(const struct layer *layer);
size_t layer_bytes(const struct layer *layer);

/* A sample of any type; NaN if it is missing. */
double layer_get(const struct layer *layer, size_t index);

/* Each of these fails unless the layer is as its name says. */
void layer_check_limits(const struct layer *layer);
void layer_check_shape(const struct layer *layer, int width, int depth, int height);
void layer_check_flat(const struct layer *layer);
void layer_check_below(const struct layer *layer, int limit); /* every sample; u8 or u16 */

#endif
