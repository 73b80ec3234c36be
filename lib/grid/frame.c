#include "grid/frame.h"

#include <math.h>
#include <string.h>

#include "core/number.h"
#include "formats/raster/encode.h"
#include "terrain/ground.h"

struct frame frame_of_layer(const struct layer *layer)
{
    struct cell_metres cell = ground_cell_metres(layer);

    return (struct frame){{0, 0, layer->width, layer->depth}, cell.x, cell.z};
}

struct frame frame_of_window(struct area window)
{
    return (struct frame){window, 1, 1};
}

void frame_check_one_grid(const struct tile *tile)
{
    for (int i = 1; i < tile->layer_count; i++) {
        const struct layer *first = tile->layers[0], *other = tile->layers[i];
        if (other->width != first->width || other->depth != first->depth)
            fail("layer \"%s\" is %dx%d but \"%s\" is %dx%d; drop one with grid-pick", first->name,
                 first->width, first->depth, other->name, other->width, other->depth);
    }
}

const struct layer *frame_ruler(const struct tile *tile)
{
    for (int i = 0; i < tile->layer_count; i++)
        if (tile->layers[i]->about.cell_x > 0)
            return tile->layers[i];
    return tile->layers[0];
}

struct frame frame_of_world(const struct world *world)
{
    if (world->map->layer_count == 0 && !world->window.width)
        fail("this world has no layers; grid-info shows what it holds");
    if (world->map->layer_count == 0)
        return frame_of_window(world->window);
    frame_check_one_grid(world->map);
    return frame_of_layer(frame_ruler(world->map));
}

bool frame_find_columns(const struct table *table, struct place_columns *columns)
{
    *columns = (struct place_columns){table_find_column(table, "x"), table_find_column(table, "z")};
    return columns->x >= 0 && columns->z >= 0;
}

int frame_find_ends(const struct table *table, struct place_columns ends[FRAME_MAX_ENDS])
{
    static const char *const names[FRAME_MAX_ENDS][2] = {{"x0", "z0"}, {"x1", "z1"}};

    if (frame_find_columns(table, ends))
        return 1;
    for (int i = 0; i < FRAME_MAX_ENDS; i++) {
        ends[i] = (struct place_columns){table_find_column(table, names[i][0]),
                                         table_find_column(table, names[i][1])};
        if (ends[i].x < 0 || ends[i].z < 0)
            return 0;
    }
    return FRAME_MAX_ENDS;
}

bool frame_has_places(const struct table *table)
{
    struct place_columns ends[FRAME_MAX_ENDS];

    return frame_find_ends(table, ends) > 0;
}

void frame_keep_tiles(struct world *world)
{
    struct tile *map = world->map;

    if (!world->window.width || map->layer_count == 0)
        return;
    if (world->number == 0)
        notice(
            "left out \"%s\" and all else on its grid, which is not that of the tiles; to work on "
            "it, use grid-pick --keep",
            map->layers[0]->name);
    while (map->layer_count > 0)
        tile_remove(map, map->layers[0]->name);
    for (int i = map->table_count - 1; i >= 0; i--)
        if (frame_has_places(map->tables[i]))
            tile_remove(map, map->tables[i]->name);
}

static double get_cells(const struct table *table, size_t row, int column, double cell, int corner)
{
    double value = table_get(table, row, column);
    bool is_real = type_facts[table->layout.columns[column].type].is_real;

    return (is_real ? value / cell : value + 0.5) - corner;
}

static void put_cells(struct table *table, size_t row, int column, double cell, double cells)
{
    const struct column *about = &table->layout.columns[column];
    double value = type_facts[about->type].is_real ? cells * cell : floor(cells);

    if (!encode_fits(about->type, value))
        fail("table \"%s\" cannot hold %s as its %s; drop it with grid-pick", table->name,
             format_real(value).text, about->name);
    sample_put(table->rows + row * table->layout.row_size + about->offset, about->type, 0, value);
}

struct frame_point frame_row_point(struct frame frame, const struct table *table,
                                   struct place_columns columns, size_t row)
{
    struct frame_point point = {get_cells(table, row, columns.x, frame.cell_x, frame.area.x),
                                get_cells(table, row, columns.z, frame.cell_z, frame.area.z)};

    if (!isfinite(point.x) || !isfinite(point.z))
        fail("row %zu of table \"%s\" has no finite x and z; drop the table with grid-pick",
             row + 1, table->name);
    return point;
}

void frame_sift(struct table *table, struct frame frame, bool inside)
{
    struct place_columns ends[FRAME_MAX_ENDS];
    size_t size = table->layout.row_size, kept = 0;

    if (!frame_find_ends(table, ends))
        return;
    for (size_t row = 0; row < table->row_count; row++) {
        struct frame_point point = frame_row_point(frame, table, ends[0], row);
        if (inside == (point.x >= 0 && point.x < frame.area.width && point.z >= 0 &&
                       point.z < frame.area.depth))
            memmove(table->rows + kept++ * size, table->rows + row * size, size);
    }
    table->row_count = kept;
}

/* In cells of the world, and not from the new frame's corner. */
static struct frame_point moved(struct frame_point point, const struct move *move)
{
    return (struct frame_point){point.x * move->scale.x + move->shift.x + move->to.area.x,
                                point.z * move->scale.z + move->shift.z + move->to.area.z};
}

void frame_move_table(struct table *table, const struct move *move)
{
    struct place_columns ends[FRAME_MAX_ENDS];
    int count = frame_find_ends(table, ends);

    for (const struct place_columns *end = ends; end < ends + count; end++)
        for (size_t row = 0; row < table->row_count; row++) {
            struct frame_point point = moved(frame_row_point(move->from, table, *end, row), move);
            put_cells(table, row, end->x, move->to.cell_x, point.x);
            put_cells(table, row, end->z, move->to.cell_z, point.z);
        }
}

bool frame_setting_point(struct frame frame, const struct world *world, const char *key,
                         struct frame_point *point)
{
    const char *value = world_find(world, key);
    double metres[2];

    if (!value)
        return false;
    if (!parse_real_pair(value, ",", metres))
        fail("setting \"%s\" must be a place such as 1056,1700, not \"%s\"", key, value);
    *point = (struct frame_point){metres[0] / frame.cell_x - frame.area.x,
                                  metres[1] / frame.cell_z - frame.area.z};
    return true;
}

void frame_move_settings(struct world *world, const struct move *move)
{
    for (const char *const *key = world->family->place_settings; key && *key; key++) {
        struct text place = {0};
        struct frame_point point;
        if (!frame_setting_point(move->from, world, *key, &point))
            continue;
        point = moved(point, move);
        /* Nine digits hide the rounding of the way there and back, and keep millimetres. */
        text_format(&place, "%.9g,%.9g", point.x * move->to.cell_x, point.z * move->to.cell_z);
        world_set(world, *key, text_string(&place));
        text_free(&place);
    }
}
