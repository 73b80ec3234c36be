/* A world cut down to a rectangle. */
#ifndef GRID_CROP_H
#define GRID_CROP_H

#include "core/stream.h"

/* `part` must lie within `frame_of_world(world).area`. A world of tiles keeps its coordinates and
 * loses its halo. One in one piece starts again from 0,0, and its layers' origins tell where it
 * was. */
void crop_world(struct world *world, struct area part);

#endif
