#include "terrain/drawn.h"

static const struct column columns[] = {COLUMN(struct drawn_point, x),
                                        COLUMN(struct drawn_point, z)};
const struct layout drawn_point_layout = LAYOUT(struct drawn_point, columns);

static int column_of(const struct table *table, const char *name)
{
    int column = table_find_column(table, name);

    if (column < 0 || table->layout.columns[column].classes.count > 0)
        fail("\"%s\" needs a column \"%s\" of numbers, in metres", table->name, name);
    return column;
}

static const struct drawn_point *read_points(struct world *world, const struct table *table,
                                             const struct heightmap *map)
{
    struct drawn_point *points = arena_alloc(&world->arena, table->row_count, sizeof *points);
    double width = map->width * (double)map->cell_x, depth = map->depth * (double)map->cell_z;
    int east = column_of(table, "x"), south = column_of(table, "z");

    for (size_t row = 0; row < table->row_count; row++) {
        double x = table_get(table, row, east), z = table_get(table, row, south);

        if (!(x >= 0 && x <= width && z >= 0 && z <= depth))
            fail("row %zu of \"%s\" is at %g,%g, off the map, which is %g x %g m", row + 1,
                 table->name, x, z, width, depth);
        points[row] = (struct drawn_point){(float)x, (float)z};
    }
    return points;
}

struct drawing drawn_lines(struct world *world, const char *name, const struct heightmap *map)
{
    const struct table *table = tile_find_table(world->map, name);
    struct drawing drawing = {0};

    if (!table)
        return drawing;
    if (table->row_count > DRAWN_MAX_POINTS)
        fail("\"%s\" has %zu rows; the most is %d", name, table->row_count, DRAWN_MAX_POINTS);
    const struct drawn_point *points = read_points(world, table, map);
    int line = table_find_column(table, "line");

    for (size_t first = 0, end = 1; first < table->row_count; first = end++) {
        while (end < table->row_count &&
               (line < 0 || table_get(table, end, line) == table_get(table, first, line)))
            end++;
        if (end - first < 2)
            fail("row %zu of \"%s\" is a line of one point; give it another", first + 1, name);
        if (drawing.count == DRAWN_MAX_LINES)
            fail("\"%s\" has over %d lines, which is the most", name, DRAWN_MAX_LINES);
        drawing.lines[drawing.count++] = (struct drawn_line){points + first, (int)(end - first)};
    }
    return drawing;
}
