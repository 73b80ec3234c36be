/* Reads a recipe for orebound-world, which checks each line with the stage that it is for. */
#include "core/file.h"
#include "core/memory.h"
#include "core/program.h"
#include "orebound/recipe.h"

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
    static struct recipe recipe;

    program_start(&program, argc, argv);
    char *path = file_own_or_stock(name, "recipe", "recipe");
    if (!path)
        fail("no file or stock recipe is called \"%s\"; orebound-world --help lists them", name);
    FILE *file = file_open(path);
    recipe_read(file, name, &recipe);
    fclose(file);
    mem_free(path);
    for (const struct knob *knob = recipe.knobs; knob < recipe.knobs + recipe.count; knob++)
        printf("%ld\t%s\t%s\t%s\n", knob->line, knob->stage, knob->key, knob->value);
    recipe_free(&recipe);
    return program_finish();
}
