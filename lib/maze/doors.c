#include "maze/doors.h"

#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/number.h"

/* The order in which a cell's doors are listed. */
static const enum maze_side door_order[MAZE_SIDES] = {MAZE_NORTH, MAZE_SOUTH, MAZE_WEST, MAZE_EAST};

static bool crosses_rows(enum maze_side side)
{
    return maze_step_z(side) != 0;
}

/* The first cell of the maze that one meets in a column or row, coming from `side`; or -1. */
static int first_cell_from(struct maze maze, enum maze_side side, int line)
{
    int length = crosses_rows(side) ? maze.depth : maze.width;
    int start = side == MAZE_NORTH || side == MAZE_WEST ? 0 : length - 1;
    int cell = crosses_rows(side) ? start * maze.width + line : line * maze.width + start;

    for (int i = 0; i < length; i++, cell -= maze_step(maze.width, side))
        if (maze.cells[cell])
            return cell;
    return -1;
}

struct maze_door *maze_list_doors(struct maze maze, int *count)
{
    struct maze_door *doors = mem_alloc_unset(2 * (size_t)(maze.width + maze.depth), sizeof *doors);

    *count = 0;
    for (const enum maze_side *pair = door_order; pair < door_order + MAZE_SIDES; pair += 2) {
        for (int line = 0; line < (crosses_rows(*pair) ? maze.width : maze.depth); line++) {
            int cell = first_cell_from(maze, pair[0], line);
            if (cell < 0)
                continue;
            doors[(*count)++] = (struct maze_door){cell, pair[0]};
            doors[(*count)++] = (struct maze_door){first_cell_from(maze, pair[1], line), pair[1]};
        }
    }
    return doors;
}

bool maze_door_fits(struct maze maze, struct maze_door door)
{
    return maze.cells[door.cell] && !maze_has_neighbour(maze, door.cell, door.side);
}

int maze_side_named(const char *name)
{
    static const char *const words[MAZE_SIDES] = {"north", "east", "south", "west"};

    for (int side = 0; side < MAZE_SIDES; side++)
        if (strcasecmp(name, words[side]) == 0 ||
            (strlen(name) == 1 && strncasecmp(name, words[side], 1) == 0))
            return side;
    return -1;
}

static const char *find_middle_door(struct maze maze, enum maze_side side, struct maze_door *door)
{
    int count, facing = 0;
    struct maze_door *doors = maze_list_doors(maze, &count);

    for (int i = 0; i < count; i++)
        if (doors[i].side == side)
            doors[facing++] = doors[i];
    if (facing > 0)
        *door = doors[facing / 2];
    mem_free(doors);
    return facing > 0 ? NULL : "the maze has no cells";
}

const char *maze_parse_door(struct maze maze, const char *text, struct maze_door *door)
{
    const char *comma = strrchr(text, ',');
    int side = maze_side_named(comma ? comma + 1 : text);
    struct place at;

    if (!comma && side >= 0)
        return find_middle_door(maze, side, door);

    char *place = mem_copy(text, strlen(text) + 1, 1);
    if (side >= 0)
        place[comma - text] = '\0';
    bool is_place = parse_place(place, 0, MAZE_MAX_SIDE, &at);
    mem_free(place);
    if (!is_place)
        return "a door is north, east, south or west, or X,Z, or X,Z,SIDE";
    if (!maze_at(maze, at.x, at.z))
        return "that cell is not in the maze; cells count from 0,0";

    for (int i = 0; i < MAZE_SIDES; i++) {
        *door = (struct maze_door){at.z * maze.width + at.x, door_order[i]};
        if ((side < 0 || side == (int)door->side) && maze_door_fits(maze, *door))
            return NULL;
    }
    return "that is an inner wall; choose a cell and side on the maze's edge";
}
