/* The layers that follow from the rest. They are left out only once they have been seen to come
 * back the same, so that a user's changes to them are packed and not lost. */
#include "orebound/pack/pack.h"

#include <string.h>

#include "core/memory.h"
#include "orebound/sites/buildable.h"
#include "orebound/stage.h"

static void rebuild_blocked(struct world *world)
{
    struct scene scene = stage_scene(world);
    struct tile_rules tiles = TILE_DEFAULTS;

    stage_recall(world, "", STAGE_KNOBS(TILE_OPTIONS(tiles)), "depot");
    scene.blocked = stage_add_layer(world, "blocked", blocked_classes);
    buildable_mark(&scene, &tiles);
}

static void rebuild_paint(struct world *world)
{
    struct paint_rules rules = PAINT_DEFAULTS;

    stage_recall(world, PAINT_PREFIX, STAGE_KNOBS(PAINT_OPTIONS(rules)), "paint");
    stage_paint(world, &rules);
}

static const struct derived {
    int flag;
    const char *const *layers;
    int layer_count;
    const char *witness; /* a setting that the stage leaves */
    void (*rebuild)(struct world *world);
} derived_layers[] = {
    {PACK_REBUILD_BLOCKED, (const char *const[]){"blocked"}, 1, "tile-size", rebuild_blocked},
    {PACK_REBUILD_PAINT, paint_layer_names, PAINT_LAYERS, PAINT_PREFIX "variants", rebuild_paint},
};

static bool can_rebuild(const struct world *world, const struct derived *derived)
{
    for (int i = 0; i < derived->layer_count; i++)
        if (!tile_find_layer(world->map, derived->layers[i]))
            return false;
    return world_find(world, derived->witness) && tile_find_layer(world->map, "biome") &&
           tile_find_layer(world->map, "water");
}

static bool same_samples(const struct layer *a, const struct layer *b)
{
    return a->type == b->type && memcmp(a->samples, b->samples, layer_bytes(a)) == 0;
}

static bool leave_out(struct world *world, const struct derived *derived)
{
    const int count = derived->layer_count;
    struct layer given[PAINT_LAYERS];
    bool is_same = true;

    for (int i = 0; i < count; i++) {
        struct layer *layer = tile_find_layer(world->map, derived->layers[i]);

        given[i] = *layer;
        layer->samples = NULL;
        tile_remove(world->map, derived->layers[i]);
    }
    derived->rebuild(world);
    for (int i = 0; i < count; i++) {
        is_same &= same_samples(&given[i], tile_find_layer(world->map, derived->layers[i]));
        tile_adopt_layer(world->map, &given[i]);
    }
    for (int i = 0; is_same && i < count; i++)
        tile_remove(world->map, derived->layers[i]);
    return is_same;
}

int pack_leave_out(struct world *world)
{
    int which = 0;

    for (size_t i = 0; i < COUNT_OF(derived_layers); i++)
        if (can_rebuild(world, &derived_layers[i]) && leave_out(world, &derived_layers[i]))
            which |= derived_layers[i].flag;
    return which;
}

void pack_rebuild(struct world *world, int which)
{
    for (size_t i = 0; i < COUNT_OF(derived_layers); i++)
        if (which & derived_layers[i].flag)
            derived_layers[i].rebuild(world);
}
