#include "orebound/sites/survey.h"
#include "core/memory.h"
#include "core/stream.h"
#include "orebound/road_stage.h"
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
    .reads = "water blocked nodes height water-level roads bridges",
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

static void *rows_of(const struct world *world, const char *name, const struct layout *layout,
                     int *count)
{
    const struct table *table = tile_table(world->map, name, "roads");

    *count = (int)table->row_count;
    return table_unpack(table, layout);
}

static void find_ground(const struct world *world, const struct layer *water, struct survey *survey)
{
    survey->levels = stage_sealed_levels(world);
    survey->grade = road_stage_grade(world);
    if (survey->levels || survey->grade > 0)
        survey->heights = tile_layer_like(world->map, "height", TYPE_F32, water, NULL)->samples;
    if (survey->grade > 0) {
        survey->depot = stage_point(world, "depot", "depot");
        survey->roads = rows_of(world, "roads", &graded_road_layout, &survey->road_count);
        survey->bridges = rows_of(world, "bridges", &bridge_layout, &survey->bridge_count);
    }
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
    find_ground(world, water, &survey);
    bool passes = survey_check(&survey, &report);
    mem_free(survey.roads);
    mem_free(survey.bridges);
    if (passes)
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
