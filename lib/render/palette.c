#include "render/palette.h"

#include <stdlib.h>
#include <string.h>

#include "core/arena.h"
#include "core/file.h"
#include "core/lines.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"

#define SEPARATORS " \t,;:=\"'"
#define HEX_DIGITS "0123456789abcdefABCDEF"

enum { COLOUR_DIGITS = 6, MAX_LINES = 10000 };

/* The names of the stock palette, which a user's copy of it may keep though this view has no use
 * for them. */
struct stock_names {
    const char **names;
    int count;
    struct arena arena;
};

static bool is_colour(const char *digits)
{
    return strspn(digits, HEX_DIGITS) == COLOUR_DIGITS && strchr(SEPARATORS, digits[COLOUR_DIGITS]);
}

static char *trim_separators(char *text)
{
    for (size_t length = strlen(text); length > 0 && strchr(SEPARATORS, text[length - 1]);)
        text[--length] = '\0';
    return text + strspn(text, SEPARATORS);
}

/* Returns the line's name and sets its colour, or returns NULL for a comment. */
static const char *parse_line(const struct lines *lines, char *line, struct colour *colour)
{
    line = trim_separators(line);
    if (*line == '#' && is_colour(line + 1))
        lines_fail(lines, "the name must come first, as in \"stone #7D7D7D\"");
    for (char *hash = line; (hash = strchr(hash, '#')); hash++)
        if (hash == line || !is_colour(hash + 1)) {
            *hash = '\0';
            break;
        }
    line = trim_separators(line);
    if (!*line)
        return NULL;

    char *word = line + strlen(line);
    while (word > line && !strchr(SEPARATORS, word[-1]))
        word--;
    const char *digits = word + (*word == '#');
    if (word == line || !is_colour(digits))
        lines_fail(lines, "expected a name and a colour, as in \"stone #7D7D7D\"");
    int hex = (int)strtol(digits, NULL, 16);
    *colour = HEX(hex);
    *word = '\0';
    return trim_separators(line);
}

static void read_palette(const char *path, bool is_stock, struct stock_names *stock,
                         struct classes classes, struct colour *colours)
{
    struct lines lines = {.file = file_open(path), .name = path};
    struct colour colour;
    bool is_empty = true;

    for (char *line; (line = lines_next(&lines));) {
        if (lines.number > MAX_LINES)
            lines_fail(&lines, "a palette may have at most %d lines", MAX_LINES);
        const char *name = parse_line(&lines, line, &colour);
        if (!name)
            continue;
        is_empty = false;
        int value = classes_find(classes, name);
        if (value >= 0 || parse_int(name, 0, classes.count - 1, &value))
            colours[value] = colour;
        else if (!is_stock && classes_find((struct classes){stock->names, stock->count}, name) < 0)
            lines_fail(&lines, "this picture has no class \"%s\"", name);
        if (is_stock) {
            stock->names = mem_grow(stock->names, stock->count + 1, sizeof *stock->names);
            stock->names[stock->count++] = arena_string(&stock->arena, name);
        }
    }
    if (is_empty)
        fail("%s has no colours; give it lines such as \"stone #7D7D7D\"", path);
    fclose(lines.file);
}

void palette_load(const char *stock, const char *user_path, struct classes classes,
                  struct colour *colours)
{
    struct stock_names stock_names = {0};

    for (int value = 0; value < classes.count; value++)
        colours[value] = colour_of_index(value);
    if (stock) {
        struct text name = {0};
        text_format(&name, "palettes/%s.txt", stock);
        char *path = file_shared_path(name.bytes);
        read_palette(path, true, &stock_names, classes, colours);
        mem_free(path);
        text_free(&name);
    }
    if (user_path)
        read_palette(user_path, false, &stock_names, classes, colours);
    mem_free(stock_names.names);
    arena_free(&stock_names.arena);
}
