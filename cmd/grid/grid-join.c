#include "grid/join.h"

static const char *operand;

static const struct option_rule options[] = {
    OPTION_OPERAND("[FILE...]", &operand, "the parts; with none, the worlds of standard input"),
    OPTION_END,
};

static const struct program program = {
    .name = "grid-join",
    .summary = "Join windows, neighbouring maps or layers into one world.",
    .example = "grid-join west.wp east.wp | grid-render > both.png",
    .role = ROLE_SOURCE,
    .options = options,
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    int count;
    const char *const *paths = options_operands(&count);

    join_files(stream, count ? paths : (const char *[]){"-"}, count ? count : 1);
    return stream_finish(stream);
}
