#include "expr/where.h"

static const char *condition;
static struct where where;

static const struct option_rule options[] = {
    OPTION_OPERAND("CONDITION", &condition, "what a world must meet; see worldpipe-expr(7)"),
    OPTION_END,
};

static enum use choose_use(const char *name)
{
    return where_needs(&where, name) ? USE_READ : USE_PASS;
}

static const struct program program = {
    .name = "grid-where",
    .summary = "Pass on the worlds of a batch that meet a condition.",
    .example = "maze-world --seeds 1..1000 | grid-where 'route_length > 200' | grid-info seed",
    .role = ROLE_FILTER,
    .options = options,
    .use_of = choose_use,
    .selects = true,
};

static void select_world(struct world *world)
{
    struct expr_value value;

    if (!where_evaluate(&where, world, &value))
        fail_usage("%s", where.problem.text);
    if (expr_holds(value.real))
        world_keep(world);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (!where_parse(&where, condition))
        fail_usage("%s", where.problem.text);
    return stream_each_world(stream, select_world);
}
