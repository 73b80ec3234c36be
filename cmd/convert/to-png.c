#include <math.h>
#include <stdint.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/number.h"
#include "formats/raster/encode.h"
#include "formats/raster/png_write.h"
#include "grid/gather.h"

static const char *name = "height";
static int is_wide = true;
static struct encoding encoding = {.range = {NAN, NAN}, .nodata = NAN};

static const struct option_rule options[] = {
    OPTION_TEXT("layer", &name, "NAME", "the layer to write"),
    OPTION_CHOICE("bits", &is_wide, "8|16", "to a sample"),
    OPTION_RANGE("range", &encoding.range, "the values of black and white"),
    OPTION_DOUBLE("nodata", &encoding.nodata, 0, UINT16_MAX, "the sample for a missing cell"),
    OPTION_END,
};

static struct program program = {
    .name = "to-png",
    .summary = "Write a layer's values as a grey PNG. For a picture, see grid-render.",
    .example = "orebound-world --seed 7 | to-png --range -60..200 > heights.png",
    .role = ROLE_EXPORT,
    .options = options,
};

/* Settles what the user left open. Returns whether that meant choosing a range. */
static bool complete_encoding(const struct layer *layer, struct census census)
{
    double white = type_facts[encoding.type].high;
    bool stretches =
        isnan(encoding.range.low) && !(census.whole && census.low >= 0 && census.high <= white);

    if (stretches)
        encoding.range = encode_round_range(census, census.missing ? 1 / (white - 1) : 0);
    if (!isnan(encoding.nodata) || !census.missing)
        return stretches;
    if (!stretches && layer->about.has_nodata && encode_fits(encoding.type, layer->about.nodata))
        encoding.nodata = layer->about.nodata;
    else
        encoding.nodata = isnan(encoding.range.low) && census.low == 0 ? white : 0;
    return stretches;
}

/* Whether only the missing cells have the no-data sample, so that it can be transparent. */
static bool can_mark(const void *samples, size_t count, size_t missing)
{
    size_t marked = 0;

    for (size_t i = 0; i < count; i++)
        marked += sample_get(samples, encoding.type, i) == encoding.nodata;
    return marked == missing;
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct text png = {0};
    size_t clipped = 0;

    encoding.type = is_wide ? TYPE_U16 : TYPE_U8;
    encode_check(&encoding);
    program.reads = name;
    struct layer layer = gather_only_layer(stream, name, GATHER_FLAT);
    struct census census = encode_finite_census(&layer);
    bool stretches = complete_encoding(&layer, census);
    void *samples = encode_layer(&layer, &encoding, &clipped);
    bool marks = census.missing && can_mark(samples, layer_cells(&layer), census.missing);

    png_write(&png,
              &(struct png_samples){samples, layer.width, layer.depth, encoding.type, 1,
                                    .has_clear = marks, .clear = marks ? (int)encoding.nodata : 0});
    output_write(png.bytes, png.length);
    text_free(&png);
    mem_free(samples);
    mem_free(layer.samples);

    int status = stream_finish(stream);
    if (stretches)
        notice("black and white stand for --range %s..%s", format_real(encoding.range.low).text,
               format_real(encoding.range.high).text);
    if (census.missing && !marks)
        notice("missing cells are not transparent, since other cells are %.0f too",
               encoding.nodata);
    encode_report(name, clipped);
    return status;
}
