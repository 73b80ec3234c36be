#include "grid/pick.h"

#include <string.h>

#include "core/memory.h"
#include "core/names.h"

static struct pick_rule *find_rule(const struct pick *pick, const char *name)
{
    for (int i = 0; i < pick->count; i++)
        if (strcmp(pick->rules[i].name, name) == 0)
            return &pick->rules[i];
    return NULL;
}

static bool is_taken(const struct pick *pick, const char *name)
{
    for (int i = 0; i < pick->count; i++)
        if (strcmp(pick->rules[i].new_name, name) == 0 && strcmp(pick->rules[i].name, name) != 0)
            return true;
    return false;
}

static void add_rule(struct pick *pick, const char *name, const char *new_name)
{
    struct pick_rule *rule = find_rule(pick, name);

    if (!name_is_valid(name) || (new_name && !name_is_valid(new_name)))
        fail_usage("\"%s\" is not the name of a layer or table",
                   name_is_valid(name) ? new_name : name);
    if (rule && (!new_name || strcmp(rule->new_name, name) != 0))
        fail_usage("\"%s\" is named twice; keep, drop or rename it once", name);
    if (new_name && is_taken(pick, new_name))
        fail_usage("two things cannot both be renamed \"%s\"", new_name);
    if (!rule) {
        pick->rules = mem_grow(pick->rules, pick->count + 1, sizeof *rule);
        rule = &pick->rules[pick->count++];
    }
    *rule = (struct pick_rule){0};
    name_copy(rule->name, name);
    if (new_name) {
        name_copy(rule->new_name, new_name);
        names_add(&pick->named, new_name);
    }
}

void pick_add(struct pick *pick, enum pick_verb verb, const char *list)
{
    char *words = mem_copy(list, strlen(list) + 1, 1), *rest;

    if (!list[strspn(list, ", ")])
        fail_usage("the list of names is empty; give some, such as height,biome");
    pick->drops_others = pick->drops_others || verb == PICK_KEEP;
    for (char *word = strtok_r(words, ", ", &rest); word; word = strtok_r(NULL, ", ", &rest)) {
        char *equals = strchr(word, '=');
        if (verb != PICK_RENAME) {
            add_rule(pick, word, verb == PICK_KEEP ? word : NULL);
            continue;
        }
        if (!equals)
            fail_usage("--rename takes OLD=NEW, not \"%s\"", word);
        *equals = '\0';
        add_rule(pick, word, equals + 1);
    }
    mem_free(words);
}

/* What the thing of this name is to be called, or NULL if it goes. */
static const char *fate(const struct pick *pick, const char *name)
{
    const struct pick_rule *rule = find_rule(pick, name);

    if (rule && strcmp(rule->new_name, name) != 0)
        return rule->new_name[0] ? rule->new_name : NULL;
    return is_taken(pick, name) || (pick->drops_others && !rule) ? NULL : name;
}

static bool survives(struct pick *pick, const char *name)
{
    struct pick_rule *rule = find_rule(pick, name);

    if (rule)
        rule->met = true;
    return fate(pick, name) != NULL;
}

static void pick_tile(struct tile *tile, struct pick *pick)
{
    for (int i = tile->layer_count - 1; i >= 0; i--)
        if (!survives(pick, tile->layers[i]->name))
            tile_remove(tile, tile->layers[i]->name);
    for (int i = tile->table_count - 1; i >= 0; i--)
        if (!survives(pick, tile->tables[i]->name))
            tile_remove(tile, tile->tables[i]->name);
    for (int i = 0; i < tile->layer_count; i++)
        name_copy(tile->layers[i]->name, fate(pick, tile->layers[i]->name));
    for (int i = 0; i < tile->table_count; i++)
        name_copy(tile->tables[i]->name, fate(pick, tile->tables[i]->name));
}

/* All are withdrawn before any is given back, since two layers may swap names. */
static void pick_descriptions(struct world *world, const struct pick *pick)
{
    int count = world->description_count;
    struct description *before = mem_copy(world->descriptions, count, sizeof *before);

    for (int i = 0; i < count; i++)
        world_describe(world, before[i].name, NULL);
    for (int i = 0; i < count; i++)
        if (fate(pick, before[i].name))
            world_describe(world, fate(pick, before[i].name), &before[i].about);
    mem_free(before);
}

static bool is_empty(const struct tile *tile)
{
    return tile->layer_count == 0 && tile->table_count == 0 && tile->unknown.length == 0;
}

/* Empty tiles wait until one with something in it shows that the world still has tiles. */
static void pick_tiles(struct world *world, struct pick *pick)
{
    struct tile **waiting = NULL;
    size_t count = 0;
    bool has_tiles = false;

    for (struct tile *tile; (tile = world_read_tile(world));) {
        pick_tile(tile, pick);
        has_tiles = has_tiles || !is_empty(tile);
        waiting = mem_grow(waiting, count + 1, sizeof(struct tile *));
        waiting[count++] = tile;
        if (!has_tiles)
            continue;
        for (size_t i = 0; i < count; i++)
            world_write_tile(world, waiting[i]);
        count = 0;
    }
    while (count > 0)
        tile_free(waiting[--count]);
    mem_free(waiting);
}

/* To give a layer's name to another is to edit it. */
static void note_replacements(struct world *world, const struct pick *pick)
{
    for (const struct pick_rule *rule = pick->rules; rule < pick->rules + pick->count; rule++)
        if (is_taken(pick, rule->new_name) &&
            (tile_find_layer(world->map, rule->new_name) || world_about(world, rule->new_name)))
            world_alter(world, rule->new_name);
}

void pick_world(struct world *world, struct pick *pick)
{
    note_replacements(world, pick);
    pick_tile(world->map, pick);
    pick_descriptions(world, pick);
    pick_tiles(world, pick);
    pick_tile(world->tail, pick);
    for (int i = 0; i < pick->count; i++) {
        if (!pick->rules[i].met)
            fail("no layer or table \"%s\"; grid-info lists those that there are",
                 pick->rules[i].name);
        pick->rules[i].met = false;
    }
}
