/* A world of tiles, put into one piece. */
#ifndef GRID_GATHER_H
#define GRID_GATHER_H

#include "core/stream.h"
#include "terrain/ground.h"

enum gather_shapes {
    GATHER_FLAT, /* a 3D layer is refused */
    GATHER_ANY,
};

/* Reads the tiles, if there are any, and moves to the map every table and the layers in `names`,
 * which a NULL ends; if `names` is NULL, every layer that has cells. Tables' places do not change.
 * A tile that lacks a layer leaves missing cells, or zeros. */
void gather_tiles(struct world *world, const char *const *names, enum gather_shapes shapes);

/* Appends the rows of `from`'s tables to those of `to`, and leaves `from` with none. */
void gather_tables(struct tile *to, struct tile *from);

/* The map's layer of that name, of any type. Fails if there is none. */
struct layer *gather_find(const struct world *world, const char *name);

/* The map's layer of that name as ground, made f32 if it was not. */
struct ground gather_ground(struct world *world, const char *name);

/* That layer of the stream's only world, which is read to its end. The layer has no unit or
 * classes, and its samples are the caller's to mem_free. */
struct layer gather_only_layer(struct stream *stream, const char *name, enum gather_shapes shapes);

/* The same, once stream_only_world has been called. */
struct layer gather_last_layer(struct world *world, const char *name, enum gather_shapes shapes);

#endif
