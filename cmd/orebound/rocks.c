#include "orebound/scatter/rocks.h"
#include "core/memory.h"
#include "core/stream.h"
#include "orebound/stage.h"
#include "terrain/ground.h"

static struct rock_rules rules = ROCK_DEFAULTS;

static const struct option_rule options[] = {ROCK_OPTIONS(rules), OPTION_END};

static const struct program program = {
    .name = "rocks",
    .summary = "Scatter rocks over stony and steep ground.",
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
