/* Writing a chunk's list "TileEntities": the game's records of chests, signs, furnaces and so on.
 */
#ifndef BETA_SAVE_TILE_ENTITIES_H
#define BETA_SAVE_TILE_ENTITIES_H

#include "beta/save/furnishings.h"

/* Appends the list of a chunk that has never been saved. */
void tile_entities_put(struct text *nbt, const struct furnishings *now);

/* For a chunk that was read as `level`, with the blocks `before`: appends the list, if it has to
 * change. An entity goes when its block does, and is otherwise altered only where `now` differs. A
 * chest with nothing in `now` is emptied only if `may_empty_chests`. */
void tile_entities_update(struct text *nbt, const struct furnishings *now, bool may_empty_chests,
                          struct nbt_compound level, const uint8_t *before);

#endif
