/* Parsing the lines of a stream. */
#include "core/stream/record.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/names.h"
#include "core/number.h"

enum { MAX_QUOTED_BYTES = 60 };

#define EACH_BYTE UINT64_C(0x0101010101010101)

static const char *const kind_names[RECORD_UNKNOWN] = {
    [RECORD_SET] = "set",     [RECORD_GRID] = "grid",         [RECORD_STEP] = "step",
    [RECORD_END] = "end",     [RECORD_TILE] = "tile",         [RECORD_ABOUT] = "about",
    [RECORD_TABLE] = "table", [RECORD_WORLD] = "world",       [RECORD_WINDOW] = "window",
    [RECORD_ABORT] = "abort", [RECORD_OPENING] = "worldpipe",
};

void record_fail(const struct record *record, const char *problem)
{
    size_t length = record->length - 1;

    fail("%s is damaged: %s in \"%.*s\"%s", record->input, problem,
         (int)(length < MAX_QUOTED_BYTES ? length : MAX_QUOTED_BYTES), record->line,
         length > MAX_QUOTED_BYTES ? "..." : "");
}

/* Ends *text at the next separator, moves it past that, and returns what came before. */
static char *cut(char **text, char separator)
{
    char *start = *text, *end = start;

    while (*end && *end != separator) /* words are too short for a call to pay */
        end++;
    *text = *end ? end + 1 : end;
    *end = '\0';
    return start;
}

static void take_payload_length(struct record *record)
{
    char *last_space = strrchr(record->rest, ' ');
    int64_t payload = 0;

    if (last_space && last_space[1] == '+') {
        if (!parse_integer(last_space + 1, 0, RECORD_MAX_PAYLOAD, &payload) ||
            (uint64_t)payload > SIZE_MAX)
            record_fail(record, "a length that is no number, or past the limit of 4 GiB,");
        *last_space = '\0';
    }
    record->payload = (size_t)payload;
}

static bool has_control_character(const char *text, size_t length)
{
    unsigned char lowest = UCHAR_MAX;

    for (size_t i = 0; i < length; i++)
        lowest = (unsigned char)text[i] < lowest ? (unsigned char)text[i] : lowest;
    return lowest < ' ';
}

/* The top bit of each byte below `limit`, and perhaps of bytes that follow one. */
static uint64_t bytes_below(uint64_t word, unsigned limit)
{
    return (word - limit * EACH_BYTE) & ~word & 0x80 * EACH_BYTE;
}

/* Most lines have no control character, % or +, which this finds out a word at a time. */
static bool is_surely_plain(const char *text, size_t length)
{
    uint64_t word, found = 0;

    if (length < sizeof word)
        return false;
    for (size_t at = 0; at < length; at += sizeof word) {
        memcpy(&word, text + (at + sizeof word < length ? at : length - sizeof word), sizeof word);
        found |= bytes_below(word, ' ') | bytes_below(word ^ '%' * EACH_BYTE, 1) |
                 bytes_below(word ^ '+' * EACH_BYTE, 1);
    }
    return !found;
}

static enum record_kind take_kind(struct record *record)
{
    for (enum record_kind kind = RECORD_SET; kind < RECORD_UNKNOWN; kind++) {
        const char *name = kind_names[kind];
        char *end = record->rest;
        while (*name && *name == *end)
            name++, end++;
        if (!*name && (!*end || *end == ' ')) {
            record->rest = *end ? end + 1 : end;
            return kind;
        }
    }
    record_name(record);
    return RECORD_UNKNOWN;
}

void record_read(struct record *record, struct inlet *inlet)
{
    record->input = inlet->name;
    record->line = inlet_line(inlet, &record->length);
    text_clear(&record->words);
    text_add_bytes(&record->words, record->line, record->length - 1);
    record->rest = record->words.bytes;
    record->payload = 0;
    record->is_plain = is_surely_plain(record->line, record->length - 1);

    if (!record->is_plain) {
        if (has_control_character(record->line, record->length - 1))
            record_fail(record, "a control character (is a length wrong, or are line ends CRLF?)");
        take_payload_length(record);
    }
    record->kind = take_kind(record);
    if (record->payload && record->kind != RECORD_GRID && record->kind != RECORD_TABLE &&
        record->kind != RECORD_UNKNOWN)
        record_fail(record, "a payload where none belongs");
}

void record_keep(struct record *record, struct arena *arena)
{
    const char *end = record->words.bytes + record->words.length;

    record->rest = arena_copy(arena, record->rest, (size_t)(end - record->rest) + 1);
}

const char *record_word(struct record *record)
{
    return cut(&record->rest, ' ');
}

const char *record_name(struct record *record)
{
    char *name = record->rest, *end = name + name_length(name);

    if (end == name || (*end && *end != ' '))
        record_fail(record, "a bad name");
    record->rest = *end ? end + 1 : end;
    *end = '\0';
    return name;
}

/* Undoes percent-encoding, in place. */
static char *unescape(const struct record *record, char *text)
{
    if (record->is_plain)
        return text;

    char *to = text + strcspn(text, "%");

    for (const char *from = to; *from; from++, to++) {
        *to = *from;
        if (*from != '%')
            continue;
        if (!isxdigit((unsigned char)from[1]) || !isxdigit((unsigned char)from[2]) ||
            !(*to = (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16)))
            record_fail(record, "a bad % escape");
        from += 2;
    }
    *to = '\0';
    return text;
}

const char *record_text(struct record *record)
{
    return unescape(record, record->rest);
}

struct area record_area(struct record *record)
{
    struct place at;
    struct size size;

    if (!parse_place(record_word(record), -RECORD_MAX_COORDINATE, RECORD_MAX_COORDINATE, &at) ||
        !parse_size(record_word(record), 1, RECORD_MAX_COORDINATE, &size))
        record_fail(record, "a bad place or size");
    return (struct area){at.x, at.z, size.width, size.depth};
}

/* The names are cut out of `list`, and point into it. */
static struct classes parse_classes(const struct record *record, char *list, struct arena *arena)
{
    int count = *list != '\0';

    for (size_t i = 0, length = strlen(list); i < length; i++)
        count += list[i] == ',';
    const char **names = arena_alloc(arena, count, sizeof *names);
    for (int value = 0; value < count; value++)
        names[value] = unescape(record, cut(&list, ','));
    return (struct classes){names, count};
}

static bool parse_cell(const char *value, struct about *about)
{
    double sides[2] = {0};

    if (parse_real(value, sides))
        sides[1] = sides[0];
    else if (!parse_real_pair(value, ",", sides))
        return false;
    about->cell_x = sides[0];
    about->cell_z = sides[1];
    return sides[0] > 0 && sides[1] > 0;
}

struct about record_about(struct record *record, struct arena *arena)
{
    struct about about = {0};
    struct text other = {0};
    double corner[2] = {0};
    bool valid = true;

    for (char *words = arena_string(arena, record->rest); *words && valid;) {
        char *value = words;
        words += strcspn(words, " ");
        cut(&words, ' ');
        const char *key = cut(&value, '=');
        if (strcmp(key, "unit") == 0)
            about.unit = unescape(record, value);
        else if (strcmp(key, "cell") == 0)
            valid = parse_cell(value, &about);
        else if (strcmp(key, "cell-unit") == 0)
            valid = (about.in_degrees = strcmp(value, "degree") == 0) || strcmp(value, "m") == 0;
        else if (strcmp(key, "origin") == 0)
            valid = about.has_origin = parse_real_pair(value, ",", corner);
        else if (strcmp(key, "nodata") == 0)
            valid = about.has_nodata = parse_real(value, &about.nodata);
        else if (strcmp(key, "classes") == 0)
            about.classes = parse_classes(record, value, arena);
        else if ((valid = name_is_valid(key)))
            text_format(&other, " %s=%s", key, value);
    }
    about.west = corner[0];
    about.north = corner[1];
    about.other = other.length ? arena_string(arena, other.bytes + 1) : NULL;
    text_free(&other);
    if (!valid)
        record_fail(record, "a bad value");
    return about;
}

struct layer record_layer(struct record *record, const char *name)
{
    struct layer layer = {0};

    name_copy(layer.name, name);
    if (!type_parse(record_word(record), &layer.type))
        record_fail(record, "an unknown type");
    char *shape = cut(&record->rest, ' ');
    if (!parse_int(cut(&shape, 'x'), 1, INT_MAX, &layer.width) ||
        !parse_int(cut(&shape, 'x'), 1, INT_MAX, &layer.depth) ||
        (*shape && !parse_int(shape, 1, INT_MAX, &layer.height)) || *record->rest)
        record_fail(record, "a bad shape");
    layer_check_limits(&layer);
    if ((uint64_t)layer_cells(&layer) * type_facts[layer.type].size != record->payload)
        record_fail(record, "a length that does not fit the shape");
    return layer;
}

struct table *record_table(struct record *record, const char *name)
{
    struct arena arena = {0};
    struct column columns[TABLE_MAX_COLUMNS];
    struct layout layout = {.columns = columns};
    int row_count;

    if (!parse_int(record_word(record), 0, TABLE_MAX_ROWS, &row_count))
        record_fail(record, "a count of rows that is no number, or past the limit,");
    while (*record->rest && layout.column_count < TABLE_MAX_COLUMNS) {
        char *word = cut(&record->rest, ' ');
        struct column *column = &columns[layout.column_count++];
        column->name = cut(&word, ':');
        if (!name_is_valid(column->name) || !type_parse(cut(&word, ':'), &column->type))
            record_fail(record, "a bad column");
        column->classes = parse_classes(record, word, &arena);
        if (column->classes.count && type_facts[column->type].is_real)
            record_fail(record, "classes for a column of reals");
        layout.row_size += type_facts[column->type].size;
    }
    if (*record->rest || layout.column_count == 0)
        record_fail(record, "no columns, or too many,");
    if ((uint64_t)row_count * layout.row_size != record->payload)
        record_fail(record, "a length that does not fit the rows");
    struct table *table = table_new(name, &layout);
    arena_free(&arena);
    return table;
}
