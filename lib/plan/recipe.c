#include "plan/recipe.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/file.h"
#include "core/lines.h"
#include "core/memory.h"
#include "core/stock.h"
#include "plan/knob.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

struct reading {
    struct lines lines;
    struct pipeline *pipeline;
    struct stage *heading; /* NULL before the first */
};

static bool is_comment(const char *text)
{
    return *text == '#' || *text == ';';
}

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

static bool is_at_end(const char *text)
{
    text += lines_blanks(text);
    return !*text || is_comment(text);
}

static struct stage *find_stage(const struct reading *reading, const char *name)
{
    struct problem problem;
    struct stage *stage = pipeline_find(reading->pipeline, name, &problem);

    if (!stage)
        lines_fail(&reading->lines, "%s", problem.text);
    return stage;
}

static void read_heading(struct reading *reading, char *line)
{
    char *end = strchr(line, ']');

    if (!end || !is_at_end(end + 1))
        lines_fail(&reading->lines,
                   "a heading is a stage's name in brackets, alone, as in [erode]");
    *end = '\0';
    reading->heading = find_stage(reading, lines_trim(line + 1));
}

/* The byte that \xHH stands for, or 0. */
static char escaped_byte(const char *at)
{
    if (at[0] != '\\' || at[1] != 'x' || !isxdigit((unsigned char)at[2]) ||
        !isxdigit((unsigned char)at[3]))
        return 0;
    return (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16);
}

/* Joins, in place, a run of quotations and of \xHH between them. Returns what follows it. */
static char *join_quoted(char *text)
{
    char *at = text, *end = text;

    for (char *closing;;) {
        if (is_quote(*at) && (closing = strchr(at + 1, *at))) {
            for (at++; at < closing; at++)
                *end++ = *at;
            at++;
        } else if (escaped_byte(at)) {
            *end++ = escaped_byte(at);
            at += strlen("\\xHH");
        } else {
            break;
        }
    }
    if (end < at)
        *end = '\0';
    return at;
}

static char *read_quoted(const struct lines *lines, char *text)
{
    if (!is_at_end(join_quoted(text)))
        lines_fail(lines, "a value that starts with a quote must end with it");
    return text;
}

/* A value without quotes ends at a comment that follows a blank. */
static char *end_of_bare(char *text)
{
    char *end = text;

    while (*end && !((end == text || lines_blanks(end)) && is_at_end(end)))
        end += lines_blanks(end) + 1;
    return end;
}

static char *read_bare(const struct lines *lines, const char *key, char *text)
{
    *end_of_bare(text) = '\0';
    if (!*text)
        lines_fail(lines, "\"%s\" has no value", key);
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ')
            lines_fail(lines, "the value of \"%s\" holds a tab or other control character", key);
    return text;
}

static struct recipe_entry read_entry(const struct reading *reading, char *line)
{
    const struct lines *lines = &reading->lines;
    struct pipeline *pipeline = reading->pipeline;
    struct recipe_entry entry = {.line = lines->number, .stage = reading->heading};
    size_t length = strspn(line, NAME_LETTERS);

    if (line[length] == '.') {
        line[length] = '\0';
        entry.stage = find_stage(reading, line);
        line += length + 1;
        length = strspn(line, NAME_LETTERS);
    }
    char *rest = line + length + lines_blanks(line + length);
    bool has_sign = *rest == '=' || *rest == ':';
    if (length <= strspn(line, "-") || (*rest && !has_sign && rest == line + length))
        lines_fail(lines, "expected a key and a value, as in \"rain = 0.5\"");

    char *value = lines_trim(rest + has_sign);
    line[length] = '\0';
    entry.key = plain_name(pipeline->arena, line);
    entry.value = arena_string(pipeline->arena, is_quote(*value) ? read_quoted(lines, value)
                                                                 : read_bare(lines, line, value));
    entry.is_loose = !entry.stage;
    if (!entry.stage)
        entry.stage = pipeline_taker(pipeline, entry.key);
    if (!entry.stage)
        entry.stage = pipeline_source(pipeline);
    return entry;
}

const char *recipe_comment(char *line)
{
    char *at = line + strspn(line, NAME_LETTERS ".");

    at += lines_blanks(at);
    at += *at == '=' || *at == ':';
    at += lines_blanks(at);
    if (*line == '[')
        at = line + strcspn(line, "#;");
    else
        at = is_quote(*at) ? join_quoted(at) : end_of_bare(at);
    at += lines_blanks(at);
    return is_comment(at) ? at : NULL;
}

static bool may_repeat(const struct recipe_entry *entry)
{
    const struct option_rule *knob = knob_find(entry->stage, entry->key, NULL);

    return knob && knob->kind == OPTION_KIND_PLACES;
}

static void add_entry(const struct lines *lines, struct recipe *recipe, struct recipe_entry entry)
{
    for (struct recipe_entry *old = recipe->entries; old < recipe->entries + recipe->count; old++)
        if (old->stage == entry.stage && strcmp(old->key, entry.key) == 0 && !may_repeat(old))
            lines_fail(lines, "%s's \"%s\" is already set on line %ld", entry.stage->name,
                       entry.key, old->line);
    if (recipe->count == RECIPE_MAX_ENTRIES)
        lines_fail(lines, "a recipe may set at most %d keys", RECIPE_MAX_ENTRIES);
    recipe->entries[recipe->count++] = entry;
}

struct recipe *recipe_read(struct pipeline *pipeline, FILE *file, const char *name)
{
    struct reading reading = {.lines = {.file = file, .name = name}, .pipeline = pipeline};
    struct recipe *recipe = arena_alloc(pipeline->arena, 1, sizeof *recipe);

    recipe->name = name;
    recipe->path = "";
    for (char *line; (line = lines_next(&reading.lines));) {
        line = lines_trim(line);
        if (*line == '[')
            read_heading(&reading, line);
        else if (!is_comment(line))
            add_entry(&reading.lines, recipe, read_entry(&reading, line));
    }
    return recipe;
}

struct recipe *recipe_load(struct pipeline *pipeline, const char *name)
{
    if (strcmp(name, "-") == 0) {
        struct recipe *recipe = recipe_read(pipeline, stdin, "the recipe");
        if (recipe->count == 0)
            fail("the recipe on standard input is empty");
        return recipe;
    }

    char *path = stock_path(name, "recipe", "recipe");
    FILE *file = file_open(path);
    struct recipe *recipe = recipe_read(pipeline, file, name);
    recipe->path = arena_string(pipeline->arena, path);
    fclose(file);
    mem_free(path);
    return recipe;
}

static bool needs_escape(char c)
{
    return c && ((unsigned char)c < ' ' || c == '"');
}

void recipe_add_line(struct text *text, const char *key, const char *value)
{
    text_format(text, "%s = ", key);
    if (*value && !value[strspn(value, NAME_LETTERS ".,:@[]=+/")]) {
        text_format(text, "%s\n", value);
        return;
    }
    text_add(text, "\"");
    while (*value) {
        if (needs_escape(*value)) {
            for (text_add(text, "\""); needs_escape(*value); value++)
                text_format(text, "\\x%02x", *value);
            text_add(text, "\"");
        } else {
            text_add_bytes(text, value++, 1);
        }
    }
    text_add(text, "\"\n");
}
