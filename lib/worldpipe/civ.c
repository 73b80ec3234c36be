#include "civ/stages.h"
#include "civ/world.h"
#include "worldpipe/kernel.h"

_Static_assert(WP_CIV_RIVER == CIV_TERRAINS - 1, "the public numbers are ours");

struct request {
    int seed;
    struct civ_map map;
    const struct wp_knob *knobs;
};

static void grow(const void *context)
{
    const struct request *request = context;
    struct civ_map map = request->map;
    int rules = CIV_ARTICLE;
    int land = CIV_USUAL_KNOB, temperature = land, climate = land, age = land;
    const struct option_rule knobs[] = {
        OPTION_CHOICE("rules", &rules, CIV_RULES_WORDS, NULL),
        OPTION_INT("land", &land, 0, 2, NULL),
        OPTION_INT("temperature", &temperature, 0, 2, NULL),
        OPTION_INT("climate", &climate, 0, 2, NULL),
        OPTION_INT("age", &age, 0, 2, NULL),
        OPTION_END,
    };

    kernel_check(request->seed, 0, CIV_MAX_SEED, "the seed");
    kernel_check_size(map.width, map.depth, CIV_MIN_SIDE, CIV_MAX_SIDE);
    kernel_need(map.terrain, "terrain");
    kernel_take_knobs(knobs, request->knobs);

    struct civ_dice dice = {.rules = (enum civ_rules)rules, .state = (uint32_t)request->seed};
    struct civ_river_counts limits = {civ_usual_rivers(land, climate), CIV_USUAL_RIVER_ATTEMPTS};
    struct civ_river_counts made;

    if (civ_stamp(map, &dice, civ_usual_land_target(land), CIV_USUAL_CHUNK_LENGTH) < 0)
        fail("the walks cannot cover so much land; try another seed or size");
    civ_climate(map, &dice, temperature);
    civ_rain(map, &dice, climate);
    civ_age(map, &dice, age);
    if (!civ_rivers(map, &dice, limits, &made))
        fail("hills are too scarce here for the dos rules to find; try another seed or size");
    civ_poles(map, &dice);
}

bool wp_civ_map(int seed, struct wp_size size, const struct wp_knob *knobs, uint8_t *terrain,
                struct wp_error *error)
{
    return kernel_run(grow, &(struct request){seed, {size.width, size.depth, terrain}, knobs},
                      error);
}
