/* The view that fits any 2D layer: one colour for each cell, and a legend. */
#include <math.h>

#include "core/memory.h"
#include "core/stream.h"
#include "render/legend.h"
#include "render/palette.h"
#include "render/view.h"

enum { USUAL_PIXELS = 800, MAX_USUAL_SCALE = 64 };

#define COLOUR_MISSING HEX(0xB9B6AE)

/* Even steps of brightness, from dark to light. */
static const struct colour ramp[] = {
    RGB(0x1B1F4B), RGB(0x2A5A8A), RGB(0x2C9188), RGB(0x7FBF62), RGB(0xE3D66B), RGB(0xFFF8E1),
};

/* The cell under each pixel, a tile at a time. */
struct sampled {
    struct area area;
    struct view_scales scale;
    int width, height;
    float *values; /* NaN for a missing cell */
    struct layer layer;
};

static const struct layer *pick_layer(const struct tile *part, const char *name)
{
    if (name)
        return tile_find_layer(part, name);
    for (int i = 0; i < part->layer_count; i++)
        if (part->layers[i]->height == 0)
            return part->layers[i];
    return NULL;
}

static void start(struct sampled *sampled, const struct layer *layer, struct area whole,
                  const struct view_request *request)
{
    struct area area = view_area(request, whole);
    struct view_scales shape = view_proportions(layer);
    int side = (int)fmin(fmax(area.width * shape.x, area.depth * shape.z), USUAL_PIXELS);
    double least = view_scale(request, min_int(USUAL_PIXELS / side, MAX_USUAL_SCALE));
    struct view_scales scale = {least * shape.x, least * shape.z};
    struct size pixels = picture_size(ceil(area.width * scale.x), ceil(area.depth * scale.z), true);

    *sampled = (struct sampled){area, scale, pixels.width, pixels.depth, NULL, *layer};
    size_t count = (size_t)sampled->width * sampled->height;
    sampled->values = mem_alloc_unset(count, sizeof *sampled->values);
    for (size_t i = 0; i < count; i++)
        sampled->values[i] = NAN;
}

/* The first pixel that shows a cell this far into the area, or further. */
static int first_pixel(double scale, int offset)
{
    return (int)ceil(offset * scale);
}

static void take(struct sampled *sampled, const struct layer *layer, struct area place)
{
    struct area area = sampled->area, seen = area_overlap(place, area);

    layer_check_shape(layer, place.width, place.depth, 0);
    if (seen.width == 0)
        return;
    int left = first_pixel(sampled->scale.x, seen.x - area.x),
        top = first_pixel(sampled->scale.z, seen.z - area.z);
    int right = first_pixel(sampled->scale.x, seen.x - area.x + seen.width);
    int bottom = first_pixel(sampled->scale.z, seen.z - area.z + seen.depth);
    for (int y = top; y < bottom; y++) {
        int z = clamp_int(area.z + (int)(y / sampled->scale.z) - place.z, 0, place.depth - 1);
        for (int x = left; x < right; x++) {
            int column =
                clamp_int(area.x + (int)(x / sampled->scale.x) - place.x, 0, place.width - 1);
            sampled->values[(size_t)y * sampled->width + x] =
                (float)layer_get(layer, (size_t)z * place.width + column);
        }
    }
}

static struct sampled sample(struct world *world, const struct view_request *request)
{
    struct sampled sampled = {0};

    for (const struct tile *part; (part = world_next_part(world));) {
        const struct layer *layer =
            pick_layer(part, sampled.values ? sampled.layer.name : request->layer);
        if (!layer)
            continue;
        if (layer->height)
            fail("layer \"%s\" is 3D; name a 2D one, or leave out --layer", layer->name);
        bool is_tile = part->area.width > 0;
        struct area place = is_tile ? part->area : (struct area){0, 0, layer->width, layer->depth};
        if (!sampled.values)
            start(&sampled, layer, is_tile ? world->window : place, request);
        take(&sampled, layer, place);
    }
    if (!sampled.values && request->layer)
        fail_missing("layer", request->layer, NULL);
    if (!sampled.values)
        fail("the world has no 2D layer to draw; grid-info lists what the stream holds");
    return sampled;
}

static struct image colour_classes(struct image *image, const struct sampled *sampled,
                                   const char *title, const char *stock, const char *palette)
{
    struct classes classes = sampled->layer.about.classes;
    struct colour *colours = mem_alloc(classes.count, sizeof *colours);
    struct legend_entry *entries = mem_alloc(classes.count, sizeof *entries);
    int count = 0;

    palette_load(stock, palette, classes, colours);
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        float value = sampled->values[i];
        if (value < 0 || value >= (float)classes.count)
            fail("layer \"%s\" holds %g, but has %d classes", sampled->layer.name, value,
                 classes.count);
        if (isnan(value))
            continue;
        image->pixels[i] = colours[(int)value];
        entries[(int)value] =
            (struct legend_entry){classes.names[(int)value], image->pixels[i], NULL};
    }
    for (int value = 0; value < classes.count; value++)
        if (entries[value].label)
            entries[count++] = entries[value];
    struct image legend = legend_of_entries(image->width, title, entries, count);
    mem_free(colours);
    mem_free(entries);
    return legend;
}

static struct image colour_numbers(struct image *image, const struct sampled *sampled,
                                   const char *title)
{
    enum { STOPS = COUNT_OF(ramp) };
    size_t count = (size_t)image->width * image->height;
    struct colour_stop stops[STOPS];
    float low = INFINITY, high = -INFINITY;

    for (size_t i = 0; i < count; i++)
        if (isfinite(sampled->values[i])) {
            low = min_float(low, sampled->values[i]);
            high = max_float(high, sampled->values[i]);
        }
    if (low > high)
        low = high = 0;
    double span = high > low ? (double)high - low : 1;
    for (int i = 0; i < STOPS; i++)
        stops[i] = (struct colour_stop){(float)(low + span * i / (STOPS - 1)), ramp[i]};
    for (size_t i = 0; i < count; i++)
        if (!isnan(sampled->values[i]))
            image->pixels[i] = colour_along(stops, STOPS, sampled->values[i]);
    return legend_of_scale(image->width, title, stops, STOPS);
}

void view_layer(struct world *world, const struct view_request *request, struct picture *picture)
{
    struct sampled sampled = sample(world, request);
    struct image image = image_new(sampled.width, sampled.height, COLOUR_MISSING);
    const struct about *about = &sampled.layer.about;
    struct text title = {0};

    text_add(&title, sampled.layer.name);
    if (about->unit)
        text_format(&title, " (%s)", about->unit);
    struct image legend = about->classes.count
                              ? colour_classes(&image, &sampled, title.bytes,
                                               world->family->palette, request->palette)
                              : colour_numbers(&image, &sampled, title.bytes);
    picture_put(picture, &image, rulers_at_scale(sampled.area, sampled.scale.x, sampled.scale.z),
                legend);
    text_free(&title);
    mem_free(sampled.values);
}
