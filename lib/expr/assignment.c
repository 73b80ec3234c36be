#include "expr/assignment.h"

#include <stdint.h>
#include <string.h>

#include "core/memory.h"
#include "expr/functions.h"

enum { NO_CLASS = UINT8_MAX }; /* a missing cell of a new layer of classes */

/* Returns false if there are too many. */
static bool list_classes(const struct expr *tree, const char **names, int *count)
{
    if (tree->kind != EXPR_QUOTED)
        return list_classes(tree->operands[1], names, count) &&
               list_classes(tree->operands[2], names, count);
    if (classes_find((struct classes){names, *count}, tree->name) >= 0)
        return true;
    if (*count < NO_CLASS)
        names[*count] = tree->name;
    return ++*count <= NO_CLASS;
}

bool assignment_parse(struct assignment *assignment, const char *text, struct arena *arena,
                      struct problem *problem)
{
    const struct expr *target, *value = expr_parse_assignment(text, &target, arena, problem);

    if (!value || !functions_check(value, problem))
        return false;
    if (!name_is_valid(target->name))
        return expr_blame(target, problem,
                          "a layer's name is a letter, then up to %d letters, digits, - and _",
                          NAME_MAX_BYTES - 1);
    *assignment = (struct assignment){.target = target, .value = value};
    if (!bind_is_all_quoted(value))
        return true;

    const char **names = arena_alloc(arena, NO_CLASS, sizeof *names);
    assignment->classes.names = names;
    return list_classes(value, names, &assignment->classes.count) ||
           expr_blame(value, problem, "this names more than %d classes", NO_CLASS);
}

bool assignment_mentions(const struct assignment *assignment, const char *name)
{
    return scope_find_mention(assignment->target, name) ||
           scope_find_mention(assignment->value, name);
}

/* The cells to write: those of the tile, or else of the old layer, or else of the term. */
static bool find_area(const struct assignment *assignment, struct binder *binder,
                      const struct term *term, const struct tile *tile, const struct layer *old,
                      struct area *area)
{
    const struct world *world = binder->scope->world;
    struct cells cells;

    if (!bind_cells(binder, assignment->value, term, &cells))
        return false;
    if (cells.table || cells.height)
        return expr_blame(assignment->value, binder->problem,
                          "only 2D layers can be worked out, and this has a value for each %s",
                          cells.table ? "row of a table" : "cell of a 3D layer");

    struct area whole = tile != world->map ? world->window
                        : old              ? scope_area(binder->scope, old)
                                           : cells.area;
    struct area given = term->cells.area;
    if (given.width && (given.width != whole.width || given.depth != whole.depth))
        return expr_blame(assignment->value, binder->problem,
                          "this is %dx%d cells, but the layer is %dx%d; use grid-resize, or at()",
                          given.width, given.depth, whole.width, whole.depth);
    *area = tile != world->map ? tile->area : whole;
    return !old || (old->width == area->width && old->depth == area->depth) ||
           expr_blame(assignment->target, binder->problem, "this layer does not fill its tile");
}

static struct layer new_layer(const struct assignment *assignment, struct layer like,
                              struct area area)
{
    bool has_classes = assignment->classes.count > 0;
    struct layer layer = {.type = has_classes ? TYPE_U8 : TYPE_F32,
                          .width = area.width,
                          .depth = area.depth,
                          .about = like.about};

    name_copy(layer.name, assignment->target->name);
    layer_check_limits(&layer);
    layer.about.unit = layer.about.other = NULL;
    layer.about.classes = assignment->classes;
    layer.about.has_nodata = has_classes;
    layer.about.nodata = has_classes ? NO_CLASS : 0;
    return layer;
}

static _Noreturn void fail_misfit(const struct layer *layer, struct misfit misfit)
{
    int x = misfit.place.x, z = misfit.place.z;
    const struct type_facts *type = &type_facts[layer->type];

    if (layer->about.classes.count)
        fail("\"%s\" would be %g at %d,%d, which is none of its classes; write a class in quotes",
             layer->name, misfit.value, x, z);
    fail("\"%s\" would be %g at %d,%d, but is %s, from %.0f to %.0f; use clamp(), or change its "
         "type with grid-scale --type",
         layer->name, misfit.value, x, z, type->name, type->low, type->high);
}

/* Into new samples, since the term may read the old ones anywhere. */
static void write_layer(struct tile *tile, struct layer layer, const struct term *term,
                        struct area area)
{
    const void *old = layer.samples;

    layer.samples = mem_parcel_unset(layer_bytes(&layer), 1);
    if (old && !type_facts[layer.type].is_real)
        memcpy(layer.samples, old, layer_bytes(&layer));

    struct misfit misfit = term_store(term, &layer, (struct place){area.x, area.z});
    if (misfit.is_found)
        fail_misfit(&layer, misfit);
    tile_adopt_layer(tile, &layer);
}

bool assignment_apply(const struct assignment *assignment, struct binder *binder, struct tile *tile)
{
    const struct expr *target = assignment->target;
    const struct layer *old = scope_tile_layer(tile, target->name);
    struct classes classes = old ? old->about.classes : assignment->classes;
    struct area area = {0};

    if (scope_table(binder->scope, target->name))
        return expr_blame(target, binder->problem, "a table has this name; choose another");
    if (old && old->height)
        return expr_blame(target, binder->problem, "this layer is 3D, and only 2D ones can be set");

    const struct term *term = bind_tree(binder, assignment->value, classes);
    if (!term || !find_area(assignment, binder, term, tile, old, &area))
        return false;
    if (classes.count && term->classes.count && !classes_equal(classes, term->classes))
        return expr_blame(assignment->value, binder->problem,
                          "this has other classes than the layer; add 0 to use its numbers");

    struct layer like = term->like ? *term->like : scope_grid(binder->scope);
    write_layer(tile, old ? *old : new_layer(assignment, like, area), term, area);
    binder_clear(binder);
    return true;
}
