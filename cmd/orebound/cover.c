#include "orebound/scatter/cover.h"
#include "core/memory.h"
#include "core/stream.h"
#include "orebound/stage.h"
#include "terrain/ground.h"

#define MAX_PLACE_M 1e6 /* beyond this a float cannot place a pebble */
#define MAX_SIDE_M 4096
#define MAX_ROWS 2e7

static struct place at = {-1, -1}, built_at = {-1, -1};
static struct size size = {64, 64}, built_size = {2, 2};
static const char *mask_name;
static struct cover_rules rules = {.density = 1, .abundance = {1, 1, 1, 1}, .patch = 8};

static const struct option_rule options[] = {
    OPTION_PLACE("at", &at, 0, MAX_PLACE_M,
                 "metres; the window's north-west corner, if not round the drop point"),
    OPTION_SIZE("size", &size, 1, MAX_SIDE_M, "metres; the window"),
    OPTION_PLACE("built-at", &built_at, 0, MAX_PLACE_M,
                 "metres; the north-west corner of a building"),
    OPTION_SIZE("built-size", &built_size, 1, MAX_SIDE_M, "metres; the ground that it covers"),
    OPTION_TEXT("mask", &mask_name, "LAYER", "grow nothing where this layer is above 0"),
    OPTION_FLOAT("density", &rules.density, 0, 4, "times as much of every kind"),
    OPTION_FLOAT("grass", &rules.abundance[COVER_GRASS], 0, 4, "times as much grass"),
    OPTION_FLOAT("pebbles", &rules.abundance[COVER_PEBBLE], 0, 10, "times as many pebbles"),
    OPTION_FLOAT("sticks", &rules.abundance[COVER_STICK], 0, 10, "times as many sticks"),
    OPTION_FLOAT("boulders", &rules.abundance[COVER_BOULDER], 0, 10, "times as many boulders"),
    OPTION_FLOAT("patch", &rules.patch, 1, 64,
                 "metres; the squares that each have a random stream"),
    OPTION_END,
};

static struct program program = {
    .name = "cover",
    .summary = "Grow grass, pebbles, sticks and boulders in a window.",
    .example = "unpack island.pack | cover --at 1000,1500 --size 32x32 | to-tsv cover",
    .role = ROLE_FILTER,
    .options = options,
    .makes = "cover",
};

static struct rectangle rectangle_at(struct place corner, struct size metres)
{
    return (struct rectangle){(float)corner.x, (float)corner.z, (float)(corner.x + metres.width),
                              (float)(corner.z + metres.depth)};
}

static struct rectangle window_of(const struct scene *scene)
{
    struct point extent = scene_extent(scene);
    struct point centre =
        scene->has_depot ? scene->drop : (struct point){extent.x / 2, extent.z / 2};
    struct place corner = at;

    if (at.x < 0)
        corner =
            (struct place){max_int((int)clamp_float(centre.x, 0, MAX_PLACE_M) - size.width / 2, 0),
                           max_int((int)clamp_float(centre.z, 0, MAX_PLACE_M) - size.depth / 2, 0)};
    struct rectangle window = rectangle_at(corner, size);
    if (window.west >= extent.x || window.north >= extent.z)
        fail_usage("the window at %d,%d is off the map, which is %g x %g m", corner.x, corner.z,
                   extent.x, extent.z);
    window.east = min_float(window.east, extent.x);
    window.south = min_float(window.south, extent.z);
    return window;
}

static const uint8_t *mask_of(struct world *world, const struct scene *scene)
{
    const struct layer *layer = tile_find_layer(world->map, mask_name);

    if (!layer)
        fail_missing("layer", mask_name, NULL);
    layer_check_shape(layer, scene->map.width, scene->map.depth, 0);
    uint8_t *mask = arena_alloc(&world->arena, layer_cells(layer), 1);
    for (size_t cell = 0; cell < layer_cells(layer); cell++)
        mask[cell] = layer_get(layer, cell) > 0;
    return mask;
}

static void grow(struct world *world)
{
    struct scene scene = stage_scene(world);

    rules.window = window_of(&scene);
    if (cover_candidates(&rules) > MAX_ROWS)
        fail_usage(
            "that window could hold over %.0f million rows; ask for a smaller --size or --density",
            MAX_ROWS / 1e6);
    rules.mask = mask_name ? mask_of(world, &scene) : NULL;
    struct props cover = cover_grow(&scene, &rules, ground_seed(world));
    tile_add_table(world->map, "cover", &cover_layout, cover.list, cover.count);
    mem_free(cover.list);
}

int main(int argc, char **argv)
{
    static struct text reads;
    struct stream *stream = stream_start(&program, argc, argv);

    if (built_at.x >= 0)
        rules.built = rectangle_at(built_at, built_size);
    else if (options_given("built-size"))
        fail_usage("--built-size needs --built-at");
    text_format(&reads, "height biome water road nodes %s", mask_name ? mask_name : "");
    program.reads = reads.bytes;
    return stream_each_world(stream, grow);
}
