/* Coordinates along the edges of a picture. */
#ifndef RENDER_RULERS_H
#define RENDER_RULERS_H

#include "render/overlay.h"

enum { RULER_EDGES = 2 };

struct ruler_point {
    double x, y;
};

/* An edge, in pixels, along which cells `first` to `first + count - 1` lie in order. */
struct ruler {
    struct ruler_point from, to;
    struct ruler_point outward; /* a unit vector, toward its figures */
    int first, count;
    char axis;        /* the letter to put beside it */
    double clearance; /* pixels between the edge and its ticks */
};

struct rulers {
    struct ruler edges[RULER_EDGES];
    bool in_powers_of_two; /* figures step by those, and not by 1, 2 or 5 times a power of ten */
};

/* Those of a map of `cells` that fills a rectangle of pixels, with x along the top and then z down
 * the left. */
struct rulers rulers_round(struct area cells, struct ruler_point corner, struct ruler_point size);

/* The same for a map that starts at the first pixel, with so many of them to a cell. */
struct rulers rulers_at_scale(struct area cells, double across, double down);

/* `text_size` is the height of a figure's line. */
void rulers_draw(const struct rulers *rulers, int text_size, struct colour ink,
                 struct overlay *overlay);

#endif
