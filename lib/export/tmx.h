/* A map for the Tiled editor: a layer of classes as tiles, and tables as objects. */
#ifndef EXPORT_TMX_H
#define EXPORT_TMX_H

#include "grid/frame.h"
#include "render/colour.h"

struct tmx_map {
    const struct world *world;
    const struct layer *layer; /* 2D; each cell is missing, or below `class_count` */
    int class_count;
    const struct colour *colours; /* of each class */
    int tile_pixels;
    const char *tileset_name; /* of its file, beside the map; NULL to put the tiles in the map */

    /* Those with places become groups of objects. */
    struct table *const *tables;
    int table_count;
    struct frame frame;
};

/* Adds to `png` the tileset: a square of flat colour for each class. */
void tmx_draw_tileset(struct text *png, const struct tmx_map *map);

/* Adds the whole map to `xml`. */
void tmx_compose(struct text *xml, const struct tmx_map *map);

#endif
