#include "orebound/sites/nodes.h"
#include "core/memory.h"
#include "core/stream.h"
#include "orebound/sites/buildable.h"
#include "orebound/stage.h"
#include "terrain/generator.h"
#include "terrain/ground.h"
#include "terrain/mask.h"

static float small_map = 700;
static struct node_rules rules = NODE_DEFAULTS;
static const char *mask;
static int steady = -1;

static const struct option_rule options[] = {
    NODE_OPTIONS(rules),
    NODE_PROMISE_OPTIONS(rules.guarantee),
    OPTION_FLOAT("small-map", &small_map, 0, 1e9,
                 "metres; a map smaller than this square promises only what fits"),
    OPTION_CHOICE("steady", &steady, "no|yes",
                  "keep the nodes when the ground changes a little; yes in generator 2"),
    MASK_OPTION(mask),
    OPTION_END,
};

static struct program program = {
    .name = "nodes",
    .summary = "Place the resource nodes.",
    .example = "orebound-world --seed 42 --until depot | nodes --iron-total 10 | to-tsv nodes",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "height biome water road blocked",
    .makes = "nodes",
};

static void record_promise(struct world *world, const struct scene *scene,
                           const struct node_plan *plan)
{
    struct point extent = scene_extent(scene);
    struct guarantee promise = rules.guarantee;

    if (extent.x * extent.z < small_map * small_map)
        for (int resource = 0; resource < RESOURCE_COUNT; resource++)
            promise.totals[resource] = min_float(promise.totals[resource], plan->totals[resource]);
    stage_record(world, "", STAGE_KNOBS(NODE_PROMISE_OPTIONS(promise)));
}

static void place_nodes(struct world *world)
{
    struct scene scene = stage_masked_scene(world, mask);
    struct tile_rules tiles = TILE_DEFAULTS;

    tile_layer(world->map, "blocked", TYPE_U8, "depot");
    stage_recall(world, "", STAGE_KNOBS(TILE_OPTIONS(tiles), REACH_OPTIONS(rules.guarantee)),
                 "depot");
    rules.tile_size = tiles.size;
    rules.is_steady = generator_switch(world, steady);

    struct node_plan plan = nodes_place(&scene, &rules, ground_seed(world));
    tile_add_table(world->map, "nodes", &node_layout, plan.nodes, plan.count);
    record_promise(world, &scene, &plan);
    mem_free(plan.nodes);
    mem_free(scene.mask);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    mask_declare(&program, mask);
    return stream_each_world(stream, place_nodes);
}
