#include "grid/gather.h"

#include <string.h>

#include "core/memory.h"
#include "formats/raster/encode.h"
#include "grid/patch.h"

static bool is_listed(const char *const *names, const char *name)
{
    for (const char *const *listed = names; listed && *listed; listed++)
        if (strcmp(*listed, name) == 0)
            return true;
    return !names;
}

static void check_shape(const struct layer *layer, enum gather_shapes shapes)
{
    if (shapes == GATHER_FLAT && layer->height)
        fail("layer \"%s\" is 3D, and this format is flat; to-npy and to-raw take it", layer->name);
}

static void paste(struct tile *whole, struct area window, const struct tile *tile,
                  const struct layer *part)
{
    struct layer *layer = tile_find_layer(whole, part->name);

    patch_check_fills(part, tile);
    if (!layer) {
        layer = patch_add_blank(whole, part, (struct size){window.width, window.depth});
        if (!layer->about.has_origin)
            patch_move_origin(&layer->about, window.x, window.z);
    }
    patch_check_alike(layer, part);
    patch_copy(layer, (struct place){tile->area.x - window.x, tile->area.z - window.z}, part,
               (struct area){0, 0, part->width, part->depth});
}

void gather_tables(struct tile *to, struct tile *from)
{
    for (int i = 0; i < from->table_count; i++)
        tile_adopt_table(to, from->tables[i]);
    from->table_count = 0;
}

static void move_layers(struct tile *map, struct tile *from)
{
    for (int i = 0; i < from->layer_count; i++) {
        if (tile_find_layer(map, from->layers[i]->name))
            fail("this world has two layers called \"%s\"", from->layers[i]->name);
        tile_adopt_layer(map, from->layers[i]);
        from->layers[i]->samples = NULL;
    }
    tile_clear(from);
}

void gather_tiles(struct world *world, const char *const *names, enum gather_shapes shapes)
{
    struct tile *whole = tile_new(world->window, false);

    for (struct tile *tile; (tile = world_read_tile(world)); tile_free(tile)) {
        if (tile->halo)
            continue;
        for (int i = 0; i < tile->layer_count; i++)
            if (names ? is_listed(names, tile->layers[i]->name)
                      : !patch_is_label(tile->layers[i], tile)) {
                check_shape(tile->layers[i], shapes);
                paste(whole, world->window, tile, tile->layers[i]);
            }
        gather_tables(world->map, tile);
    }
    gather_tables(world->map, world->tail);
    move_layers(world->map, whole);
    tile_free(whole);
    for (int i = 0; i < world->map->layer_count; i++)
        if (is_listed(names, world->map->layers[i]->name))
            check_shape(world->map->layers[i], shapes);
}

struct layer *gather_find(const struct world *world, const char *name)
{
    struct layer *layer = tile_find_layer(world->map, name);

    if (!layer)
        fail_missing("layer", name,
                     strcmp(name, "height") == 0 ? world->family->height_maker : NULL);
    return layer;
}

struct ground gather_ground(struct world *world, const char *name)
{
    encode_undo(gather_find(world, name), &(struct encoding){.range = {NAN, NAN}, .nodata = NAN});
    return ground_of_layer(world, name, NULL);
}

struct layer gather_last_layer(struct world *world, const char *name, enum gather_shapes shapes)
{
    gather_tiles(world, (const char *[]){name, NULL}, shapes);
    struct layer *found = gather_find(world, name);
    struct layer layer = *found;
    found->samples = NULL;
    layer.about.unit = layer.about.other = NULL;
    layer.about.classes = (struct classes){0};
    stream_no_more_worlds(world->stream);
    return layer;
}

struct layer gather_only_layer(struct stream *stream, const char *name, enum gather_shapes shapes)
{
    return gather_last_layer(stream_only_world(stream), name, shapes);
}
