#include "grid/diff.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "formats/field.h"
#include "grid/gather.h"

enum { MAX_FINDINGS = 4 * WORLD_MAX_SETTINGS };

/* What has been found of one layer, table or setting. */
struct finding {
    const char *kind;
    char name[NAME_MAX_BYTES + 1];
    struct text mismatch; /* why its values cannot be compared one by one */
    struct text first;
    size_t compared, differing;
    double largest;
};

struct diff {
    const struct diff_request *request;
    struct finding *findings;
    int count;
};

static const char *const ordinals[] = {"first", "second"};

static bool lists(const char *list, const char *name)
{
    for (size_t length; *list; list += length + strspn(list + length, ", ")) {
        length = strcspn(list, ", ");
        if (length == strlen(name) && strncmp(list, name, length) == 0)
            return true;
    }
    return false;
}

/* Returns NULL if that name is not to be compared. The pointer lasts until the next call. */
static struct finding *finding_of(struct diff *diff, const char *kind, const char *name)
{
    if (diff->request->only && *name && !lists(diff->request->only, name))
        return NULL;
    for (int i = 0; i < diff->count; i++)
        if (strcmp(diff->findings[i].kind, kind) == 0 && strcmp(diff->findings[i].name, name) == 0)
            return &diff->findings[i];
    if (diff->count == MAX_FINDINGS)
        fail("these worlds have more than %d named things; choose some with --only", diff->count);
    diff->findings = mem_grow(diff->findings, diff->count + 1, sizeof *diff->findings);
    struct finding *finding = &diff->findings[diff->count++];
    *finding = (struct finding){.kind = kind};
    snprintf(finding->name, sizeof finding->name, "%s", name);
    return finding;
}

/* Whether to go on to the values of something that the worlds may lack. */
static bool both_have(struct finding *finding, const void *first, const void *second)
{
    if (!finding || finding->mismatch.length)
        return false;
    if (!first || !second)
        text_format(&finding->mismatch, "only in the %s", ordinals[!first]);
    return first && second;
}

/* Counts a difference, if there is one. Returns true for the first. */
static bool note(struct finding *finding, double a, double b, double tolerance)
{
    double gap = fabs(a - b);

    if (a == b || gap <= tolerance || (isnan(a) && isnan(b)))
        return false;
    finding->largest = gap > finding->largest ? gap : finding->largest;
    return finding->differing++ == 0;
}

static void add_value(struct text *text, double value, enum type type, struct classes classes)
{
    if (isnan(value))
        text_add(text, "missing");
    else
        text_add_escaped(text, field_of_value(value, type, classes, &(struct numeral){{0}}));
}

static void add_shape(struct text *text, const struct layer *layer)
{
    text_format(text, "%dx%d", layer->width, layer->depth);
    if (layer->height)
        text_format(text, "x%d", layer->height);
}

static void add_cell(struct text *text, const struct layer *layer, struct area area, size_t index)
{
    size_t width = layer->width, depth = layer->depth, height = layer->height;

    if (height)
        text_format(text, "%d,%zu,%d", area.x + (int)(index / height / depth), index % height,
                    area.z + (int)(index / height % depth));
    else
        text_format(text, "%d,%d", area.x + (int)(index % width), area.z + (int)(index / width));
}

/* For the caller to mem_free: whether each number names another class in one layer than in the
 * other. NULL if none does; a number that either layer leaves unnamed does not. */
static bool *find_renamed(struct classes a, struct classes b)
{
    int count = min_int(a.count, b.count);
    bool *is_renamed = NULL;

    for (int value = 0; value < count; value++) {
        if (strcmp(a.names[value], b.names[value]) == 0)
            continue;
        is_renamed = is_renamed ? is_renamed : mem_alloc(a.count, sizeof *is_renamed);
        is_renamed[value] = true;
    }
    return is_renamed;
}

static bool same_bytes(const struct layer *a, const struct layer *b)
{
    return a->type == b->type && a->about.has_nodata == b->about.has_nodata &&
           a->about.nodata == b->about.nodata &&
           memcmp(a->samples, b->samples, layer_bytes(a)) == 0;
}

static void compare_cells(struct finding *finding, const struct layer *a, const struct layer *b,
                          struct area area, double tolerance, const bool *is_renamed)
{
    for (size_t i = 0, count = layer_cells(a); i < count; i++) {
        double left = layer_get(a, i), right = layer_get(b, i);
        bool differs_in_name = is_renamed && left == right && left >= 0 &&
                               left < a->about.classes.count && is_renamed[(int)left];
        if (differs_in_name ? finding->differing++ > 0 : !note(finding, left, right, tolerance))
            continue;
        add_cell(&finding->first, a, area, i);
        text_add(&finding->first, ": ");
        add_value(&finding->first, left, a->type, a->about.classes);
        text_add(&finding->first, " and ");
        add_value(&finding->first, right, b->type, b->about.classes);
    }
}

static void compare_layers(struct diff *diff, const struct tile *const parts[2], const char *name)
{
    const struct layer *a = tile_find_layer(parts[0], name), *b = tile_find_layer(parts[1], name);
    struct finding *finding = finding_of(diff, "layer", name);

    if (!both_have(finding, a, b))
        return;
    if (a->width != b->width || a->depth != b->depth || a->height != b->height) {
        add_shape(&finding->mismatch, a);
        text_add(&finding->mismatch, " and ");
        add_shape(&finding->mismatch, b);
        return;
    }
    finding->compared += layer_cells(a);

    bool *is_renamed = find_renamed(a->about.classes, b->about.classes);
    if (is_renamed || !same_bytes(a, b))
        compare_cells(finding, a, b, parts[0]->area, diff->request->tolerance, is_renamed);
    mem_free(is_renamed);
}

static void compare_tables(struct diff *diff, const struct tile *const parts[2], const char *name)
{
    const struct table *a = tile_find_table(parts[0], name), *b = tile_find_table(parts[1], name);
    struct finding *finding = finding_of(diff, "table", name);

    if (!both_have(finding, a, b))
        return;
    if (!table_same_columns(a, b))
        text_add(&finding->mismatch, "the columns differ");
    else if (a->row_count != b->row_count)
        text_format(&finding->mismatch, "%zu rows and %zu", a->row_count, b->row_count);
    for (size_t row = 0; row < a->row_count && !finding->mismatch.length; row++)
        for (int i = 0; i < a->layout.column_count; i++, finding->compared++) {
            const struct column *column = &a->layout.columns[i];
            double left = table_get(a, row, i), right = table_get(b, row, i);
            if (!note(finding, left, right, diff->request->tolerance))
                continue;
            text_format(&finding->first, "row %zu, column %s: ", row + 1, column->name);
            add_value(&finding->first, left, column->type, column->classes);
            text_add(&finding->first, " and ");
            add_value(&finding->first, right, column->type, column->classes);
        }
}

static void compare_parts(struct diff *diff, const struct tile *a, const struct tile *b)
{
    const struct tile *const parts[] = {a, b};

    for (int side = 0; side < 2; side++) {
        const struct tile *part = parts[side];
        for (int i = 0; i < part->layer_count; i++)
            if (side == 0 || !tile_find_layer(a, part->layers[i]->name))
                compare_layers(diff, parts, part->layers[i]->name);
        for (int i = 0; i < part->table_count; i++)
            if (side == 0 || !tile_find_table(a, part->tables[i]->name))
                compare_tables(diff, parts, part->tables[i]->name);
    }
}

static bool same_areas(struct diff *diff, const char *kind, struct area a, struct area b)
{
    if (memcmp(&a, &b, sizeof a) == 0)
        return true;
    struct text *mismatch = &finding_of(diff, kind, "")->mismatch;
    for (int side = 0; side < 2; side++) {
        struct area area = side ? b : a;
        text_add(mismatch, side ? " and " : "");
        if (area.width)
            text_format(mismatch, "%dx%d at %d,%d", area.width, area.depth, area.x, area.z);
        else
            text_add(mismatch, "none");
    }
    return false;
}

/* Tables are gathered into `rows`, to be compared whole. Returns false if the tiles do not pair. */
static bool compare_tiles(struct diff *diff, struct world *const worlds[2], struct tile *rows[2])
{
    bool paired = same_areas(diff, "window", worlds[0]->window, worlds[1]->window);

    while (paired) {
        struct tile *a = world_read_tile(worlds[0]), *b = world_read_tile(worlds[1]);
        if (!a || !b)
            return true;
        gather_tables(rows[0], a);
        gather_tables(rows[1], b);
        paired = same_areas(diff, "tiles", a->area, b->area);
        if (paired)
            compare_parts(diff, a, b);
        tile_free(a);
        tile_free(b);
    }
    return false;
}

static void compare_setting(struct diff *diff, struct world *const worlds[2], const char *key)
{
    const char *a = world_find(worlds[0], key), *b = world_find(worlds[1], key);
    struct finding *finding = finding_of(diff, "setting", key);

    if (both_have(finding, a, b) && strcmp(a, b) != 0) {
        text_add_escaped(&finding->mismatch, a);
        text_add(&finding->mismatch, " and ");
        text_add_escaped(&finding->mismatch, b);
    }
}

/* A mistyped name must not pass for agreement. */
static void check_only(const struct diff *diff)
{
    const char *list = diff->request->only;

    for (size_t length; list && *list; list += length + strspn(list + length, ", ")) {
        bool found = false;
        length = strcspn(list, ", ");
        for (int i = 0; i < diff->count; i++)
            found = found || (strlen(diff->findings[i].name) == length &&
                              strncmp(diff->findings[i].name, list, length) == 0);
        if (!found)
            fail("neither world has a layer, table or setting \"%.*s\"", (int)length, list);
    }
}

static void add_finding(struct text *report, const char *prefix, const struct finding *finding)
{
    if (!finding->mismatch.length && !finding->differing)
        return;
    text_format(report, "%s%s%s%s: ", prefix, finding->kind, finding->name[0] ? " " : "",
                finding->name);
    if (finding->mismatch.length) {
        text_format(report, "%s\n", finding->mismatch.bytes);
        return;
    }
    text_format(report, "%zu of %zu values differ", finding->differing, finding->compared);
    if (finding->largest > 0)
        text_format(report, ", by up to %.7g", finding->largest);
    text_format(report, "; first at %s\n", finding->first.bytes);
}

void diff_worlds(struct text *report, const char *prefix, struct world *const worlds[2],
                 const struct diff_request *request)
{
    struct diff diff = {.request = request};
    struct tile *rows[2];

    for (int side = 0; side < 2; side++) {
        rows[side] = tile_new((struct area){0}, false);
        gather_tables(rows[side], worlds[side]->map);
    }
    compare_parts(&diff, worlds[0]->map, worlds[1]->map);
    if (compare_tiles(&diff, worlds, rows)) {
        gather_tables(rows[0], worlds[0]->tail);
        gather_tables(rows[1], worlds[1]->tail);
        compare_parts(&diff, worlds[0]->tail, worlds[1]->tail);
        compare_parts(&diff, rows[0], rows[1]);
        for (int side = 0; side < 2; side++)
            for (int i = 0; i < worlds[side]->setting_count; i++)
                compare_setting(&diff, worlds, worlds[side]->settings[i].key);
        check_only(&diff);
    }
    for (int i = 0; i < diff.count; i++) {
        add_finding(report, prefix, &diff.findings[i]);
        text_free(&diff.findings[i].mismatch);
        text_free(&diff.findings[i].first);
    }
    mem_free(diff.findings);
    tile_free(rows[0]);
    tile_free(rows[1]);
}
