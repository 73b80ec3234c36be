#include "expr/where.h"

#include "core/memory.h"
#include "expr/functions.h"
#include "expr/sheet.h"

static void list_tallies(struct binder *binder, const struct expr *node)
{
    enum tally_kind kind;

    if (functions_find_tally(node, &kind) && functions_are_local(node->operands[0])) {
        binder->tallies =
            mem_grow(binder->tallies, binder->tally_count + 1, sizeof *binder->tallies);
        binder->tallies[binder->tally_count++] = (struct early_tally){node, {.kind = kind}, false};
    }
    for (int i = 0; i < node->operand_count; i++)
        list_tallies(binder, node->operands[i]);
}

bool where_parse(struct where *where, const char *text)
{
    where->binder.problem = &where->problem;
    where->condition = expr_parse(text, &where->arena, &where->problem);
    if (!where->condition || !functions_check(where->condition, &where->problem))
        return false;
    list_tallies(&where->binder, where->condition);
    return true;
}

bool where_needs(const struct where *where, const char *name)
{
    return scope_find_mention(where->condition, name) != NULL;
}

static bool add_to_tally(struct binder *binder, struct early_tally *early, const struct tile *tile)
{
    const struct expr *tree = early->call->operands[0];
    const struct term *term = bind_tree(binder, tree, NO_CLASSES);
    struct cells cells;

    if (!term || !bind_cells(binder, tree, term, &cells))
        return false;
    cells.area = tile->area;
    term_tally(term, cells, &early->tally);
    return early->is_begun = true;
}

/* A mention of the layer that no early tally sees to, or NULL. */
static const struct expr *find_other_mention(const struct expr *node, const char *name)
{
    const struct expr *found = NULL;
    enum tally_kind kind;

    if (node->kind == EXPR_NAME)
        return scope_find_mention(node, name);
    if (functions_find_tally(node, &kind) && functions_are_local(node->operands[0]))
        return NULL;
    for (int i = 0; i < node->operand_count && !found; i++)
        found = find_other_mention(node->operands[i], name);
    return found;
}

static bool take_tile(struct where *where, const struct tile *tile, struct tile *sheet)
{
    struct binder *binder = &where->binder;

    for (int i = 0; i < binder->tally_count; i++)
        if (scope_mentions_layer_of(binder->tallies[i].call, tile) &&
            !add_to_tally(binder, &binder->tallies[i], tile))
            return false;
    for (int i = 0; i < tile->layer_count; i++) {
        const struct expr *mention = find_other_mention(where->condition, tile->layers[i]->name);
        if (!mention)
            continue;
        if (!sheet_check(tile, tile->layers[i], mention, &where->problem))
            return false;
        sheet_add_layer(sheet, tile, tile->layers[i]);
    }
    sheet_add_tables(sheet, tile);
    return true;
}

static bool take_tiles(struct where *where, struct world *world, struct tile *sheet)
{
    struct scope scope = {.world = world};
    bool is_good = true;

    where->binder.scope = &scope;
    sheet_add_tables(sheet, world->map);
    for (struct tile *tile; is_good && (tile = world_read_tile(world)); tile_free(tile)) {
        scope.tile = tile;
        is_good = tile->halo || take_tile(where, tile, sheet);
        binder_clear(&where->binder);
    }
    sheet_add_tables(sheet, world->tail);
    where->binder.scope = NULL;
    return is_good;
}

static bool conclude(struct where *where, const struct scope *scope, struct expr_value *value)
{
    where->binder.scope = scope;
    const struct term *term = bind_tree(&where->binder, where->condition, NO_CLASSES);
    where->binder.scope = NULL;

    if (!term)
        return false;
    if (term->varies)
        return expr_blame(term->varies, &where->problem,
                          "this has a value for each %s; put it inside count(), sum(), mean(), "
                          "lowest() or highest()",
                          term->cells.table ? "row" : "cell");
    *value = term->value;
    return true;
}

bool where_evaluate(struct where *where, struct world *world, struct expr_value *value)
{
    struct binder *binder = &where->binder;
    struct tile *sheet = world->window.width ? tile_new(world->window, false) : NULL;

    for (int i = 0; i < binder->tally_count; i++) {
        struct early_tally *early = &binder->tallies[i];
        *early = (struct early_tally){early->call, {.kind = early->tally.kind}, false};
    }

    bool is_good = (!sheet || take_tiles(where, world, sheet)) &&
                   conclude(where, &(struct scope){.world = world, .tile = sheet}, value);
    binder_clear(binder);
    tile_free(sheet);
    return is_good;
}
