#include "formats/region.h"

#include "core/maths.h"
#include "formats/big_endian.h"
#include "formats/compress.h"

enum { SIDE_CHUNKS = 32 };

/* A record starts with its length, which counts the byte of the method that follows. */
enum {
    LENGTH_BYTES = 4,
    METHOD_GZIP = 1,
    METHOD_ZLIB = 2,
};

struct place region_of(struct place chunk)
{
    return (struct place){floor_div(chunk.x, SIDE_CHUNKS), floor_div(chunk.z, SIDE_CHUNKS)};
}

int region_slot(struct place chunk)
{
    struct place region = region_of(chunk);

    return (chunk.z - region.z * SIDE_CHUNKS) * SIDE_CHUNKS + (chunk.x - region.x * SIDE_CHUNKS);
}

struct region_entry region_get_entry(const uint8_t header[REGION_HEADER_BYTES], int slot)
{
    const uint8_t *location = header + 4 * slot;

    return (struct region_entry){
        .offset = big_endian_get(location, 3) * REGION_SECTOR_BYTES,
        .size = (size_t)location[3] * REGION_SECTOR_BYTES,
        .time = (uint32_t)big_endian_get(location + REGION_SECTOR_BYTES, 4),
    };
}

void region_put_entry(uint8_t header[REGION_HEADER_BYTES], int slot, struct region_entry entry)
{
    uint8_t *location = header + 4 * slot;

    big_endian_put(location, 3, entry.offset / REGION_SECTOR_BYTES);
    location[3] = (uint8_t)(entry.size / REGION_SECTOR_BYTES);
    big_endian_put(location + REGION_SECTOR_BYTES, 4, entry.time);
}

bool region_entry_fits(struct region_entry entry, uint64_t file_size)
{
    return entry.offset >= REGION_HEADER_BYTES && entry.offset + entry.size <= file_size;
}

void region_pack(const struct text *nbt, int level, struct text *record)
{
    const uint8_t head[LENGTH_BYTES + 1] = {[LENGTH_BYTES] = METHOD_ZLIB};

    text_clear(record);
    text_add_bytes(record, head, sizeof head);
    compress_bytes(nbt->bytes, nbt->length, WRAP_ZLIB, level, record);
    big_endian_put((uint8_t *)record->bytes, LENGTH_BYTES, record->length - LENGTH_BYTES);
}

const char *region_unpack(const uint8_t *record, size_t size, struct text *nbt)
{
    size_t length = size > LENGTH_BYTES ? (size_t)big_endian_get(record, LENGTH_BYTES) : 0;

    if (length == 0 || length > size - LENGTH_BYTES)
        return "its length does not fit its sectors";
    if (record[LENGTH_BYTES] != METHOD_GZIP && record[LENGTH_BYTES] != METHOD_ZLIB)
        return "its compression is neither zlib nor gzip";
    return expand_bytes(record + LENGTH_BYTES + 1, length - 1, REGION_MAX_NBT_BYTES, nbt);
}
