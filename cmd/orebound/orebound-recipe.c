#include "core/file.h"
#include "core/memory.h"
#include "core/program.h"
#include "plan/recipe.h"

static const char *name;

static const struct option_rule options[] = {
    OPTION_OPERAND("RECIPE", &name, "a file, or the name of a stock recipe"),
    OPTION_END,
};

static const struct program program = {
    .name = "orebound-recipe",
    .summary = "List what a recipe sets: its line, stage, key and value.",
    .example = "orebound-recipe alpine",
    .role = ROLE_HELPER,
    .options = options,
};

int main(int argc, char **argv)
{
    static struct arena arena;

    program_start(&program, argc, argv);
    char *script = file_sibling_path("orebound-world");
    struct words optional = {.arena = &arena};

    /* These stages run only if a knob is set. */
    words_add(&optional, "--set=uplift.floors=1");
    words_add(&optional, "--set=weather.angle=35");
    words_add(&optional, "--set=waves.wind=0");
    const struct recipe *recipe = recipe_load(pipeline_of_script(&arena, script, &optional), name);
    for (const struct recipe_entry *at = recipe->entries; at < recipe->entries + recipe->count;
         at++)
        printf("%ld\t%s\t%s\t%s\n", at->line, at->stage->name, at->key, at->value);
    mem_free(script);
    return program_finish();
}
