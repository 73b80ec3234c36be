#include "formats/region.h"

#include "core/maths.h"
#include "formats/big_endian.h"
#include "formats/compress.h"
#include "formats/deflate/deflate.h"

enum {
    SIDE_CHUNKS = 32,
    USUAL_NBT_BYTES = 81 << 10, /* a chunk's arrays, and little else */
    ZLIB_LEVEL = 2,
};

/* A record starts with its length, which counts the byte of the method that follows. */
enum {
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

bool region_entry_is_used(struct region_entry entry)
{
    return entry.offset > 0 || entry.size > 0;
}

size_t region_record_size(struct region_entry entry, const uint8_t head[REGION_LENGTH_BYTES],
                          uint64_t file_size)
{
    if (entry.offset < REGION_HEADER_BYTES || entry.offset >= file_size)
        return 0;

    uint64_t room = file_size - entry.offset;
    uint64_t own = REGION_LENGTH_BYTES + big_endian_get(head, REGION_LENGTH_BYTES);
    if (own > room || own > REGION_MAX_RECORD_BYTES)
        return entry.size <= room ? entry.size : 0;
    if (own > entry.size)
        return (size_t)own;
    return entry.size <= room ? entry.size : (size_t)room;
}

static void start_record(struct text *record)
{
    const uint8_t head[REGION_LENGTH_BYTES + 1] = {[REGION_LENGTH_BYTES] = METHOD_ZLIB};

    text_clear(record);
    text_add_bytes(record, head, sizeof head);
}

static void pack_as_grid(const struct text *nbt, struct text *record)
{
    /* Below; north, among blocks of half a byte and of a whole one; and west. */
    static const struct grid_hints hints = {{1, 64, 128, 2048}, .min_copy = 5};
    const uint8_t *bytes = (const uint8_t *)nbt->bytes;
    uint8_t checksum[4];

    start_record(record);
    text_add(record, DEFLATE_ZLIB_HEADER);
    deflate_grid(bytes, nbt->length, &hints, true, record);
    big_endian_put(checksum, sizeof checksum, deflate_checksum(bytes, nbt->length));
    text_add_bytes(record, checksum, sizeof checksum);
}

static void repack_if_smaller(const struct text *nbt, struct text *record)
{
    struct text other = {0};

    start_record(&other);
    compress_bytes(nbt->bytes, nbt->length, WRAP_ZLIB, ZLIB_LEVEL, &other);
    if (other.length < record->length) {
        text_clear(record);
        text_add_bytes(record, other.bytes, other.length);
    }
    text_free(&other);
}

/* Many entities, or a player's building, can repeat in ways that only zlib's search finds. */
void region_pack(const struct text *nbt, struct text *record)
{
    size_t usual = nbt->length <= USUAL_NBT_BYTES ? 2 * REGION_SECTOR_BYTES : REGION_SECTOR_BYTES;

    pack_as_grid(nbt, record);
    if (record->length > usual)
        repack_if_smaller(nbt, record);
    big_endian_put((uint8_t *)record->bytes, REGION_LENGTH_BYTES,
                   record->length - REGION_LENGTH_BYTES);
}

const char *region_unpack(const uint8_t *record, size_t size, struct text *nbt)
{
    size_t length =
        size > REGION_LENGTH_BYTES ? (size_t)big_endian_get(record, REGION_LENGTH_BYTES) : 0;

    if (length == 0 || length > size - REGION_LENGTH_BYTES)
        return "its length does not fit its sectors";
    if (record[REGION_LENGTH_BYTES] != METHOD_GZIP && record[REGION_LENGTH_BYTES] != METHOD_ZLIB)
        return "its compression is neither zlib nor gzip";
    return expand_bytes(record + REGION_LENGTH_BYTES + 1, length - 1, REGION_MAX_NBT_BYTES, nbt);
}
