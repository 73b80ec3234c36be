/* A tile: the layers and tables of one part of a world, or of a world that is all in one piece.
 * Different tiles may be worked on by different threads. */
#ifndef CORE_TILE_H
#define CORE_TILE_H

#include "core/geometry.h"
#include "core/layer.h"
#include "core/table.h"
#include "core/text.h"

enum { TILE_MAX_ITEMS = 256 }; /* layers, and likewise tables */

struct tile {
    struct area area; /* in cells of the world; all 0 for a world's map and tail */
    bool halo;        /* lies outside the window, and is there for the stages' sake */
    struct layer **layers;
    struct table **tables;
    int layer_count, table_count;
    struct text unknown; /* records of kinds that this release does not know, to be passed on */
};

struct tile *tile_new(struct area area, bool halo);
void tile_clear(struct tile *tile);
void tile_free(struct tile *tile);

/* These return NULL if there is none. */
struct layer *tile_find_layer(const struct tile *tile, const char *name);
struct table *tile_find_table(const struct tile *tile, const char *name);

/* These fail if there is none, saying "run `maker` first" unless that is NULL, or if the type is
 * another. tile_layer wants a 2D layer, tile_layer_like one with the shape of `like`, and
 * tile_volume one with exactly this shape. */
struct layer *tile_layer(const struct tile *tile, const char *name, enum type type,
                         const char *maker);
struct layer *tile_layer_like(const struct tile *tile, const char *name, enum type type,
                              const struct layer *like, const char *maker);
struct layer *tile_volume(const struct tile *tile, const char *name, enum type type, int width,
                          int depth, int height, const char *maker);
struct table *tile_table(const struct tile *tile, const char *name, const char *maker);

/* Adding replaces any of the same name. Samples start as zeros; `height` is 0 for a 2D layer. */
struct layer *tile_add_layer(struct tile *tile, const char *name, enum type type, int width,
                             int depth, int height);

/* A layer with the shape, cell size and origin of `like`. */
struct layer *tile_add_like(struct tile *tile, const char *name, enum type type,
                            const struct layer *like);

/* Adds a copy of `layer` that takes over its samples. */
struct layer *tile_adopt_layer(struct tile *tile, const struct layer *layer);

/* A table with a copy of `count` structs of `layout`. */
struct table *tile_add_table(struct tile *tile, const char *name, const struct layout *layout,
                             const void *rows, size_t count);

/* Takes over the table. If the tile has one of that name, its rows are appended to that one's. */
void tile_adopt_table(struct tile *tile, struct table *table);

/* Removes the layer or table of this name, if there is one. */
void tile_remove(struct tile *tile, const char *name);

#endif
