/* What a save has and the stream has no layer for travels in records of its own kinds, which every
 * filter passes on unread. from-mcr(1) gives their contents. */
#ifndef BETA_SAVE_CARRIED_H
#define BETA_SAVE_CARRIED_H

#include "core/tile.h"

#define CARRIED_CHUNK "mcr-chunk" /* in a chunk's tile */
#define CARRIED_TIME "mcr-time"   /* likewise */
#define CARRIED_LEVEL "mcr-level" /* in the tail */

void carried_add(struct tile *tile, const char *kind, const void *payload, size_t size);

/* The payload of the tile's first record of this kind, or NULL. */
const uint8_t *carried_find(const struct tile *tile, const char *kind, size_t *size);

#endif
