#include "orebound/sites/survey.h"
#include "core/stream.h"
#include "orebound/knobs.h"
#include "orebound/stage.h"
#include "terrain/ground.h"

static const struct option_rule options[] = {
    OPTION_TABLE(reach_options),
    OPTION_TABLE(purity_options),
    OPTION_END,
};

static const struct program program = {
    .name = "survey",
    .summary = "Check that an island is playable, by the figures it was made to or by those given.",
    .example = "orebound-world --seed 42 --until nodes | survey --water-radius 100 > island.wp",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "water blocked nodes",
};

static void survey_island(struct world *world)
{
    const struct layer *water = tile_layer(world->map, "water", TYPE_U8, "flood");
    struct cell_metres cell = ground_cell_metres(water);
    struct survey survey = {
        .cell_x = cell.x,
        .cell_z = cell.z,
        .width = water->width,
        .depth = water->depth,
        .water = water->samples,
    };
    struct text report = {0};

    survey.blocked = tile_layer_like(world->map, "blocked", TYPE_U8, water, "depot")->samples;
    survey.drop = stage_point(world, "drop", "depot");
    survey.nodes = stage_nodes(world, &survey.node_count);
    stage_recall(world, "", tile_options, "depot");
    stage_recall(world, "", reach_options, "depot");
    stage_recall(world, "", purity_options, "nodes");
    survey.tile_size = tile_knobs.size;
    survey.guarantee = guarantee_knobs;
    if (!survey_check(&survey, &report))
        fail("seed %s is not playable: %s", ground_seed(world), report.bytes);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), survey_island);
}
