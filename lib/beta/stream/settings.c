#include "beta/stream/settings.h"

#include "beta/exact/seed.h"
#include "core/number.h"

static const char *const dimension_names[] = {"overworld", "nether", "sky"};

int64_t beta_seed(const struct world *world)
{
    return beta_seed_of_text(world_get(world, "seed", "noise beta"));
}

enum dimension beta_dimension(const struct world *world)
{
    const char *name = world_find(world, "dimension");
    int found =
        name ? classes_find((struct classes)CLASSES(dimension_names), name) : DIMENSION_OVERWORLD;

    if (found < 0)
        fail("setting \"dimension\" must be one of " DIMENSION_WORDS ", not \"%s\"", name);
    return (enum dimension)found;
}

void beta_set_dimension(struct world *world, enum dimension dimension)
{
    world_set(world, "dimension", dimension_names[dimension]);
}

struct area beta_window(const struct world *world)
{
    struct area window = world->window;

    if (window.width == 0 || (window.x | window.z | window.width | window.depth) % CHUNK_SIDE != 0)
        fail("takes a world made of whole chunks; crop it only at multiples of %d blocks",
             CHUNK_SIDE);
    return (struct area){window.x / CHUNK_SIDE, window.z / CHUNK_SIDE, window.width / CHUNK_SIDE,
                         window.depth / CHUNK_SIDE};
}

struct area beta_whole_window(const struct world *world)
{
    const char *at = world_find(world, "whole-at");
    struct area window = beta_window(world);
    struct place corner;
    struct size size;

    if (!at)
        return window;
    if (parse_place(at, -CHUNK_LIMIT, CHUNK_LIMIT, &corner) &&
        parse_size(world_get(world, "whole-size", "noise beta --region"), 1, 2 * CHUNK_LIMIT,
                   &size)) {
        struct area whole = {corner.x, corner.z, size.width, size.depth};
        struct area inside = area_overlap(whole, window);
        if (inside.width == window.width && inside.depth == window.depth)
            return whole;
    }
    fail("settings \"whole-at\" and \"whole-size\" must give chunks that hold the window");
}

void beta_set_whole_window(struct world *world, struct area whole)
{
    struct text value = {0};

    text_format(&value, "%d,%d", whole.x, whole.z);
    world_set(world, "whole-at", value.bytes);
    text_clear(&value);
    text_format(&value, "%dx%d", whole.width, whole.depth);
    world_set(world, "whole-size", value.bytes);
    text_free(&value);
}
