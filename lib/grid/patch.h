/* Rectangles of a layer, 2D or 3D. */
#ifndef GRID_PATCH_H
#define GRID_PATCH_H

#include "core/tile.h"

/* Copies the cells of `part` so that its corner lands at `at`. The layers have one type and height,
 * and the rectangle lies within both. */
void patch_copy(struct layer *to, struct place at, const struct layer *from, struct area part);

/* Whether patch_copy with these arguments would change nothing. */
bool patch_same(const struct layer *to, struct place at, const struct layer *from,
                struct area part);

/* Leaves only `part` of the layer. Its `about` is not touched. */
void patch_cut(struct layer *layer, struct area part);

/* Adds a layer like `like` but of `size`, with every cell missing, or 0 if it has no way to be. */
struct layer *patch_add_blank(struct tile *tile, const struct layer *like, struct size size);

/* The least area that holds both. Fails if that is too large for any world. */
struct area patch_bounds(struct area a, struct area b);

/* A cell's size as the layer states it, in metres or degrees; 1 if it does not. */
double patch_cell_x(const struct about *about);
double patch_cell_z(const struct about *about);

/* Moves the north-west corner east and south by so many cells; from 0,0 if it had no place. */
void patch_move_origin(struct about *about, double cells_east, double cells_south);

/* Fails unless the two have one type and height. */
void patch_check_alike(const struct layer *a, const struct layer *b);

/* Whether the layer is one sample that speaks for a larger tile. */
bool patch_is_label(const struct layer *layer, const struct tile *tile);

/* Fails unless the layer has one column for each of the tile's cells. */
void patch_check_fills(const struct layer *layer, const struct tile *tile);

#endif
