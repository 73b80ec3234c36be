/* The only file that uses libyaml. It reads events, so the keys' table bounds all nesting. */
#include "maze/preset.h"

#include <math.h>
#include <string.h>
#include <yaml.h>

#include "core/memory.h"
#include "core/number.h"
#include "maze/grow.h"
#include "maze/palette.h"
#include "maze/preset_keys.h"

struct reading {
    struct maze_preset *preset;
    const char *bytes;
    yaml_parser_t parser;
    yaml_event_t event;
    struct text path; /* of the key in hand */
    struct maze_palette palette;

    long lines[MAZE_KEYS];         /* 0 for a key not seen */
    struct text values[MAZE_KEYS]; /* empty for a key with no value */
};

static long event_line(const struct reading *in)
{
    return (long)in->event.start_mark.line + 1;
}

/* Records a problem with the key in hand, and returns false. */
static bool refuse_at(struct reading *in, long line, const char *what, const char *found)
{
    struct text *problem = &in->preset->problem;

    in->preset->problem_line = line;
    text_format(problem, "%.80s%s%s", text_string(&in->path), in->path.length ? ": " : "", what);
    if (found)
        text_format(problem, " (found \"%.80s\")", found);
    return false;
}

static const char *scalar(const struct reading *in)
{
    return in->event.type == YAML_SCALAR_EVENT ? (const char *)in->event.data.scalar.value : NULL;
}

static bool refuse(struct reading *in, const char *what)
{
    return refuse_at(in, event_line(in), what, scalar(in));
}

static bool refuse_syntax(struct reading *in)
{
    long line = (long)in->parser.problem_mark.line + 1;

    text_clear(&in->path); /* the parser reads ahead, so the key in hand may be innocent */
    if (in->parser.error == YAML_READER_ERROR) {
        for (size_t i = 0; i < in->parser.problem_offset; i++)
            line += in->bytes[i] == '\n';
        return refuse_at(in, line, "this is not Unicode text; save the file as UTF-8", NULL);
    }
    if (in->parser.buffer.pointer && *in->parser.buffer.pointer == '\t')
        return refuse_at(in, line, "YAML allows no tab here; indent with spaces", NULL);
    refuse_at(in, line, "bad YAML", NULL);
    text_format(&in->preset->problem, ", %s",
                in->parser.problem ? in->parser.problem : "too large");
    return false;
}

static bool is_beyond_presets(const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return event->data.scalar.anchor || event->data.scalar.tag ||
               event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE ||
               event->data.scalar.style == YAML_FOLDED_SCALAR_STYLE;
    case YAML_SEQUENCE_START_EVENT:
        return event->data.sequence_start.anchor || event->data.sequence_start.tag;
    case YAML_MAPPING_START_EVENT:
        return event->data.mapping_start.anchor || event->data.mapping_start.tag;
    default:
        return event->type == YAML_ALIAS_EVENT;
    }
}

static bool next_event(struct reading *in)
{
    yaml_event_delete(&in->event);
    if (!yaml_parser_parse(&in->parser, &in->event))
        return refuse_syntax(in);
    if (is_beyond_presets(&in->event))
        return refuse_at(in, event_line(in),
                         "anchors, tags and block scalars are not read; write the value out", NULL);
    if (scalar(in) && strlen(scalar(in)) != in->event.data.scalar.length)
        return refuse(in, "text cannot hold a NUL");
    return true;
}

static bool is_plain(const struct reading *in)
{
    return scalar(in) && in->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

static bool is_null(const struct reading *in)
{
    static const char *const spellings[] = {"", "~", "null", "Null", "NULL"};

    for (size_t i = 0; is_plain(in) && i < COUNT_OF(spellings); i++)
        if (strcmp(scalar(in), spellings[i]) == 0)
            return true;
    return false;
}

static bool read_block(struct reading *in, int key)
{
    double number;

    if (!scalar(in) || is_null(in) || (is_plain(in) && parse_real(scalar(in), &number)))
        return refuse(in, "a block is needed here, such as minecraft:stone");
    const char *problem = maze_palette_add(&in->palette, scalar(in), strlen(scalar(in)));
    if (problem)
        return refuse(in, problem);

    const struct maze_entry *entry = &in->palette.entries[in->palette.count - 1];
    if (maze_key_refuses_block(&maze_keys[key], entry->block))
        return refuse(in, "needs a solid block that does not fall");
    text_format(&in->values[key], "%s%s", in->palette.count > 1 ? "," : "", entry->block);
    if (entry->weight != 1)
        text_format(&in->values[key], "@%s", format_real(entry->weight).text);
    return true;
}

static bool read_palette(struct reading *in, int key)
{
    if (in->event.type != YAML_SEQUENCE_START_EVENT)
        return refuse(in, "must be a list, such as [minecraft:stone]");
    while (next_event(in)) {
        if (in->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        if (!read_block(in, key))
            break;
    }
    return false;
}

static bool read_scalar(struct reading *in, int key)
{
    struct text problem = {0};

    if (!scalar(in))
        return refuse(in, "must be a single value");
    bool taken =
        maze_key_take(&maze_keys[key], scalar(in), is_plain(in), &in->values[key], &problem) ||
        refuse(in, text_string(&problem));
    text_free(&problem);
    return taken;
}

static bool read_mapping(struct reading *in, const char *section);

static bool read_value(struct reading *in, int key)
{
    in->palette.count = 0;
    in->palette.total = 0;
    if (is_null(in))
        return true;
    switch (maze_keys[key].type) {
    case MAZE_KEY_SECTION:
        return read_mapping(in, maze_keys[key].path);
    case MAZE_KEY_PALETTE:
        return read_palette(in, key);
    case MAZE_KEY_BLOCK:
        return read_block(in, key);
    default:
        return read_scalar(in, key);
    }
}

static void name_key(struct reading *in, const char *section, const char *name)
{
    text_clear(&in->path);
    text_format(&in->path, "%s%s%s", section, *section && *name ? "." : "", name);
}

static bool read_mapping(struct reading *in, const char *section)
{
    if (in->event.type != YAML_MAPPING_START_EVENT)
        return refuse(in, "must be lines of \"key: value\"");
    while (next_event(in)) {
        if (in->event.type == YAML_MAPPING_END_EVENT)
            return true;
        name_key(in, section, scalar(in) ? scalar(in) : "");
        if (!scalar(in) || !*scalar(in))
            return refuse(in, "a key must be a word");
        int key = maze_key_find(text_string(&in->path));
        if (key < 0)
            return refuse_at(in, event_line(in), "unknown key; see maze-preset(1)", NULL);
        if (in->lines[key])
            return refuse_at(in, event_line(in), "is given twice; keep one", NULL);
        in->lines[key] = event_line(in);
        if (!next_event(in) || !read_value(in, key))
            break;
    }
    return false;
}

static bool read_stream(struct reading *in)
{
    int documents = 0;

    while (next_event(in)) {
        if (in->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (in->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        text_clear(&in->path);
        if (documents++ > 0)
            return refuse(in, "a second document starts here; keep one preset to a file");
        if (!next_event(in) || (!is_null(in) && !read_mapping(in, "")))
            break;
    }
    return false;
}

static struct text *value_of(struct reading *in, const char *path)
{
    return &in->values[maze_key_find(path)];
}

/* For a key that may be absent: blames its line, or else its section's, or else the first. */
static bool refuse_key(struct reading *in, int key, const char *section, const char *what)
{
    long line = in->lines[key] ? in->lines[key] : in->lines[maze_key_find(section)];

    name_key(in, "", maze_keys[key].path);
    return refuse_at(in, line ? line : 1, what, NULL);
}

static bool is_braided(struct reading *in)
{
    return strcmp(text_string(value_of(in, "algorithm")), "braided") == 0;
}

static bool check_whole(struct reading *in)
{
    int braid_key = maze_key_find("advanced.braid-chance");
    double chance;

    for (int key = 0; key < MAZE_KEYS; key++)
        if (maze_keys[key].type == MAZE_KEY_PALETTE && maze_keys[key].low &&
            !in->values[key].length)
            return refuse_key(in, key, "palette", "is required, with at least one block");
    if (!is_braided(in) && parse_real(text_string(&in->values[braid_key]), &chance) && chance != 0)
        return refuse_key(in, braid_key, "advanced",
                          "must be 0 in a perfect maze; set algorithm: BRAIDED");
    return true;
}

static void settle_growth(struct reading *in, double complexity)
{
    struct text *braid_chance = value_of(in, "advanced.braid-chance");

    if (!isnan(complexity)) {
        for (int key = 0; key < MAZE_KEYS; key++)
            if (strncmp(maze_keys[key].path, "advanced.", strlen("advanced.")) == 0)
                text_clear(&in->values[key]);
        text_clear(value_of(in, "complexity"));
        text_add(value_of(in, "complexity"), format_real(complexity).text);
    }
    if (!is_braided(in))
        text_clear(braid_chance);
    else if (!braid_chance->length)
        text_add(braid_chance, format_real(MAZE_USUAL_BRAID_CHANCE).text);
}

static void list_options(const struct reading *in, struct text *options)
{
    for (int i = 0; i < MAZE_KEYS; i++) {
        const struct maze_key *key = &maze_keys[i];
        const char *value = in->values[i].length ? in->values[i].bytes : key->otherwise;
        if (!key->stage || !value)
            continue;
        if (key->type != MAZE_KEY_BOOLEAN)
            text_format(options, "%s --%s %s\n", key->stage, key->option, value);
        else if (strcmp(value, "true") == 0)
            text_format(options, "%s --%s\n", key->stage, key->option);
    }
}

bool maze_preset_read(struct maze_preset *preset, const void *bytes, size_t size, double complexity)
{
    struct reading in = {.preset = preset, .bytes = size ? bytes : ""};

    if (size > MAZE_PRESET_MAX_BYTES)
        return refuse_at(&in, 1, "the file is over 256 KiB, which no preset is", NULL);
    if (!yaml_parser_initialize(&in.parser))
        return refuse_at(&in, 1, "out of memory", NULL);
    yaml_parser_set_input_string(&in.parser, (const unsigned char *)in.bytes, size);

    bool valid = read_stream(&in) && check_whole(&in);
    if (valid) {
        settle_growth(&in, complexity);
        list_options(&in, &preset->options);
    }
    yaml_event_delete(&in.event);
    yaml_parser_delete(&in.parser);
    text_free(&in.path);
    for (int key = 0; key < MAZE_KEYS; key++)
        text_free(&in.values[key]);
    return valid;
}

void maze_preset_free(struct maze_preset *preset)
{
    text_free(&preset->options);
    text_free(&preset->problem);
}
