#include "orebound/scatter/trees.h"
#include "core/memory.h"
#include "core/stream.h"
#include "orebound/climate.h"
#include "orebound/stage.h"
#include "terrain/ground.h"
#include "terrain/mask.h"

static struct range tree_line;
static struct tree_rules rules = TREE_DEFAULTS;
static const char *mask;

static const struct option_rule options[] = {TREE_OPTIONS(rules, tree_line), MASK_OPTION(mask),
                                             OPTION_END};

static struct program program = {
    .name = "trees",
    .summary = "Plant seven species of tree, in stands and alone.",
    .example = "orebound-world --seed 42 --until nodes | trees --oak 3 | to-tsv trees",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "height biome water road blocked moisture temperature flow nodes",
    .makes = "trees",
};

/* The usual line suits an island. Taller ground from elsewhere has it as far up its own slopes. */
static void choose_tree_line(const struct world *world, const struct heightmap *map)
{
    static const struct tree_rules usual = TREE_DEFAULTS;
    float scale = world_is(world, "orebound")
                      ? 1
                      : max_float(climate_rise(map).height / TREE_USUAL_RISE_M, 1);

    rules.line_start = rintf(scale * usual.line_start);
    rules.line_end = rintf(scale * usual.line_end);
    tree_line = (struct range){rules.line_start, rules.line_end};
}

static void plant(struct world *world)
{
    struct scene scene = stage_masked_scene(world, mask);

    if (!options_given("tree-line"))
        choose_tree_line(world, &scene.map);
    struct props trees = trees_plant(&scene, &rules, ground_seed(world));

    tile_add_table(world->map, "trees", &tree_layout, trees.list, trees.count);
    mem_free(trees.list);
    mem_free(scene.mask);
}

int main(int argc, char **argv)
{
    tree_line = (struct range){rules.line_start, rules.line_end};
    struct stream *stream = stream_start(&program, argc, argv);

    if (tree_line.low < 0 || tree_line.high > HEIGHTMAP_MAX_HEIGHT_M ||
        (float)tree_line.low >= (float)tree_line.high)
        fail_usage("--tree-line must rise, from 0 or more to at most %.0f", HEIGHTMAP_MAX_HEIGHT_M);
    rules.line_start = (float)tree_line.low;
    rules.line_end = (float)tree_line.high;
    mask_declare(&program, mask);
    return stream_each_world(stream, plant);
}
