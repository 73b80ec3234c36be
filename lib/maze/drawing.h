/* A maze for people to look at: its walls, its doors, and perhaps its route. */
#ifndef MAZE_DRAWING_H
#define MAZE_DRAWING_H

#include <stdio.h>

#include "maze/doors.h"
#include "maze/search.h"

struct maze_drawing {
    struct maze maze;
    struct maze_doors *doors; /* NULL if it has none yet */
    struct maze_route route;  /* empty if it is not to be shown */
};

void maze_drawing_free(struct maze_drawing *drawing);

/* Whether the route starts or ends at this door, and so should be drawn through it. */
bool maze_route_reaches(const struct maze_drawing *drawing, struct maze_door door);

/* Marks a cell of the trail, which may have no passage. */
enum { MAZE_ON_TRAIL = 1 << MAZE_SIDES };

/* The route as a maze of its own, with only the passages that it takes. Its cells are the caller's
 * to mem_free. */
struct maze maze_drawing_trail(const struct maze_drawing *drawing);

/* A character for each cell, wall and post. */
void maze_draw_text(const struct maze_drawing *drawing, FILE *file);

struct maze_page {
    double cell_mm;    /* NaN to fit a sheet of A4 or Letter */
    const char *title; /* or NULL */
};

void maze_draw_svg(const struct maze_drawing *drawing, struct maze_page page, FILE *file);

#endif
