/* Rows of cells into rows of pixels. A pixel is the mean of the cells that it spans, or else the
 * one cell that it lies in. */
#ifndef RENDER_SCALER_H
#define RENDER_SCALER_H

#include "core/geometry.h"
#include "render/colour.h"

/* These differ only in rounding, but pictures keep their bytes from one release to the next. */
enum scaling {
    SCALING_MAP,       /* a cell that straddles two pixels goes to the second */
    SCALING_THUMBNAIL, /* to the first; it only shrinks */
    SCALING_LINE_ART,  /* likewise, and means are rounded down */
};

struct scaler;

struct scaler *scaler_new(struct size cells, struct size pixels, enum scaling scaling);
void scaler_free(struct scaler *scaler);

/* After each row that is added, take rows until NULL. Each lasts until the next call. */
void scaler_add_row(struct scaler *scaler, const struct colour *cells);
const struct colour *scaler_take_row(struct scaler *scaler);

#endif
