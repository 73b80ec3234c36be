#include "core/maths.h"
#include "grid/frame.h"
#include "grid/resize.h"

static struct size size;
static int longest, method = RESAMPLE_CUBIC, by_corners;

static const struct option_rule options[] = {
    OPTION_SIZE("size", &size, 1, LAYER_MAX_SIDE, "the new width and depth, in cells"),
    OPTION_INT("longest", &longest, 1, LAYER_MAX_SIDE, "or the new longer side, keeping the shape"),
    OPTION_CHOICE("method", &method, RESAMPLE_WORDS, "for all but classes, codes and 3D layers"),
    OPTION_CHOICE("align", &by_corners, "cells|corners",
                  "keep the outer edge in place, or the corner samples"),
    OPTION_END,
};

static const struct program program = {
    .name = "grid-resize",
    .summary = "Put a world's layers on a finer or coarser grid.",
    .example = "orebound-world --seed 7 | grid-resize --size 513x513 | to-glb > island.glb",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "*",
};

static int in_proportion(int side, int longer)
{
    return max_int(1, (int)((double)side * longest / longer + 0.5));
}

static void resize(struct world *world)
{
    frame_keep_tiles(world);

    struct area old = frame_of_world(world).area;
    int longer = max_int(old.width, old.depth);
    struct size alike = {in_proportion(old.width, longer), in_proportion(old.depth, longer)};

    resize_world(world, &(struct resize_request){longest ? alike : size, method, by_corners});
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (options_given("size") == options_given("longest"))
        fail_usage("give either --size WxD or --longest N");
    return stream_each_world(stream, resize);
}
