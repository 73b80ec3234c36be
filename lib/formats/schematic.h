/* Sponge schematics (.schem), made from a volume that arrives in pieces and is never held whole.
 *
 * The file lists blocks level by level, but they arrive column by column. So each level is
 * compressed by itself as it grows, and the levels are joined at the end. */
#ifndef FORMATS_SCHEMATIC_H
#define FORMATS_SCHEMATIC_H

#include <stdint.h>

#include "core/geometry.h"
#include "core/sample.h"
#include "core/text.h"
#include "formats/spot.h"

enum {
    SCHEMATIC_MAX_SIDE = 65535,
    SCHEMATIC_MAX_BYTES = INT32_MAX, /* of block data, at one or two bytes a block */
    SCHEMATIC_MAX_STATES = 8192,
};

struct schematic_header {
    int version;        /* 2 or 3 */
    int data_version;   /* the release of Minecraft whose block names are used */
    struct spot origin; /* the place that it was copied from, which only version 2 records */
    const char *name;   /* or NULL */
};

struct schematic;

/* `states` names each value of the blocks to come. Fails if the format has no room for the size. */
struct schematic *schematic_new(struct size size, int height, struct classes states);

/* Adds a piece of the full height, indexed (x * depth + z) * height + y. Pieces come west to east
 * in rows of one depth, north first. */
void schematic_add(struct schematic *schematic, struct size size, const uint16_t *blocks);

/* Gives the block at `spot`, counted from the lowest corner, an entity with these NBT tags. */
void schematic_add_entity(struct schematic *schematic, const struct schematic_header *header,
                          struct spot spot, const char *id, const struct text *tags);

/* Writes the file to standard output, and frees the schematic. */
void schematic_finish(struct schematic *schematic, const struct schematic_header *header);

#endif
