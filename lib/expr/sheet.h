/* A sheet: one large tile with copies of what an expression needs to see whole, of a world in
 * tiles. Start it with tile_new. */
#ifndef EXPR_SHEET_H
#define EXPR_SHEET_H

#include "core/tile.h"
#include "expr/expr.h"

/* Whether a tile's layer can go in a sheet: it is 2D, and fills the tile. If not, sheet_check
 * blames `mention`, its name in an expression. */
bool sheet_takes(const struct tile *tile, const struct layer *layer);
bool sheet_check(const struct tile *tile, const struct layer *layer, const struct expr *mention,
                 struct problem *problem);

/* Copies in a layer of a tile that lies within the sheet. Fails unless it is like the rest. */
void sheet_add_layer(struct tile *sheet, const struct tile *tile, const struct layer *layer);

/* Appends copies of the rows of a tile, map or tail. */
void sheet_add_tables(struct tile *sheet, const struct tile *part);

/* Copies the tile's part of a layer of the sheet to the tile. */
void sheet_cut_layer(const struct tile *sheet, const struct layer *layer, struct tile *tile);

#endif
