#include "render/island/layers.h"

#include <string.h>

#include "core/memory.h"
#include "render/island/marks.h"
#include "render/island/scenery.h"
#include "render/palette.h"
#include "terrain/water.h"

#define COLOUR_WATER HEX(0x7FAFCF)
#define LOG10_E 0.4342944819
#define RELIEF_SHARE 0.45F /* of the full light and shade */

static const struct colour_stop moisture_stops[] = {
    {0, RGB(0xA8702E)},     {0.25F, RGB(0xDDC283)}, {0.5F, RGB(0xE9EBD5)},
    {0.75F, RGB(0x6DBBAE)}, {1, RGB(0x16667A)},
};
static const struct colour_stop temperature_stops[] = {
    {0, RGB(0x35489A)},     {0.25F, RGB(0x86B6D8)}, {0.5F, RGB(0xF0EFCF)},
    {0.75F, RGB(0xF0A05C)}, {1, RGB(0xB0262A)},
};
static const struct colour_stop flow_stops[] = {
    {0, RGB(0xF2EFE4)}, {1.5F, RGB(0xE4E8DF)}, {2.5F, RGB(0x9FC9DA)},
    {4, RGB(0x2F7CBB)}, {6, RGB(0x0B2560)},
};

/* clang-format off */
#define STOPS(array) .stops = (array), .stop_count = COUNT_OF(array)
/* clang-format on */

/* A style has stops, or takes the layer's classes, or else it is one of heights. */
static const struct layer_style {
    const char *name, *title, *maker;
    const struct colour_stop *stops;
    int stop_count;
    bool has_classes;
    bool is_flow;   /* on a scale of powers */
    unsigned under; /* a bit for each kind of water that is drawn over it */
} styles[] = {
    {"height", "height (m)", .maker = NULL},
    {"filled", "filled (m)", .maker = "flood"},
    {"moisture", "moisture", "noise field", STOPS(moisture_stops)},
    {"temperature", "temperature", "noise field", STOPS(temperature_stops)},
    {"flow", "flow (cells upstream, as a power of ten)", "flow", STOPS(flow_stops), .is_flow = true,
     .under = 1 << WATER_SEA | 1 << WATER_LAKE},
    {"biome", "biome", "biomes", .has_classes = true, .under = 1 << WATER_LAKE | 1 << WATER_RIVER},
    {"water", "water", "flood", .has_classes = true},
    {"paint", "paint", "paint", .has_classes = true},
    {"paint-under", "paint-under", "paint", .has_classes = true},
    {"road", "road", "roads", .has_classes = true},
    {"blocked", "blocked", "depot", .has_classes = true},
};

struct colouring {
    const struct layer *layer;
    struct layer_style style;
    const uint8_t *water; /* or NULL */
    struct colour colours[KEY_MAX_ENTRIES];
};

static int class_at(const struct colouring *colouring, size_t index)
{
    return ((const uint8_t *)colouring->layer->samples)[index];
}

static bool is_under_water(const struct colouring *colouring, size_t index)
{
    return colouring->water && colouring->style.under >> colouring->water[index] & 1;
}

static struct texel shaded(struct colour colour, const struct lit_cell *cell)
{
    struct tint tint = tint_lit(tint_of(colour), mix_float(1, cell->light, RELIEF_SHARE));

    return (struct texel){tint, tint, -1};
}

static struct texel paint_class(const void *context, const struct lit_cell *cell)
{
    const struct colouring *colouring = context;

    if (is_under_water(colouring, cell->index))
        return shaded(COLOUR_WATER, cell);
    return shaded(colouring->colours[class_at(colouring, cell->index)], cell);
}

static struct texel paint_number(const void *context, const struct lit_cell *cell)
{
    const struct colouring *colouring = context;
    const struct layer_style *style = &colouring->style;
    double value = layer_get(colouring->layer, cell->index);

    if (!(fabs(value) < FLT_MAX))
        return shaded(COLOUR_HOLE, cell);
    if (is_under_water(colouring, cell->index))
        return shaded(COLOUR_WATER, cell);
    if (style->is_flow)
        value = portable_log(fmax(value, 1)) * LOG10_E;
    return shaded(colour_along(style->stops, style->stop_count, (float)value), cell);
}

static struct image draw_classes(struct canvas *canvas, struct colouring *colouring)
{
    const struct classes classes = colouring->layer->about.classes;
    const struct area area = canvas->area;
    bool seen[KEY_MAX_ENTRIES] = {0};
    struct key key = {0};

    layer_check_below(colouring->layer, classes.count);
    palette_load(ISLAND_PALETTE, canvas->request->palette, classes, colouring->colours);
    canvas_paint(canvas, paint_class, colouring, true);
    for (int z = area.z; z < area.z + area.depth; z++)
        for (int x = area.x; x < area.x + area.width; x++)
            seen[class_at(colouring, (size_t)z * colouring->layer->width + x)] = true;
    for (int value = 0; value < classes.count; value++)
        if (seen[value])
            key_add_colour(&key, classes.names[value], colouring->colours[value]);
    if (colouring->water && key.count < KEY_MAX_ENTRIES)
        key_add_colour(&key, "lake or river", COLOUR_WATER);
    return key_finish(&key, canvas->image.width, colouring->style.title);
}

static struct image draw_numbers(struct canvas *canvas, struct colouring colouring)
{
    struct layer_style *style = &colouring.style;
    struct colour_stop heights[HEIGHT_STOPS];

    if (!style->stops) {
        style->stops = heights;
        style->stop_count = scenery_height_stops(&canvas->ground.map, heights);
    }
    canvas_paint(canvas, paint_number, &colouring, true);
    return legend_of_scale(canvas->image.width, style->title, style->stops, style->stop_count);
}

/* False if the layer is not what the style was made for. */
static bool find_style(const struct world *world, const char *name, struct colouring *colouring)
{
    const struct layer *height = tile_find_layer(world->map, "height");
    const struct layer *layer = colouring->layer = tile_find_layer(world->map, name);
    struct layer_style *style = &colouring->style;

    for (size_t i = 0; i < COUNT_OF(styles); i++)
        if (strcmp(styles[i].name, name) == 0)
            *style = styles[i];
    if (style->name && !layer)
        fail_missing("layer", name, style->maker);
    if (!style->name || layer->height || layer->width != height->width ||
        layer->depth != height->depth || height->type != TYPE_F32)
        return false;
    int count = layer->about.classes.count;
    return !style->has_classes || (layer->type == TYPE_U8 && count > 0 &&
                                   count <= KEY_MAX_ENTRIES && !layer->about.has_nodata);
}

void island_view_layer(struct world *world, const struct view_request *request,
                       struct picture *picture)
{
    struct colouring colouring = {0};

    if (!find_style(world, request->layer ? request->layer : "height", &colouring)) {
        view_layer(world, request, picture);
        return;
    }
    struct ground ground = ground_of(world);
    struct canvas canvas = canvas_open(world, request, &ground, (struct area){0});
    if (colouring.style.under && tile_find_layer(world->map, "water"))
        colouring.water = ground_classes(world, &ground, "water", WATER_COUNT, NULL);
    struct image legend = colouring.style.has_classes ? draw_classes(&canvas, &colouring)
                                                      : draw_numbers(&canvas, colouring);
    canvas_finish(&canvas, legend, picture);
}
