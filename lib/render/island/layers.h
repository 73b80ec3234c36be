/* One layer of a heightmap, coloured over faint relief. */
#ifndef RENDER_ISLAND_LAYERS_H
#define RENDER_ISLAND_LAYERS_H

#include "render/view.h"

/* Draws request->layer. One that has no style of its own goes to view_layer. */
view_draw island_view_layer;

#endif
