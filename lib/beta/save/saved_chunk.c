#include "beta/save/saved_chunk.h"

#include <string.h>

#include "beta/block.h"
#include "beta/query/contents.h"
#include "beta/save/carried.h"
#include "beta/save/tile_entities.h"
#include "core/memory.h"
#include "formats/big_endian.h"

enum {
    NIBBLE_BYTES = CHUNK_BLOCKS / 2,
    TIME_BYTES = 4,
};

/* The layers that a save packs two blocks to a byte, the lower block in the low bits. */
static const struct {
    const char *layer, *tag;
} nibble_layers[] = {
    {"data", "Data"},
    {"skylight", "SkyLight"},
    {"blocklight", "BlockLight"},
};

static void put_nibbles(struct text *nbt, const char *tag, const uint8_t *values)
{
    uint8_t packed[NIBBLE_BYTES];

    for (int i = 0; i < NIBBLE_BYTES; i++)
        packed[i] = (uint8_t)(values[2 * i] | values[2 * i + 1] << 4);
    nbt_put_bytes(nbt, tag, packed, sizeof packed);
}

static void put_data_and_light(struct text *nbt, const struct tile *tile, const uint8_t *data)
{
    put_nibbles(nbt, "Data", data);
    put_nibbles(nbt, "SkyLight", contents_nibbles(tile, "skylight", "light"));
    put_nibbles(nbt, "BlockLight", contents_nibbles(tile, "blocklight", "light"));
}

/* An original has these in place of those arrays, which the layers hold exactly. */
static void put_empty_arrays(struct text *nbt)
{
    for (size_t i = 0; i < COUNT_OF(nibble_layers); i++)
        nbt_begin_bytes(nbt, nibble_layers[i].tag, 0);
}

/* The lowest y from which a column is open to the sky. */
static uint8_t open_from(const uint8_t *blocks, int x, int z, const struct chunk_style *style)
{
    const uint8_t *column = blocks + chunk_index(x, 0, z);
    int y = style->has_sky ? column_top(column) : -1;

    while (y >= 0 && block_facts[column[y]].opacity == 0)
        y--;
    return (uint8_t)(y + 1);
}

/* A column keeps its `old` height while its blocks, which were `before`, would give the same. */
static void put_heights(struct text *nbt, const uint8_t *blocks, const struct chunk_style *style,
                        const uint8_t *old, const uint8_t *before)
{
    uint8_t heights[CHUNK_COLUMNS];

    for (int x = 0; x < CHUNK_SIDE; x++)
        for (int z = 0; z < CHUNK_SIDE; z++) {
            int column = chunk_map_index(x, z);
            heights[column] = open_from(blocks, x, z, style);
            if (old && heights[column] == open_from(before, x, z, style))
                heights[column] = old[column];
        }
    nbt_put_bytes(nbt, "HeightMap", heights, sizeof heights);
}

bool saved_chunk_is_populated(const struct tile *tile)
{
    if (!tile_find_layer(tile, "populated"))
        return false;
    return layer_get(tile_volume(tile, "populated", TYPE_U8, 1, 1, 0, NULL), 0) != 0;
}

static bool level_is_populated(struct nbt_compound level)
{
    return nbt_get_integer(level, NBT_BYTE, "TerrainPopulated") != 0;
}

bool saved_chunk_nbt_is_populated(const struct text *nbt)
{
    struct nbt_document document;

    return level_is_populated(
        nbt_get_compound(nbt_open(&document, nbt->bytes, nbt->length), "Level"));
}

/* With no `data`, it is written as an original. */
static void encode_new(const struct tile *tile, const uint8_t *blocks, const uint8_t *data,
                       const struct chunk_style *style, struct text *nbt)
{
    struct place place = beta_tile_place(tile);
    struct furnishings furnishings = {.area = tile->area, .blocks = blocks};

    furnishings_from_tables(&furnishings, tile);
    nbt_begin_compound(nbt, "");
    nbt_begin_compound(nbt, "Level");
    nbt_put_integer(nbt, NBT_INT, "xPos", place.x);
    nbt_put_integer(nbt, NBT_INT, "zPos", place.z);
    nbt_put_integer(nbt, NBT_LONG, "LastUpdate", 0);
    nbt_put_integer(nbt, NBT_BYTE, "TerrainPopulated", saved_chunk_is_populated(tile));
    nbt_put_bytes(nbt, "Blocks", blocks, CHUNK_BLOCKS);
    if (data)
        put_data_and_light(nbt, tile, data);
    else
        put_empty_arrays(nbt);
    put_heights(nbt, blocks, style, NULL, NULL);
    nbt_begin_list(nbt, "Entities", 0);
    tile_entities_put(nbt, &furnishings);
    nbt_end(nbt);
    nbt_end(nbt);
    mem_free(furnishings.list);
}

/* The blocks of a document that is to be this tile's; or NULL, and a problem. */
static const uint8_t *checked_blocks(struct nbt_compound level, const struct tile *tile)
{
    struct place place = beta_tile_place(tile);
    int x = (int)nbt_get_integer(level, NBT_INT, "xPos");
    int z = (int)nbt_get_integer(level, NBT_INT, "zPos");
    const uint8_t *blocks = nbt_get_bytes(level, "Blocks", CHUNK_BLOCKS);

    if (x != place.x || z != place.z)
        nbt_complain(level.document, "it says that it is chunk %d,%d", x, z);
    return *level.document->problem ? NULL : blocks;
}

/* An id that Beta 1.7.3 does not have is air in the stream, as it is when that game loads it. */
static void hide_unknown_blocks(const uint8_t *restrict saved, uint8_t *restrict blocks)
{
    for (int i = 0; i < CHUNK_BLOCKS; i++)
        blocks[i] = saved[i] < BLOCK_COUNT ? saved[i] : BLOCK_AIR;
}

static void restore_unknown_blocks(const uint8_t *restrict saved, const uint8_t *restrict blocks,
                                   uint8_t *restrict restored)
{
    for (int i = 0; i < CHUNK_BLOCKS; i++) {
        uint8_t was = saved[i], is = blocks[i];
        restored[i] = is == BLOCK_AIR && was >= BLOCK_COUNT ? was : is;
    }
}

static void encode_changes(const struct tile *tile, const struct chunk_style *style,
                           struct nbt_compound level, const uint8_t *before, struct text *changes)
{
    struct contents chunk = contents_of(tile);
    uint8_t blocks[CHUNK_BLOCKS];
    struct furnishings furnishings = {.area = tile->area, .blocks = blocks};
    bool is_populated = saved_chunk_is_populated(tile);

    restore_unknown_blocks(before, chunk.blocks, blocks);
    furnishings_from_tables(&furnishings, tile);
    if (tile_find_layer(tile, "populated") && is_populated != level_is_populated(level))
        nbt_put_integer(changes, NBT_BYTE, "TerrainPopulated", is_populated);
    nbt_put_bytes(changes, "Blocks", blocks, CHUNK_BLOCKS);
    put_data_and_light(changes, tile, chunk.data);
    put_heights(changes, blocks, style, nbt_get_bytes(level, "HeightMap", CHUNK_COLUMNS), before);
    tile_entities_update(changes, &furnishings, style->has_chest_table, level, before);
    mem_free(furnishings.list);
}

void saved_chunk_encode(const struct tile *tile, const struct chunk_style *style, struct text *nbt)
{
    size_t size;
    const uint8_t *original = carried_find(tile, CARRIED_CHUNK, &size);

    if (!original) {
        struct contents chunk = contents_of(tile);
        encode_new(tile, chunk.blocks, chunk.data, style, nbt);
        return;
    }

    struct nbt_document document;
    struct nbt_compound root = nbt_open(&document, original, size);
    struct nbt_compound level = nbt_get_compound(root, "Level");
    const uint8_t *before = checked_blocks(level, tile);
    struct text changes = {0};
    if (!before)
        fail("the record " CARRIED_CHUNK " does not fit chunk %d,%d: %s; a stage that moves "
             "chunks must leave it out",
             beta_tile_place(tile).x, beta_tile_place(tile).z, document.problem);
    encode_changes(tile, style, level, before, &changes);
    nbt_copy_document(nbt, root, "Level", &changes);
    text_free(&changes);
}

static void unpack_nibbles(const uint8_t *restrict packed, uint8_t *restrict values)
{
    for (int i = 0; i < NIBBLE_BYTES; i++) {
        values[2 * i] = packed[i] & 15;
        values[2 * i + 1] = packed[i] >> 4;
    }
}

static void decode_level(struct nbt_compound level, struct tile *tile)
{
    struct furnishings furnishings = {.area = tile->area, .blocks = checked_blocks(level, tile)};

    if (!furnishings.blocks)
        return;
    hide_unknown_blocks(furnishings.blocks, beta_tile_add_bytes(tile, "blocks"));
    for (size_t i = 0; i < COUNT_OF(nibble_layers); i++) {
        const uint8_t *packed = nbt_get_bytes(level, nibble_layers[i].tag, NIBBLE_BYTES);
        if (packed)
            unpack_nibbles(packed, beta_tile_add_bytes(tile, nibble_layers[i].layer));
    }

    uint8_t *populated = tile_add_layer(tile, "populated", TYPE_U8, 1, 1, 0)->samples;
    *populated = level_is_populated(level);
    furnishings_from_entities(&furnishings, level);
    furnishings_to_tables(&furnishings, tile);
    mem_free(furnishings.list);
}

/* A chunk that would be written just the same without its original, as ours are, goes without. */
static void carry_original(struct nbt_compound root, const struct chunk_style *style,
                           struct tile *tile)
{
    struct text changes = {0}, original = {0}, plain = {0};

    put_empty_arrays(&changes);
    nbt_copy_document(&original, root, "Level", &changes);
    encode_new(tile, beta_tile_blocks(tile), NULL, style, &plain);
    if (style->is_later || plain.length != original.length ||
        memcmp(plain.bytes, original.bytes, plain.length) != 0)
        carried_add(tile, CARRIED_CHUNK, original.bytes, original.length);
    text_free(&changes);
    text_free(&original);
    text_free(&plain);
}

bool saved_chunk_decode(const void *nbt, size_t size, const struct chunk_style *style,
                        struct tile *tile, struct text *problem)
{
    struct nbt_document document;
    struct nbt_compound root = nbt_open(&document, nbt, size);

    decode_level(nbt_get_compound(root, "Level"), tile);
    if (*document.problem) {
        text_add(problem, document.problem);
        tile_clear(tile);
        return false;
    }
    carry_original(root, style, tile);
    return true;
}

bool saved_chunk_has_original(const struct tile *tile)
{
    return carried_find(tile, CARRIED_CHUNK, &(size_t){0});
}

/* The rim's mark is not carried: a chunk that has been through a user's stages is the user's. */
void saved_chunk_carry_time(struct tile *tile, uint32_t time)
{
    uint8_t bytes[TIME_BYTES];

    big_endian_put(bytes, TIME_BYTES, time);
    if (time != WINDOW_TIME && time != RIM_TIME)
        carried_add(tile, CARRIED_TIME, bytes, sizeof bytes);
}

uint32_t saved_chunk_time(const struct tile *tile)
{
    size_t size;
    const uint8_t *bytes = carried_find(tile, CARRIED_TIME, &size);

    if (bytes && size == TIME_BYTES)
        return (uint32_t)big_endian_get(bytes, TIME_BYTES);
    return tile->halo ? RIM_TIME : WINDOW_TIME;
}
