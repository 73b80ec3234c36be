#include "beta/area.h"
#include "beta/biome.h"
#include "beta/exact/seed.h"
#include "beta/stream/settings.h"
#include "beta/stream/stages.h"
#include "beta/terrain/spawn.h"
#include "core/seeds.h"
#include "core/stream.h"

enum { GENERATOR_VERSION = 1 };

static struct seeds seeds = {.style = SEED_64_BITS};
static int dimension = DIMENSION_OVERWORLD;
static struct window_options window = WINDOW_DEFAULTS;
static bool biomes_only;

static const struct option_rule options[] = {
    SEED_OPTIONS(seeds),
    OPTION_CHOICE("dimension", &dimension, DIMENSION_WORDS, "which of the seed's worlds"),
    WINDOW_OPTIONS(window),
    OPTION_FLAG("biomes", &biomes_only, "make only the biome map, and no halo"),
    OPTION_END,
};

static const struct program program = {
    .name = "noise beta",
    .summary =
        "Start a Minecraft Beta 1.7.3 world: its climate, its biomes and the noise of its land.",
    .example = "noise beta --seed 404 --size 8x8 | density | grid-render > bare.png",
    .role = ROLE_SOURCE,
    .options = options,
};

static void describe(struct world *world, const char *seed_text, struct place spawn,
                     const struct beta_request *request)
{
    struct text place = {0};

    world_set_integer(world, "generator", GENERATOR_VERSION);
    world_set_integer(world, "seed", beta_seed_of_text(seed_text));
    world_set(world, "seed-text", seed_text);
    beta_set_dimension(world, dimension);
    text_format(&place, "%d,%d,%d", spawn.x, SPAWN_Y, spawn.z);
    world_set(world, "spawn", place.bytes);
    text_free(&place);
    if (request->is_region)
        beta_set_whole_window(world, request->whole);
    world->window = chunk_area(request->window);
    world_describe(world, "biome", &(struct about){.classes = beta_biome_classes});
}

static void grow(struct stream *stream, const char *seed_text)
{
    struct scout *scout = scout_new(beta_seed_of_text(seed_text), dimension);
    struct place spawn = spawn_find(scout);
    struct beta_request request = beta_request_for(&window, spawn);
    struct world *world = stream_new_world(stream, "beta");

    describe(world, seed_text, spawn, &request);
    noise_rows(world, scout, &request, biomes_only);
    scout_free(scout);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    window_options_settle(&window, !biomes_only);
    for (const char *seed; (seed = seeds_next(&seeds));)
        grow(stream, seed);
    return stream_finish(stream);
}
