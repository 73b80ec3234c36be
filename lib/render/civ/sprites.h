/* The little pictures on a Civ map's squares. Each is drawn over a square image of any size. */
#ifndef RENDER_CIV_SPRITES_H
#define RENDER_CIV_SPRITES_H

#include "civ/overlays.h"
#include "render/image.h"

/* Its darks and lights are shades of `ground`, so that it suits any palette. */
void civ_draw_terrain(struct image *tile, enum civ_terrain terrain, struct colour ground);

void civ_draw_special(struct image *tile, enum civ_special special);
void civ_draw_hut(struct image *tile);
void civ_draw_shield(struct image *tile);

#endif
