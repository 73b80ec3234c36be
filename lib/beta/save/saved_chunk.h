/* One chunk as a save has it, to and from NBT. A chunk that holds more than its layers and tables
 * say carries its original with it, and is written back as that, with whatever has changed. */
#ifndef BETA_SAVE_SAVED_CHUNK_H
#define BETA_SAVE_SAVED_CHUNK_H

#include "beta/records.h"
#include "core/tile.h"

/* Times of saving, which nothing in the game depends on. The rim's, "RIM" in ASCII, marks it as
 * ours and unfinished; the game puts the real time in its place when it saves the chunk. */
enum {
    WINDOW_TIME = 0,
    RIM_TIME = 0x52494D,
};

/* What all the chunks of a world have in common. */
struct chunk_style {
    bool has_sky;         /* under none, the height map is all 0 */
    bool is_later;        /* than Beta 1.7.3; every such chunk that is read carries its original */
    bool has_chest_table; /* with none, a chest that is written back keeps what it had */
};

/* Appends the NBT of a tile that has blocks and light. */
void saved_chunk_encode(const struct tile *tile, const struct chunk_style *style, struct text *nbt);

/* Fills an empty chunk tile from NBT. If that is at fault, this leaves the tile empty, adds the
 * reason to `problem` and returns false. */
bool saved_chunk_decode(const void *nbt, size_t size, const struct chunk_style *style,
                        struct tile *tile, struct text *problem);

bool saved_chunk_has_original(const struct tile *tile);

/* The time that a tile was read with, if it carries one, or else one of those above. */
void saved_chunk_carry_time(struct tile *tile, uint32_t time);
uint32_t saved_chunk_time(const struct tile *tile);

/* Whether its population has run. NBT that is at fault says no. */
bool saved_chunk_is_populated(const struct tile *tile);
bool saved_chunk_nbt_is_populated(const struct text *nbt);

#endif
