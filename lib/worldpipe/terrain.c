#include <string.h>

#include "core/memory.h"
#include "orebound/island.h"
#include "terrain/drainage/fill.h"
#include "terrain/drainage/flow.h"
#include "terrain/drainage/lakes.h"
#include "terrain/erode.h"
#include "terrain/ground.h"
#include "terrain/water.h"
#include "worldpipe/kernel.h"

_Static_assert(WP_RIVER == WATER_COUNT - 1, "the public numbers are ours");

/* Each kernel uses some of these. */
struct request {
    const struct wp_heightmap *map;
    const struct wp_knob *knobs;
    const char *seed;
    float *moisture, *temperature, *filled;
    uint8_t *water, *direction;
    uint32_t *flow;
};

/* Leaves the heights unread. */
static struct heightmap checked_map(const struct wp_heightmap *map)
{
    kernel_need(map, "map");
    kernel_need(map->heights, "heights");
    kernel_check_size(map->width, map->depth, 1, LAYER_MAX_SIDE);
    kernel_check((float)map->cell_x, HEIGHTMAP_MIN_CELL_M, HEIGHTMAP_MAX_CELL_M, "cell_x");
    kernel_check((float)map->cell_z, HEIGHTMAP_MIN_CELL_M, HEIGHTMAP_MAX_CELL_M, "cell_z");
    if (map->has_sea)
        kernel_check(map->sea_level, -HEIGHTMAP_MAX_HEIGHT_M, HEIGHTMAP_MAX_HEIGHT_M, "sea_level");
    return (struct heightmap){
        .heights = map->heights,
        .width = map->width,
        .depth = map->depth,
        .cell_x = (float)map->cell_x,
        .cell_z = (float)map->cell_z,
        .sea_level = map->has_sea ? map->sea_level : HEIGHTMAP_NO_SEA,
    };
}

/* The map with these heights, or with a mended copy of them, which release_copy frees. */
static struct heightmap inspected(struct heightmap map, float *heights, const char *name)
{
    kernel_need(heights, name);
    map.heights = heights;
    ground_inspect(&map, name);
    return map;
}

static void release_copy(const struct heightmap *map, const float *original)
{
    if (map->heights != original)
        mem_free(map->heights);
}

static void grow_noise(const void *context)
{
    const struct request *request = context;
    struct heightmap map = checked_map(request->map);
    struct island_params params = ISLAND_DEFAULTS;
    const struct option_rule knobs[] = {ISLAND_OPTIONS(params), OPTION_END};

    kernel_need(request->seed, "seed");
    kernel_check_size(map.width, map.depth, ISLAND_MIN_SIDE, ISLAND_MAX_SIDE);
    kernel_check(map.cell_x, ISLAND_MIN_CELL_M, ISLAND_MAX_CELL_M, "cell_x");
    kernel_check(map.cell_z, ISLAND_MIN_CELL_M, ISLAND_MAX_CELL_M, "cell_z");
    kernel_take_knobs(knobs, request->knobs);

    size_t cells = heightmap_cells(&map);
    float *unwanted[] = {request->moisture ? NULL : mem_alloc_unset(cells, sizeof(float)),
                         request->temperature ? NULL : mem_alloc_unset(cells, sizeof(float))};
    island_noise(&params, request->seed, &map, unwanted[0] ? unwanted[0] : request->moisture,
                 unwanted[1] ? unwanted[1] : request->temperature);
    mem_free(unwanted[0]);
    mem_free(unwanted[1]);
}

bool wp_island_noise(const char *seed, const struct wp_heightmap *map, const struct wp_knob *knobs,
                     float *moisture, float *temperature, struct wp_error *error)
{
    struct request request = {map, knobs, seed, .moisture = moisture, .temperature = temperature};

    return kernel_run(grow_noise, &request, error);
}

static void wear(const void *context)
{
    const struct request *request = context;
    struct heightmap map = checked_map(request->map);
    struct erode_params params = ERODE_DEFAULTS;
    int keeps_rim = 0;
    const struct option_rule knobs[] = {
        ERODE_OPTIONS(params),
        OPTION_CHOICE("keep-rim", &keeps_rim, "no|yes", NULL),
        OPTION_END,
    };

    kernel_need(request->seed, "seed");
    kernel_take_knobs(knobs, request->knobs);
    params.keeps_rim = keeps_rim;
    map = inspected(map, map.heights, "heights");
    erode(&params, random_named(request->seed, ERODE_RANDOM_NAME), &map);
    if (map.heights != request->map->heights)
        memcpy(request->map->heights, map.heights, heightmap_cells(&map) * sizeof(float));
    release_copy(&map, request->map->heights);
}

bool wp_erode(const char *seed, const struct wp_heightmap *map, const struct wp_knob *knobs,
              struct wp_error *error)
{
    return kernel_run(wear, &(struct request){map, knobs, .seed = seed}, error);
}

static void flood(const void *context)
{
    const struct request *request = context;
    struct heightmap map = checked_map(request->map);
    float lake_depth = LAKES_USUAL_DEPTH_M;
    const struct option_rule knobs[] = {LAKES_DEPTH_OPTION(lake_depth), OPTION_END};

    kernel_need(request->filled, "filled");
    kernel_need(request->water, "water");
    if (request->filled == map.heights)
        fail("filled is the same array as the heights; give it one of its own");
    kernel_take_knobs(knobs, request->knobs);
    map = inspected(map, map.heights, "heights");
    fill_hollows(&map, request->filled);
    lakes_mark(&map, request->filled, lake_depth, request->water);
    release_copy(&map, request->map->heights);
}

bool wp_flood(const struct wp_heightmap *map, const struct wp_knob *knobs, float *filled,
              uint8_t *water, struct wp_error *error)
{
    return kernel_run(flood, &(struct request){map, knobs, .filled = filled, .water = water},
                      error);
}

static void drain(const void *context)
{
    const struct request *request = context;
    struct heightmap map = checked_map(request->map);
    struct flow_params params = FLOW_DEFAULTS;
    const struct option_rule knobs[] = {FLOW_OPTIONS(params), OPTION_END};
    struct layer water = {"water", TYPE_U8, map.width, map.depth, .samples = request->water};
    bool has_area = false;

    kernel_need(request->water, "water");
    kernel_need(request->direction, "direction");
    kernel_need(request->flow, "flow");
    if (request->direction == request->water)
        fail("direction is the same array as water; give it one of its own");
    kernel_take_knobs(knobs, request->knobs);
    for (const struct wp_knob *knob = request->knobs; knob && knob->name; knob++)
        has_area |= strcmp(knob->name, "river-area") == 0;
    flow_settle(&params, has_area);
    layer_check_below(&water, WATER_COUNT);

    struct heightmap ground = inspected(map, map.heights, "heights");
    release_copy(&ground, map.heights);

    struct heightmap filled = inspected(map, request->filled, "filled");
    struct problem problem;
    if (!flow_count(&params, &filled, map.heights, request->water, request->direction,
                    request->flow, &problem))
        fail("%s", problem.text);
    upstream_mark_rivers(&filled, request->flow, flow_most_dry(&params, &filled), request->water);
    release_copy(&filled, request->filled);
}

bool wp_flow(const struct wp_heightmap *map, const struct wp_knob *knobs, const float *filled,
             uint8_t *water, uint8_t *direction, uint32_t *flow, struct wp_error *error)
{
    struct request request = {
        map, knobs, .filled = (float *)filled, .water = water, .direction = direction, .flow = flow,
    };

    return kernel_run(drain, &request, error);
}
