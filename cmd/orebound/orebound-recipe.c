/* Reads a recipe for orebound-world, which checks each line with the stage that it is for. */
#include <sys/stat.h>
#include <unistd.h>

#include "core/file.h"
#include "core/layer.h"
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
    .role = ROLE_REPORT,
    .options = options,
};

/* A file of that name comes before a stock recipe; a folder does not. */
static FILE *open_recipe(void)
{
    struct stat status;
    struct text stock = {0};

    if (!name_is_valid(name) || (stat(name, &status) == 0 && !S_ISDIR(status.st_mode)))
        return file_open(name);
    text_format(&stock, "recipes/%s.recipe", name);
    char *path = file_shared_path(stock.bytes);
    if (access(path, F_OK) != 0)
        fail("no file or stock recipe is called \"%s\"; orebound-world --help lists them", name);
    FILE *file = file_open(path);
    mem_free(path);
    text_free(&stock);
    return file;
}

int main(int argc, char **argv)
{
    static struct recipe recipe;
    const char *extra = program_start(&program, argc, argv);

    if (extra)
        fail_usage("unexpected argument \"%s\"; try --help", extra);
    FILE *file = open_recipe();
    recipe_read(file, name, &recipe);
    fclose(file);
    for (const struct knob *knob = recipe.knobs; knob < recipe.knobs + recipe.count; knob++)
        printf("%ld\t%s\t%s\t%s\n", knob->line, knob->stage, knob->key, knob->value);
    recipe_free(&recipe);
    return program_finish();
}
