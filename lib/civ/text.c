#include "civ/text.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Further than this from the width of the rows below it, a line is no mistyped row. */
enum { TITLE_MIN_DIFFERENCE = 3 };

static const char letters[] = CIV_TERRAIN_LETTERS;

/* Without the commas or blanks that a spreadsheet puts between squares. NULL at the end. */
static char *next_row(struct lines *lines)
{
    for (char *line; (line = lines_next(lines));) {
        char *end = line;
        for (const char *at = line; *(at += lines_blanks(at)); at++)
            if (!strchr(",;\"", *at))
                *end++ = (char)tolower((unsigned char)*at);
        *end = '\0';
        if (*line)
            return line;
    }
    return NULL;
}

static bool is_terrain(const char *row)
{
    return !row[strspn(row, letters)];
}

static _Noreturn void fail_letter(const struct lines *lines, const char *row)
{
    size_t square = strspn(row, letters);

    if ((unsigned char)row[square] > '~')
        lines_fail(lines, "square %zu is not plain ASCII; an editor may have joined three dots",
                   square + 1);
    lines_fail(lines, "square %zu is \"%c\", which is none of the terrains %s", square + 1,
               row[square], letters);
}

/* Skips a title. */
static char *first_row(struct lines *lines)
{
    char *row = next_row(lines);

    if (!row || (is_terrain(row) && strlen(row) >= CIV_MIN_SIDE))
        return row;

    struct text title = {0};
    long number = lines->number;
    text_add(&title, row);
    row = next_row(lines);
    if (!row || labs((long)strlen(row) - (long)title.length) < TITLE_MIN_DIFFERENCE) {
        lines->number = number;
        if (!is_terrain(title.bytes))
            fail_letter(lines, title.bytes);
        lines_fail(lines, "the row has %zu squares, and a map needs %d", title.length,
                   CIV_MIN_SIDE);
    }
    text_free(&title);
    return row;
}

static void add_row(struct civ_text *text, struct civ_map *map, const char *row)
{
    int width = (int)strlen(row);

    if (!is_terrain(row))
        fail_letter(&text->lines, row);
    if (map->depth > 0 && width != map->width)
        lines_fail(&text->lines, "the row has %d squares, and those above it have %d", width,
                   map->width);
    if (width < CIV_MIN_SIDE || width > CIV_MAX_SIDE || map->depth == CIV_MAX_SIDE)
        lines_fail(&text->lines, "each side of a map must be from %d to %d squares", CIV_MIN_SIDE,
                   CIV_MAX_SIDE);
    text_add(&text->squares, row);
    map->width = width;
    map->depth++;
}

/* A gap parts two maps, unless it comes too early for that, or follows every row. */
struct civ_map civ_text_next(struct civ_text *text)
{
    struct lines *lines = &text->lines;
    struct civ_map map = {0};
    char *row = lines->number == 0 ? first_row(lines) : text->held;
    long least_gap = LONG_MAX;

    for (text_clear(&text->squares); row;) {
        long number = lines->number;
        add_row(text, &map, row);
        row = next_row(lines);
        long gap = lines->number - number;
        if (map.depth >= CIV_MIN_SIDE && gap > least_gap)
            break;
        least_gap = gap < least_gap ? gap : least_gap;
    }
    text->held = row;
    if (map.depth > 0 && map.depth < CIV_MIN_SIDE)
        lines_fail(lines, "a map ends after %d rows, and needs %d; a blank line parts two maps",
                   map.depth, CIV_MIN_SIDE);
    map.terrain = (uint8_t *)text->squares.bytes;
    for (size_t i = 0; i < text->squares.length; i++)
        map.terrain[i] = (uint8_t)(strchr(letters, map.terrain[i]) - letters);
    return map;
}
