#include "grid/crop.h"

#include "grid/frame.h"
#include "grid/patch.h"

static void sift_tables(struct tile *tile, struct frame kept)
{
    for (int i = 0; i < tile->table_count; i++)
        frame_sift(tile->tables[i], kept, true);
}

static void crop_map(struct world *world, struct area part)
{
    struct tile *map = world->map;
    struct move move = {.from = frame_of_world(world), .scale = {1, 1}};

    for (int i = 0; i < map->layer_count; i++) {
        patch_cut(map->layers[i], part);
        patch_move_origin(&map->layers[i]->about, part.x, part.z);
    }
    move.from.area = part;
    move.to = frame_of_world(world);
    sift_tables(map, move.from);
    for (int i = 0; i < map->table_count; i++)
        frame_move_table(map->tables[i], &move);
    frame_move_settings(world, &move);
}

static void cut_tile(struct tile *tile, struct area kept)
{
    struct area within = {kept.x - tile->area.x, kept.z - tile->area.z, kept.width, kept.depth};

    if (kept.width == tile->area.width && kept.depth == tile->area.depth)
        return;
    for (int i = 0; i < tile->layer_count; i++) {
        struct layer *layer = tile->layers[i];
        if (patch_is_label(layer, tile))
            continue;
        patch_check_fills(layer, tile);
        patch_cut(layer, within);
    }
    sift_tables(tile, frame_of_window(kept));
    tile->area = kept;
}

static void crop_tiles(struct world *world, struct area part)
{
    world->window = part;
    sift_tables(world->map, frame_of_window(part));
    for (struct tile *tile; (tile = world_read_tile(world));) {
        struct area kept = area_overlap(tile->area, part);
        if (tile->halo || kept.width == 0) {
            tile_free(tile);
            continue;
        }
        cut_tile(tile, kept);
        world_write_tile(world, tile);
    }
    sift_tables(world->tail, frame_of_window(part));
}

void crop_world(struct world *world, struct area part)
{
    struct area whole = frame_of_world(world).area;

    if (part.width != whole.width || part.depth != whole.depth)
        world_alter(world, SOURCE_SHAPE);
    if (world->window.width)
        crop_tiles(world, part);
    else
        crop_map(world, part);
}
