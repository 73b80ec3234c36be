#include "plan/cache.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/child.h"
#include "core/draft.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/program.h"
#include "core/stream/record.h"
#include "plan/inputs.h"

static const char *path_of(const struct cache *cache, const char *stem, const char *ending)
{
    struct text path = {0};

    text_format(&path, "%s%s", stem, ending);
    const char *kept = arena_string(cache->arena, path.bytes);
    text_free(&path);
    return kept;
}

static bool is_our_program(const char *name)
{
    char *path = file_sibling_path(name);
    bool is_ours = *name && !strchr(name, '/') && access(path, X_OK) == 0;

    mem_free(path);
    return is_ours;
}

/* What a script prints would lack a redirection, so one that has any is run whole. */
static bool is_plain_script(const struct words *words)
{
    const char *ending = strrchr(words->list[0], '-');

    return ending && strcmp(ending, "-world") == 0 && is_our_program(words->list[0]) &&
           !words_hold(words, "<");
}

static struct words shell_command(struct arena *arena, const char *option, const char *operand)
{
    struct words command = {.arena = arena};

    words_add(&command, "sh");
    words_add(&command, option);
    words_add(&command, operand);
    return command;
}

static void add_stage(struct cache *cache, const char *command)
{
    struct words words = words_of_command(cache->arena, command);
    const char *before = cache->count ? cache->stages[cache->count - 1].note : "";
    struct text stem = {0}, note = {0};

    text_format(&stem, "%s/%d-", cache->folder, cache->count + 1);
    for (int i = 0; command[i] && command[i] != ' ' && i < NAME_MAX_BYTES; i++) {
        bool is_plain = isalnum((unsigned char)command[i]) || command[i] == '-';
        text_add_bytes(&stem, is_plain ? &command[i] : "_", 1);
    }
    text_format(&note, "# worldpipe %s, after %08x\n", WORLDPIPE_VERSION, inputs_sum_text(before));
    inputs_note(&words, &cache->inputs, &note);
    text_format(&note, "%s\n", command);

    cache->stages = mem_grow(cache->stages, cache->count + 1, sizeof *cache->stages);
    cache->stages[cache->count++] = (struct cached_stage){
        command, arena_string(cache->arena, stem.bytes), arena_string(cache->arena, note.bytes),
        is_our_program(words.list[0])};
    text_free(&stem);
    text_free(&note);
}

/* Returns false if the script fails, and may be let off. */
static bool add_script(struct cache *cache, const char *script, bool is_final)
{
    struct words command = shell_command(cache->arena, "-c", path_of(cache, script, " --print"));
    struct text printed = {0};
    int status =
        child_run((struct child){.command = &command,
                                 .printed = &printed,
                                 .messages = is_final ? MESSAGES_SHOWN : MESSAGES_DROPPED});
    const char *after_path = strchr(text_string(&printed), '\n');

    if (status != 0 && is_final)
        fail_silently(status);
    bool has_stages = status == 0 && after_path;
    if (has_stages) {
        struct words stages = words_of_pipeline(cache->arena, after_path);
        for (int i = 0; i < stages.count; i++)
            add_stage(cache, stages.list[i]);
    }
    text_free(&printed);
    return has_stages;
}

struct cache cache_plan(struct arena *arena, const char *pipeline, const char *folder,
                        const char *target, bool is_final)
{
    struct cache cache = {arena, folder, target, .inputs.arena = arena};
    struct words commands = words_of_pipeline(arena, pipeline);

    for (int i = 0; i < commands.count; i++) {
        struct words words = words_of_command(arena, commands.list[i]);
        if (words.count == 0 && is_final)
            fail_usage("a stage is missing from \"%s\"", pipeline);
        if (words.count == 0)
            add_stage(&cache, "false");
        else if (is_plain_script(&words) && add_script(&cache, commands.list[i], is_final))
            inputs_note(&words, &cache.inputs, NULL); /* its recipe, which no stage names */
        else
            add_stage(&cache, commands.list[i]);
    }
    return cache;
}

static bool starts_with(const char *path, const char *start, bool is_whole)
{
    FILE *file = fopen(path, "rb");
    bool matches = file != NULL;

    for (; matches && *start; start++)
        matches = getc(file) == (unsigned char)*start;
    matches = matches && (!is_whole || getc(file) == EOF);
    if (file)
        fclose(file);
    return matches;
}

static const char *target_note_path(const struct cache *cache)
{
    return path_of(cache, cache->folder, "/stages");
}

bool cache_made_target(const struct cache *cache)
{
    return starts_with(target_note_path(cache), cache->stages[cache->count - 1].note, true);
}

int cache_count_fresh(const struct cache *cache)
{
    int fresh = 0;

    for (const struct cached_stage *stage = cache->stages; fresh < cache->count; stage++, fresh++)
        if (!starts_with(path_of(cache, stage->stem, ".sh"), stage->note, true) ||
            access(path_of(cache, stage->stem, ".wp"), F_OK) != 0)
            break;
    return fresh;
}

void cache_announce(const struct cache *cache, int stage)
{
    printf("%s: %s\n", cache->target, cache->stages[stage].command);
    fflush(stdout);
}

static void write_note(const char *path, const char *note)
{
    FILE *file = fopen(path, "wb");

    if (!file || fputs(note, file) == EOF || fclose(file) != 0)
        fail_errno("cannot write %s", path);
}

static void forget(const char *path)
{
    if (unlink(path) != 0 && errno != ENOENT)
        fail_errno("cannot remove %s", path);
}

/* A stage of the user's can end well and still cut its stream short. Only the last need give a
 * stream at all: another may feed an import. */
static void check_stream(const struct cache *cache, int index, const char *path)
{
    const struct cached_stage *stage = &cache->stages[index];
    struct words reader = {.arena = cache->arena};

    if (stage->is_ours || (index + 1 < cache->count && !starts_with(path, STREAM_OPENING, false)))
        return;
    words_add(&reader, "grid-info");
    if (child_run((struct child){&reader, path, "/dev/null", .messages = MESSAGES_DROPPED}) == 0)
        return;
    forget(path);
    fail("%s: \"%s\" ended with status 0, but wrote no whole stream; pipe it to grid-info to see "
         "why",
         cache->target, stage->command);
}

/* Returns the path of its output. */
static const char *run_stage(const struct cache *cache, int index, const char *input)
{
    const struct cached_stage *stage = &cache->stages[index];
    const char *note = path_of(cache, stage->stem, ".sh");
    const char *output = path_of(cache, stage->stem, ".wp"),
               *part = path_of(cache, output, ".part");
    struct words command = shell_command(cache->arena, "--", note);

    cache_announce(cache, index);
    write_note(note, stage->note);
    int status = child_run((struct child){&command, input, part, .messages = MESSAGES_SHOWN});
    if (status != 0) {
        forget(part);
        fail_silently(status);
    }
    check_stream(cache, index, part);
    if (rename(part, output) != 0)
        fail_errno("cannot write %s", output);
    return output;
}

static void copy_to_target(const struct cache *cache, const char *path)
{
    static char bytes[1 << 18];
    FILE *file = file_open(path);
    struct draft *draft = draft_open(cache->target);

    for (size_t count; (count = file_read(file, path, bytes, sizeof bytes)) > 0;)
        file_write(draft->file, cache->target, bytes, count);
    fclose(file);
    draft_publish(draft);
}

void cache_build(const struct cache *cache, int first)
{
    const char *latest = first ? path_of(cache, cache->stages[first - 1].stem, ".wp") : NULL;

    file_make_folder(cache->folder);
    forget(target_note_path(cache));
    for (int i = first; i < cache->count; i++)
        forget(path_of(cache, cache->stages[i].stem, ".wp"));
    for (int i = first; i < cache->count; i++)
        latest = run_stage(cache, i, latest);
    copy_to_target(cache, latest);
    write_note(target_note_path(cache), cache->stages[cache->count - 1].note);
}

void cache_export(struct arena *arena, const char *command, const char *target)
{
    struct words shell = shell_command(arena, "-c", command);
    struct draft *draft = draft_open(target);

    if (dup2(fileno(draft->file), STDOUT_FILENO) < 0)
        fail_errno("cannot write %s", target);
    int status = child_run((struct child){&shell, .messages = MESSAGES_SHOWN});
    if (status != 0)
        fail_silently(status);
    draft_publish(draft);
}
