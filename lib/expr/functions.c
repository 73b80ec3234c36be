#include "expr/functions.h"

#include <string.h>

#include "core/memory.h"
#include "expr/bind.h"
#include "expr/plane.h"
#include "terrain/ground.h"

#define NOISE_GAIN 0.5F

enum { MAX_NOISE_PERIOD = 1 << 30 };

struct function {
    const char *name, *usage;
    int least, most; /* arguments */
    struct term *(*bind)(struct binder *binder, const struct expr *call,
                         const struct function *function);
    void (*measure)(struct plane *plane);
    void (*measure_within)(struct plane *plane, int radius);
    bool is_in_metres;
    enum tally_kind tally;
};

/* An argument that must be one number for the whole world. */
static bool bind_single(struct binder *binder, const struct expr *tree, double low, double high,
                        double *value)
{
    const struct term *term = bind_tree(binder, tree, NO_CLASSES);

    if (!term)
        return false;
    *value = term->value.real;
    if (term->varies || !(*value >= low && *value <= high))
        return expr_blame(tree, binder->problem,
                          "this must be one number for all cells, from %.0f to %.0f", low, high);
    return true;
}

/* ---- Functions of a cell's neighbours ---- */

/* Binds a call's first argument, which must have a value for each cell of a 2D grid. */
static struct term *bind_flat(struct binder *binder, const struct expr *call, struct cells *cells)
{
    struct term *term = bind_tree(binder, call->operands[0], NO_CLASSES);

    if (!term || !bind_cells(binder, call->operands[0], term, cells))
        return NULL;
    if (cells->table || cells->height)
        return BIND_REFUSE(binder, call, "%s takes 2D layers, not %s", call->name,
                           cells->table ? "a table" : "3D ones");
    return term;
}

static struct plane plane_of(const struct term *term, struct cells cells)
{
    struct plane plane = {.width = cells.area.width, .depth = cells.area.depth};

    plane.values = mem_alloc_unset(plane_cells(&plane), sizeof *plane.values);
    term_fill(term, cells, plane.values);
    return plane;
}

/* A term that reads the plane, which the binder takes over. */
static struct term *bind_plane(struct binder *binder, const struct expr *call, struct plane plane,
                               struct cells cells, const struct term *source,
                               struct classes classes)
{
    struct layer layer = {.type = TYPE_F64,
                          .width = plane.width,
                          .depth = plane.depth,
                          .samples = plane.values,
                          .about.classes = classes};

    binder->planes = mem_grow(binder->planes, binder->plane_count + 1, sizeof(double *));
    binder->planes[binder->plane_count++] = plane.values;
    return bind_new(binder, (struct term){.kind = TERM_LAYER,
                                          .layer = arena_copy(&binder->arena, &layer, sizeof layer),
                                          .corner = {cells.area.x, cells.area.z},
                                          .cells = cells,
                                          .dimensions = 2,
                                          .classes = classes,
                                          .like = source->like,
                                          .varies = call});
}

static struct term *bind_measure(struct binder *binder, const struct expr *call,
                                 const struct function *function)
{
    int earlier_planes = binder->plane_count;
    struct cells cells;
    const struct term *source = bind_flat(binder, call, &cells);
    double radius = 0;

    if (!source || (function->measure_within &&
                    !bind_single(binder, call->operands[1], 0, LAYER_MAX_SIDE, &radius)))
        return NULL;

    struct plane plane = plane_of(source, cells);
    bind_release_planes(binder, earlier_planes);
    if (function->is_in_metres) {
        struct layer like = source->like ? *source->like : scope_grid(binder->scope);
        struct cell_metres cell = ground_cell_metres(&like);
        plane.cell_x = cell.x;
        plane.cell_z = cell.z;
    }
    if (function->measure_within)
        function->measure_within(&plane, (int)(radius + 0.5));
    else
        function->measure(&plane);
    return bind_plane(binder, call, plane, cells, source, NO_CLASSES);
}

static struct term *bind_at(struct binder *binder, const struct expr *call,
                            const struct function *function)
{
    struct cells cells;
    const struct term *source = bind_flat(binder, call, &cells);

    (void)function;
    if (!source)
        return NULL;
    if (source->kind != TERM_LAYER || !term_layer_covers(source, cells))
        source = bind_plane(binder, call, plane_of(source, cells), cells, source, source->classes);

    struct term term = {.kind = TERM_AT,
                        .layer = source->layer,
                        .corner = source->corner,
                        .classes = source->classes};
    const struct term *x = bind_tree(binder, call->operands[1], NO_CLASSES);
    const struct term *z = x ? bind_tree(binder, call->operands[2], NO_CLASSES) : NULL;
    if (!z || !bind_operand(binder, call, &term, x) || !bind_operand(binder, call, &term, z))
        return NULL;
    if (term.varies)
        return bind_new(binder, term);

    struct term *single =
        bind_number(binder, expr_real(term_layer_at(term.layer, x->value.real - term.corner.x,
                                                    z->value.real - term.corner.z)));
    single->classes = term.classes;
    return single;
}

/* ---- Noise ---- */

static const char *bind_key(struct binder *binder, const struct expr *key)
{
    if (key->kind == EXPR_QUOTED)
        return key->name;

    const struct term *term = bind_tree(binder, key, NO_CLASSES);
    if (term && term->varies)
        return BIND_REFUSE(binder, key, "a key must be one number for all cells, or a quoted name");
    return term ? arena_string(&binder->arena, expr_value_format(term->value).text) : NULL;
}

static struct term *bind_noise(struct binder *binder, const struct expr *call,
                               const struct function *function)
{
    const char *key = call->operand_count > 1 ? bind_key(binder, call->operands[1]) : "0";
    double period, octaves = 1;
    struct text name = {0};

    (void)function;
    if (!key || !bind_single(binder, call->operands[0], 1, MAX_NOISE_PERIOD, &period) ||
        (call->operand_count > 2 &&
         !bind_single(binder, call->operands[2], 1, FRACTAL_MAX_OCTAVES, &octaves)))
        return NULL;
    text_format(&name, "expr:noise:%s", key);
    struct fractal noise = {ground_random(binder->scope->world, name.bytes), (float)period,
                            (int)octaves, NOISE_GAIN};
    text_free(&name);
    return bind_new(
        binder, (struct term){.kind = TERM_NOISE, .noise = noise, .dimensions = 2, .varies = call});
}

/* ---- Functions of a world ---- */

static struct term *bind_tally(struct binder *binder, const struct expr *call,
                               const struct function *function)
{
    struct tally tally = {.kind = function->tally};
    int earlier_planes = binder->plane_count;
    struct cells cells;

    for (int i = 0; i < binder->tally_count; i++)
        if (binder->tallies[i].call == call && binder->tallies[i].is_begun)
            return bind_number(binder, expr_real(tally_result(binder->tallies[i].tally)));

    const struct term *term = bind_tree(binder, call->operands[0], NO_CLASSES);
    if (!term || !bind_cells(binder, call->operands[0], term, &cells))
        return NULL;
    term_tally(term, cells, &tally);
    bind_release_planes(binder, earlier_planes);
    return bind_number(binder, expr_real(tally_result(tally)));
}

static struct term *bind_rows(struct binder *binder, const struct expr *call,
                              const struct function *function)
{
    const struct expr *name = call->operands[0];

    if (name->kind != EXPR_NAME)
        return BIND_REFUSE(binder, name, "expected a table's name; write %s", function->usage);

    const struct table *table = bind_table(binder, name);
    return table ? bind_number(binder, expr_whole((int64_t)table->row_count)) : NULL;
}

/* ---- The table ---- */

static const struct function functions[] = {
    {"at", "at(LAYER, X, Z)", 3, 3, .bind = bind_at},
    {"blur", "blur(LAYER, CELLS)", 2, 2, bind_measure, .measure_within = plane_blur},
    {"slope", "slope(LAYER)", 1, 1, bind_measure, .measure = plane_slope, .is_in_metres = true},
    {"curvature", "curvature(LAYER)", 1, 1, bind_measure, .measure = plane_curvature,
     .is_in_metres = true},
    {"occlusion", "occlusion(LAYER, CELLS)", 2, 2, bind_measure, .measure_within = plane_occlusion,
     .is_in_metres = true},
    {"distance", "distance(CONDITION)", 1, 1, bind_measure, .measure = plane_distance},
    {"noise", "noise(PERIOD[, KEY[, OCTAVES]])", 1, 3, .bind = bind_noise},
    {"count", "count(CONDITION)", 1, 1, bind_tally, .tally = TALLY_COUNT},
    {"sum", "sum(VALUE)", 1, 1, bind_tally, .tally = TALLY_SUM},
    {"mean", "mean(VALUE)", 1, 1, bind_tally, .tally = TALLY_MEAN},
    {"lowest", "lowest(VALUE)", 1, 1, bind_tally, .tally = TALLY_LOWEST},
    {"highest", "highest(VALUE)", 1, 1, bind_tally, .tally = TALLY_HIGHEST},
    {"rows", "rows(TABLE)", 1, 1, .bind = bind_rows},
};

/* NULL unless the node is a call of one of them. */
static const struct function *function_of(const struct expr *node)
{
    for (size_t i = 0; node->kind == EXPR_CALL && i < COUNT_OF(functions); i++)
        if (strcmp(node->name, functions[i].name) == 0)
            return &functions[i];
    return NULL;
}

struct term *bind_call(struct binder *binder, const struct expr *call)
{
    const struct function *function = function_of(call);

    return function->bind(binder, call, function);
}

bool functions_check(const struct expr *tree, struct problem *problem)
{
    const struct function *function = function_of(tree);

    if (tree->kind == EXPR_CALL && !function) {
        struct nearest nearest = {.typed = tree->name};
        for (size_t i = 0; i < COUNT_OF(functions); i++)
            nearest_offer(&nearest, functions[i].name);
        return expr_blame_unknown(tree, "function", &nearest, "see worldpipe-expr(7)", problem);
    }
    if (function &&
        !expr_check_operands(tree, function->least, function->most, function->usage, problem))
        return false;
    for (int i = 0; i < tree->operand_count; i++)
        if (!functions_check(tree->operands[i], problem))
            return false;
    return true;
}

bool functions_are_local(const struct expr *tree)
{
    const struct function *function = function_of(tree);
    bool is_local = !function || function->bind == bind_noise;

    for (int i = 0; i < tree->operand_count; i++)
        is_local = is_local && functions_are_local(tree->operands[i]);
    return is_local;
}

bool functions_find_tally(const struct expr *node, enum tally_kind *kind)
{
    const struct function *function = function_of(node);

    if (!function || function->bind != bind_tally)
        return false;
    *kind = function->tally;
    return true;
}
