#include "orebound/scatter/rocks.h"
#include "core/memory.h"
#include "core/stream.h"
#include "orebound/stage.h"
#include "terrain/ground.h"
#include "terrain/mask.h"

static struct rock_rules rules = ROCK_DEFAULTS;
static const char *mask;

static const struct option_rule options[] = {ROCK_OPTIONS(rules), MASK_OPTION(mask), OPTION_END};

static struct program program = {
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
    struct scene scene = stage_masked_scene(world, mask);
    struct props rocks = rocks_strew(&scene, &rules, ground_seed(world));

    tile_add_table(world->map, "rocks", &rock_layout, rocks.list, rocks.count);
    mem_free(rocks.list);
    mem_free(scene.mask);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    mask_declare(&program, mask);
    return stream_each_world(stream, strew);
}
