#include "core/layer.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "core/fail.h"
#include "core/names.h"
#include "core/text.h"

bool name_is_valid(const char *name)
{
    return *name && !name[name_length(name)];
}

void name_copy(char to[NAME_MAX_BYTES + 1], const char *name)
{
    if (!name_is_valid(name))
        fail("\"%s\" is not a name; use a letter, then up to %d letters, digits, - or _", name,
             NAME_MAX_BYTES - 1);
    memmove(to, name, strlen(name) + 1);
}

size_t layer_cells(const struct layer *layer)
{
    return (size_t)layer->width * (size_t)layer->depth *
           (size_t)(layer->height ? layer->height : 1);
}

size_t layer_bytes(const struct layer *layer)
{
    return layer_cells(layer) * type_facts[layer->type].size;
}

double layer_get(const struct layer *layer, size_t index)
{
    double value = sample_get(layer->samples, layer->type, index);
    bool is_missing =
        layer->about.has_nodata && value == layer->about.nodata && !type_facts[layer->type].is_real;

    return is_missing ? NAN : value;
}

/* For a failure's message, and so never freed. */
static const char *shape_text(int width, int depth, int height)
{
    struct text text = {0};

    text_format(&text, "%dx%d", width, depth);
    if (height)
        text_format(&text, "x%d", height);
    return text.bytes;
}

void layer_check_limits(const struct layer *layer)
{
    double cells = (double)layer->width * layer->depth * (layer->height ? layer->height : 1);

    if (layer->width < 1 || layer->depth < 1 || layer->height < 0 ||
        layer->width > LAYER_MAX_SIDE || layer->depth > LAYER_MAX_SIDE ||
        layer->height > LAYER_MAX_SIDE || cells > LAYER_MAX_CELLS)
        fail("layer \"%s\" is %s, but the limits are 1 to %d cells a side and %d in all",
             layer->name, shape_text(layer->width, layer->depth, layer->height), LAYER_MAX_SIDE,
             LAYER_MAX_CELLS);
}

void layer_check_shape(const struct layer *layer, int width, int depth, int height)
{
    if (layer->width != width || layer->depth != depth || layer->height != height)
        fail("layer \"%s\" is %s, but must be %s", layer->name,
             shape_text(layer->width, layer->depth, layer->height),
             shape_text(width, depth, height));
}

void layer_check_flat(const struct layer *layer)
{
    if (layer->height)
        fail("layer \"%s\" is 3D, but must be 2D", layer->name);
}

void layer_check_below(const struct layer *layer, int limit)
{
    const uint8_t *bytes = layer->samples;
    const uint16_t *words = layer->samples;
    size_t cells = layer_cells(layer);
    uint8_t top_byte = 0;
    uint16_t top_word = 0;

    if (layer->type == TYPE_U8)
        for (size_t i = 0; i < cells; i++)
            top_byte = bytes[i] > top_byte ? bytes[i] : top_byte;
    else if (layer->type == TYPE_U16)
        for (size_t i = 0; i < cells; i++)
            top_word = words[i] > top_word ? words[i] : top_word;
    else
        fail("layer \"%s\" is %s, but must be u8 or u16", layer->name,
             type_facts[layer->type].name);
    if (top_byte + top_word >= limit)
        fail("layer \"%s\" holds %d, but its values must be 0 to %d", layer->name,
             top_byte + top_word, limit - 1);
}
