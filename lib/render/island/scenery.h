/* The ground and water of the relief view, from whichever layers a world has so far. */
#ifndef RENDER_ISLAND_SCENERY_H
#define RENDER_ISLAND_SCENERY_H

#include "render/island/canvas.h"

enum { HEIGHT_STOPS = 10 };

/* Colours for heights in metres, from the map's lowest to its highest. Returns how many. */
int scenery_height_stops(const struct heightmap *map, struct colour_stop stops[HEIGHT_STOPS]);

/* The layer "biome", or NULL if there is none or it has another family's classes. */
const uint8_t *scenery_biomes(const struct canvas *canvas);

/* `roads` has it draw the layer "road", for a world without the table that marks draw. */
void scenery_paint(struct canvas *canvas, bool roads);

#endif
