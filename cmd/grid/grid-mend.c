#include "core/stream.h"
#include "terrain/ground.h"
#include "terrain/mend.h"

static const char *name = "height";
static bool inner_only;

static const struct option_rule options[] = {
    OPTION_TEXT("layer", &name, "NAME", "the layer to mend"),
    OPTION_FLAG("inner", &inner_only, "leave the holes that reach the edge"),
    OPTION_END,
};

static struct program program = {
    .name = "grid-mend",
    .summary = "Fill missing cells from those around them.",
    .example = "from-hgt --sea-level 0 N43E007.hgt | grid-mend | erode | grid-render > nice.png",
    .role = ROLE_FILTER,
    .options = options,
};

static void mend(struct world *world)
{
    struct ground ground = ground_of_layer(world, name, NULL);

    if (!mend_holes(&ground.map, inner_only))
        fail("every cell of \"%s\" is missing; check the import's --nodata", name);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    program.changes = name;
    return stream_each_world(stream, mend);
}
