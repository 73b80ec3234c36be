/* A Tiled level of walled cells, for tmx.c. A tile's number is the sum of its open sides: 1 north,
 * 2 east, 4 south and 8 west. */
#ifndef EXPORT_TMX_WALLS_H
#define EXPORT_TMX_WALLS_H

#include "export/tmx.h"
#include "render/image.h"

enum { WALL_TILES = 16 };

/* Opens the family's doors in the layer, which holds only passages. Fails if one is unsound. */
void tmx_open_doors(const struct world *world, struct layer *cells);

/* `colours` are those of the floor and the wall. */
void tmx_draw_walls(struct image *image, struct place corner, int side, int tile,
                    const struct colour colours[2]);

void tmx_add_collision(struct text *xml, int side, int tile);

/* With which Tiled's terrain brush keeps the walls joined. */
void tmx_add_wang_set(struct text *xml);

/* Each adds its objects, numbered from *id on: the first door as a point to start at and the rest
 * as areas to reach; a table's places as one line. */
void tmx_add_doors(struct text *xml, const struct tmx_map *map, size_t *id);
void tmx_add_line(struct text *xml, const struct tmx_map *map, const struct table *table,
                  struct place_columns places, size_t *id);

#endif
