#include "beta/query/contents.h"

#include <string.h>

#include "beta/biome.h"
#include "core/lines.h"
#include "core/memory.h"
#include "core/nearest.h"
#include "core/number.h"

static const uint8_t *volume_below(int limit, const struct tile *tile, const char *name,
                                   const char *maker)
{
    const struct layer *layer =
        tile_volume(tile, name, TYPE_U8, CHUNK_SIDE, CHUNK_SIDE, CHUNK_HEIGHT, maker);

    layer_check_below(layer, limit);
    return layer->samples;
}

const uint8_t *contents_nibbles(const struct tile *tile, const char *name, const char *maker)
{
    return volume_below(16, tile, name, maker);
}

const uint8_t *contents_biomes(const struct tile *tile)
{
    const struct layer *layer =
        tile_volume(tile, "biome", TYPE_U8, CHUNK_SIDE, CHUNK_SIDE, 0, "noise beta");

    layer_check_below(layer, BETA_BIOME_COUNT);
    return layer->samples;
}

struct contents contents_of(const struct tile *tile)
{
    static const uint8_t zeros[CHUNK_BLOCKS];
    struct contents contents = {.area = tile->area, .data = zeros};

    beta_tile_place(tile);
    if (!beta_tile_is_missing(tile))
        contents.blocks = volume_below(BLOCK_COUNT, tile, "blocks", "density");
    if (tile_find_layer(tile, "data"))
        contents.data = contents_nibbles(tile, "data", NULL);
    return contents;
}

void *contents_rows(const struct tile *tile, const char *name, const struct layout *layout,
                    size_t *count)
{
    const struct table *table = tile_find_table(tile, name);

    *count = table ? table->row_count : 0;
    return table ? table_unpack(table, layout) : NULL;
}

static _Noreturn void fail_unknown(const char *kind, const char *name, struct classes classes,
                                   const char *otherwise)
{
    struct nearest nearest = {.typed = name};

    for (int i = 0; i < classes.count; i++)
        nearest_offer(&nearest, classes.names[i]);
    fail_usage("Beta has no %s \"%s\"%s", kind, name, nearest_hint(&nearest, otherwise).text);
}

int contents_block_named(const char *name)
{
    int block = classes_find(block_classes, name);

    if (block < 0 && !parse_int(name, 0, BLOCK_COUNT - 1, &block))
        fail_unknown("block", name, block_classes,
                     "names are like diamond-ore, and beta-find(1) lists them");
    return block;
}

void contents_pick_blocks(const char *list, bool is_picked[BLOCK_COUNT])
{
    char *copy = mem_copy(list, strlen(list) + 1, 1);

    for (char *rest = copy; rest;)
        is_picked[contents_block_named(lines_trim(strsep(&rest, ",")))] = true;
    mem_free(copy);
}

void contents_pick_items(const char *list, struct classes items, bool *is_picked)
{
    char *copy = mem_copy(list, strlen(list) + 1, 1);

    for (char *rest = copy; rest;) {
        const char *name = lines_trim(strsep(&rest, ","));
        int item = classes_find(items, name);
        if (item < 0)
            fail_unknown("item", name, items,
                         "names are like golden-apple, and beta-loot(1) lists them");
        is_picked[item] = true;
    }
    mem_free(copy);
}
