#include "expr/scope.h"

#include <string.h>

#define OTHER "other."

/* Whether `name` is a better find than any so far. */
static bool is_better(const char *typed, const char *name, bool has_found)
{
    return has_found ? strcmp(typed, name) == 0 : expr_names_match(typed, name);
}

struct layer *scope_tile_layer(const struct tile *tile, const char *typed)
{
    struct layer *found = NULL;

    for (int i = 0; tile && i < tile->layer_count; i++)
        if (is_better(typed, tile->layers[i]->name, found))
            found = tile->layers[i];
    return found;
}

const struct layer *scope_layer(const struct scope *scope, const char *typed)
{
    const struct layer *layer = scope_tile_layer(scope->tile, typed);

    return layer ? layer : scope_tile_layer(scope->world->map, typed);
}

static const struct table *tile_table_typed(const struct tile *tile, const char *typed)
{
    const struct table *found = NULL;

    for (int i = 0; tile && i < tile->table_count; i++)
        if (is_better(typed, tile->tables[i]->name, found))
            found = tile->tables[i];
    return found;
}

const struct table *scope_table(const struct scope *scope, const char *typed)
{
    const struct table *table = tile_table_typed(scope->tile, typed);

    return table ? table : tile_table_typed(scope->world->map, typed);
}

const char *scope_setting(const struct scope *scope, const char *typed)
{
    const char *found = NULL;

    for (int i = 0; i < scope->world->setting_count; i++)
        if (is_better(typed, scope->world->settings[i].key, found))
            found = scope->world->settings[i].value;
    return found;
}

int scope_column(const struct table *table, const char *typed)
{
    int found = -1;

    for (int i = 0; i < table->layout.column_count; i++)
        if (is_better(typed, table->layout.columns[i].name, found >= 0))
            found = i;
    return found;
}

const struct scope *scope_of(const struct scope *scope, const char **typed)
{
    if (!scope->other || strncmp(*typed, OTHER, strlen(OTHER)) != 0)
        return scope;
    *typed += strlen(OTHER);
    return scope->other;
}

static void keep_larger(struct layer *grid, const struct layer *layer)
{
    if (!layer->height && layer_cells(layer) > layer_cells(grid))
        *grid = *layer;
}

struct layer scope_grid(const struct scope *scope)
{
    const struct world *world = scope->world;
    struct layer grid = {0};

    for (int i = 0; i < world->map->layer_count; i++)
        keep_larger(&grid, world->map->layers[i]);
    for (int i = 0; i < world->passed_in_map; i++)
        keep_larger(&grid, &world->passed[i]);
    if (!grid.width)
        return (struct layer){.width = world->window.width, .depth = world->window.depth};
    if (!grid.samples && world_about(world, grid.name))
        grid.about = *world_about(world, grid.name);
    grid.samples = NULL;
    return grid;
}

struct area scope_area(const struct scope *scope, const struct layer *layer)
{
    struct area window = scope->world->window;

    if (layer->width == window.width && layer->depth == window.depth)
        return window;
    return (struct area){0, 0, layer->width, layer->depth};
}

static void offer_contents(const struct tile *tile, struct nearest *nearest)
{
    for (int i = 0; tile && i < tile->layer_count; i++)
        nearest_offer(nearest, tile->layers[i]->name);
    for (int i = 0; tile && i < tile->table_count; i++)
        nearest_offer(nearest, tile->tables[i]->name);
}

void scope_offer_names(const struct scope *scope, struct nearest *nearest)
{
    const struct world *world = scope->world;

    offer_contents(scope->tile, nearest);
    offer_contents(world->map, nearest);
    for (int i = 0; i < world->passed_count; i++)
        nearest_offer(nearest, world->passed[i].name);
    for (int i = 0; i < world->setting_count; i++)
        nearest_offer(nearest, world->settings[i].key);
}

const struct expr *scope_find_mention(const struct expr *tree, const char *name)
{
    const struct expr *found = NULL;

    if (tree->kind == EXPR_NAME) {
        char stem[NAME_MAX_BYTES + 2] = {0};
        for (size_t i = 0; i <= NAME_MAX_BYTES && tree->name[i] && tree->name[i] != '.'; i++)
            stem[i] = tree->name[i];
        return expr_names_match(stem, name) ? tree : NULL;
    }
    for (int i = 0; i < tree->operand_count && !found; i++)
        found = scope_find_mention(tree->operands[i], name);
    return found;
}

bool scope_mentions_layer_of(const struct expr *tree, const struct tile *tile)
{
    for (int i = 0; i < tile->layer_count; i++)
        if (scope_find_mention(tree, tile->layers[i]->name))
            return true;
    return false;
}
