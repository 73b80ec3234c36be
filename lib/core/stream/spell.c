/* Composing the lines of a stream. */
#include "core/number.h"
#include "core/stream/record.h"

/* A line is many short words, too short for a call each to pay, so they are gathered here first. */
struct pen {
    struct text *line;
    size_t count;
    char bytes[256];
};

enum escapes { ESCAPE_NONE, ESCAPE_IN_TEXT, ESCAPE_IN_WORD };

/* All but printable ASCII is percent-encoded, and + so that no word can pass for a length. Within a
 * word, the separators are encoded too. */
static bool is_escaped(unsigned char c, enum escapes escapes)
{
    if (escapes == ESCAPE_NONE || (c > ',' && c <= '~'))
        return false;
    return c < ' ' || c > '~' || c == '%' || c == '+' ||
           (escapes == ESCAPE_IN_WORD && (c == ' ' || c == ','));
}

static inline void add_escaped(struct pen *pen, const char *text, enum escapes escapes)
{
    static const char hex_digits[] = "0123456789ABCDEF";
    size_t count = pen->count;

    for (unsigned char c; (c = (unsigned char)*text); text++) {
        if (count > sizeof pen->bytes - sizeof "%00") {
            text_add_bytes(pen->line, pen->bytes, count);
            count = 0;
        }
        if (is_escaped(c, escapes)) {
            pen->bytes[count++] = '%';
            pen->bytes[count++] = hex_digits[c / 16];
            c = hex_digits[c % 16];
        }
        pen->bytes[count++] = (char)c;
    }
    pen->count = count;
}

static void add(struct pen *pen, const char *text)
{
    add_escaped(pen, text, ESCAPE_NONE);
}

static void begin_line(struct pen *pen, struct text *line, const char *kind)
{
    pen->line = line;
    pen->count = 0;
    add(pen, kind);
}

static void end_line(struct pen *pen)
{
    add(pen, "\n");
    text_add_bytes(pen->line, pen->bytes, pen->count);
}

static void add_pair(struct pen *pen, const char *before, const char *text)
{
    add(pen, before);
    add(pen, text);
}

static void add_integer(struct pen *pen, const char *before, int64_t value)
{
    add_pair(pen, before, format_integer(value).text);
}

static void add_real(struct pen *pen, const char *before, double value)
{
    add_pair(pen, before, format_real(value).text);
}

static void add_classes(struct pen *pen, const char *before, struct classes classes)
{
    for (int value = 0; value < classes.count; value++) {
        add(pen, value ? "," : before);
        add_escaped(pen, classes.names[value] ? classes.names[value] : "", ESCAPE_IN_WORD);
    }
}

void spell_text(struct text *line, const char *kind, const char *name, const char *text)
{
    struct pen pen;

    begin_line(&pen, line, kind);
    if (name)
        add_pair(&pen, " ", name);
    add(&pen, " ");
    add_escaped(&pen, text, ESCAPE_IN_TEXT);
    end_line(&pen);
}

void spell_area(struct text *line, const char *kind, struct area area, bool halo)
{
    struct pen pen;

    begin_line(&pen, line, kind);
    add_integer(&pen, " ", area.x);
    add_integer(&pen, ",", area.z);
    add_integer(&pen, " ", area.width);
    add_integer(&pen, "x", area.depth);
    add(&pen, halo ? " halo" : "");
    end_line(&pen);
}

void spell_about(struct text *line, const char *name, const struct about *about)
{
    struct pen pen;

    if (!about->unit && !(about->cell_x > 0) && !about->has_origin && !about->has_nodata &&
        !about->classes.count && !about->other)
        return;
    begin_line(&pen, line, "about");
    add_pair(&pen, " ", name);
    if (about->unit) {
        add(&pen, " unit=");
        add_escaped(&pen, about->unit, ESCAPE_IN_WORD);
    }
    if (about->cell_x > 0)
        add_real(&pen, " cell=", about->cell_x);
    if (about->cell_x > 0 && about->cell_z > 0 && about->cell_z != about->cell_x)
        add_real(&pen, ",", about->cell_z);
    if (about->in_degrees)
        add(&pen, " cell-unit=degree");
    if (about->has_origin) {
        add_real(&pen, " origin=", about->west);
        add_real(&pen, ",", about->north);
    }
    if (about->has_nodata)
        add_real(&pen, " nodata=", about->nodata);
    add_classes(&pen, " classes=", about->classes);
    if (about->other)
        add_pair(&pen, " ", about->other);
    end_line(&pen);
}

void spell_layer(struct text *line, const struct layer *layer)
{
    struct pen pen;

    begin_line(&pen, line, "grid");
    add_pair(&pen, " ", layer->name);
    add_pair(&pen, " ", type_facts[layer->type].name);
    add_integer(&pen, " ", layer->width);
    add_integer(&pen, "x", layer->depth);
    if (layer->height)
        add_integer(&pen, "x", layer->height);
    add_integer(&pen, " +", (int64_t)layer_bytes(layer));
    end_line(&pen);
}

void spell_table(struct text *line, const struct table *table)
{
    struct pen pen;

    begin_line(&pen, line, "table");
    add_pair(&pen, " ", table->name);
    add_integer(&pen, " ", (int64_t)table->row_count);
    for (int i = 0; i < table->layout.column_count; i++) {
        const struct column *column = &table->layout.columns[i];
        add_pair(&pen, " ", column->name);
        add_pair(&pen, ":", type_facts[column->type].name);
        add_classes(&pen, ":", column->classes);
    }
    add_integer(&pen, " +", (int64_t)(table->row_count * table->layout.row_size));
    end_line(&pen);
}
