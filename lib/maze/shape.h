/* Shapes for a maze to fill: a byte for each cell, 1 inside and 0 outside. */
#ifndef MAZE_SHAPE_H
#define MAZE_SHAPE_H

#include <stdint.h>

#include "core/geometry.h"
#include "core/layer.h"

enum maze_inside {
    MAZE_INSIDE_AUTO,  /* whichever of the three below is a silhouette */
    MAZE_INSIDE_LOW,   /* samples up to the threshold */
    MAZE_INSIDE_HIGH,  /* samples above it */
    MAZE_INSIDE_SOLID, /* all that are not missing */
};

struct maze_cut {
    enum maze_inside inside;
    double threshold; /* NaN for halfway between the least and the greatest sample */
};

/* Fits a 2D layer into the middle of the grid, keeping its proportions. A cell is inside if at
 * least half of the samples that it covers are; missing samples never are. */
void maze_shape_of_layer(const struct layer *layer, struct maze_cut cut, struct size size,
                         uint8_t *shape);

struct maze_parts {
    int count;
    int kept_cells, lost_cells;
};

/* Clears all but the largest part that is joined through edges; of equal parts, the first. Any
 * byte but 0 is taken as inside. */
struct maze_parts maze_keep_largest_part(struct size size, uint8_t *shape);

#endif
