#include <math.h>
#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/program.h"
#include "maze/preset.h"

static const char *name;
static double complexity = NAN;

static const struct option_rule options[] = {
    OPTION_OPERAND("PRESET", &name, "a preset of ours by its name, or a file of Maze Engine's"),
    OPTION_DOUBLE("complexity", &complexity, 0, 1,
                  "replaces the preset's, and discards its advanced section"),
    OPTION_END,
};

static const struct program program = {
    .name = "maze-preset",
    .summary = "Check a maze preset, and list the options that it gives to each stage.",
    .example = "maze-preset hedge",
    .role = ROLE_REPORT,
    .options = options,
};

/* A bare name is one of ours if we have it, and anything else is a path. */
static char *find_preset(void)
{
    if (!strpbrk(name, "./")) {
        struct text shared = {0};
        text_format(&shared, "presets/%s.yml", name);
        char *path = file_shared_path(shared.bytes);
        text_free(&shared);
        if (access(path, F_OK) == 0)
            return path;
        mem_free(path);
        if (access(name, F_OK) != 0)
            fail_usage("no preset \"%s\"; give a .yml file, or default, dungeon, frost, hedge or "
                       "temple",
                       name);
    }
    return mem_copy(name, strlen(name) + 1, 1);
}

int main(int argc, char **argv)
{
    static char bytes[MAZE_PRESET_MAX_BYTES + 1];
    struct maze_preset preset = {0};
    const char *extra = program_start(&program, argc, argv);

    if (extra)
        fail_usage("unexpected argument \"%s\"; give one preset", extra);

    char *path = find_preset();
    FILE *file = file_open(path);
    if (!maze_preset_read(&preset, bytes, file_read(file, path, bytes, sizeof bytes), complexity))
        fail("%s:%ld: %s", path, preset.problem_line, preset.problem.bytes);
    output_write(preset.options.bytes, preset.options.length);
    maze_preset_free(&preset);
    fclose(file);
    mem_free(path);
    return program_finish();
}
