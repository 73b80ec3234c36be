#include "grid/patch.h"

#include <math.h>
#include <string.h>

#include "core/maths.h"
#include "core/memory.h"

enum { MAX_SPAN = 1 << 29 };

/* A rectangle is a run of bytes for each of its rows; or in a 3D layer, for each x. */
struct runs {
    char *first;
    size_t count, length, stride;
};

static struct runs runs_of(const struct layer *layer, struct area part)
{
    size_t size = type_facts[layer->type].size, column = size * (size_t)layer->height;
    char *samples = layer->samples;

    if (!layer->height)
        return (struct runs){samples + ((size_t)part.z * layer->width + part.x) * size, part.depth,
                             part.width * size, layer->width * size};
    return (struct runs){samples + ((size_t)part.x * layer->depth + part.z) * column, part.width,
                         part.depth * column, layer->depth * column};
}

void patch_copy(struct layer *to, struct place at, const struct layer *from, struct area part)
{
    struct runs target = runs_of(to, (struct area){at.x, at.z, part.width, part.depth});
    struct runs source = runs_of(from, part);

    for (size_t i = 0; i < source.count; i++)
        memcpy(target.first + i * target.stride, source.first + i * source.stride, source.length);
}

bool patch_same(const struct layer *to, struct place at, const struct layer *from, struct area part)
{
    struct runs target = runs_of(to, (struct area){at.x, at.z, part.width, part.depth});
    struct runs source = runs_of(from, part);

    for (size_t i = 0; i < source.count; i++)
        if (memcmp(target.first + i * target.stride, source.first + i * source.stride,
                   source.length) != 0)
            return false;
    return true;
}

void patch_cut(struct layer *layer, struct area part)
{
    struct layer whole = *layer;

    layer->width = part.width;
    layer->depth = part.depth;
    layer->samples = mem_alloc_unset(layer_bytes(layer), 1);
    patch_copy(layer, (struct place){0, 0}, &whole, part);
    mem_free(whole.samples);
}

struct layer *patch_add_blank(struct tile *tile, const struct layer *like, struct size size)
{
    struct layer *layer =
        tile_add_layer(tile, like->name, like->type, size.width, size.depth, like->height);
    bool is_real = type_facts[layer->type].is_real;
    size_t count = layer_cells(layer);

    layer->about = like->about;
    if (is_real || like->about.has_nodata)
        for (size_t i = 0; i < count; i++)
            sample_put(layer->samples, layer->type, i, is_real ? NAN : like->about.nodata);
    return layer;
}

struct area patch_bounds(struct area a, struct area b)
{
    int x = min_int(a.x, b.x), z = min_int(a.z, b.z);
    int64_t width = (int64_t)max_int(a.x + a.width, b.x + b.width) - x;
    int64_t depth = (int64_t)max_int(a.z + a.depth, b.z + b.depth) - z;

    if (width > MAX_SPAN || depth > MAX_SPAN)
        fail("the parts lie more than %d cells apart", MAX_SPAN);
    return (struct area){x, z, (int)width, (int)depth};
}

double patch_cell_x(const struct about *about)
{
    return about->cell_x > 0 ? about->cell_x : 1;
}

double patch_cell_z(const struct about *about)
{
    return about->cell_z > 0 ? about->cell_z : patch_cell_x(about);
}

void patch_move_origin(struct about *about, double cells_east, double cells_south)
{
    about->has_origin = true;
    about->west += cells_east * patch_cell_x(about);
    about->north -= cells_south * patch_cell_z(about);
    if (!isfinite(about->west) || !isfinite(about->north))
        fail("a layer's origin and cell size are too large to be true; import it with others");
}

void patch_check_alike(const struct layer *a, const struct layer *b)
{
    if (a->type != b->type)
        fail("layer \"%s\" is of type %s in one part and %s in another; use grid-scale --type",
             a->name, type_facts[a->type].name, type_facts[b->type].name);
    if (a->height != b->height)
        fail("layer \"%s\" is %d high in one part and %d in another; drop it with grid-pick",
             a->name, a->height, b->height);
}

bool patch_is_label(const struct layer *layer, const struct tile *tile)
{
    return layer_cells(layer) == 1 && (tile->area.width > 1 || tile->area.depth > 1);
}

void patch_check_fills(const struct layer *layer, const struct tile *tile)
{
    if (layer->width != tile->area.width || layer->depth != tile->area.depth)
        fail("layer \"%s\" is %dx%d in a tile of %dx%d cells; drop it with grid-pick", layer->name,
             layer->width, layer->depth, tile->area.width, tile->area.depth);
}
