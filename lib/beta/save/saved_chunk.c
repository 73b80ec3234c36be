#include "beta/save/saved_chunk.h"

#include "beta/block.h"
#include "beta/query/contents.h"
#include "beta/save/furnishings.h"
#include "core/memory.h"
#include "formats/nbt.h"

enum { NIBBLE_BYTES = CHUNK_BLOCKS / 2 };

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

/* The lowest y from which a column is open to the sky. */
static uint8_t open_from(const uint8_t *column)
{
    int y = column_top(column);

    while (y >= 0 && block_facts[column[y]].opacity == 0)
        y--;
    return (uint8_t)(y + 1);
}

static bool is_populated(const struct tile *tile)
{
    if (!tile_find_layer(tile, "populated"))
        return false;
    return layer_get(tile_volume(tile, "populated", TYPE_U8, 1, 1, 0, NULL), 0) != 0;
}

void saved_chunk_encode(const struct tile *tile, bool has_sky, struct text *nbt)
{
    struct place place = beta_tile_place(tile);
    struct contents chunk = contents_of(tile);
    uint8_t heights[CHUNK_COLUMNS] = {0};

    for (int x = 0; has_sky && x < CHUNK_SIDE; x++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            heights[chunk_map_index(x, z)] = open_from(chunk.blocks + chunk_index(x, 0, z));

    nbt_begin_compound(nbt, "");
    nbt_begin_compound(nbt, "Level");
    nbt_put_integer(nbt, NBT_INT, "xPos", place.x);
    nbt_put_integer(nbt, NBT_INT, "zPos", place.z);
    nbt_put_integer(nbt, NBT_LONG, "LastUpdate", 0);
    nbt_put_integer(nbt, NBT_BYTE, "TerrainPopulated", is_populated(tile));
    nbt_put_bytes(nbt, "Blocks", chunk.blocks, CHUNK_BLOCKS);
    put_nibbles(nbt, "Data", chunk.data);
    put_nibbles(nbt, "SkyLight", contents_nibbles(tile, "skylight", "light"));
    put_nibbles(nbt, "BlockLight", contents_nibbles(tile, "blocklight", "light"));
    nbt_put_bytes(nbt, "HeightMap", heights, sizeof heights);
    nbt_begin_list(nbt, "Entities", 0);
    furnishings_encode(tile, &chunk, nbt);
    nbt_end(nbt);
    nbt_end(nbt);
}

static void unpack_nibbles(const uint8_t *restrict packed, uint8_t *restrict values)
{
    for (int i = 0; i < NIBBLE_BYTES; i++) {
        values[2 * i] = packed[i] & 15;
        values[2 * i + 1] = packed[i] >> 4;
    }
}

/* An id that the game does not have is air, as it is when the game loads it. */
static void copy_blocks(const uint8_t *restrict saved, uint8_t *restrict blocks)
{
    for (int i = 0; i < CHUNK_BLOCKS; i++)
        blocks[i] = saved[i] < BLOCK_COUNT ? saved[i] : BLOCK_AIR;
}

static void decode_level(struct nbt_compound level, struct tile *tile)
{
    struct place place = beta_tile_place(tile);
    int x = (int)nbt_get_integer(level, NBT_INT, "xPos");
    int z = (int)nbt_get_integer(level, NBT_INT, "zPos");
    const uint8_t *blocks = nbt_get_bytes(level, "Blocks", CHUNK_BLOCKS);

    if (x != place.x || z != place.z)
        nbt_complain(level.document, "it says that it is chunk %d,%d", x, z);
    if (!blocks)
        return;
    copy_blocks(blocks, beta_tile_add_bytes(tile, "blocks"));
    for (size_t i = 0; i < COUNT_OF(nibble_layers); i++) {
        const uint8_t *packed = nbt_get_bytes(level, nibble_layers[i].tag, NIBBLE_BYTES);
        if (packed)
            unpack_nibbles(packed, beta_tile_add_bytes(tile, nibble_layers[i].layer));
    }

    uint8_t *populated = tile_add_layer(tile, "populated", TYPE_U8, 1, 1, 0)->samples;
    *populated = nbt_get_integer(level, NBT_BYTE, "TerrainPopulated") != 0;
    furnishings_decode(level, blocks, tile);
}

bool saved_chunk_decode(const void *nbt, size_t size, struct tile *tile, struct text *problem)
{
    struct nbt_document document;

    decode_level(nbt_get_compound(nbt_open(&document, nbt, size), "Level"), tile);
    if (!*document.problem)
        return true;
    text_add(problem, document.problem);
    tile_clear(tile);
    return false;
}
