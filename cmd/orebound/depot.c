#include <string.h>

#include "core/stream.h"
#include "orebound/road_stage.h"
#include "orebound/sites/depot.h"
#include "orebound/sites/rounding.h"
#include "orebound/stage.h"
#include "terrain/streams/edges.h"

#define USUAL_WANDER_M 200
#define USUAL_SHARE_SOUTH 0.72F /* of the map's depth */

static struct place at = {-1, -1};
static struct depot_rules rules = {.radius = 18, .edge = 20, .size = 10, .wander = NAN};
static struct tile_rules tiles = TILE_DEFAULTS;
static struct guarantee guarantee = GUARANTEE_DEFAULTS;
static int height_bits = 8;

static const struct option_rule options[] = {
    OPTION_PLACE("at", &at, 0, 1e9, "metres; the spot wanted, if not the middle of the south"),
    OPTION_FLOAT("wander", &rules.wander, 0, 1e9,
                 "metres to move for a better spot; 200, or 0 with --at"),
    OPTION_FLOAT("radius", &rules.radius, 0, 1e4, "metres of ground to level"),
    OPTION_FLOAT("edge", &rules.edge, 0, 1e4, "metres over which that meets the land"),
    OPTION_FLOAT("building", &rules.size, 0, 1e4, "metres; the side of the Depot itself"),
    OPTION_INT("height-bits", &height_bits, 0, 24, "round all heights to 1/2^N m"),
    TILE_OPTIONS(tiles),
    REACH_OPTIONS(guarantee),
    OPTION_END,
};

static void heed_setting(const char *key);

static struct program program = {
    .name = "depot",
    .summary = "Level a place to start, and mark the tiles that cannot be built on.",
    .example = "orebound-world --seed 42 --until rivers | depot --at 900,1400 | grid-info drop",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "water water-level road",
    .changes = "height biome",
    .makes = "blocked",
    .heed_setting = heed_setting,
};

/* What is changed moves to the end of the stream, so the roads are only taken up if they must be.
 */
static void heed_setting(const char *key)
{
    if (strcmp(key, "family") == 0)
        program.changes = "height biome";
    if (strcmp(key, ROAD_GRADE_SETTING) == 0)
        program.changes = "height biome road roads bridges";
}

static struct point wanted_spot(const struct scene *scene)
{
    struct point extent = scene_extent(scene);

    if (at.x < 0)
        return scene_cell_centre(scene, scene->map.width / 2,
                                 (int)((float)scene->map.depth * USUAL_SHARE_SOUTH));
    if ((float)at.x >= extent.x || (float)at.z >= extent.z)
        fail_usage("--at %d,%d is off the map, which is %g x %g m", at.x, at.z, extent.x, extent.z);
    return (struct point){(float)at.x, (float)at.z};
}

static void found_depot(struct world *world)
{
    struct scene scene = stage_scene(world);

    scene.blocked = stage_add_layer(world, "blocked", blocked_classes);
    buildable_mark(&scene, &tiles);
    scene.depot = depot_choose(&scene, &rules, &guarantee, wanted_spot(&scene));
    float level = depot_level(&scene, &rules, scene.map.sea_level + tiles.freeboard);
    road_stage_reach(world, &scene,
                     (struct road_yard){scene.depot, rules.radius, level, rules.size});
    const float *levels = stage_sealed_levels(world);
    if (levels)
        edges_seal(&scene.map, scene.water, levels, scene.road);
    rounding_apply(&scene, height_bits);
    buildable_mark(&scene, &tiles);

    stage_set_point(world, "depot", scene.depot);
    stage_set_point(world, "drop", depot_find_drop(&scene, &rules, &tiles));
    stage_record(world, "", STAGE_KNOBS(TILE_OPTIONS(tiles), REACH_OPTIONS(guarantee)));
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (isnan(rules.wander))
        rules.wander = at.x < 0 ? USUAL_WANDER_M : 0;
    return stream_each_world(stream, found_depot);
}
