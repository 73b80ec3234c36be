#include <float.h>
#include <math.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/stream.h"
#include "formats/raster/bare.h"
#include "formats/raster/encode.h"

static const char *name;
static int type = -1, big_endian;
static struct encoding asked = {.range = {NAN, NAN}, .nodata = NAN};
static size_t clipped;

static const struct option_rule options[] = {
    OPTION_OPERAND("LAYER", &name, "the layer to write"),
    OPTION_CHOICE("type", &type, TYPE_WORDS, "of the samples, if not the layer's own"),
    OPTION_CHOICE("byte-order", &big_endian, "little|big", "of the samples"),
    OPTION_RANGE("range", &asked.range, "the values of the type's lowest and highest samples"),
    OPTION_DOUBLE("nodata", &asked.nodata, -DBL_MAX, DBL_MAX, "the sample for a missing cell"),
    OPTION_END,
};

static struct program program = {
    .name = "to-raw",
    .summary = "Write a layer's bare samples, tile after tile.",
    .example = "orebound-world --seed 7 | to-raw height --type u16 --range -60..200 > island.r16",
    .role = ROLE_EXPORT,
    .options = options,
};

static struct encoding encoding_of(const struct layer *layer)
{
    struct encoding encoding = asked;

    encoding.type = type < 0 ? layer->type : (enum type)type;
    encode_check(&encoding);
    if (isnan(encoding.nodata) && layer->about.has_nodata &&
        encode_fits(encoding.type, layer->about.nodata))
        encoding.nodata = layer->about.nodata;
    return encoding;
}

static void write_samples(void *samples, size_t count, enum type sample_type)
{
    if (big_endian)
        bare_swap(samples, count, type_facts[sample_type].size);
    output_write(samples, count * type_facts[sample_type].size);
    mem_free(samples);
}

static void write_layer(const struct layer *layer)
{
    struct encoding encoding = encoding_of(layer);

    if (encoding.type == layer->type && isnan(encoding.range.low) && isnan(encoding.nodata) &&
        !big_endian)
        output_write(layer->samples, layer_bytes(layer));
    else
        write_samples(encode_layer(layer, &encoding, &clipped), layer_cells(layer), encoding.type);
}

/* Stands in for a tile that lacks the layer, such as a chunk that a save never had. */
static void write_blank(const struct layer *like)
{
    struct encoding encoding = encoding_of(like);
    size_t count = layer_cells(like);
    void *samples = mem_alloc_unset(count, type_facts[encoding.type].size);

    for (size_t i = 0; i < count; i++)
        sample_put(samples, encoding.type, i, encoding.nodata);
    write_samples(samples, count, encoding.type);
}

static void write_world(struct world *world)
{
    struct layer shape = {0}; /* that of the last tile to have the layer */
    bool found = false;
    size_t blanks = 0;

    for (const struct tile *part; (part = world_next_part(world));) {
        const struct layer *layer = tile_find_layer(part, name);
        if (part->area.width && layer)
            shape = *layer;
        blanks += part->area.width && !layer;
        for (; shape.width && blanks > 0; blanks--)
            write_blank(&shape);
        if (layer)
            write_layer(layer);
        found = found || layer;
    }
    if (!found)
        fail_missing("layer", name, NULL);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    program.reads = name;
    int status = stream_each_world(stream, write_world);
    encode_report(name, clipped);
    return status;
}
