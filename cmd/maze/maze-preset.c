#include <math.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/program.h"
#include "core/stock.h"
#include "maze/preset.h"

static const char *name;
static double complexity = NAN;

static const struct option_rule options[] = {
    OPTION_OPERAND("PRESET", &name, "a file of Maze Engine's, or the name of a stock preset"),
    OPTION_DOUBLE("complexity", &complexity, 0, 1,
                  "replaces the preset's, and discards its advanced section"),
    OPTION_END,
};

static const struct program program = {
    .name = "maze-preset",
    .summary = "Check a maze preset, and list the options that it gives to each stage.",
    .example = "maze-preset hedge",
    .role = ROLE_HELPER,
    .options = options,
};

int main(int argc, char **argv)
{
    static char bytes[MAZE_PRESET_MAX_BYTES + 1];
    struct maze_preset preset = {0};

    program_start(&program, argc, argv);
    char *path = stock_path(name, "preset", "yml");
    FILE *file = file_open(path);
    if (!maze_preset_read(&preset, bytes, file_read(file, path, bytes, sizeof bytes), complexity))
        fail("%s:%ld: %s", path, preset.problem_line, preset.problem.bytes);
    output_write(preset.options.bytes, preset.options.length);
    maze_preset_free(&preset);
    fclose(file);
    mem_free(path);
    return program_finish();
}
