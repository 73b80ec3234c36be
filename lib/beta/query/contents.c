#include "beta/query/contents.h"

#include <string.h>

#include "beta/biome.h"
#include "core/lines.h"
#include "core/maths.h"
#include "core/memory.h"
#include "core/number.h"

enum {
    HALO_ROOM = 8 * CHUNK_SIDE, /* the halo of a window at the world's end lies past it */
};

struct area contents_chunks_over(struct area blocks)
{
    int x = floor_div(blocks.x, CHUNK_SIDE), z = floor_div(blocks.z, CHUNK_SIDE);

    return (struct area){x, z, ceil_div(blocks.x + blocks.width, CHUNK_SIDE) - x,
                         ceil_div(blocks.z + blocks.depth, CHUNK_SIDE) - z};
}

struct area contents_blocks_of(struct area chunks)
{
    return (struct area){chunks.x * CHUNK_SIDE, chunks.z * CHUNK_SIDE, chunks.width * CHUNK_SIDE,
                         chunks.depth * CHUNK_SIDE};
}

static bool is_whole_chunks(struct area area)
{
    const int far = BLOCK_LIMIT + HALO_ROOM;

    return (area.x | area.z | area.width | area.depth) % CHUNK_SIDE == 0 && area.x >= -far &&
           area.z >= -far && area.x <= far - area.width && area.z <= far - area.depth;
}

struct area contents_window(const struct world *world)
{
    if (world->window.width == 0 || !is_whole_chunks(world->window))
        fail("this world is not made of Beta chunks; start from beta-world or from-mcr");
    return world->window;
}

struct place contents_place(const struct tile *tile)
{
    struct area area = tile->area;

    if (area.width != CHUNK_SIDE || area.depth != CHUNK_SIDE || !is_whole_chunks(area))
        fail("the %dx%d tile at %d,%d is not a Beta chunk", area.width, area.depth, area.x, area.z);
    return (struct place){area.x / CHUNK_SIDE, area.z / CHUNK_SIDE};
}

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

    contents_place(tile);
    if (tile->layer_count > 0)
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

enum dimension contents_dimension(const struct world *world)
{
    static const char *const names[] = {"overworld", "nether", "sky"};
    const char *name = world_find(world, "dimension");
    int dimension = name ? classes_find((struct classes)CLASSES(names), name) : DIMENSION_OVERWORLD;

    if (dimension < 0)
        fail("setting \"dimension\" is \"%s\", not one of " DIMENSION_WORDS, name);
    return (enum dimension)dimension;
}

int contents_block_named(const char *name)
{
    int block = classes_find(block_classes, name);

    if (block < 0 && !parse_int(name, 0, BLOCK_COUNT - 1, &block))
        fail_usage(
            "Beta has no block \"%s\"; names are like diamond-ore, and beta-find(1) lists them",
            name);
    return block;
}

void contents_pick_blocks(const char *list, bool is_picked[BLOCK_COUNT])
{
    char *copy = mem_copy(list, strlen(list) + 1, 1);

    for (char *rest = copy; rest;)
        is_picked[contents_block_named(lines_trim(strsep(&rest, ",")))] = true;
    mem_free(copy);
}

int column_top(const uint8_t column[CHUNK_HEIGHT])
{
    static const uint8_t air[8];
    int y = CHUNK_HEIGHT;

    while (y > 0 && memcmp(column + y - sizeof air, air, sizeof air) == 0)
        y -= (int)sizeof air;
    while (y > 0 && column[y - 1] == BLOCK_AIR)
        y--;
    return y - 1;
}

int column_ground(const uint8_t column[CHUNK_HEIGHT], int ceiling)
{
    int y = min_int(column_top(column), ceiling);

    while (y >= 0 && (!block_is_full(column[y]) || column[y] == BLOCK_LEAVES ||
                      column[y] == BLOCK_LOG || column[y] == BLOCK_PUMPKIN))
        y--;
    return y;
}
