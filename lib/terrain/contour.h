/* How far each cell of a field is from one of its contour lines. */
#ifndef TERRAIN_CONTOUR_H
#define TERRAIN_CONTOUR_H

#include "terrain/field.h"

/* In cells, to within a tenth: positive above `level`, and negative below. With no such line, it is
 * the field's width and depth together. The field has no NaN. */
struct field contour_distances(struct field field, float level);

#endif
