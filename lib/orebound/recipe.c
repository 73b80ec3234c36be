#include "orebound/recipe.h"

#include <string.h>

#include "core/lines.h"
#include "core/sample.h"

#define BLANKS " \t"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

/* In the order of the pipeline. */
static const char *const stages[] = {
    "noise", "relief", "benches", "erode", "biomes", "flood", "flow",  "shores",
    "roads", "rivers", "depot",   "nodes", "trees",  "rocks", "paint", "survey",
};

static bool is_comment(const char *text)
{
    return *text == '#' || *text == ';';
}

static const char *find_stage(const struct lines *lines, const char *name)
{
    static const char *const first_stage_in_full[] = {"noise orebound"};
    int number = classes_find((struct classes)CLASSES(stages), name);

    if (number < 0)
        number = classes_find((struct classes)CLASSES(first_stage_in_full), name);
    if (number < 0)
        lines_fail(lines, "there is no stage \"%s\"; orebound-world --print lists them", name);
    return stages[number];
}

static const char *read_heading(const struct lines *lines, char *line)
{
    char *end = strchr(line, ']');
    const char *rest = end ? lines_trim(end + 1) : "";

    if (!end || (*rest && !is_comment(rest)))
        lines_fail(lines, "a heading is a stage's name in brackets, alone, as in [erode]");
    *end = '\0';
    return find_stage(lines, lines_trim(line + 1));
}

/* Takes off quotes, or a comment that follows a blank. */
static char *read_value(const struct lines *lines, char *text)
{
    if (*text == '"' || *text == '\'') {
        char *end = strchr(text + 1, *text);
        const char *rest = end ? lines_trim(end + 1) : "";
        if (!end || (*rest && !is_comment(rest)))
            lines_fail(lines, "a value that starts with a quote must end with it");
        *end = '\0';
        return text + 1;
    }
    for (char *at = text; *at; at++) {
        if (is_comment(at) && (at == text || strchr(BLANKS, at[-1]))) {
            *at = '\0';
            break;
        }
    }
    return lines_trim(text);
}

static const char *plain_key(struct arena *arena, const char *typed)
{
    char *key = arena_string(arena, typed + strspn(typed, "-"));

    for (char *at = key; *at; at++) {
        if (*at >= 'A' && *at <= 'Z')
            *at += 'a' - 'A';
        if (*at == '_')
            *at = '-';
    }
    return key;
}

static struct knob read_knob(const struct lines *lines, char *line, const char *stage,
                             struct arena *arena)
{
    size_t length = strspn(line, NAME_LETTERS);

    if (line[length] == '.') {
        line[length] = '\0';
        stage = find_stage(lines, line);
        line += length + 1;
        length = strspn(line, NAME_LETTERS);
    }
    char *rest = line + length + strspn(line + length, BLANKS);
    bool has_sign = *rest == '=' || *rest == ':';
    if (length <= strspn(line, "-") || (*rest && !has_sign && rest == line + length))
        lines_fail(lines, "expected a key and a value, as in \"rain = 0.5\"");

    const char *value = read_value(lines, lines_trim(rest + has_sign));
    line[length] = '\0';
    if (!*value)
        lines_fail(lines, "\"%s\" has no value", line);
    for (const char *at = value; *at; at++)
        if ((unsigned char)*at < ' ')
            lines_fail(lines, "the value of \"%s\" holds a tab or other control character", line);
    return (struct knob){lines->number, stage, plain_key(arena, line), arena_string(arena, value)};
}

static void add_knob(const struct lines *lines, struct recipe *recipe, struct knob knob)
{
    for (const struct knob *old = recipe->knobs; old < recipe->knobs + recipe->count; old++)
        if (old->stage == knob.stage && strcmp(old->key, knob.key) == 0)
            lines_fail(lines, "%s's \"%s\" is already set on line %ld", knob.stage, knob.key,
                       old->line);
    if (recipe->count == RECIPE_MAX_KNOBS)
        lines_fail(lines, "a recipe may set at most %d keys", RECIPE_MAX_KNOBS);
    recipe->knobs[recipe->count++] = knob;
}

void recipe_read(FILE *file, const char *name, struct recipe *recipe)
{
    struct lines lines = {.file = file, .name = name};
    const char *stage = stages[0];

    for (char *line; (line = lines_next(&lines));) {
        line = lines_trim(line);
        if (*line == '[')
            stage = read_heading(&lines, line);
        else if (!is_comment(line))
            add_knob(&lines, recipe, read_knob(&lines, line, stage, &recipe->arena));
    }
}

void recipe_free(struct recipe *recipe)
{
    arena_free(&recipe->arena);
    recipe->count = 0;
}
