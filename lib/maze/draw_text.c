#include "maze/drawing.h"

#include "core/memory.h"

static bool opens_at(struct maze maze, struct maze_door door, int x, int z, enum maze_side side)
{
    struct place at = maze_place(maze, door.cell);

    if (door.side == maze_opposite(side))
        return at.x == x + maze_step_x(side) && at.z == z + maze_step_z(side);
    return door.side == side && at.x == x && at.z == z;
}

static char side_character(const struct maze_drawing *drawing, struct maze trail, int x, int z,
                           enum maze_side side)
{
    struct maze maze = drawing->maze;

    if (maze_at(maze, x, z) >> side & 1)
        return maze_at(trail, x, z) >> side & 1 ? '.' : ' ';
    if (maze_has_wall(maze, drawing->doors, x, z, side))
        return '#';
    if (drawing->doors && opens_at(maze, drawing->doors->entrance, x, z, side))
        return 'A';
    return drawing->doors && opens_at(maze, drawing->doors->exit, x, z, side) ? 'B' : ' ';
}

static bool has_north_west_post(struct maze maze, int x, int z)
{
    return maze_at(maze, x, z) || maze_at(maze, x - 1, z) || maze_at(maze, x, z - 1) ||
           maze_at(maze, x - 1, z - 1);
}

void maze_draw_text(const struct maze_drawing *drawing, FILE *file)
{
    struct maze maze = drawing->maze, trail = maze_drawing_trail(drawing);
    size_t length = 2 * (size_t)maze.width + 2;
    char *walls = mem_alloc_unset(2, length), *rooms = walls + length;

    for (int z = 0; z <= maze.depth; z++) {
        for (int x = 0; x <= maze.width; x++) {
            walls[2 * x] = has_north_west_post(maze, x, z) ? '#' : ' ';
            walls[2 * x + 1] = side_character(drawing, trail, x, z, MAZE_NORTH);
            rooms[2 * x] = side_character(drawing, trail, x, z, MAZE_WEST);
            rooms[2 * x + 1] = maze_at(trail, x, z) ? '.' : ' ';
        }
        walls[length - 1] = rooms[length - 1] = '\n';
        fwrite(walls, length, z < maze.depth ? 2 : 1, file);
    }
    mem_free(walls);
    mem_free(trail.cells);
}
