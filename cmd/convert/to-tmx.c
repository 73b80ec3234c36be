#include <string.h>

#include "core/draft.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/names.h"
#include "export/tint.h"
#include "export/tmx_walls.h"
#include "grid/gather.h"

static const char *name, *tileset_path, *palette;
static int tile_pixels;
static bool no_objects;

static const struct option_rule options[] = {
    OPTION_TEXT("layer", &name, "NAME", "the layer of classes, if not the family's usual one"),
    OPTION_PATH("tileset", &tileset_path, "FILE",
                "write the tiles' PNG here, beside the map, and not inside the map"),
    OPTION_INT("tile-size", &tile_pixels, 1, 256,
               "a tile's side, in pixels; else 16, or 32 for walls"),
    OPTION_PATH("palette", &palette, "FILE", "colours to use in place of the stock ones"),
    OPTION_FLAG("no-objects", &no_objects, "leave out the tables"),
    OPTION_END,
};

static const struct program program = {
    .name = "to-tmx",
    .summary = "Write a layer of classes as a Tiled map, with tables as objects.",
    .example = "civ-world --seed 1991 | to-tmx --tileset tiles.png > world.tmx",
    .role = ROLE_REPORT,
    .options = options,
    .reads = "*",
};

/* Unless the user names one: the family's own, or else any that another family would have. */
static struct layer *choose_layer(struct world *world)
{
    int count = 1;

    while (!name && families[count - 1])
        count++;

    const char **wanted = arena_alloc(&world->arena, count + 1, sizeof *wanted);
    wanted[0] = name ? name : world->family->class_layer;
    for (int i = 1; i < count; i++)
        wanted[i] = families[i - 1]->class_layer;
    gather_tiles(world, wanted, GATHER_FLAT);
    for (int i = 0; i < count; i++)
        if (tile_find_layer(world->map, wanted[i]))
            return gather_find(world, wanted[i]);
    if (!name)
        fail("no layer \"%s\"; name one of classes with --layer", wanted[0]);
    fail_missing("layer", name, NULL);
}

static void add_layer(struct tmx_map *map, const struct layer *layer)
{
    int count = tint_count_classes(layer);

    map->layers[map->layer_count++] =
        (struct tmx_layer){layer, count, tint_classes(map->world, layer, count, palette)};
}

static void add_walls(struct tmx_map *map, struct layer *cells)
{
    static const char *const parts[] = {"floor", "wall"};
    struct layer named = {.about.classes = CLASSES(parts)};

    tmx_open_doors(map->world, cells);
    map->layers[map->layer_count++] =
        (struct tmx_layer){cells, WALL_TILES, tint_classes(map->world, &named, 2, palette)};
    map->has_walls = true;
}

static void add_overlays(struct tmx_map *map, struct world *world)
{
    const struct layer *ground = map->layers[0].layer;
    struct name overlay;

    for (const char *list = world->family->overlays; names_next(&list, &overlay);) {
        const struct layer *layer = tile_find_layer(world->map, overlay.text);
        if (layer && layer->about.classes.count > 0) {
            layer_check_shape(layer, ground->width, ground->depth, 0);
            add_layer(map, layer);
        }
    }
}

static void compose(struct world *world, struct text *xml, struct text *png)
{
    bool was_tiled = world->map->layer_count == 0;
    struct layer *layer = choose_layer(world);
    const char *slash = tileset_path ? strrchr(tileset_path, '/') : NULL;
    struct tmx_map map = {
        .world = world,
        .tileset_name = slash ? slash + 1 : tileset_path,
        .has_objects = !no_objects,
        .tables = world->map->tables,
        .table_count = no_objects ? 0 : world->map->table_count,
        .frame = was_tiled ? frame_of_window(world->window) : frame_of_layer(layer),
    };

    if (world->family->walled.doors && strcmp(layer->name, world->family->class_layer) == 0)
        add_walls(&map, layer);
    else
        add_layer(&map, layer);
    if (!name)
        add_overlays(&map, world);
    map.tile_pixels = tile_pixels ? tile_pixels : map.has_walls ? 32 : 16;
    if (tileset_path)
        tmx_draw_tileset(png, &map);
    tmx_compose(xml, &map);
    for (int i = 0; i < map.layer_count; i++)
        mem_free(map.layers[i].colours);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct text xml = {0}, png = {0};

    compose(stream_only_world(stream), &xml, &png);
    stream_no_more_worlds(stream);
    struct draft *tileset = tileset_path ? draft_open(tileset_path) : NULL;
    if (tileset) {
        file_write(tileset->file, tileset_path, png.bytes, png.length);
        draft_close(tileset);
    }
    output_write(xml.bytes, xml.length);
    text_free(&xml);
    text_free(&png);

    int status = stream_finish(stream);
    if (tileset)
        draft_publish(tileset);
    return status;
}
