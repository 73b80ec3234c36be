#include "core/world.h"

#include <inttypes.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"

static void check_room(int count)
{
    if (count == WORLD_MAX_SETTINGS)
        fail("a world may have at most %d settings, and as many steps and layers",
             WORLD_MAX_SETTINGS);
}

static struct setting *find_setting(const struct world *world, const char *key)
{
    for (int i = world->setting_count - 1; i >= 0; i--) {
        const char *known = world->settings[i].key;
        if (known[0] == key[0] && (!key[0] || known[1] == key[1]) && strcmp(known, key) == 0)
            return &world->settings[i];
    }
    return NULL;
}

const char *world_find(const struct world *world, const char *key)
{
    const struct setting *setting = find_setting(world, key);

    return setting ? setting->value : NULL;
}

const char *world_get(const struct world *world, const char *key, const char *maker)
{
    const char *value = world_find(world, key);

    if (!value)
        fail_missing("setting", key, maker);
    return value;
}

int64_t world_integer(const struct world *world, const char *key, int64_t low, int64_t high,
                      const char *maker)
{
    const char *text = world_get(world, key, maker);
    int64_t value;

    if (!parse_integer(text, low, high, &value))
        fail("setting \"%s\" is \"%s\", but must be a whole number from %" PRId64 " to %" PRId64,
             key, text, low, high);
    return value;
}

double world_real(const struct world *world, const char *key, double low, double high,
                  const char *maker)
{
    const char *text = world_get(world, key, maker);
    double value;

    if (!parse_real(text, &value) || value < low || value > high)
        fail("setting \"%s\" is \"%s\", but must be a number from %g to %g", key, text, low, high);
    return value;
}

bool world_is(const struct world *world, const char *family)
{
    const char *value = world_find(world, "family");

    return value && strcmp(value, family) == 0;
}

/* The strings must last as long as the world. */
static void store(struct world *world, const char *key, const char *value, bool unsent)
{
    struct setting *setting = find_setting(world, key);

    if (!setting) {
        check_room(world->setting_count);
        world->settings = mem_grow(world->settings, world->setting_count + 1, sizeof *setting);
        setting = &world->settings[world->setting_count++];
    }
    *setting = (struct setting){key, value, unsent};
    if (key[0] == 'f' && strcmp(key, "family") == 0)
        world->family = family_named(value);
}

void world_note(struct world *world, const char *key, const char *value)
{
    store(world, key, value, false);
}

void world_set(struct world *world, const char *key, const char *value)
{
    store(world, arena_string(&world->arena, key), arena_string(&world->arena, value), true);
}

void world_set_integer(struct world *world, const char *key, int64_t value)
{
    world_set(world, key, format_integer(value).text);
}

void world_set_real(struct world *world, const char *key, double value)
{
    world_set(world, key, format_real(value).text);
}

static struct description *find_description(const struct world *world, const char *name)
{
    for (int i = 0; i < world->description_count; i++)
        if (strcmp(world->descriptions[i].name, name) == 0)
            return &world->descriptions[i];
    return NULL;
}

static void describe(struct world *world, const char *name, struct about about, bool unsent)
{
    struct description *description = find_description(world, name);

    if (!description) {
        check_room(world->description_count);
        world->descriptions =
            mem_grow(world->descriptions, world->description_count + 1, sizeof *description);
        description = &world->descriptions[world->description_count++];
        description->name = arena_string(&world->arena, name);
    }
    description->about = about;
    description->unsent = unsent;
}

void world_note_about(struct world *world, const char *name, const struct about *about)
{
    describe(world, name, *about, false);
}

void world_describe(struct world *world, const char *name, const struct about *about)
{
    describe(world, name, about ? *about : (struct about){0}, true);
}

const struct about *world_about(const struct world *world, const char *name)
{
    const struct description *description = find_description(world, name);

    return description ? &description->about : NULL;
}

void world_note_passed(struct world *world, const struct layer *outline)
{
    for (int i = 0; i < world->passed_count; i++)
        if (strcmp(world->passed[i].name, outline->name) == 0)
            return;
    check_room(world->passed_count);
    world->passed = mem_grow(world->passed, world->passed_count + 1, sizeof *outline);
    world->passed[world->passed_count++] = *outline;
}

void world_add_step(struct world *world, const char *command)
{
    check_room(world->step_count);
    world->steps = mem_grow(world->steps, world->step_count + 1, sizeof *world->steps);
    world->steps[world->step_count++] = arena_string(&world->arena, command);
}

void world_clear(struct world *world)
{
    tile_clear(world->map);
    tile_clear(world->tail);
    arena_clear(&world->arena);
    text_clear(&world->held_notes);
    world->family = family_named(NULL);
    world->window = (struct area){0};
    world->setting_count = world->step_count = world->description_count = world->steps_sent = 0;
    world->passed_count = world->passed_in_map = 0;
}

void world_free(struct world *world)
{
    tile_free(world->map);
    tile_free(world->tail);
    mem_free(world->passed);
    mem_free(world->settings);
    mem_free(world->steps);
    mem_free(world->descriptions);
    text_free(&world->held_notes);
    arena_free(&world->arena);
}
