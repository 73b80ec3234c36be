/* Marks to be drawn over a picture's rows as they go by. Places are in pixels. Tints lie lowest,
 * then strokes, then labels; and each kind in the order given. */
#ifndef RENDER_OVERLAY_H
#define RENDER_OVERLAY_H

#include <stddef.h>

#include "core/geometry.h"
#include "render/image.h"

enum { OVERLAY_KINDS = 3 };

/* Start it as {0}. */
struct overlay {
    struct mark *marks[OVERLAY_KINDS];
    size_t counts[OVERLAY_KINDS];
};

void overlay_tint(struct overlay *overlay, struct area box, struct colour colour, float opacity);
void overlay_stroke(struct overlay *overlay, struct stroke stroke, struct colour colour);

/* `size` is the height of its line. */
void overlay_label(struct overlay *overlay, struct place corner, int size, const char *text,
                   struct colour colour);

/* The least area that holds `area` and every mark. */
struct area overlay_bounds(const struct overlay *overlay, struct area area);

/* Draws on a row whose first pixel lies at `start`, and forgets the marks that end there. */
void overlay_draw(struct overlay *overlay, struct image *row, struct place start);

void overlay_free(struct overlay *overlay);

#endif
