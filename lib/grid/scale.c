#include "grid/scale.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "formats/raster/encode.h"

static double scaled(double value, const struct scale_request *request)
{
    struct range to = request->to;

    if (isnan(to.low) || isnan(value))
        return value;
    value = encode_rescale(value, request->from, to);
    return request->clamp ? fmin(fmax(value, fmin(to.low, to.high)), fmax(to.low, to.high)) : value;
}

static struct about scaled_about(struct about about, const struct scale_request *request)
{
    if (about.classes.count > 0 && request->type < 0)
        fail("layer \"%s\" holds classes; give --type f32 to treat them as numbers",
             request->layer);
    if (!isnan(request->to.low) || (request->type >= 0 && type_facts[request->type].is_real))
        about.classes = (struct classes){0};
    if (!isnan(request->nodata)) {
        about.has_nodata = true;
        about.nodata = request->nodata;
    } else if (request->type >= 0 && !type_facts[request->type].is_real) {
        /* The old mark might be one of the new values. */
        about.has_nodata = false;
    }
    return about;
}

/* The sample that stands for a value, which may be missing. */
static double to_sample(double value, enum type type, const struct scale_request *request)
{
    const struct type_facts *facts = &type_facts[type];

    if (isnan(value) && !facts->is_real && isnan(request->nodata))
        fail("layer \"%s\" has missing cells; give --nodata a sample of type %s for them",
             request->layer, facts->name);
    if (isnan(value))
        return facts->is_real ? NAN : request->nodata;
    if (!encode_fits(type, rint(value)))
        fail("type %s cannot hold %s; give another --to, or --clamp", facts->name,
             format_real(value).text);
    if (!facts->is_real && rint(value) == request->nodata)
        fail("a value of layer \"%s\" would become %s and so be missing; give another --nodata",
             request->layer, format_real(request->nodata).text);
    return value;
}

static void scale_layer(struct layer *layer, const struct scale_request *request)
{
    enum type usual = layer->type == TYPE_F64 ? TYPE_F64 : TYPE_F32;
    enum type type = request->type < 0 ? usual : (enum type)request->type;
    size_t count = layer_cells(layer);
    void *samples = mem_alloc_unset(count, type_facts[type].size);

    for (size_t i = 0; i < count; i++)
        sample_put(samples, type, i,
                   to_sample(scaled(layer_get(layer, i), request), type, request));
    mem_free(layer->samples);
    layer->samples = samples;
    layer->type = type;
}

static struct range measure(const struct layer *layer, const char *name)
{
    if (!layer)
        fail("no layer \"%s\" in one piece; name another with --layer, or if it is in tiles, give "
             "its range with --from",
             name);
    struct census census = encode_finite_census(layer);

    /* A level layer goes to the low end. */
    return (struct range){census.low, census.high > census.low ? census.high : DBL_MAX};
}

static void scale_tiles(struct world *world, const struct scale_request *request)
{
    const struct about *said = world_about(world, request->layer);
    struct about before = said ? *said : (struct about){0}, after = scaled_about(before, request);
    bool found = false;

    world_describe(world, request->layer, &after);
    for (struct tile *tile; (tile = world_read_tile(world)); world_write_tile(world, tile)) {
        struct layer *layer = tile_find_layer(tile, request->layer);
        if (layer) {
            layer->about = before;
            scale_layer(layer, request);
            found = true;
        }
    }
    if (!found)
        fail_missing("layer", request->layer, NULL);
}

bool scale_keeps_order(const struct scale_request *request)
{
    bool turns_over =
        (request->from.low > request->from.high) != (request->to.low > request->to.high);

    return !turns_over && !request->clamp && request->to.low != request->to.high &&
           (request->type < 0 || type_facts[request->type].is_real);
}

void scale_world(struct world *world, const struct scale_request *request)
{
    struct layer *layer = tile_find_layer(world->map, request->layer);
    struct scale_request settled = *request;

    if (!layer && !world->window.width)
        fail_missing("layer", request->layer, NULL);
    if (isnan(settled.from.low) && !isnan(settled.to.low))
        settled.from = measure(layer, request->layer);
    if (strcmp(request->layer, "height") == 0 && world_find(world, "sea-level")) {
        double level = world_real(world, "sea-level", -FLT_MAX, FLT_MAX, NULL);
        settled.clamp = false;
        world_set_real(world, "sea-level", scaled(level, &settled));
        settled.clamp = request->clamp;
    }
    if (layer) {
        struct about after = scaled_about(layer->about, &settled);
        scale_layer(layer, &settled);
        layer->about = after;
    } else {
        scale_tiles(world, &settled);
    }
}
