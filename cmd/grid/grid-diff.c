#include <float.h>
#include <string.h>

#include "core/file.h"
#include "grid/diff.h"

static const char *first_path;
static struct diff_request request;

static const struct option_rule options[] = {
    OPTION_OPERAND("FIRST", &first_path, "a saved stream, to compare with FILE or standard input"),
    OPTION_TEXT("only", &request.only, "NAME,...", "the layers, tables and settings to compare"),
    OPTION_DOUBLE("tolerance", &request.tolerance, 0, DBL_MAX, "the largest difference to ignore"),
    OPTION_END,
};

static const struct program program = {
    .name = "grid-diff",
    .summary = "Tell where two streams first differ, and by how much.",
    .example = "erode hills.wp | grid-diff hills.wp",
    .role = ROLE_REPORT,
    .options = options,
    .reads = "*",
};

/* Returns false once either stream has ended. */
static bool compare_next(struct stream *first, struct stream *second, struct text *report)
{
    struct world *worlds[2];
    struct text prefix = {0};

    worlds[0] = stream_next_world(first);
    worlds[1] = stream_next_world(second);
    if (!worlds[0] != !worlds[1])
        text_format(report, "world %ld: only in the %s\n", worlds[!worlds[0]]->number + 1,
                    worlds[0] ? "first" : "second");
    if (!worlds[0] || !worlds[1])
        return false;
    if (worlds[0]->number > 0)
        text_format(&prefix, "world %ld: ", worlds[0]->number + 1);
    diff_worlds(report, text_string(&prefix), worlds, &request);
    text_free(&prefix);
    return true;
}

int main(int argc, char **argv)
{
    struct stream *second = stream_start(&program, argc, argv);
    struct stream *first = stream_open(first_path, false);
    struct text report = {0};
    bool differ = false;

    if (strcmp(first_path, "-") == 0 && !program_has_file())
        fail_usage("only one of the two streams can be standard input");
    if (request.only && !*request.only)
        fail_usage("--only needs names, such as height,trees");
    for (bool more = true; more; text_clear(&report)) {
        more = compare_next(first, second, &report);
        output_write(text_string(&report), report.length);
        differ = differ || report.length > 0;
    }
    text_free(&report);
    stream_finish(first);
    stream_finish(second);
    return differ ? STATUS_FAILED : 0;
}
