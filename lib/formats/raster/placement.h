/* Whether a grid's cells are in degrees or metres, which most formats do not say. */
#ifndef FORMATS_RASTER_PLACEMENT_H
#define FORMATS_RASTER_PLACEMENT_H

#include "core/layer.h"

/* Whether its cell size and origin leave little doubt. */
bool placement_is_degrees(const struct layer *layer);

/* Whether they would do as well for degrees as for metres. */
bool placement_might_be_degrees(const struct layer *layer);

#endif
