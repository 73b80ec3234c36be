/* The pixels of image_line. */
#ifndef RENDER_STROKE_H
#define RENDER_STROKE_H

#include "core/geometry.h"
#include "core/simd.h"
#include "render/image.h"

/* `area` lies in the image, and holds every pixel of it that the stroke covers at all. */
typedef void stroke_painter(struct image *image, struct area area, const struct stroke *stroke,
                            struct colour colour, float opacity);
SIMD_DECLARE(stroke_painter, stroke_paint);

#endif
