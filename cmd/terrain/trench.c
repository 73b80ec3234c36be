/* Cuts a valley along each drawn line, and puts a spring at its head. */
#include "terrain/streams/trench.h"
#include "core/stream.h"
#include "terrain/ground.h"

static struct trench_params params = {.depth = 2.5F, .sides = 20};

static const struct option_rule options[] = {
    OPTION_FLOAT("depth", &params.depth, 0.1, 1000, "the least that a valley is cut, in metres"),
    OPTION_FLOAT("sides", &params.sides, 5, 80, "their slope, in degrees"),
    OPTION_END,
};

static const struct program program = {
    .name = "trench",
    .summary = "Cut valleys along the table river-lines, for rivers to follow.",
    .example = "from-tsv river-lines river.tsv land.wp | trench | flood | flow | rivers > wet.wp",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "river-lines",
    .changes = "height",
    .makes = "springs",
};

static void cut(struct world *world)
{
    struct ground ground = ground_of(world);
    struct drawn_point springs[DRAWN_MAX_LINES];

    tile_table(world->map, "river-lines", "from-tsv river-lines");
    struct drawing drawing = drawn_lines(world, "river-lines", &ground.map);
    for (int i = 0; i < drawing.count; i++)
        springs[i] = trench_cut(&params, drawing.lines[i], &ground.map);
    tile_add_table(world->map, "springs", &drawn_point_layout, springs, drawing.count);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), cut);
}
