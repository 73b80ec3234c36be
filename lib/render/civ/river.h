/* Rivers on a Civ map's squares. `links` has a bit for each heading on which the water goes on. */
#ifndef RENDER_CIV_RIVER_H
#define RENDER_CIV_RIVER_H

#include <stdbool.h>

#include "render/image.h"

/* A straight reach bows to one side or the other, so neighbours that differ in `is_odd` meander. */
void civ_draw_river(struct image *tile, unsigned links, bool is_odd, struct colour water);

/* For a square of ocean: fresh water fanning out from each river beside it. */
void civ_draw_mouths(struct image *tile, unsigned links, struct colour water);

#endif
