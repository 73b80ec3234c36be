#include "maze/drawing.h"

#include "core/memory.h"

void maze_drawing_free(struct maze_drawing *drawing)
{
    mem_free(drawing->maze.cells);
    mem_free(drawing->doors);
    mem_free(drawing->route.points);
}

bool maze_route_reaches(const struct maze_drawing *drawing, struct maze_door door)
{
    struct maze_route route = drawing->route;

    return route.count > 0 &&
           (route.points[0].cell == door.cell || route.points[route.count - 1].cell == door.cell);
}

struct maze maze_drawing_trail(const struct maze_drawing *drawing)
{
    struct maze trail = drawing->maze;
    const struct maze_waypoint *points = drawing->route.points;

    trail.cells = mem_alloc((size_t)trail.width, (size_t)trail.depth);
    for (int i = 0; i < drawing->route.count; i++) {
        trail.cells[points[i].cell] |= MAZE_ON_TRAIL;
        if (i == 0)
            continue;
        int side = maze_side_of_step(points[i].x - points[i - 1].x, points[i].z - points[i - 1].z);
        trail.cells[points[i - 1].cell] |= (uint8_t)(1 << side);
        trail.cells[points[i].cell] |= (uint8_t)(1 << maze_opposite(side));
    }
    return trail;
}
