/* Chests and spawners: a save's tile entities, to and from the tables "chests" and "dungeons".
 * Either way, as in the game, a record counts only if its block is there. */
#ifndef BETA_SAVE_FURNISHINGS_H
#define BETA_SAVE_FURNISHINGS_H

#include "beta/query/contents.h"
#include "formats/nbt.h"

/* Appends the list "TileEntities". */
void furnishings_encode(const struct tile *tile, const struct contents *chunk, struct text *nbt);

/* Adds the tables that have rows to the tile, from the compound "Level". */
void furnishings_decode(struct nbt_compound level, const uint8_t *blocks, struct tile *tile);

#endif
