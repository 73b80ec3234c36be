/* Breadth-first searches through a maze's passages. */
#ifndef MAZE_SEARCH_H
#define MAZE_SEARCH_H

#include "maze/grid.h"

#define MAZE_UNREACHED UINT32_MAX

/* What a search from one cell has found, in a byte for each cell. */
struct maze_search {
    struct maze maze;
    int start;
    uint8_t *marks;
};

/* Searches the whole maze. If `distances` is not NULL, it gets each cell's steps from `start`. */
struct maze_search maze_search(struct maze maze, int start, uint32_t *distances);

/* The same, and of the doors on other cells, sets `farthest` to the index of the first that is as
 * far as any; or to -1 if none can be reached. */
struct maze_search maze_search_doors(struct maze maze, int start, const struct maze_door *doors,
                                     int door_count, int *farthest);

void maze_search_free(struct maze_search *search);

struct maze_waypoint {
    int32_t cell, x, z;
};

/* Both ends are listed; `count` is 0 if there is no way. The caller is to mem_free the points. */
struct maze_route {
    struct maze_waypoint *points;
    int count;
};

/* The shortest route from the search's start to `goal`. Where there are several, it is the one
 * that takes the first side in compass order at each fork. */
struct maze_route maze_route_to(const struct maze_search *search, int goal);

#endif
