#include "plan/regrow.h"

#include <string.h>
#include <unistd.h>

#include "core/child.h"
#include "core/family.h"
#include "core/file.h"
#include "core/memory.h"
#include "plan/recipe.h"

#define NO_RECIPE "no recipe gives this world: "

struct script {
    struct arena *arena;
    const char *name, *path;
    const char *knobs; /* its --describe */
    struct words arguments;
};

static struct script find_script(struct world *world)
{
    struct script script = {.arena = &world->arena, .arguments.arena = &world->arena};
    struct words describe = {.arena = script.arena};
    const char *family = world_find(world, "family");
    struct text name = {0};

    if (world->step_count == 0)
        fail(NO_RECIPE "it does not record how it was made");
    text_format(&name, "%s-world", family && name_is_valid(family) ? family : "");
    char *path = file_sibling_path(name.bytes);
    if (access(path, X_OK) != 0)
        fail(NO_RECIPE "no script grew it, and it began with %.*s, whose input is not recorded",
             (int)strcspn(world->steps[0], " "), world->steps[0]);
    script.name = arena_string(script.arena, name.bytes);
    script.path = arena_string(script.arena, path);
    words_add(&describe, path);
    words_add(&describe, "--describe");
    script.knobs = child_output(&describe);
    mem_free(path);
    text_free(&name);
    return script;
}

/* The kind of STAGE.KEY, followed by the rest of its row; or NULL if there is no such knob. */
static const char *find_knob(const struct script *script, const char *stage, const char *key)
{
    struct text start = {0};

    text_format(&start, "\n%s.%s\t", stage, key);
    const char *row = strstr(script->knobs, start.bytes);
    row = row ? row + start.length : NULL;
    text_free(&start);
    return row;
}

static _Noreturn void fail_foreign(const struct script *script, const char *stage)
{
    fail(NO_RECIPE "it went through %s, which %s does not run at that point", stage, script->name);
}

/* Adds a step's options to the recipe and to the script's arguments. Returns its stage's name. */
static const char *add_step(struct script *script, const char *step, struct text *recipe)
{
    struct words words = words_of_command(script->arena, step);
    const char *stage = words.count ? words.list[0] : "a step with no name";
    struct text setting = {0};
    int first = 1;

    while (first < words.count && strncmp(words.list[first], "--", 2) != 0)
        first++;
    if (first < words.count)
        text_format(recipe, "\n[%s]\n", stage);
    for (int at = first; at < words.count; at++, text_clear(&setting)) {
        const char *key = plain_name(script->arena, words.list[at]);
        const char *kind = find_knob(script, stage, key);
        bool is_flag = kind && strncmp(kind, "flag\t", strlen("flag\t")) == 0;
        if (!kind || (!is_flag && at + 1 == words.count))
            fail_foreign(script, stage);
        const char *value = is_flag ? "yes" : words.list[++at];
        recipe_add_line(recipe, key, value);
        text_format(&setting, "--set=%s.%s=%s", stage, key, value);
        words_add(&script->arguments, setting.bytes);
    }
    text_free(&setting);
    return stage;
}

/* Returns the last of these stages if the script would go on after it, and otherwise NULL. */
static const char *check_stages(const struct script *script, const struct words *stages)
{
    struct pipeline *pipeline = pipeline_of_script(script->arena, script->path, &script->arguments);
    const struct stage *planned = pipeline->stages;

    for (int i = 0; i < stages->count; i++, planned++)
        if (planned == pipeline->end || strcmp(planned->name, stages->list[i]) != 0)
            fail_foreign(script, stages->list[i]);
    return planned < pipeline->end ? planned[-1].name : NULL;
}

void regrow_add_recipe(struct world *world, struct text *recipe)
{
    const struct family *family = family_named(world_find(world, "family"));
    struct script script = find_script(world);
    struct words stages = {.arena = script.arena};
    struct text knobs = {0};

    if (family->input.setting && world_find(world, family->input.setting))
        fail(NO_RECIPE "it was grown from %s, a file that the stream does not hold",
             family->input.noun);
    for (int i = 0; i < world->step_count; i++)
        words_add(&stages, add_step(&script, world->steps[i], &knobs));
    text_format(recipe, "# Grow it again with: %s --recipe FILE\n", script.name);
    const char *until = check_stages(&script, &stages);
    if (until)
        recipe_add_line(recipe, "until", until);
    text_add(recipe, text_string(&knobs));
    text_free(&knobs);
}
