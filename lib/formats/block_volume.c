#include "formats/block_volume.h"

#include "core/memory.h"
#include "core/stream.h"
#include "formats/block_states.h"

static const struct layer *blocks_of(const struct block_volume *volume, const struct tile *tile)
{
    const struct layer *blocks = tile ? tile_find_layer(tile, "blocks") : NULL;

    if (!blocks)
        fail_missing("layer", "blocks", volume->world->family->blocks_maker);
    if (blocks->height == 0 || (blocks->type != TYPE_U8 && blocks->type != TYPE_U16))
        fail("layer \"blocks\" must be a 3D layer of type u8 or u16");
    return blocks;
}

struct block_volume block_volume_open(struct world *world, const char *table_path)
{
    struct block_volume volume = {
        .world = world,
        .size = {world->window.width, world->window.depth},
        .is_numbered = world->family->block_table != NULL,
        .is_tiled = world->window.width > 0 && !tile_find_layer(world->map, "blocks"),
    };

    if (volume.is_tiled) /* to learn the height; it will be the first piece */
        volume.tile = world_read_tile(world);
    if (volume.is_numbered && volume.is_tiled) {
        volume.height = world->family->block_levels;
    } else {
        const struct layer *blocks = blocks_of(&volume, volume.is_tiled ? volume.tile : world->map);
        volume.height = blocks->height;
        volume.states = classes_copy(blocks->about.classes, &world->arena);
        if (!volume.is_tiled)
            volume.size = (struct size){blocks->width, blocks->depth};
    }
    if (volume.is_numbered)
        volume.states = block_states_load(table_path, world->family->block_table, &world->arena);
    spot_from_setting(world, "origin", &volume.origin);
    if (volume.is_tiled) /* tiles keep their places when they are cropped, and settings do not */
        volume.origin = (struct spot){world->window.x, volume.origin.y, world->window.z};
    return volume;
}

static void take_codes(struct block_volume *volume, const struct tile *tile, size_t cells)
{
    int width = volume->piece.width, depth = volume->piece.depth, height = volume->height;
    const uint8_t *ids = tile_volume(tile, "blocks", TYPE_U8, width, depth, height, NULL)->samples;
    const uint8_t *data = NULL;
    const char *const *states = volume->states.names;
    uint16_t *values = volume->values;

    if (tile_find_layer(tile, "data")) {
        const struct layer *layer = tile_volume(tile, "data", TYPE_U8, width, depth, height, NULL);
        layer_check_below(layer, BLOCK_DATA_VALUES);
        data = layer->samples;
    }
    for (size_t i = 0; i < cells; i++) {
        int code = block_code(ids[i], data ? data[i] : 0);
        if (!*states[code])
            fail("the table of block states has no line for block %d", ids[i]);
        values[i] = (uint16_t)code;
    }
}

static void take_classes(struct block_volume *volume, const struct layer *blocks, size_t cells)
{
    const uint8_t *narrow = blocks->samples;
    const uint16_t *wide = blocks->samples;
    bool is_narrow = blocks->type == TYPE_U8;

    if (volume->states.count == 0)
        fail("layer \"blocks\" does not name its values; they must be block states");
    layer_check_below(blocks, volume->states.count);
    for (size_t i = 0; i < cells; i++)
        volume->values[i] = is_narrow ? narrow[i] : wide[i];
}

static void take_piece(struct block_volume *volume, const struct tile *tile, struct area piece)
{
    struct layer shape = {"blocks", .width = piece.width, .depth = piece.depth,
                          .height = volume->height};
    bool is_missing = volume->is_numbered && tile->layer_count == 0;

    layer_check_limits(&shape);
    if (!is_missing)
        layer_check_shape(blocks_of(volume, tile), shape.width, shape.depth, shape.height);

    size_t cells = layer_cells(&shape);
    volume->piece = piece;
    volume->values = mem_alloc(cells, sizeof *volume->values);
    if (!volume->is_numbered)
        take_classes(volume, blocks_of(volume, tile), cells);
    else if (!is_missing)
        take_codes(volume, tile, cells);
}

bool block_volume_next(struct block_volume *volume)
{
    struct world *world = volume->world;
    bool is_first = volume->piece.width == 0;

    mem_free(volume->values);
    volume->values = NULL;
    if (!volume->is_tiled) {
        if (is_first)
            take_piece(volume, world->map,
                       (struct area){0, 0, volume->size.width, volume->size.depth});
        return is_first;
    }

    if (!is_first) {
        tile_free(volume->tile);
        volume->tile = world_read_tile(world);
    }

    const struct tile *tile = volume->tile;
    if (!tile)
        return false;
    take_piece(volume, tile,
               (struct area){tile->area.x - world->window.x, tile->area.z - world->window.z,
                             tile->area.width, tile->area.depth});
    return true;
}
