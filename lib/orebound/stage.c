#include "orebound/stage.h"

#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "orebound/biome.h"
#include "orebound/island.h"
#include "orebound/look.h"
#include "terrain/mask.h"
#include "terrain/streams/edges.h"
#include "terrain/water.h"

#define MAX_POINT_M 1e13

static void *samples_if_any(struct world *world, const struct ground *ground, const char *name,
                            enum type type)
{
    return tile_find_layer(world->map, name) ? ground_samples(world, ground, name, type, NULL)
                                             : NULL;
}

static uint8_t *marks_or_none(struct world *world, const struct ground *ground, const char *name)
{
    uint8_t *marks = samples_if_any(world, ground, name, TYPE_U8);

    return marks ? marks : arena_alloc(&world->arena, heightmap_cells(&ground->map), 1);
}

const struct node *stage_nodes(struct world *world, const struct layout *layout, int *count)
{
    const struct table *table = tile_table(world->map, "nodes", "nodes");

    if (table->row_count > SCENE_MAX_NODES)
        fail("\"nodes\" has %zu rows; the limit is %d", table->row_count, SCENE_MAX_NODES);
    struct node *rows = table_unpack(table, layout);
    struct node *nodes = arena_alloc(&world->arena, table->row_count, sizeof *nodes);
    for (size_t i = 0; i < table->row_count; i++)
        nodes[i] = rows[i];
    mem_free(rows);
    *count = (int)table->row_count;
    return nodes;
}

struct scene stage_scene(struct world *world)
{
    struct ground ground = ground_of(world);
    struct scene scene = {.map = ground.map, .has_depot = world_find(world, "depot") != NULL};

    scene.biome = ground_classes(world, &ground, "biome", BIOME_COUNT, "biomes");
    scene.water = ground_classes(world, &ground, "water", WATER_COUNT, "flood");
    scene.road = marks_or_none(world, &ground, "road");
    scene.blocked = marks_or_none(world, &ground, "blocked");
    scene.moisture = samples_if_any(world, &ground, "moisture", TYPE_F32);
    scene.temperature = samples_if_any(world, &ground, "temperature", TYPE_F32);
    scene.flow = samples_if_any(world, &ground, "flow", TYPE_U32);
    if (tile_find_table(world->map, "nodes"))
        scene.nodes = stage_nodes(world, &node_layout, &scene.node_count);
    if (scene.has_depot) {
        scene.depot = stage_point(world, "depot", "depot");
        scene.drop = stage_point(world, "drop", "depot");
    }
    return scene;
}

struct scene stage_masked_scene(struct world *world, const char *mask)
{
    struct scene scene = stage_scene(world);

    scene.mask = mask_shares(world, mask, tile_find_layer(world->map, "height"));
    return scene;
}

const float *stage_sealed_levels(const struct world *world)
{
    if (!world_find(world, EDGES_SETTING) || !tile_find_layer(world->map, "water-level"))
        return NULL;
    const struct layer *water = tile_layer(world->map, "water", TYPE_U8, "flood");
    return tile_layer_like(world->map, "water-level", TYPE_F32, water, NULL)->samples;
}

uint8_t *stage_add_layer(struct world *world, const char *name, struct classes classes)
{
    struct layer *layer =
        tile_add_like(world->map, name, TYPE_U8, tile_find_layer(world->map, "height"));

    layer->about.classes = classes;
    return layer->samples;
}

float *stage_add_field(struct world *world, const struct ground *ground, const char *seed,
                       const char *name, const struct climate_params *params, float scale)
{
    struct levelled_fractal noise = climate_noise(params, seed, name, &ground->map, scale);
    float *values = tile_add_like(world->map, name, TYPE_F32, ground->layer)->samples;

    fractal_fill_levelled(&noise, &ground->map, values);
    return values;
}

void stage_supply_climate(struct world *world, const struct ground *ground, const char *seed)
{
    static const struct climate_params moisture = CLIMATE_MOISTURE, warmth = CLIMATE_TEMPERATURE;
    const struct heightmap *map = &ground->map;
    float scale = island_extent(map);

    if (!tile_find_layer(world->map, "moisture"))
        stage_add_field(world, ground, seed, "moisture", &moisture, scale);
    if (!tile_find_layer(world->map, "temperature"))
        climate_cool(map, climate_rise(map), CLIMATE_COOLING, 0,
                     stage_add_field(world, ground, seed, "temperature", &warmth, scale));
}

const char *const paint_layer_names[PAINT_LAYERS] = {"paint", "paint-under", "paint-blend",
                                                     "paint-variant"};

void stage_paint(struct world *world, const struct paint_rules *rules)
{
    struct scene scene = stage_scene(world);
    struct classes looks = CLASSES(look_names);
    uint8_t *layers[PAINT_LAYERS];

    for (int i = 0; i < PAINT_LAYERS; i++)
        layers[i] = stage_add_layer(world, paint_layer_names[i],
                                    i <= PAINT_UNDER ? looks : (struct classes){0});
    paint_ground(&scene, rules, ground_random(world, "paint"), layers);
}

void stage_set_point(struct world *world, const char *key, struct point point)
{
    struct text value = {0};

    text_format(&value, "%s,%s", format_float(point.x).text, format_float(point.z).text);
    world_set(world, key, value.bytes);
    text_free(&value);
}

struct point stage_point(const struct world *world, const char *key, const char *maker)
{
    const char *value = world_get(world, key, maker);
    double pair[2];

    if (!parse_real_pair(value, ",", pair) || fmax(fabs(pair[0]), fabs(pair[1])) > MAX_POINT_M)
        fail("the setting \"%s\" is \"%s\", not X,Z in metres; run %s again", key, value, maker);
    return (struct point){(float)pair[0], (float)pair[1]};
}

static const char *key_of(struct text *key, const char *prefix, const struct option_rule *option)
{
    text_clear(key);
    text_format(key, "%s%s", prefix, option->name);
    return key->bytes;
}

void stage_record(struct world *world, const char *prefix, const struct option_rule *options)
{
    struct text key = {0};

    for (const struct option_rule *option = options; option->name; option++)
        world_set(world, key_of(&key, prefix, option), format_float(*option->single).text);
    text_free(&key);
}

void stage_recall(const struct world *world, const char *prefix, const struct option_rule *options,
                  const char *maker)
{
    struct text key = {0};

    for (const struct option_rule *option = options; option->name; option++) {
        key_of(&key, prefix, option);
        if (!options_given(option->name) && (maker || world_find(world, key.bytes)))
            *option->single = (float)world_real(world, key.bytes, option->low, option->high, maker);
    }
    text_free(&key);
}
