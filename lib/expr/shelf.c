#include "expr/shelf.h"

#include "core/memory.h"

void shelf_add_whole(struct shelf *shelf, struct tile *tile)
{
    shelf->tiles = mem_grow(shelf->tiles, shelf->count + 1, sizeof(struct tile *));
    shelf->tiles[shelf->count++] = tile;
}

void shelf_add(struct shelf *shelf, struct tile *tile)
{
    for (int i = 0; i < tile->layer_count; i++) {
        struct layer *layer = tile->layers[i];
        if (!layer->height)
            continue;
        spool_add(&shelf->spool, layer->samples, layer_bytes(layer));
        mem_free(layer->samples);
        layer->samples = NULL;
    }
    spool_spill(&shelf->spool);
    shelf_add_whole(shelf, tile);
}

struct tile *shelf_take(struct shelf *shelf, int index)
{
    struct tile *tile = shelf->tiles[index];

    for (int i = 0; i < tile->layer_count; i++) {
        struct layer *layer = tile->layers[i];
        if (layer->samples)
            continue;
        layer->samples = mem_parcel_unset(layer_bytes(layer), 1);
        spool_take(&shelf->spool, layer->samples, layer_bytes(layer));
    }
    shelf->tiles[index] = NULL;
    return tile;
}

void shelf_free(struct shelf *shelf)
{
    for (int i = 0; i < shelf->count; i++)
        tile_free(shelf->tiles[i]);
    mem_free(shelf->tiles);
    spool_free(&shelf->spool);
}
