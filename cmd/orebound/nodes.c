#include "orebound/sites/nodes.h"
#include "core/memory.h"
#include "core/stream.h"
#include "orebound/knobs.h"
#include "orebound/stage.h"
#include "terrain/ground.h"

static float small_map = 700;
static struct node_rules rules = NODE_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_FLOAT("slope", &rules.slope, 0, 89, "degrees; the steepest ground under a node"),
    OPTION_FLOAT("clearing", &rules.clearing, 0, 100, "metres of free ground round a mine"),
    OPTION_FLOAT("well-clearing", &rules.well_clearing, 0, 100, "the same round an oil well"),
    OPTION_FLOAT("depot-clearing", &rules.depot_clearing, 0, 1e4, "least metres from the Depot"),
    OPTION_FLOAT("islet", &rules.islet, 0, 1e15, "square metres; smaller islets get no node"),
    OPTION_INT("regions", &rules.regions, 1, 8, "spread the nodes over N x N regions"),
    OPTION_INT("bucket", &rules.bucket_size, 1, 2048, "sites kept for each region and biome"),
    OPTION_INT("rerolls", &rules.rerolls, 0, 32, "further tries, if a rule is not met"),
    OPTION_TABLE(purity_options),
    OPTION_FLOAT("small-map", &small_map, 0, 1e9,
                 "metres; a map smaller than this square promises only what fits"),
    OPTION_END,
};

static const struct program program = {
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

    if (extent.x * extent.z < small_map * small_map)
        for (int resource = 0; resource < RESOURCE_COUNT; resource++)
            guarantee_knobs.totals[resource] =
                min_float(rules.guarantee.totals[resource], plan->totals[resource]);
    stage_record(world, "", purity_options);
    guarantee_knobs = rules.guarantee;
}

static void place_nodes(struct world *world)
{
    struct scene scene = stage_scene(world);

    tile_layer(world->map, "blocked", TYPE_U8, "depot");
    stage_recall(world, "", tile_options, "depot");
    stage_recall(world, "", reach_options, "depot");
    rules.tile_size = tile_knobs.size;
    rules.guarantee = guarantee_knobs;

    struct node_plan plan = nodes_place(&scene, &rules, ground_seed(world));
    tile_add_table(world->map, "nodes", &node_layout, plan.nodes, plan.count);
    record_promise(world, &scene, &plan);
    mem_free(plan.nodes);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), place_nodes);
}
