/* What every pipeline script ends in: its arguments become commands, to be run or shown. */
#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/program.h"
#include "core/stream/writer.h"
#include "plan/arguments.h"

static const char *name = "plan", *help = "", *folder, *pipeline, *argument;

static struct writer *volatile output;

static const struct option_rule options[] = {
    OPTION_TEXT("name", &name, "NAME", "the script's, for messages"),
    OPTION_TEXT("usage", &help, "TEXT", "what the script's --help starts with"),
    OPTION_PATH("path", &folder, "FOLDER", "where to look for the stages first"),
    OPTION_OPERAND("PIPELINE", &pipeline, "the stages, with the options that each is to be given"),
    OPTION_OPERAND("[ARGUMENT...]", &argument, "the script's own, after --"),
    OPTION_END,
};

static const struct program program = {
    .name = "plan",
    .summary = "Turn a pipeline, a recipe and arguments into commands, and run or print them.",
    .example = "plan 'civ-stamp --seed= | civ-age' -- --seed 7 --set civ-age.age=2 --print",
    .role = ROLE_HELPER,
    .options = options,
};

static _Noreturn void run(const struct plan *plan)
{
    struct text commands = {0};

    plan_check_shortcuts(plan);
    if (isatty(STDOUT_FILENO))
        fail_usage("a stream is not for a terminal; try %s ... | grid-render > world.png", name);
    plan_add_commands(plan, &commands);
    execl("/bin/sh", "sh", "-c", commands.bytes, name, (char *)NULL);
    fail_errno("cannot run the pipeline");
}

static void answer(const struct plan *plan, enum script_task task, struct text *text)
{
    switch (task) {
    case TASK_RUN:
        run(plan);
    case TASK_PRINT:
        text_add(text, "PATH=");
        text_add_shell_word(text, folder);
        text_add(text, ":$PATH\n");
        plan_add_commands(plan, text);
        break;
    case TASK_DESCRIBE:
        plan_add_knobs(plan, text);
        break;
    case TASK_OUTLINE:
        text_add(text, pipeline + strspn(pipeline, "\n"));
        break;
    case TASK_HELP:
        text_format(text, "%s\n\n%s", help, arguments_help);
        break;
    case TASK_VERSION:
        text_format(text, "%s (worldpipe) %s\n", name, WORLDPIPE_VERSION);
        break;
    }
}

int main(int argc, char **argv)
{
    static struct arena arena;
    static struct plan plan;
    static struct text text;
    int count;

    program_start(&program, argc, argv);
    fail_set_program(name);
    /* Never written to, except that a failure reaches later stages as an abort. */
    output = writer_open(&program, NULL);
    folder = folder ? folder : file_sibling_path("");
    pipeline_look_first_in(folder);
    plan = plan_new(pipeline_parse(&arena, pipeline));

    const char *const *arguments = options_operands(&count);
    answer(&plan, arguments_read(&plan, arguments, count), &text);
    fputs(text.bytes, stdout);
    return program_finish();
}
