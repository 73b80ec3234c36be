#include <string.h>
#include <unistd.h>

#include "expr/calc.h"

static const char *last_operand, *other_path;
static struct calc calc;

static const struct option_rule options[] = {
    OPTION_OPERAND("NAME=EXPRESSION...", &last_operand,
                   "layers to add or replace, in order; see worldpipe-expr(7)"),
    OPTION_PATH("other", &other_path, "FILE", "a second world, whose height is other.height"),
    OPTION_END,
};

static enum use choose_use(const char *name)
{
    return calc_use(&calc, name);
}

static struct program program = {
    .name = "grid-calc",
    .summary = "Work out layers from expressions, cell by cell.",
    .example =
        "orebound-world --seed 7 --until erode | grid-calc 'height = 8 * round(height / 8)' |"
        " grid-render > terraces.png",
    .role = ROLE_FILTER,
    .options = options,
    .use_of = choose_use,
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv), *other = NULL;
    static struct text step;
    int count;
    const char *const *operands = options_operands(&count);
    const char *path = "-";

    if (count > 1 && (!strchr(last_operand, '=') || access(last_operand, F_OK) == 0))
        path = operands[--count];
    for (int i = 0; i < count; i++) {
        if (!calc_add(&calc, operands[i]))
            fail_usage("%s", calc.problem.text);
        text_add(&step, " ");
        text_add_shell_word(&step, operands[i]);
    }
    if (other_path && strcmp(other_path, "-") == 0 && strcmp(path, "-") == 0)
        fail_usage("only one of the two worlds can come from standard input; name a FILE");
    if (other_path)
        calc_set_other(&calc, stream_only_world(other = stream_open(other_path, false)));
    program.alters = calc.targets.bytes;
    program.step_ending = step.bytes;
    stream_read_from(stream, path);

    for (struct world *world; (world = stream_next_world(stream));)
        if (!calc_world(&calc, world))
            fail_usage("%s", calc.problem.text);
    if (other && stream_next_world(other))
        fail("%s holds several worlds, but --other takes one; pick it with grid-where", other_path);
    if (other)
        stream_finish(other);
    return stream_finish(stream);
}
