/* Where the rows of a table lie on a grid. Columns "x" and "z" of an integer type count cells.
 * Real ones are metres from the north-west corner, or count cells in a world of tiles. */
#ifndef GRID_FRAME_H
#define GRID_FRAME_H

#include "core/world.h"

struct frame {
    struct area area;
    double cell_x, cell_z; /* what a cell measures in a real column */
};

/* In cells from the frame's north-west corner. An integer place is its cell's centre. */
struct frame_point {
    double x, z;
};

/* Columns "x" and "z" of a table. */
struct place_columns {
    int x, z;
};

struct frame frame_of_layer(const struct layer *layer);
struct frame frame_of_window(struct area window);

/* Fails unless the layers all have one width and depth. */
void frame_check_one_grid(const struct tile *tile);

/* The layer that speaks for a tile with any: the first to state a cell size, or else the first. */
const struct layer *frame_ruler(const struct tile *tile);

/* The frame of the map's and the tail's tables: that of the map's layers, which must be of one
 * size, or else the window's. Fails if the world has neither. */
struct frame frame_of_world(const struct world *world);

/* A world may have a plan in one piece, beside tiles on another grid. This leaves such a world only
 * its tiles, and says what it has dropped. */
void frame_keep_tiles(struct world *world);

/* Whether rows are places, or spans from "x0" and "z0" to "x1" and "z1". */
bool frame_has_places(const struct table *table);

enum { FRAME_MAX_ENDS = 2 };

/* Finds the columns of a row's place, or of the two ends of its span. Returns how many, or 0. */
int frame_find_ends(const struct table *table, struct place_columns ends[FRAME_MAX_ENDS]);

/* Returns false if the table has no "x" and "z". */
bool frame_find_columns(const struct table *table, struct place_columns *columns);

struct frame_point frame_row_point(struct frame frame, const struct table *table,
                                   struct place_columns columns, size_t row);

/* Keeps the rows that lie, or start, inside the frame, or else those outside it. */
void frame_sift(struct table *table, struct frame frame, bool inside);

/* A change of grid: a point in `from` is scaled, then shifted, to give the point in `to`. */
struct move {
    struct frame from, to;
    struct frame_point scale, shift;
};

void frame_move_table(struct table *table, const struct move *move);

/* For one of the family's place_settings. Returns false if the world lacks it. */
bool frame_setting_point(struct frame frame, const struct world *world, const char *key,
                         struct frame_point *point);

void frame_move_settings(struct world *world, const struct move *move);

#endif
