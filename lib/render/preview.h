/* A picture shrunk to fit a terminal, and drawn with coloured half blocks. */
#ifndef RENDER_PREVIEW_H
#define RENDER_PREVIEW_H

#include "core/text.h"
#include "render/picture.h"

/* In characters. */
enum { PREVIEW_MAX_SIDE = 2000 };

/* Set the first three members, and zero the rest. A character is two pixels, one over the other. */
struct preview {
    int columns, rows; /* the most to use */
    bool few_colours;  /* xterm's 256, and not 24 bits */

    struct scaler *scaler;
    struct image image;
    int rows_made;
};

struct picture_sink preview_sink(struct preview *preview);

/* Adds the lines that draw the finished picture, and makes the preview ready for another. */
void preview_finish(struct preview *preview, struct text *out);

#endif
