/* The compact published form of an island, as worldpipe-pack(5) defines it. */
#ifndef OREBOUND_PACK_PACK_H
#define OREBOUND_PACK_PACK_H

#include "core/text.h"
#include "core/world.h"

#define PACK_MAGIC "\x89WPPACK\n"

/* What a pack keeps or can rebuild, as names parted by spaces. */
#define PACK_CONTENTS                                                                          \
    "height biome water water-level road blocked paint paint-under paint-blend paint-variant " \
    "nodes trees rocks places roads bridges waterfalls variety"

enum {
    PACK_MAGIC_BYTES = sizeof PACK_MAGIC - 1,
    PACK_VERSION = 1,
    PACK_CHECK_BYTES = 4,
};

/* What is said of a layer. */
enum {
    PACK_IN_DEGREES = 1,
    PACK_HAS_ORIGIN = 2,
    PACK_HAS_NODATA = 4,
    PACK_ALL_SAID = 7,
};

/* Layers that are left out, to be worked out again. */
enum {
    PACK_REBUILD_BLOCKED = 1,
    PACK_REBUILD_PAINT = 2,
    PACK_REBUILD_ALL = 3,
};

/* Removes the layers that pack_rebuild gives back to the same bits, and says which. */
int pack_leave_out(struct world *world);

/* Follows the rules of the world's own generator. Returns false if this release lacks them. */
bool pack_rebuild(struct world *world, int which);

/* Fills an empty text with the pack of all that the map holds: one or more layers, f32 or u8 and of
 * one shape. */
void pack_encode(const struct world *world, int to_rebuild, struct text *pack);

/* Fails unless the bytes are a whole pack of a known version. `name` is for messages. */
void pack_verify(const void *bytes, size_t size, const char *name);

/* Fills an empty world, and returns what there is to rebuild. It fails on any bytes that make no
 * sense, but leaves the checksum to pack_verify. */
int pack_decode(const void *bytes, size_t size, const char *name, struct world *world);

#endif
