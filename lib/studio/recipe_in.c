#include "studio/recipe_in.h"

#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>

#include "core/child.h"
#include "core/file.h"
#include "core/lines.h"
#include "core/stock.h"
#include "plan/knob.h"
#include "studio/recipe_out.h"
#include "studio/upload.h"

#define MEMBER "../member"

/* Where a recipe's files are. A recipe that came alone has none. */
struct shelving {
    struct arena *arena;
    struct words folders;
    const char *archive, *within; /* and the recipe's folder in that, with its slash */
};

static FILE *open_plain_file(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? file_open(path) : NULL;
}

/* Only ever to standard output, so an archive cannot place a file or a link. */
static FILE *ask_tar(const struct shelving *shelving, const char *request, const char *member)
{
    struct words command = words_of_command(shelving->arena, request);
    struct text unused = {0};

    if (member)
        words_add(&command, member);
    remove(MEMBER);
    int status =
        child_run((struct child){&command, shelving->archive, MEMBER, &unused, MESSAGES_DROPPED});
    return status == 0 ? file_open(MEMBER) : NULL;
}

static FILE *find_file(const struct shelving *shelving, const char *name)
{
    struct text path = {0};
    FILE *file = NULL;

    if (shelving->archive) {
        text_format(&path, "%s%s", shelving->within, name);
        return ask_tar(shelving, "tar -xOf - --", path.bytes);
    }
    for (int i = 0; i < shelving->folders.count && !file; i++, text_clear(&path)) {
        text_format(&path, "%s/%s", *name == '/' ? "" : shelving->folders.list[i], name);
        file = open_plain_file(path.bytes);
    }
    return file;
}

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

/* The name by which the page is to know it. */
static const char *take_in(const struct shelving *shelving, const char *name)
{
    FILE *file = find_file(shelving, name);

    return file ? upload_add(file, name) : base_name(name);
}

static void add_feed(struct query *pairs, const struct shelving *shelving, const char *line)
{
    struct words words = words_of_command(shelving->arena, line);

    for (int i = 0; i < words.count; i++) {
        char *value = arena_string(shelving->arena, words.list[i]);
        const char *key = strsep(&value, "=");
        if (value)
            query_add(pairs, key, upload_is_name(value) ? take_in(shelving, value) : value);
    }
}

static int count_signs(const struct world_script *script, const char *line)
{
    enum { DECISIVE = RECIPE_MAX_ENTRIES };
    struct arena *arena = script->pipeline->arena;
    char *word = arena_string(arena, line + (*line == '['));
    struct problem unused;

    if (strstr(line, RECIPE_USE_MARK) == line)
        return strstr(line, script->name) ? DECISIVE : 0;
    word = lines_trim(word);
    word[strcspn(word, " \t].:=")] = '\0';
    return pipeline_find(script->pipeline, word, &unused) ||
           pipeline_taker(script->pipeline, plain_name(arena, word));
}

/* A recipe need not say whose it is, so this takes the script that knows most of its words. */
static const struct world_script *guess_script(FILE *file, const char *name)
{
    const struct world_script *best = world_scripts;
    int most = 0;

    for (const struct world_script *script = world_scripts; script->name; script++) {
        struct lines lines = {.file = file, .name = name};
        int signs = 0;
        rewind(file);
        for (char *line; (line = lines_next(&lines));)
            signs += count_signs(script, lines_trim(line));
        if (signs > most) {
            best = script;
            most = signs;
        }
    }
    return best;
}

static void add_entry(struct query *pairs, const struct shelving *shelving,
                      struct pipeline *pipeline, const struct recipe_entry *entry)
{
    struct dial dial = dial_of_entry(pipeline, entry);
    struct text key = {0};
    const char *value = dial_names_file(&dial) ? take_in(shelving, dial.value) : dial.value;

    text_format(&key, "%s%s%s", dial.knob ? dial.stage->name : "", dial.knob ? "." : "", dial.key);
    if (dial.knob && dial.knob->kind == OPTION_KIND_FLAG &&
        knob_check(dial.knob, value, &(struct problem){""}))
        value = knob_is_off(value) ? "no" : "yes";
    query_add(pairs, key.bytes, value);
}

static void add_recipe(struct query *pairs, const struct shelving *shelving, FILE *file,
                       const char *name)
{
    struct lines lines = {.file = file, .name = name};

    if (fseek(file, 0, SEEK_END) != 0 || ftell(file) > MEGABYTES(QUOTA_RECIPE_MB))
        fail("%s is no recipe: it is not a file of at most %d MB", name, QUOTA_RECIPE_MB);
    const struct world_script *script = guess_script(file, name);
    rewind(file);
    const struct recipe *recipe = recipe_read(script->pipeline, file, name);
    rewind(file);
    for (const char *line; (line = lines_next(&lines));)
        if (strstr(line, RECIPE_FEED_MARK " do=") == line)
            add_feed(pairs, shelving, line + strlen(RECIPE_FEED_MARK));
    query_add(pairs, "do", script->name);
    for (int i = 0; i < recipe->count; i++)
        add_entry(pairs, shelving, script->pipeline, &recipe->entries[i]);
}

static const char *folder_of(struct arena *arena, const char *path)
{
    char *folder = arena_string(arena, path);

    folder[base_name(path) - path] = '\0';
    return folder;
}

void recipe_in_path(struct query *pairs, const char *path, const char *folder)
{
    struct shelving shelving = {pairs->keys.arena, .folders.arena = pairs->keys.arena};

    words_add(&shelving.folders, folder_of(shelving.arena, path));
    words_add(&shelving.folders, folder);
    add_recipe(pairs, &shelving, file_open(path), base_name(path));
}

static void add_archive(struct query *pairs, const char *name)
{
    struct shelving shelving = {pairs->keys.arena, .archive = name, .within = ""};
    struct lines members = {.file = ask_tar(&shelving, "tar -tf -", NULL), .name = name};
    const char *member;

    if (!members.file)
        fail("%s is not a whole tar archive", name);
    while ((member = lines_next(&members)) && fnmatch("[!.]*.recipe", base_name(member), 0) != 0)
        continue;
    FILE *file = member ? find_file(&shelving, member) : NULL;
    if (!file)
        fail("%s holds no file whose name ends in .recipe", name);
    shelving.within = folder_of(shelving.arena, member);
    add_recipe(pairs, &shelving, file, base_name(member));
}

void recipe_in_name(struct query *pairs, const char *name)
{
    struct shelving none = {.arena = pairs->keys.arena};

    if (!upload_bring(name))
        add_recipe(pairs, &none, file_open(stock_path(name, "recipe", "recipe")), name);
    else if (fnmatch("*.tar", name, 0) == 0)
        add_archive(pairs, name);
    else
        add_recipe(pairs, &none, file_open(name), name);
}
