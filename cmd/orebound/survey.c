#include "orebound/sites/survey.h"
#include "core/stream.h"
#include "orebound/sites/buildable.h"
#include "orebound/stage.h"
#include "terrain/ground.h"

#define MIN_ROOMY_SIDE_M 100 /* under this, the Depot and its drop point may not fit */

static struct guarantee figures = GUARANTEE_DEFAULTS;

static const struct option_rule options[] = {
    REACH_OPTIONS(figures),
    NODE_PROMISE_OPTIONS(figures),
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

/* As the command line left them, so that no world of a batch sets the figures of the next. */
static struct guarantee asked;

static void recall_figures(const struct world *world, struct survey *survey)
{
    struct tile_rules tiles = TILE_DEFAULTS;

    figures = asked;
    stage_recall(
        world, "",
        STAGE_KNOBS(TILE_OPTIONS(tiles), REACH_OPTIONS(figures), NODE_PROMISE_OPTIONS(figures)),
        NULL);
    survey->tile_size = tiles.size;
    survey->guarantee = figures;
}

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
    survey.nodes = stage_nodes(world, &bare_node_layout, &survey.node_count);
    recall_figures(world, &survey);
    if (survey_check(&survey, &report))
        return;
    if (fmin(cell.x * water->width, cell.z * water->depth) < MIN_ROOMY_SIDE_M)
        text_add(&report, "; the map is too small for some seeds, so try a larger --size");
    fail("seed %s is not playable: %s", ground_seed(world), report.bytes);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    asked = figures;
    return stream_each_world(stream, survey_island);
}
