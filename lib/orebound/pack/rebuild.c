/* The layers that follow from the rest. They are left out only once they have been seen to come
 * back the same, so that a user's changes to them are packed and not lost. */
#include "orebound/pack/pack.h"

#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "orebound/sites/buildable.h"
#include "orebound/stage.h"
#include "terrain/generator.h"

/* Each generator's rules, from the first. A pack's settings override them; a knob that is newer
 * than the pack has the value here, which must leave that generator's islands as they were. */
static const struct generator {
    struct tile_rules tiles;
    struct paint_rules paint;
} generators[] = {
    {TILE_DEFAULTS, PAINT_DEFAULTS},
    {TILE_DEFAULTS, PAINT_DEFAULTS},
};

_Static_assert(COUNT_OF(generators) == GENERATOR_NEWEST, "each generator needs a row");

/* NULL if it is none of ours. A world that does not say is of the first. */
static const struct generator *generator_of(const struct world *world)
{
    const char *setting = world_find(world, "generator");
    int number = 1;

    if (setting && !parse_int(setting, 1, GENERATOR_NEWEST, &number))
        return NULL;
    return &generators[number - 1];
}

static void rebuild_blocked(struct world *world, struct generator rules)
{
    struct scene scene = stage_scene(world);

    stage_recall(world, "", STAGE_KNOBS(TILE_OPTIONS(rules.tiles)), NULL);
    scene.blocked = stage_add_layer(world, "blocked", blocked_classes);
    buildable_mark(&scene, &rules.tiles);
}

static void rebuild_paint(struct world *world, struct generator rules)
{
    stage_recall(world, PAINT_PREFIX, STAGE_KNOBS(PAINT_OPTIONS(rules.paint)), NULL);
    stage_paint(world, &rules.paint);
}

static const struct derived {
    int flag;
    const char *const *layers;
    int layer_count;
    const char *witness; /* a setting that the stage leaves */
    void (*rebuild)(struct world *world, struct generator rules);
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

static bool leave_out(struct world *world, const struct derived *derived, struct generator rules)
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
    derived->rebuild(world, rules);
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
    const struct generator *generator = generator_of(world);
    int which = 0;

    for (size_t i = 0; generator && i < COUNT_OF(derived_layers); i++)
        if (can_rebuild(world, &derived_layers[i]) &&
            leave_out(world, &derived_layers[i], *generator))
            which |= derived_layers[i].flag;
    return which;
}

bool pack_rebuild(struct world *world, int which)
{
    const struct generator *generator = generator_of(world);

    for (size_t i = 0; generator && i < COUNT_OF(derived_layers); i++)
        if (which & derived_layers[i].flag)
            derived_layers[i].rebuild(world, *generator);
    return generator != NULL;
}
