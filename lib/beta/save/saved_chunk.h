/* One chunk as a save has it, to and from NBT. */
#ifndef BETA_SAVE_SAVED_CHUNK_H
#define BETA_SAVE_SAVED_CHUNK_H

#include "beta/records.h"
#include "core/tile.h"

/* Appends the NBT of a tile that has blocks and light. Under no sky, the height map is all 0. */
void saved_chunk_encode(const struct tile *tile, bool has_sky, struct text *nbt);

/* Fills an empty chunk tile with the layers and tables in NBT. If that is at fault, this leaves the
 * tile empty, adds the reason to `problem` and returns false. */
bool saved_chunk_decode(const void *nbt, size_t size, struct tile *tile, struct text *problem);

#endif
