/* Numbers, quoted classes and operators. */
#include "expr/bind.h"

#include <string.h>

#include "core/memory.h"

void bind_release_planes(struct binder *binder, int kept)
{
    while (binder->plane_count > kept)
        mem_free(binder->planes[--binder->plane_count]);
}

void binder_clear(struct binder *binder)
{
    bind_release_planes(binder, 0);
    arena_clear(&binder->arena);
}

struct term *bind_new(struct binder *binder, struct term term)
{
    return arena_copy(&binder->arena, &term, sizeof term);
}

struct term *bind_number(struct binder *binder, struct expr_value value)
{
    return bind_new(binder, (struct term){.kind = TERM_NUMBER, .value = value});
}

static bool merge_cells(struct binder *binder, const struct expr *node, struct term *term,
                        struct cells more)
{
    struct cells *cells = &term->cells;
    struct area a = cells->area, b = more.area;

    if (cells->table && more.table && cells->table != more.table)
        return expr_blame(node, binder->problem, "this mixes the rows of two tables");
    if ((cells->table || more.table) && term->dimensions)
        return expr_blame(node, binder->problem,
                          "this mixes a table's rows with cells; use at(LAYER, TABLE.x, TABLE.z)");
    if ((a.width && b.width && (a.width != b.width || a.depth != b.depth)) ||
        (cells->height && more.height && cells->height != more.height))
        return expr_blame(node, binder->problem,
                          "this mixes layers of different sizes, %dx%d and %dx%d; use grid-resize, "
                          "or at()",
                          a.width, a.depth, b.width, b.depth);
    *cells = (struct cells){a.width ? a : b, max_int(cells->height, more.height),
                            cells->table ? cells->table : more.table};
    return true;
}

bool bind_operand(struct binder *binder, const struct expr *node, struct term *term,
                  const struct term *operand)
{
    int slot = 0;

    while (term->operands[slot])
        slot++;
    term->operands[slot] = operand;
    term->dimensions = max_int(term->dimensions, operand->dimensions);
    if (!term->varies)
        term->varies = operand->varies;
    if (operand->like && (!term->like || term->like->about.cell_x == 0))
        term->like = operand->like;
    return merge_cells(binder, node, term, operand->cells);
}

bool bind_cells(struct binder *binder, const struct expr *tree, const struct term *term,
                struct cells *cells)
{
    *cells = term->cells;
    if (term->dimensions == 3 && !cells->height)
        return expr_blame(tree, binder->problem, "y needs a 3D layer; a row is z");
    if (cells->table || cells->area.width)
        return true;

    struct layer grid = scope_grid(binder->scope);
    if (!grid.width)
        return expr_blame(tree, binder->problem, "this world has no cells, having no 2D layer");
    if (layer_cells(&grid) > LAYER_MAX_CELLS)
        return expr_blame(tree, binder->problem, "the window has more than %d cells; name a layer",
                          LAYER_MAX_CELLS);
    cells->area = scope_area(binder->scope, &grid);
    return true;
}

/* ---- Classes ---- */

bool bind_is_all_quoted(const struct expr *tree)
{
    if (tree->kind == EXPR_OPERATION && tree->operation == EXPR_CHOOSE)
        return bind_is_all_quoted(tree->operands[1]) && bind_is_all_quoted(tree->operands[2]);
    return tree->kind == EXPR_QUOTED;
}

static struct term *bind_class(struct binder *binder, const struct expr *quoted,
                               struct classes classes)
{
    int value = classes_find(classes, quoted->name);

    if (classes.count == 0)
        return BIND_REFUSE(binder, quoted,
                           "a quoted name must be compared with a setting, or go with a layer or "
                           "column that has classes");
    if (value < 0) {
        struct nearest nearest = {.typed = quoted->name};
        for (int i = 0; i < classes.count; i++)
            nearest_offer(&nearest, classes.names[i]);
        expr_blame_unknown(quoted, "class", &nearest, "grid-info lists them", binder->problem);
        return NULL;
    }
    struct term *term = bind_number(binder, expr_whole(value));
    term->classes = classes;
    return term;
}

/* The two sides of == or !=, or the branches of ?:. Either may lend its classes to the other. */
static bool bind_pair(struct binder *binder, const struct expr *node, struct classes classes,
                      struct term *pair[2])
{
    const struct expr *const *sides = node->operands + node->operand_count - 2;
    int first = bind_is_all_quoted(sides[0]);

    if (!(pair[first] = bind_tree(binder, sides[first], classes)))
        return false;
    struct classes lent = pair[first]->classes;
    if (!(pair[!first] = bind_tree(binder, sides[!first], lent.count ? lent : classes)))
        return false;
    if (lent.count && pair[!first]->classes.count && !classes_equal(lent, pair[!first]->classes))
        return expr_blame(node, binder->problem,
                          "the two sides have different classes; add 0 to one to use its numbers");
    return true;
}

/* ---- Operators ---- */

/* The text of a name that means a setting, or NULL. */
static const char *setting_text(const struct binder *binder, const struct expr *node)
{
    if (node->kind != EXPR_NAME)
        return NULL;

    const char *typed = node->name;
    const struct scope *scope = scope_of(binder->scope, &typed);
    return scope_layer(scope, typed) ? NULL : scope_setting(scope, typed);
}

/* For == or != between a setting and a quoted text; otherwise NULL. */
static struct term *compare_text(struct binder *binder, const struct expr *node)
{
    int side = node->operands[0]->kind == EXPR_QUOTED;
    const struct expr *quoted = node->operands[!side];
    const char *text =
        quoted->kind == EXPR_QUOTED ? setting_text(binder, node->operands[side]) : NULL;

    if (!text)
        return NULL;
    bool is_equal = strcmp(text, quoted->name) == 0;
    return bind_number(binder, expr_whole(is_equal == (node->operation == EXPR_EQUAL)));
}

static struct term *combine(struct binder *binder, const struct expr *node,
                            struct term *const operands[])
{
    struct term term = {.kind = TERM_OPERATION, .operation = node->operation};
    struct expr_value values[EXPR_MAX_OPERANDS];

    for (int i = 0; i < node->operand_count; i++) {
        if (!bind_operand(binder, node, &term, operands[i]))
            return NULL;
        values[i] = operands[i]->value;
        if (node->operation == EXPR_CHOOSE && i > 0 && operands[i]->classes.count)
            term.classes = operands[i]->classes;
    }
    if (!term.varies)
        term = (struct term){.kind = TERM_NUMBER,
                             .value = expr_apply(node->operation, values),
                             .classes = term.classes};
    return bind_new(binder, term);
}

static struct term *bind_operation(struct binder *binder, const struct expr *node,
                                   struct classes classes)
{
    struct term *operands[EXPR_MAX_OPERANDS];
    bool compares = node->operation == EXPR_EQUAL || node->operation == EXPR_UNEQUAL;
    bool has_pair = compares || node->operation == EXPR_CHOOSE;
    int singles = node->operand_count - (has_pair ? 2 : 0);
    struct term *verdict = compares ? compare_text(binder, node) : NULL;

    if (verdict)
        return verdict;
    for (int i = 0; i < singles; i++)
        if (!(operands[i] = bind_tree(binder, node->operands[i], NO_CLASSES)))
            return NULL;
    if (has_pair && !bind_pair(binder, node, compares ? NO_CLASSES : classes, operands + singles))
        return NULL;
    return combine(binder, node, operands);
}

struct term *bind_tree(struct binder *binder, const struct expr *tree, struct classes classes)
{
    switch (tree->kind) {
    case EXPR_NUMBER:
        return bind_number(binder, tree->value);
    case EXPR_QUOTED:
        return bind_class(binder, tree, classes);
    case EXPR_NAME:
        return bind_name(binder, tree);
    case EXPR_CALL:
        return bind_call(binder, tree);
    default:
        return bind_operation(binder, tree, classes);
    }
}
