#include "orebound/scatter/rocks.h"
#include "core/memory.h"
#include "core/stream.h"
#include "orebound/stage.h"
#include "terrain/ground.h"

static struct rock_rules rules = ROCK_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_FLOAT("density", &rules.density, 0, 10, "times as many of every kind"),
    OPTION_FLOAT("stones", &rules.abundance[ROCK_STONE], 0, 10, "times as many stones"),
    OPTION_FLOAT("boulders", &rules.abundance[ROCK_BOULDER], 0, 10, "times as many boulders"),
    OPTION_FLOAT("outcrops", &rules.abundance[ROCK_OUTCROP], 0, 10, "times as many outcrops"),
    OPTION_FLOAT("gap", &rules.gap, 0.1, 100, "least metres between rocks"),
    OPTION_FLOAT("shoulder", &rules.shoulder, 0, 30, "metres kept clear beside a road"),
    OPTION_FLOAT("depot-clearing", &rules.depot_clearing, 0, 1e4,
                 "metres kept clear round the Depot"),
    OPTION_END,
};

static const struct program program = {
    .name = "rocks",
    .summary = "Strew rocks over stony and steep ground.",
    .example = "orebound-world --seed 42 --until trees | rocks --density 2 | to-tsv rocks",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "height biome water road nodes",
    .makes = "rocks",
};

static void strew(struct world *world)
{
    struct scene scene = stage_scene(world);
    struct props rocks = rocks_strew(&scene, &rules, ground_seed(world));

    tile_add_table(world->map, "rocks", &rock_layout, rocks.list, rocks.count);
    mem_free(rocks.list);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), strew);
}
