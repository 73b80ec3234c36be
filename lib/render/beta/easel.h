/* A picture made from rows of cells, scaled and marked on their way through. It holds only the few
 * rows that a marker can span. */
#ifndef RENDER_BETA_EASEL_H
#define RENDER_BETA_EASEL_H

#include "core/geometry.h"
#include "render/picture.h"

enum marker_shape {
    MARKER_DOT,
    MARKER_TARGET,
};

struct easel;

/* The width in pixels, which a legend needs. Fails if the picture would be too large. */
int easel_width(struct size cells, double scale);

/* Begins the picture. `legend` may be NULL. */
struct easel *easel_new(struct picture *picture, struct size cells, double scale,
                        struct image *legend);

/* Puts a marker on a cell whose row has not been added yet. */
void easel_mark(struct easel *easel, struct place cell, enum marker_shape shape,
                struct colour colour);

void easel_add_row(struct easel *easel, const struct colour *cells);

/* Call it after the last row. Frees the easel. */
void easel_finish(struct easel *easel);

#endif
