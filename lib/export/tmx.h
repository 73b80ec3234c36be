/* A map for the Tiled editor: layers of classes as tiles, and tables as objects. */
#ifndef EXPORT_TMX_H
#define EXPORT_TMX_H

#include "grid/frame.h"
#include "render/colour.h"

enum { TMX_MAX_LAYERS = 4 };

struct tmx_layer {
    const struct layer *layer; /* 2D; each cell is missing, or below `class_count` */
    int class_count;
    struct colour *colours; /* of each class */
};

struct tmx_map {
    const struct world *world;
    struct tmx_layer layers[TMX_MAX_LAYERS]; /* of one size; above the first, class 0 is empty */
    int layer_count;
    bool has_walls; /* the one layer is as in tmx_walls.h */
    int tile_pixels;
    const char *tileset_name; /* of its file, beside the map; NULL to put the tiles in the map */

    /* Those with places become groups of objects. */
    bool has_objects;
    struct table *const *tables;
    int table_count;
    struct frame frame;
};

/* Adds to `png` the tileset: a square for each class of each layer. */
void tmx_draw_tileset(struct text *png, const struct tmx_map *map);

/* Adds the whole map to `xml`. */
void tmx_compose(struct text *xml, const struct tmx_map *map);

#endif
