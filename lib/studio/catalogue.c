#include "studio/catalogue.h"

#include <dirent.h>
#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

#include "core/child.h"
#include "core/file.h"
#include "core/layer.h"
#include "core/lines.h"
#include "core/memory.h"

struct world_script world_scripts[] = {
    {"orebound-world", "heightmap", 4224, .stock = {"recipe", "recipe", "#"}},
    {"beta-world", "beta", 512, .stock = {0}},
    {"civ-world", "civ", 2048, .stock = {0}},
    {"maze-world", "maze", 1024, .stock = {"preset", "yml", "description:"}},
    {0},
};

/* Beside the scripts' stages. Those that run commands, such as plan, must never match. */
static const char *const tools[] = {"grid-*", "to-*",    "from-*", "beta-*", "civ-*",
                                    "maze-*", "noise-*", "cover",  "pack",   "unpack"};

static char *ask(const struct words *program, const char *option)
{
    struct words command = {.arena = program->arena};

    words_add_all(&command, program);
    words_add(&command, option);
    return child_output(&command);
}

/* The line of --help that follows the usage. */
static const char *summary_of(const struct words *program)
{
    char *help = ask(program, "--help");

    strsep(&help, "\n");
    return help ? strsep(&help, "\n") : "";
}

static void load_script(struct arena *arena, struct world_script *script)
{
    struct words program = words_of_command(arena, script->name);

    script->pipeline = pipeline_parse(arena, ask(&program, "--outline"));
    script->summaries.arena = arena;
    for (struct stage *stage = script->pipeline->stages; stage < script->pipeline->end; stage++) {
        if (!stage->is_preset) /* which a build may lack */
            stage_knobs(stage);
        words_add(&script->summaries, stage->is_preset ? "" : summary_of(&stage->command));
    }
}

void catalogue_load(struct arena *arena)
{
    char *folder = file_sibling_path("");

    pipeline_look_first_in(folder);
    mem_free(folder);
    for (struct world_script *script = world_scripts; script->name; script++)
        load_script(arena, script);
}

const struct world_script *catalogue_script(const char *name)
{
    for (const struct world_script *script = world_scripts; script->name; script++)
        if (strcmp(script->name, name) == 0)
            return script;
    return NULL;
}

static bool is_offered(const char *name)
{
    struct problem unused;

    for (size_t i = 0; i < COUNT_OF(tools); i++)
        if (fnmatch(tools[i], name, 0) == 0)
            return true;
    for (const struct world_script *script = world_scripts; script->name; script++)
        if (pipeline_find(script->pipeline, name, &unused))
            return true;
    return false;
}

struct stage *catalogue_program(struct arena *arena, const char *name)
{
    /* A script's name in another letter case finds the script, on some file systems. */
    if (!name_is_valid(name) || strcmp(name, plain_name(arena, name)) != 0 || !is_offered(name) ||
        access(file_sibling_path(name), X_OK) != 0)
        fail("there is no program \"%.200s\" that the Studio may run", name);
    return pipeline_parse(arena, name)->stages;
}

static void add_caption(struct text *table, const char *path, const char *start)
{
    struct lines lines = {.file = file_open(path), .name = path};
    char *line;

    while ((line = lines_next(&lines)) && strncmp(line, start, strlen(start)) != 0)
        continue;
    text_add_escaped(table, line ? lines_trim(line + strlen(start)) : "");
    text_add(table, "\n");
    fclose(lines.file);
}

static void add_stock(struct text *table, const struct world_script *script)
{
    struct text kinds = {0};
    struct dirent **entries;

    text_format(&kinds, "%ss", script->stock.kind);
    int count = scandir(file_shared_path(kinds.bytes), &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        char *name = entries[i]->d_name;
        name[strcspn(name, ".")] = '\0';
        const char *path = file_own_or_stock(name, script->stock.kind, script->stock.ending);
        if (path) {
            text_format(table, "%s\t%s\t%s\t", script->name, script->stock.kind, name);
            add_caption(table, path, script->stock.caption);
        }
    }
}

void catalogue_add_gallery(struct text *table)
{
    text_add(table, "script\tkind\tname\tabout\n");
    for (const struct world_script *script = world_scripts; script->name; script++) {
        struct words program = words_of_command(script->pipeline->arena, script->name);
        text_format(table, "%s\tfamily\t%.*s\t%s\n", script->name, (int)strcspn(script->name, "-"),
                    script->name, summary_of(&program));
        if (script->stock.kind)
            add_stock(table, script);
    }
}
