/* Minecraft's region files: a header, and then compressed NBT for up to 32 x 32 chunks. */
#ifndef FORMATS_REGION_H
#define FORMATS_REGION_H

#include <stdint.h>

#include "core/geometry.h"
#include "core/text.h"

enum {
    REGION_SLOTS = 32 * 32,
    REGION_SECTOR_BYTES = 4096,
    REGION_HEADER_BYTES = 2 * REGION_SECTOR_BYTES,
    REGION_LENGTH_BYTES = 4, /* with which a record starts */
    REGION_MAX_RECORD_BYTES = 255 * REGION_SECTOR_BYTES,
    REGION_MAX_NBT_BYTES = 16 << 20, /* of one chunk, inflated; a usual one has 82 kB */
};

/* What the header says of one chunk. */
struct region_entry {
    uint64_t offset; /* 0 if there is no chunk */
    size_t size;     /* of its record, in whole sectors */
    uint32_t time;   /* when it was saved, in seconds since 1970 */
};

/* The region that holds a chunk, and the chunk's slot in it. */
struct place region_of(struct place chunk);
int region_slot(struct place chunk);

struct region_entry region_get_entry(const uint8_t header[REGION_HEADER_BYTES], int slot);
void region_put_entry(uint8_t header[REGION_HEADER_BYTES], int slot, struct region_entry entry);

bool region_entry_is_used(struct region_entry entry);

/* How many of a file's bytes belong to a chunk, whose record starts with `head`; or 0 if they are
 * not all there. Other programs miscount sectors and leave out the last padding, so a record is
 * taken at its own length where that is possible. */
size_t region_record_size(struct region_entry entry, const uint8_t head[REGION_LENGTH_BYTES],
                          uint64_t file_size);

/* Replaces `record` with the record of an NBT document, not yet padded to whole sectors. */
void region_pack(const struct text *nbt, struct text *record);

/* Replaces `nbt` with the document in a record. Returns NULL, or what is wrong with it. */
const char *region_unpack(const uint8_t *record, size_t size, struct text *nbt);

#endif
