#include <math.h>

#include "core/maths.h"
#include "core/memory.h"
#include "core/stream.h"
#include "maze/bridges.h"
#include "maze/shape.h"
#include "maze/world.h"

enum { USUAL_LONGER_SIDE = 60 };

static const char *name = "height";
static struct size asked;
static int inside = MAZE_INSIDE_AUTO;
static double threshold = NAN;
static bool bridges;

static const struct option_rule options[] = {
    OPTION_TEXT("layer", &name, "NAME", "the layer that holds the silhouette"),
    OPTION_SIZE("size", &asked, MAZE_MIN_SIDE, MAZE_MAX_SIDE,
                "in cells; else the layer's proportions, with 60 on the longer side"),
    OPTION_CHOICE("inside", &inside, "auto|low|high|solid",
                  "dark, light or all opaque samples; auto takes what the border is not"),
    OPTION_DOUBLE("threshold", &threshold, -DBL_MAX, DBL_MAX,
                  "the greatest sample that is low; else the middle of the layer's range"),
    OPTION_FLAG("bridge", &bridges, "join its parts, such as the letters of a word, by corridors"),
    OPTION_END,
};

static struct program program = {
    .name = "maze-mask",
    .summary = "Turn a silhouette into the mask that shapes a maze.",
    .example = "from-png cat.png | maze-mask | maze-grow --mask - | maze-text",
    .role = ROLE_FILTER,
    .options = options,
    .makes = "mask",
};

static struct size usual_size(const struct layer *layer)
{
    int longer = max_int(layer->width, layer->depth);

    return (struct size){
        max_int(ceil_div(layer->width * USUAL_LONGER_SIDE, longer), MAZE_MIN_SIDE),
        max_int(ceil_div(layer->depth * USUAL_LONGER_SIDE, longer), MAZE_MIN_SIDE)};
}

static void cut_out(struct world *world)
{
    const struct layer *layer = tile_find_layer(world->map, name);

    if (!layer)
        fail("no layer \"%s\" in one piece; name another with --layer", name);
    layer_check_flat(layer);

    struct size size = asked.width ? asked : usual_size(layer);
    struct layer mask = {"mask", TYPE_U8, size.width, size.depth,
                         .samples = mem_alloc_unset((size_t)size.width, (size_t)size.depth)};
    maze_shape_of_layer(layer, (struct maze_cut){inside, threshold}, size, mask.samples);
    if (bridges)
        maze_bridge_parts(size, mask.samples);
    tile_adopt_layer(world->map, &mask);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    maze_check_size(asked);
    program.drops = name;
    return stream_each_world(stream, cut_out);
}
