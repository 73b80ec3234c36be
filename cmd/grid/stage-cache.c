/* The working part of worldpipe.mk. */
#include "core/program.h"
#include "plan/cache.h"

static const char *pipeline, *target, *folder = ".worldpipe";
static bool wants_inputs, is_dry, redoes_all, is_export;

static const struct option_rule options[] = {
    OPTION_OPERAND("PIPELINE", &pipeline, "commands for sh, with | between them"),
    OPTION_OPERAND("TARGET", &target, "the file to make"),
    OPTION_PATH("cache", &folder, "FOLDER", "where to keep each stage's output"),
    OPTION_FLAG("all", &redoes_all, "run even the stages that have not changed"),
    OPTION_FLAG("dry-run", &is_dry, "show the stages that would run, and write nothing"),
    OPTION_FLAG("inputs", &wants_inputs,
                "list the files that it may read, then ! if it is not what made the target"),
    OPTION_FLAG("export", &is_export, "run it in one go, keep nothing, and expect no stream"),
    OPTION_END,
};

static const struct program program = {
    .name = "stage-cache",
    .summary = "Run a pipeline into a file, from the first stage that has changed.",
    .example = "stage-cache 'civ-world --seed 1991 --age 2' earth.wp",
    .role = ROLE_HELPER,
    .options = options,
};

int main(int argc, char **argv)
{
    static struct arena arena;
    static struct cache cache;

    program_start(&program, argc, argv);
    if (is_export) {
        if (is_dry || wants_inputs)
            fail_usage("--export goes with neither --dry-run nor --inputs");
        cache_export(&arena, pipeline, target);
        return program_finish();
    }
    cache = cache_plan(&arena, pipeline, folder, target, !wants_inputs && !is_dry);

    int first = redoes_all ? 0 : cache_count_fresh(&cache);
    if (wants_inputs) {
        for (int i = 0; i < cache.inputs.count; i++)
            puts(cache.inputs.list[i]);
        if (!cache_made_target(&cache))
            puts("!");
    } else if (is_dry) {
        for (int stage = first; stage < cache.count; stage++)
            cache_announce(&cache, stage);
    } else {
        cache_build(&cache, first);
    }
    return program_finish();
}
