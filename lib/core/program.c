#include "core/program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/descriptor.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/parallel.h"
#include "core/progress.h"
#include "core/simd.h"
#include "core/system.h"

static const char *input_path; /* NULL for stdin */

static bool takes_input(const struct program *program)
{
    return program->role != ROLE_SOURCE && program->role != ROLE_HELPER;
}

static bool writes_stream(const struct program *program)
{
    return program->role == ROLE_FILTER || program->role == ROLE_SOURCE ||
           program->role == ROLE_IMPORT;
}

static void print_help(const struct program *program)
{
    printf("usage: %s [OPTION]...", program->name);
    options_print_operands(takes_input(program));
    printf("%s\n\n", program->summary);
    options_print_help();
    printf("\nexample:\n  %s\n", program->example);
}

const char *program_start(const struct program *program, int argc, char **argv)
{
    fail_set_program(program->name);
    system_start(argv[0]);
    /* Whatever the parent chose: a closed pipe ends us quietly, and a file limit is an error. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    descriptor_prepare_standard();

    const char *file = options_parse(program->options, takes_input(program), argc, argv);
    if (options_given("help")) {
        print_help(program);
        exit(program_finish());
    }
    if (options_given("describe")) {
        options_print_table();
        exit(program_finish());
    }
    if (options_given("version")) {
        printf("%s (worldpipe) %s\n", program->name, WORLDPIPE_VERSION);
        exit(program_finish());
    }
    if (program->role == ROLE_EXPORT && isatty(STDOUT_FILENO))
        fail_usage("the output is not for a terminal; send it to a file with >");
    if (writes_stream(program) && isatty(STDOUT_FILENO))
        fail_usage("a stream is not for a terminal; add | grid-info or | grid-render > world.png");
    /* Mistakes in the environment show now, and not only when the work is large enough. */
    parallel_threads();
    simd_bits();
    progress_start(program->name);
    input_path = file && strcmp(file, "-") != 0 ? file : NULL;
    return file;
}

bool program_has_file(void)
{
    return input_path != NULL;
}

FILE *program_input(void)
{
    static FILE *input;

    if (!input_path && isatty(STDIN_FILENO))
        fail_usage("no input; name a file or pipe one in");
    if (!input)
        input = input_path ? file_open(input_path) : stdin;
    return input;
}

const char *program_input_name(void)
{
    return input_path ? input_path : "the input";
}

int program_finish(void)
{
    progress_clear();
    if (fflush(stdout) != 0 || ferror(stdout))
        fail_errno("cannot write the output");
    return EXIT_SUCCESS;
}
