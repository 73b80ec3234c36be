/* What the views of a Civ map share: a picture made a square at a time. */
#ifndef RENDER_CIV_SQUARES_H
#define RENDER_CIV_SQUARES_H

#include "civ/map.h"
#include "render/view.h"

struct civ_frame {
    struct area area;
    double scale;
    struct size pixels;
};

struct civ_frame civ_frame_of(struct civ_map map, const struct view_request *request);

/* Fills a square image with square (x, z). */
typedef void civ_square_painter(const void *context, struct image *tile, int x, int z);

/* Takes over the legend. */
void civ_paint_squares(struct picture *picture, struct civ_frame frame, struct image legend,
                       civ_square_painter *paint, const void *context);

view_draw civ_view_map, civ_view_continents, civ_view_values;

#endif
