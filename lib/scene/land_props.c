/* What stands on the ground: a node for each thing, and a mesh for each kind. */
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "render/palette.h"
#include "scene/land.h"
#include "scene/models.h"

#define COLOUR_MARKER HEX(0xC2452D)
#define MAX_SIZE_M 1000.0F
#define MAX_SHADE_CELLS 16.0F
#define SHADE_DEPTH 0.24F /* the share of the light that the ground loses at a thing's foot */

enum { MAX_PROPS = 1 << 21 }; /* in one table */

struct kind {
    const char *name;
    const struct model *model;
    int mesh; /* GLTF_NONE until one of the kind is met */
};

struct prop {
    int tile, row;
    struct frame_point point;
};

struct planter {
    struct land *land;
    const struct table *table;
    int kind_column, size_column, rotation_column; /* or -1 */
    struct kind *kinds;
    struct colour *colours;
    int kind_count;
};

static void paint_shade(struct land *land, struct frame_point point, float metres)
{
    const struct heightmap *map = &land->ground.map;
    float radius = min_float(metres / heightmap_cell(map), MAX_SHADE_CELLS);
    int west = max_int((int)(point.x - radius), 0), north = max_int((int)(point.z - radius), 0);
    int east = min_int((int)(point.x + radius), map->width - 1);
    int south = min_int((int)(point.z + radius), map->depth - 1);

    for (int z = north; z <= south && radius >= 1; z++)
        for (int x = west; x <= east; x++) {
            float across = (float)(x + 0.5 - point.x), down = (float)(z + 0.5 - point.z);
            float share = 1 - (across * across + down * down) / (radius * radius);
            struct colour *colour = &land->colours[(size_t)z * map->width + x];
            if (share > 0)
                *colour = colour_shade(*colour, 1 - SHADE_DEPTH * share);
        }
}

/* `otherwise` stands for a column that is missing, or a value that is not within the limits. */
static double value_within(const struct table *table, int row, int column, double low, double high,
                           double otherwise)
{
    double value = column < 0 ? NAN : table_get(table, row, column);

    return value >= low && value <= high ? value : otherwise;
}

static void plant(struct planter *planter, const struct prop *prop, struct text *name)
{
    const struct table *table = planter->table;
    struct gltf *gltf = planter->land->gltf;
    int number =
        (int)value_within(table, prop->row, planter->kind_column, 0, planter->kind_count - 1, 0);
    struct kind *kind = &planter->kinds[number];
    float size = (float)value_within(table, prop->row, planter->size_column, 1e-3, MAX_SIZE_M,
                                     kind->model->usual_size);
    double degrees = value_within(table, prop->row, planter->rotation_column, -360, 360, 0);

    if (kind->mesh == GLTF_NONE)
        kind->mesh = model_add_mesh(gltf, kind->model, kind->name, planter->colours[number]);
    text_clear(name);
    text_format(name, "%s-%d", kind->name, prop->row);
    gltf_add_node(gltf, &(struct gltf_node){name->bytes, kind->mesh,
                                            land_position(planter->land, prop->point),
                                            (float)(degrees * RADIANS_PER_DEGREE), size});
    paint_shade(planter->land, prop->point, kind->model->shade * size);
}

static int compare_props(const void *a, const void *b)
{
    const struct prop *first = a, *second = b;

    return first->tile != second->tile ? first->tile - second->tile : first->row - second->row;
}

/* The rows that have ground under them, tile by tile, for the caller to mem_free. */
static struct prop *list_props(const struct land *land, const struct table *table,
                               struct place_columns places, int *count)
{
    struct prop *props = mem_alloc_unset(table->row_count, sizeof *props);
    struct size tiles = land->tin.tiles;

    *count = 0;
    for (int row = 0; row < (int)table->row_count; row++) {
        struct frame_point point = frame_row_point(land->frame, table, places, row);
        if (isnan(land_position(land, point).y))
            continue;
        int x = min_int((int)point.x / TIN_TILE, tiles.width - 1);
        int z = min_int((int)point.z / TIN_TILE, tiles.depth - 1);
        props[(*count)++] = (struct prop){z * tiles.width + x, row, point};
    }
    qsort(props, *count, sizeof *props, compare_props);
    return props;
}

static void list_kinds(struct planter *planter, const struct prop_table *rule)
{
    struct classes classes = {&rule->model, 1};
    int column = planter->kind_column;

    if (column >= 0 && planter->table->layout.columns[column].classes.count)
        classes = planter->table->layout.columns[column].classes;
    planter->kind_count = classes.count;
    planter->kinds = mem_alloc(classes.count, sizeof *planter->kinds);
    planter->colours = mem_alloc(classes.count, sizeof *planter->colours);
    palette_load(planter->land->world->family->palette, planter->land->request->palette, classes,
                 planter->colours);
    for (int i = 0; i < classes.count; i++)
        planter->kinds[i] =
            (struct kind){classes.names[i], model_named(classes.names[i], rule->model), GLTF_NONE};
}

static void add_table(struct land *land, const struct prop_table *rule, const struct table *table,
                      struct place_columns places)
{
    struct planter planter = {land, table, table_find_column(table, rule->kind_column),
                              table_find_column(table, "size"),
                              .rotation_column = table_find_column(table, "rotation")};
    int count, width = land->tin.tiles.width, whole = gltf_begin_group(land->gltf);
    struct text name = {0};

    if (table->row_count > MAX_PROPS)
        fail("a scene takes at most %d rows of \"%s\"; use grid-crop, or drop them with grid-pick",
             MAX_PROPS, table->name);
    struct prop *props = list_props(land, table, places, &count);
    list_kinds(&planter, rule);
    for (int i = 0; i < count;) {
        int tile = props[i].tile, group = gltf_begin_group(land->gltf);
        for (; i < count && props[i].tile == tile; i++)
            plant(&planter, &props[i], &name);
        text_clear(&name);
        text_format(&name, "%s-%d-%d", table->name, tile % width, tile / width);
        gltf_end_group(land->gltf, group, name.bytes);
    }
    gltf_end_group(land->gltf, whole, table->name);
    text_free(&name);
    mem_free(planter.colours);
    mem_free(planter.kinds);
    mem_free(props);
}

static void add_marker(struct land *land, const char *key)
{
    const struct model *model = model_named(key, "post");
    struct frame_point point;

    if (!frame_setting_point(land->frame, land->world, key, &point))
        return;
    struct gltf_vector position = land_position(land, point);
    if (isnan(position.y))
        return;
    int mesh = model_add_mesh(land->gltf, model, key, COLOUR_MARKER);
    gltf_add_node(land->gltf, &(struct gltf_node){key, mesh, position, .scale = model->usual_size});
    paint_shade(land, point, model->shade * model->usual_size);
}

void land_add_props(struct land *land)
{
    const struct family *family = land->world->family;
    struct place_columns places;

    for (const struct prop_table *rule = family->props; rule && rule->name; rule++) {
        const struct table *table = tile_find_table(land->world->map, rule->name);
        if (table && frame_find_columns(table, &places))
            add_table(land, rule, table, places);
    }

    int group = gltf_begin_group(land->gltf);
    for (const char *const *key = family->place_settings; key && *key; key++)
        if (!family->start_setting || strcmp(*key, family->start_setting) != 0)
            add_marker(land, *key);
    gltf_end_group(land->gltf, group, "markers");
}
