#include <math.h>

#include "core/number.h"
#include "core/stream.h"
#include "formats/tsv.h"

enum { MAX_COORDINATE = 1 << 29 };

static struct place at;

static const struct option_rule options[] = {
    OPTION_PLACE("at", &at, -MAX_COORDINATE, MAX_COORDINATE, "the cell"),
    OPTION_END,
};

static const struct program program = {
    .name = "grid-probe",
    .summary = "Print the value of every flat layer at one cell.",
    .example = "orebound-world --seed 7 | grid-probe --at 1000,1200",
    .role = ROLE_REPORT,
    .options = options,
    .reads = "*",
};

static void add_row(struct text *rows, const struct layer *layer, size_t cell)
{
    struct classes classes = layer->about.classes;
    double value = layer_get(layer, cell);

    text_format(rows, "%s\t", layer->name);
    if (value >= 0 && value < classes.count && *classes.names[(int)value])
        tsv_add_field(rows, classes.names[(int)value]);
    else if (!isnan(value))
        text_add(rows,
                 (layer->type == TYPE_F32 ? format_float((float)value) : format_real(value)).text);
    text_add(rows, "\t");
    tsv_add_field(rows, layer->about.unit ? layer->about.unit : "");
    text_add(rows, "\n");
}

static void add_rows(struct text *rows, const struct tile *part, const struct layer *layer)
{
    struct area area = {part->area.x, part->area.z, layer->width, layer->depth};
    bool is_by_cell = !part->area.width || part->area.width == layer->width;

    if (!layer->height && is_by_cell && area_holds(area, at.x, at.z))
        add_row(rows, layer, (size_t)(at.z - area.z) * area.width + (at.x - area.x));
}

static void probe(struct world *world)
{
    struct text rows = {0};

    for (const struct tile *part; (part = world_next_part(world));)
        for (int i = 0; i < part->layer_count; i++)
            add_rows(&rows, part, part->layers[i]);
    if (!rows.length)
        fail("no flat layer has a cell at %d,%d; grid-info gives their sizes", at.x, at.z);
    printf("%s%s", world->number == 0 ? "layer\tvalue\tunit\n" : "", rows.bytes);
    text_free(&rows);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), probe);
}
