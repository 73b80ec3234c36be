#include "grid/crop.h"
#include "grid/frame.h"

enum { FARTHEST = 1 << 29 };

static struct place at = {-FARTHEST - 1, -FARTHEST - 1};
static struct size size;

static const struct option_rule options[] = {
    OPTION_PLACE("at", &at, -FARTHEST, FARTHEST, "the north-west cell to keep, if not the first"),
    OPTION_SIZE("size", &size, 1, FARTHEST, "how many cells to keep, if not all the rest"),
    OPTION_END,
};

static const struct program program = {
    .name = "grid-crop",
    .summary = "Cut a world down to a rectangle.",
    .example = "orebound-world --seed 7 | grid-crop --at 800,800 --size 512x512 > middle.wp",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "*",
};

static void crop(struct world *world)
{
    frame_keep_tiles(world);

    struct area whole = frame_of_world(world).area;
    struct place corner = options_given("at") ? at : (struct place){whole.x, whole.z};
    struct area part = {corner.x, corner.z, size.width, size.depth};

    if (!area_holds(whole, part.x, part.z) ||
        (size.width && !area_holds(whole, part.x + part.width - 1, part.z + part.depth - 1)))
        fail("the part reaches outside this world, which is %dx%d cells at %d,%d", whole.width,
             whole.depth, whole.x, whole.z);
    if (!size.width) {
        part.width = whole.x + whole.width - part.x;
        part.depth = whole.z + whole.depth - part.z;
    }
    crop_world(world, part);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), crop);
}
