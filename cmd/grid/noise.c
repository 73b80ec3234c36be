/* noise KIND: every family that starts from noise has a program noise-KIND, and this runs it. */
#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/stream.h"
#include "core/system.h"

static const char *const kinds[] = {"beta", "orebound", "field"};
static const char *kind;

static const struct option_rule options[] = {
    OPTION_OPERAND("KIND", &kind, "beta, orebound or field; noise KIND --help has its options"),
    OPTION_END,
};

static const struct program program = {
    .name = "noise",
    .summary = "Start a Beta world or an island from noise, or add a field of noise to a stream.",
    .example = "noise beta --seed 404 --size 8x8 | density | grid-render > bare.png",
    .role = ROLE_SOURCE,
    .options = options,
};

static _Noreturn void become(const char *chosen, char **argv)
{
    struct text name = {0};

    system_start(argv[0]);
    text_format(&name, "noise-%s", chosen);
    argv[1] = file_sibling_path(name.bytes); /* by which it finds its own folder in turn */
    execv(argv[1], argv + 1);
    stream_start(&program, 2, argv);
    fail("cannot run %s; build or install worldpipe again", name.bytes);
}

int main(int argc, char **argv)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (argc > 1 && strcmp(argv[1], kinds[i]) == 0)
            become(kinds[i], argv);
    stream_start(&program, argc > 2 ? 2 : argc, argv);
    fail_usage("KIND is beta, orebound or field, not \"%s\"", kind);
}
