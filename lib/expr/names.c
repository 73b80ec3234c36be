/* What a name means: a layer before all else, then a place, a setting, a column or a constant. */
#include <ctype.h>
#include <string.h>

#include "expr/bind.h"
#include "terrain/ground.h"

static const char *const axis_names[] = {[AXIS_X] = "x", [AXIS_Y] = "y", [AXIS_Z] = "z"};

static struct term *bind_layer(struct binder *binder, const struct expr *name,
                               const struct layer *layer)
{
    const struct tile *tile = binder->scope->tile;
    struct area whole = scope_area(binder->scope, layer), part = whole;

    if (tile && tile_find_layer(tile, layer->name) == layer) {
        whole = binder->scope->world->window;
        part = tile->area;
        if (layer->width != part.width || layer->depth != part.depth)
            return BIND_REFUSE(binder, name, "this layer is %dx%d in a tile of %dx%d cells",
                               layer->width, layer->depth, part.width, part.depth);
    }
    return bind_new(binder, (struct term){.kind = TERM_LAYER,
                                          .layer = layer,
                                          .corner = {part.x, part.z},
                                          .cells = {.area = whole, .height = layer->height},
                                          .dimensions = 2,
                                          .classes = layer->about.classes,
                                          .like = layer,
                                          .varies = name});
}

static struct term *bind_place(struct binder *binder, const struct expr *name, enum axis axis)
{
    return bind_new(binder, (struct term){.kind = TERM_PLACE,
                                          .axis = axis,
                                          .dimensions = axis == AXIS_Y ? 3 : 2,
                                          .varies = name});
}

static struct term *bind_setting(struct binder *binder, const struct expr *name, const char *text)
{
    struct expr_value value;

    if (expr_value_parse(text, &value))
        return bind_number(binder, value);
    if (strchr(text, ','))
        return BIND_REFUSE(binder, name, "this setting is \"%.40s\"; of a place, take %s_x or %s_z",
                           text, name->name, name->name);
    return BIND_REFUSE(binder, name,
                       "this setting is the text \"%.40s\"; compare it with == \"...\"", text);
}

static bool is_in_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_' || letter == '-';
}

/* The first `length` bytes of a name. */
static char *stem_of(struct binder *binder, const char *typed, size_t length)
{
    return memcpy(arena_alloc(&binder->arena, length + 1, 1), typed, length);
}

/* For NAME_x, NAME_y or NAME_z, that part of a setting which is X,Z or X,Y,Z; otherwise NULL. */
static const char *setting_part(struct binder *binder, const struct scope *scope, const char *typed)
{
    const char *suffix = strrchr(typed, '_');
    const char *text = suffix ? scope_setting(scope, stem_of(binder, typed, suffix - typed)) : NULL;
    const char *first = text ? strchr(text, ',') : NULL;

    if (!first)
        return NULL;
    const char *last = strrchr(first, ',');
    if (strcmp(suffix, "_x") == 0)
        return stem_of(binder, text, first - text);
    if (strcmp(suffix, "_y") == 0 && first != last)
        return stem_of(binder, first + 1, last - first - 1);
    return strcmp(suffix, "_z") == 0 ? last + 1 : NULL;
}

/* Where the name is part of one typed with '-', which reads as a subtraction, says so. */
static bool blame_hyphen(struct binder *binder, const struct expr *name)
{
    const char *start = name->source + name->column - 1, *end = start;

    while (start > name->source && is_in_name(start[-1]))
        start--;
    while (is_in_name(*end))
        end++;

    char *word = stem_of(binder, start, end - start);
    struct nearest nearest = {.typed = word};
    scope_offer_names(binder->scope, &nearest);
    if (!strchr(word, '-') || !nearest.name || nearest.distance > 0)
        return false;
    for (char *hyphen = word; (hyphen = strchr(hyphen, '-'));)
        *hyphen = '_';
    return !expr_blame(name, binder->problem, "a - is a minus sign; write %s", word);
}

static void blame_unknown(struct binder *binder, const struct expr *name, const char *what)
{
    struct expr unknown = *name;
    const struct scope *scope = scope_of(binder->scope, &unknown.name);
    struct nearest nearest = {.typed = unknown.name};

    scope_offer_names(scope, &nearest);
    expr_blame_unknown(&unknown, what, &nearest, "grid-info lists the names", binder->problem);
}

const struct table *bind_table(struct binder *binder, const struct expr *name)
{
    const char *typed = name->name;
    const struct scope *scope = scope_of(binder->scope, &typed);
    const struct table *table = scope_table(scope, typed);

    if (!table && strcmp(typed, "other") == 0)
        expr_blame(name, binder->problem, "there is no other world; grid-calc takes --other FILE");
    else if (!table)
        blame_unknown(binder, name, "table");
    return table;
}

static struct term *bind_column(struct binder *binder, const struct expr *name)
{
    const char *dot = strrchr(name->name, '.');
    struct expr part = *name;

    part.name = stem_of(binder, name->name, dot - name->name);
    const struct table *table = bind_table(binder, &part);
    if (!table)
        return NULL;

    int column = scope_column(table, dot + 1);
    if (column < 0) {
        struct nearest nearest = {.typed = part.name = dot + 1};
        for (int i = 0; i < table->layout.column_count; i++)
            nearest_offer(&nearest, table->layout.columns[i].name);
        expr_blame_unknown(&part, "column", &nearest, "grid-info lists them", binder->problem);
        return NULL;
    }
    return bind_new(binder, (struct term){.kind = TERM_COLUMN,
                                          .table = table,
                                          .column = column,
                                          .cells = {.table = table},
                                          .classes = table->layout.columns[column].classes,
                                          .varies = name});
}

static struct term *bind_constant(struct binder *binder, const struct scope *scope,
                                  const char *typed)
{
    struct layer grid = scope_grid(scope);

    if (expr_names_match(typed, "width"))
        return bind_number(binder, expr_whole(grid.width));
    if (expr_names_match(typed, "depth"))
        return bind_number(binder, expr_whole(grid.depth));
    if (expr_names_match(typed, "cell_size"))
        return bind_number(binder, expr_real(ground_cell_metres(&grid).x));
    if (expr_names_match(typed, "pi"))
        return bind_number(binder, expr_real(PI));
    return expr_names_match(typed, "missing") ? bind_number(binder, expr_real(NAN)) : NULL;
}

struct term *bind_name(struct binder *binder, const struct expr *name)
{
    const char *typed = name->name, *text;
    const struct scope *scope = scope_of(binder->scope, &typed);
    const struct layer *layer = scope_layer(scope, typed);

    if (layer)
        return bind_layer(binder, name, layer);
    for (enum axis axis = AXIS_X; axis <= AXIS_Z; axis++)
        if (expr_names_match(name->name, axis_names[axis]))
            return bind_place(binder, name, axis);
    if ((text = scope_setting(scope, typed)) || (text = setting_part(binder, scope, typed)))
        return bind_setting(binder, name, text);
    if (strchr(typed, '.'))
        return bind_column(binder, name);

    struct term *constant = bind_constant(binder, scope, typed);
    if (constant || blame_hyphen(binder, name))
        return constant;
    if (scope_table(scope, typed))
        return BIND_REFUSE(binder, name, "this is a table; write rows(%s), or %s.COLUMN",
                           name->name, name->name);
    blame_unknown(binder, name, "layer or setting");
    return NULL;
}
