#include "plan/pipeline.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/child.h"
#include "core/nearest.h"
#include "core/option_table.h"

void pipeline_look_first_in(const char *folder)
{
    const char *rest = getenv("PATH");
    struct text path = {0};

    text_format(&path, "%s:%s", folder, rest ? rest : "/usr/bin:/bin");
    setenv("PATH", path.bytes, true);
    text_free(&path);
}

static struct shortcut read_shortcut(struct arena *arena, const char *word)
{
    if (*word == '@')
        return (struct shortcut){word + 1, SHORTCUT_OPERAND, NULL};

    char *fixed = arena_string(arena, word + strlen("--"));
    const char *name = strsep(&fixed, "=");
    return (struct shortcut){name,
                             !fixed   ? SHORTCUT_FLAG
                             : *fixed ? SHORTCUT_FIXED
                                      : SHORTCUT_VALUE,
                             fixed};
}

static void read_condition(struct stage *stage, const char *opening, const char *closing)
{
    bool is_if = strcmp(opening, "[if") == 0;

    if (!closing || !strchr(closing, ']') || (!is_if && strcmp(opening, "[unless") != 0))
        fail_usage("a condition in a pipeline is [if OPTION], [unless OPTION] or [if set]");
    char *name = arena_string(stage->command.arena, closing);
    stage->condition = strsep(&name, "]");
    stage->when = !is_if ? RUN_UNLESS : strcmp(stage->condition, "set") == 0 ? RUN_IF_SET : RUN_IF;
}

/* Returns how many of the words belong to the stage. */
static int read_stage(struct pipeline *pipeline, const char *const *words, int count)
{
    struct arena *arena = pipeline->arena;
    int used = 0;

    if (pipeline->end == pipeline->stages + PIPELINE_MAX_STAGES)
        fail_usage("a pipeline may have at most %d stages", PIPELINE_MAX_STAGES);
    struct stage *stage = pipeline->end++;
    stage->command.arena = arena;
    stage->shortcuts = arena_alloc(arena, count, sizeof *stage->shortcuts);
    for (; used < count && !stage->is_preset; used++) {
        const char *word = words[used];
        if (strcmp(word, ";") == 0)
            stage->is_preset = true;
        else if (*word == '[')
            read_condition(stage, word, words[++used]);
        else if (*word == '@' || strncmp(word, "--", 2) == 0)
            stage->shortcuts[stage->shortcut_count++] = read_shortcut(arena, word);
        else
            words_add(&stage->command, word);
    }
    if (stage->command.count == 0)
        fail_usage("a stage is missing from the pipeline");
    stage->name = stage->command.list[0];
    return used;
}

struct pipeline *pipeline_parse(struct arena *arena, const char *text)
{
    struct pipeline *pipeline = arena_alloc(arena, 1, sizeof *pipeline);
    struct words commands = words_of_pipeline(arena, text);

    pipeline->arena = arena;
    pipeline->end = pipeline->stages;
    for (int i = 0; i < commands.count; i++) {
        struct words words = words_of_command(arena, commands.list[i]);
        int used = read_stage(pipeline, words.list, words.count);
        while (pipeline->end[-1].is_preset)
            used += read_stage(pipeline, words.list + used, words.count - used);
    }
    return pipeline;
}

struct pipeline *pipeline_of_script(struct arena *arena, const char *script,
                                    const struct words *arguments)
{
    struct words command = {.arena = arena};
    struct text names = {0};

    words_add(&command, script);
    words_add_all(&command, arguments);
    words_add(&command, "--print");
    struct words printed = words_of_pipeline(arena, child_output(&command));
    for (int i = 0; i < printed.count; i++) {
        struct words words = words_of_command(arena, printed.list[i]);
        text_add(&names, i ? "|" : "");
        /* The very first word sets PATH. */
        for (int at = i == 0; at < words.count && *words.list[at] != '-'; at++)
            text_format(&names, " %s", words.list[at]);
    }
    struct pipeline *pipeline = pipeline_parse(arena, text_string(&names));
    text_free(&names);
    return pipeline;
}

const char *plain_name(struct arena *arena, const char *typed)
{
    char *name = arena_string(arena, typed + strspn(typed, "-"));

    for (char *at = name; *at; at++)
        *at = (char)(*at == '_' || *at == ' ' ? '-' : tolower((unsigned char)*at));
    return name;
}

static bool stage_is_called(const struct stage *stage, const char *plain)
{
    struct arena *arena = stage->command.arena;
    struct text command = {0};

    words_quote(&stage->command, &command);
    bool is_called = strcmp(plain, plain_name(arena, stage->name)) == 0 ||
                     strcmp(plain, plain_name(arena, command.bytes)) == 0;
    text_free(&command);
    return is_called;
}

struct stage *pipeline_find(struct pipeline *pipeline, const char *typed, struct problem *problem)
{
    const char *plain = plain_name(pipeline->arena, typed);
    struct nearest nearest = {.typed = typed};

    for (struct stage *stage = pipeline->stages; stage < pipeline->end; stage++) {
        if (stage->is_preset)
            continue;
        if (stage_is_called(stage, plain))
            return stage;
        nearest_offer(&nearest, stage->name);
    }
    problem_say(problem, "there is no stage \"%.200s\"%s", typed,
                nearest_hint(&nearest, "--print lists them").text);
    return NULL;
}

struct stage *pipeline_source(struct pipeline *pipeline)
{
    struct stage *stage = pipeline->stages;

    while (stage < pipeline->end - 1 && (stage->is_preset || stage->when != RUN_ALWAYS))
        stage++;
    return stage;
}

struct stage *pipeline_taker(struct pipeline *pipeline, const char *shortcut)
{
    for (struct stage *stage = pipeline->end; stage > pipeline->stages;)
        if (stage_shortcut(--stage, shortcut))
            return stage;
    return NULL;
}

const struct shortcut *stage_shortcut(const struct stage *stage, const char *name)
{
    for (int i = 0; i < stage->shortcut_count; i++)
        if (strcmp(stage->shortcuts[i].name, name) == 0)
            return &stage->shortcuts[i];
    return NULL;
}

const struct option_rule *stage_knobs(struct stage *stage)
{
    struct arena *arena = stage->command.arena;
    struct words command = {.arena = arena};

    if (stage->knobs)
        return stage->knobs;
    words_add_all(&command, &stage->command);
    words_add(&command, "--describe");
    const char *table = child_output(&command);
    if (strncmp(table, OPTION_TABLE_HEADER, strlen(OPTION_TABLE_HEADER)) != 0)
        fail("%s --describe does not print a table of options", stage->name);
    stage->knob_table = table + strlen(OPTION_TABLE_HEADER);

    size_t rows = 0;
    for (const char *at = table; (at = strchr(at, '\n')); at++)
        rows++;
    struct option_rule *knob = stage->knobs = arena_alloc(arena, rows + 1, sizeof *knob);
    for (char *rest = arena_string(arena, stage->knob_table); rest && *rest; knob++)
        if (!option_table_read_row(strsep(&rest, "\n"), knob))
            fail("%s --describe prints a row that is not an option's", stage->name);
    return stage->knobs;
}
