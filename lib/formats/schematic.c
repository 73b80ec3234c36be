#include "formats/schematic.h"

#include <string.h>
#include <zlib.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/parallel.h"
#include "formats/block_states.h"
#include "formats/compress.h"
#include "formats/nbt.h"

enum {
    COMPRESSION_LEVEL = 4,
    PENDING_BYTES = 64 << 10, /* what a level gathers before compressing it */
    UNSEEN = UINT16_MAX,
    VARINT_MORE = 0x80,
};

_Static_assert(SCHEMATIC_MAX_STATES <= 1 << 14, "a palette index must fit a varint of two bytes");

/* A stretch of the file, compressed apart from the others. */
struct stretch {
    struct text pending, packed;
    uint64_t length; /* of what is packed, before compression */
    uLong crc;
};

struct piece {
    int width;
    uint16_t *indices; /* into the palette, at (y * depth + z) * width + x */
};

struct schematic {
    struct size size;
    int height;
    struct stretch *levels;

    struct classes states;
    uint16_t index_of_value[UINT16_MAX + 1];
    const char *palette[SCHEMATIC_MAX_STATES];
    int palette_count;
    struct arena arena;

    struct piece *row; /* the pieces in hand, which do not yet reach the east side */
    int piece_count;
    struct size row_size;

    struct text entities;
    size_t entity_count;
};

struct schematic *schematic_new(struct size size, int height, struct classes states)
{
    if (size.width > SCHEMATIC_MAX_SIDE || size.depth > SCHEMATIC_MAX_SIDE ||
        height > SCHEMATIC_MAX_SIDE ||
        (int64_t)size.width * size.depth * height > SCHEMATIC_MAX_BYTES)
        fail("%d x %d x %d blocks do not fit a schematic, which holds %d a side and %d in all; "
             "cut it up with grid-crop",
             size.width, height, size.depth, SCHEMATIC_MAX_SIDE, SCHEMATIC_MAX_BYTES);

    struct schematic *schematic = mem_alloc(1, sizeof *schematic);
    schematic->size = size;
    schematic->height = height;
    schematic->levels = mem_alloc((size_t)height, sizeof *schematic->levels);
    schematic->states = states;
    memset(schematic->index_of_value, 0xFF, sizeof schematic->index_of_value);
    return schematic;
}

/* The palette has only the states that occur, and each once, whichever values share it. */
static uint16_t enter_in_palette(struct schematic *schematic, int value)
{
    const char *name = schematic->states.names[value];
    const char *state = block_state_tidy(name, &schematic->arena);
    if (!state)
        fail("a block is named \"%s\", which is not a block state such as minecraft:stone", name);

    int index = 0;
    while (index < schematic->palette_count && strcmp(schematic->palette[index], state) != 0)
        index++;
    if (index == SCHEMATIC_MAX_STATES)
        fail("the blocks have more than %d different states", SCHEMATIC_MAX_STATES);
    if (index == schematic->palette_count)
        schematic->palette[schematic->palette_count++] = state;
    return schematic->index_of_value[value] = (uint16_t)index;
}

static void pack(struct stretch *stretch)
{
    struct text *pending = &stretch->pending;

    if (pending->length == 0)
        return;
    stretch->crc = crc32(stretch->crc, (const Bytef *)pending->bytes, (uInt)pending->length);
    stretch->length += pending->length;
    compress_bytes(pending->bytes, pending->length, WRAP_PIECE, COMPRESSION_LEVEL,
                   &stretch->packed);
    text_clear(pending);
}

static uint8_t *put_varints(uint8_t *out, const uint16_t *indices, int count)
{
    for (int i = 0; i < count; i++) {
        unsigned index = indices[i];
        if (index >= VARINT_MORE) {
            *out++ = (uint8_t)(index | VARINT_MORE);
            index >>= 7;
        }
        *out++ = (uint8_t)index;
    }
    return out;
}

static void extend_level(void *context, int y, int worker)
{
    struct schematic *schematic = context;
    struct stretch *level = &schematic->levels[y];
    uint8_t *line = mem_alloc_unset((size_t)schematic->size.width, 2);
    int depth = schematic->row_size.depth;

    (void)worker;
    for (int z = 0; z < depth; z++) {
        uint8_t *end = line;
        for (int i = 0; i < schematic->piece_count; i++) {
            const struct piece *piece = &schematic->row[i];
            end = put_varints(end, piece->indices + ((size_t)y * depth + z) * piece->width,
                              piece->width);
        }
        text_add_bytes(&level->pending, line, (size_t)(end - line));
        if (level->pending.length >= PENDING_BYTES)
            pack(level);
    }
    mem_free(line);
}

void schematic_add(struct schematic *schematic, struct size size, const uint16_t *blocks)
{
    size_t level_cells = (size_t)size.width * size.depth;
    int height = schematic->height;
    uint16_t *indices = mem_alloc_unset(level_cells * height, sizeof *indices);

    for (int z = 0; z < size.depth; z++)
        for (int x = 0; x < size.width; x++) {
            const uint16_t *column = blocks + ((size_t)x * size.depth + z) * height;
            uint16_t *to = indices + (size_t)z * size.width + x;
            for (int y = 0; y < height; y++) {
                uint16_t index = schematic->index_of_value[column[y]];
                to[y * level_cells] =
                    index != UNSEEN ? index : enter_in_palette(schematic, column[y]);
            }
        }

    schematic->row = mem_grow(schematic->row, schematic->piece_count + 1, sizeof *schematic->row);
    schematic->row[schematic->piece_count++] = (struct piece){size.width, indices};
    schematic->row_size = (struct size){schematic->row_size.width + size.width, size.depth};
    if (schematic->row_size.width < schematic->size.width)
        return;

    parallel_for(height, extend_level, schematic);
    while (schematic->piece_count > 0)
        mem_free(schematic->row[--schematic->piece_count].indices);
    schematic->row_size.width = 0;
}

void schematic_add_entity(struct schematic *schematic, const struct schematic_header *header,
                          struct spot spot, const char *id, const struct text *tags)
{
    struct text *out = &schematic->entities;
    bool is_nested = header->version == 3;

    nbt_put_ints(out, "Pos", (const int[]){spot.x, spot.y, spot.z}, 3);
    nbt_put_string(out, "Id", id);
    if (is_nested)
        nbt_begin_compound(out, "Data");
    text_add_bytes(out, tags->bytes, tags->length);
    if (is_nested)
        nbt_end(out);
    nbt_end(out);
    schematic->entity_count++;
}

/* Everything before the block data. Returns how many compounds are left open. */
static int put_head(struct text *out, const struct schematic *schematic,
                    const struct schematic_header *header, size_t data_bytes)
{
    const int offset[] = {header->origin.x, header->origin.y, header->origin.z};
    bool is_nested = header->version == 3;

    if (is_nested)
        nbt_begin_compound(out, "");
    nbt_begin_compound(out, "Schematic");
    nbt_put_integer(out, NBT_INT, "Version", header->version);
    nbt_put_integer(out, NBT_INT, "DataVersion", header->data_version);
    nbt_put_integer(out, NBT_SHORT, "Width", schematic->size.width);
    nbt_put_integer(out, NBT_SHORT, "Height", schematic->height);
    nbt_put_integer(out, NBT_SHORT, "Length", schematic->size.depth);
    if (!is_nested && (offset[0] || offset[1] || offset[2]))
        nbt_put_ints(out, "Offset", offset, COUNT_OF(offset));
    if (header->name) {
        nbt_begin_compound(out, "Metadata");
        nbt_put_string(out, "Name", header->name);
        nbt_end(out);
    }

    if (is_nested)
        nbt_begin_compound(out, "Blocks");
    else
        nbt_put_integer(out, NBT_INT, "PaletteMax", schematic->palette_count);
    nbt_begin_compound(out, "Palette");
    for (int index = 0; index < schematic->palette_count; index++)
        nbt_put_integer(out, NBT_INT, schematic->palette[index], index);
    nbt_end(out);
    nbt_begin_bytes(out, is_nested ? "Data" : "BlockData", data_bytes);
    return is_nested ? 3 : 1;
}

/* Writes and frees a stretch, and counts it in the length and check sum of the `whole`. */
static void write_stretch(struct stretch *stretch, struct stretch *whole)
{
    pack(stretch);
    output_write(stretch->packed.bytes, stretch->packed.length);
    whole->crc = crc32_combine(whole->crc, stretch->crc, (z_off_t)stretch->length);
    whole->length += stretch->length;
    text_free(&stretch->pending);
    text_free(&stretch->packed);
}

void schematic_finish(struct schematic *schematic, const struct schematic_header *header)
{
    static const uint8_t gzip_header[] = {0x1F, 0x8B, Z_DEFLATED, 0, 0, 0, 0, 0, 0, 0xFF};
    static const uint8_t final_block[] = {0x03, 0x00}; /* and an empty one */
    struct stretch head = {0}, tail = {0}, whole = {0};
    uint64_t data_bytes = 0;

    for (int y = 0; y < schematic->height; y++)
        data_bytes += schematic->levels[y].length + schematic->levels[y].pending.length;
    if (data_bytes > SCHEMATIC_MAX_BYTES)
        fail("the block data passes the %d bytes that a schematic holds; cut it up with grid-crop",
             SCHEMATIC_MAX_BYTES);
    if (schematic->entity_count > 0) {
        nbt_begin_list(&tail.pending, "BlockEntities", schematic->entity_count);
        text_add_bytes(&tail.pending, schematic->entities.bytes, schematic->entities.length);
    }
    for (int open = put_head(&head.pending, schematic, header, data_bytes); open > 0; open--)
        nbt_end(&tail.pending);

    output_write(gzip_header, sizeof gzip_header);
    write_stretch(&head, &whole);
    for (int y = 0; y < schematic->height; y++)
        write_stretch(&schematic->levels[y], &whole);
    write_stretch(&tail, &whole);
    output_write(final_block, sizeof final_block);

    const uint32_t gzip_trailer[] = {(uint32_t)whole.crc, (uint32_t)whole.length};
    output_write(gzip_trailer, sizeof gzip_trailer); /* little-endian, like every host of ours */

    text_free(&schematic->entities);
    arena_free(&schematic->arena);
    mem_free(schematic->row);
    mem_free(schematic->levels);
    mem_free(schematic);
}
