/* Composing the lines of a stream. */
#include <string.h>

#include "core/number.h"
#include "core/stream/record.h"

/* Percent-encodes all but printable ASCII, and + so that no word can pass for a length. Within a
 * word, the separators are encoded too. */
static void add_escaped(struct text *line, const char *text, bool is_word)
{
    const char *plain = text;

    for (; *text; text++) {
        unsigned char c = (unsigned char)*text;
        if (c >= ' ' && c <= '~' && c != '%' && c != '+' && !(is_word && (c == ' ' || c == ',')))
            continue;
        text_add_bytes(line, plain, (size_t)(text - plain));
        text_format(line, "%%%02X", c);
        plain = text + 1;
    }
    text_add_bytes(line, plain, (size_t)(text - plain));
}

static void add_pair(struct text *line, const char *before, const char *text)
{
    text_add(line, before);
    text_add(line, text);
}

static void add_integer(struct text *line, const char *before, int64_t value)
{
    add_pair(line, before, format_integer(value).text);
}

static void add_real(struct text *line, const char *before, double value)
{
    add_pair(line, before, format_real(value).text);
}

static void add_classes(struct text *line, const char *before, struct classes classes)
{
    for (int value = 0; value < classes.count; value++) {
        text_add(line, value ? "," : before);
        add_escaped(line, classes.names[value] ? classes.names[value] : "", true);
    }
}

void spell_text(struct text *line, const char *kind, const char *name, const char *text)
{
    text_add(line, kind);
    if (name)
        add_pair(line, " ", name);
    text_add(line, " ");
    add_escaped(line, text, false);
    text_add(line, "\n");
}

void spell_area(struct text *line, const char *kind, struct area area, bool halo)
{
    text_add(line, kind);
    add_integer(line, " ", area.x);
    add_integer(line, ",", area.z);
    add_integer(line, " ", area.width);
    add_integer(line, "x", area.depth);
    text_add(line, halo ? " halo\n" : "\n");
}

void spell_about(struct text *line, const char *name, const struct about *about)
{
    if (!about->unit && !(about->cell_x > 0) && !about->has_origin && !about->has_nodata &&
        !about->classes.count && !about->other)
        return;
    add_pair(line, "about ", name);
    if (about->unit) {
        text_add(line, " unit=");
        add_escaped(line, about->unit, true);
    }
    if (about->cell_x > 0)
        add_real(line, " cell=", about->cell_x);
    if (about->cell_x > 0 && about->cell_z > 0 && about->cell_z != about->cell_x)
        add_real(line, ",", about->cell_z);
    if (about->in_degrees)
        text_add(line, " cell-unit=degree");
    if (about->has_origin) {
        add_real(line, " origin=", about->west);
        add_real(line, ",", about->north);
    }
    if (about->has_nodata)
        add_real(line, " nodata=", about->nodata);
    add_classes(line, " classes=", about->classes);
    if (about->other)
        add_pair(line, " ", about->other);
    text_add(line, "\n");
}

void spell_layer(struct text *line, const struct layer *layer)
{
    add_pair(line, "grid ", layer->name);
    add_pair(line, " ", type_facts[layer->type].name);
    add_integer(line, " ", layer->width);
    add_integer(line, "x", layer->depth);
    if (layer->height)
        add_integer(line, "x", layer->height);
    add_integer(line, " +", (int64_t)layer_bytes(layer));
    text_add(line, "\n");
}

void spell_table(struct text *line, const struct table *table)
{
    add_pair(line, "table ", table->name);
    add_integer(line, " ", (int64_t)table->row_count);
    for (int i = 0; i < table->layout.column_count; i++) {
        const struct column *column = &table->layout.columns[i];
        add_pair(line, " ", column->name);
        add_pair(line, ":", type_facts[column->type].name);
        add_classes(line, ":", column->classes);
    }
    add_integer(line, " +", (int64_t)(table->row_count * table->layout.row_size));
    text_add(line, "\n");
}
