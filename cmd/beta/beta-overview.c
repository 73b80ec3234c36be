#include "beta/biome.h"
#include "beta/block.h"
#include "beta/exact/seed.h"
#include "beta/stream/settings.h"
#include "beta/stream/stages.h"
#include "beta/stream/tiles.h"
#include "core/maths.h"
#include "core/seeds.h"

enum { MAX_EVERY = 4096 };

static struct seeds seeds = {.style = SEED_64_BITS};
static int dimension = DIMENSION_OVERWORLD, every = 16;
static struct place at;
static struct size size = {16, 16};

static const struct option_rule options[] = {
    SEED_OPTIONS(seeds),
    OPTION_CHOICE("dimension", &dimension, DIMENSION_WORDS, "which of the seed's worlds"),
    OPTION_INT("every", &every, 4, MAX_EVERY, "blocks from one column to the next"),
    OPTION_PLACE("at", &at, -CHUNK_LIMIT, CHUNK_LIMIT - 1, "the miniature's north-west chunk"),
    OPTION_SIZE("size", &size, 1, BETA_MAX_WIDTH, "its size, in chunks"),
    OPTION_END,
};

static const struct program program = {
    .name = "beta-overview",
    .summary =
        "Grow a Beta world in miniature, from every Nth column, for a quick map of far lands.",
    .example = "beta-overview --seed gargamel --every 16 | grid-render --sea > far.png",
    .role = ROLE_SOURCE,
    .options = options,
};

static void check_options(void)
{
    int spacing = lattice_spacing(dimension), limit = ceil_div(CHUNK_LIMIT, every);

    if (every % spacing != 0)
        fail_usage("--every must be a multiple of %d, which is how far apart the land's noise is",
                   spacing);
    if (min_int(at.x, at.z) < -limit || max_int(at.x + size.width, at.z + size.depth) > limit)
        fail_usage("the window passes the edge of the game's world, %d chunks out at --every %d; "
                   "move or shrink it",
                   limit, every);
}

static void grow(struct world *world, const char *seed_text)
{
    struct area chunks = {at.x, at.z, size.width, size.depth};
    int64_t seed = beta_seed_of_text(seed_text);

    world_set_integer(world, "seed", seed);
    world_set(world, "seed-text", seed_text);
    beta_set_dimension(world, dimension);
    world_set_integer(world, "every", every);
    world->window = chunk_area(chunks);
    world_describe(world, "biome", &(struct about){.classes = beta_biome_classes});
    world_describe(world, "blocks", &(struct about){.classes = block_classes});
    overview_rows(world, seed, dimension, chunks, every);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    check_options();
    for (const char *seed; (seed = seeds_next(&seeds));)
        grow(stream_new_world(stream, "beta"), seed);
    return stream_finish(stream);
}
