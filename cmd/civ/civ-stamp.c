#include "civ/stages.h"
#include "civ/world.h"
#include "core/number.h"
#include "core/seeds.h"
#include "core/stream.h"

enum { GENERATOR_VERSION = 1 };

static struct seeds seeds = {.style = SEED_16_BITS};
static int rules = CIV_ARTICLE;
static struct size size = {CIV_GAME_WIDTH, CIV_GAME_DEPTH};
static int land = CIV_USUAL_KNOB;
static int land_target = -1;
static int chunk_length = CIV_USUAL_CHUNK_LENGTH;

static const struct option_rule options[] = {
    SEED_OPTIONS(seeds),
    OPTION_CHOICE("rules", &rules, CIV_RULES_WORDS, "the published description, or the DOS game"),
    OPTION_SIZE("size", &size, CIV_MIN_SIDE, CIV_MAX_SIDE, "in squares"),
    OPTION_LEVEL("land", &land, "small|normal|large", "the land mass"),
    OPTION_INT("land-target", &land_target, 0, CIV_MAX_LAND_TARGET,
               "squares of land in every 4000, in place of the 640, 960 or 1280 of --land"),
    OPTION_INT("chunk-length", &chunk_length, 1, CIV_MAX_CHUNK_LENGTH,
               "the most steps in the walk that makes one chunk"),
    OPTION_END,
};

static const struct program program = {
    .name = "civ-stamp",
    .summary = "Stamp the land of a Civilization 1 map.",
    .example = "civ-stamp --seed 1991 | civ-text",
    .role = ROLE_SOURCE,
    .options = options,
    .makes = "terrain",
};

static void stamp(struct world *world, int seed)
{
    struct civ_dice dice = {.rules = (enum civ_rules)rules, .state = (uint32_t)seed};
    int target = land_target < 0 ? civ_usual_land_target(land) : land_target;
    int chunks = civ_stamp(civ_world_add_map(world, size), &dice, target, chunk_length);

    if (chunks < 0)
        fail("the walks cannot reach %d squares in every 4000; lower --land-target or raise "
             "--chunk-length",
             target);
    world_set_integer(world, "generator", GENERATOR_VERSION);
    world_set_integer(world, "seed", seed);
    civ_world_set_rules(world, dice.rules);
    world_set_integer(world, "land", land);
    world_set_integer(world, "chunks", chunks);
    civ_world_set_dice(world, dice);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    for (const char *text; (text = seeds_next(&seeds));) {
        int seed;
        if (!parse_int(text, 0, CIV_MAX_SEED, &seed))
            fail_usage("a seed is a number from 0 to %d, not \"%s\"", CIV_MAX_SEED, text);
        stamp(stream_new_world(stream, "civ"), seed);
    }
    return stream_finish(stream);
}
