#include "maze/grid.h"

int maze_count_dead_ends(struct maze maze)
{
    int count = 0;

    for (int cell = 0; cell < maze.width * maze.depth; cell++)
        count += maze_is_dead_end(maze.cells[cell]);
    return count;
}

/* Not 0 if a cell differs from what its neighbours say of it. */
static inline uint8_t mismatch(uint8_t cell, uint8_t north, uint8_t east, uint8_t south,
                               uint8_t west)
{
    uint8_t facing = (north & 1 << MAZE_SOUTH) | (east & 1 << MAZE_WEST);
    uint8_t facing_back = (south & 1 << MAZE_NORTH) | (west & 1 << MAZE_EAST);

    return cell ^ (uint8_t)(facing >> 2 | facing_back << 2);
}

static uint8_t mismatch_at(struct maze maze, int x, int z)
{
    return mismatch(maze_at(maze, x, z), maze_at(maze, x, z - 1), maze_at(maze, x + 1, z),
                    maze_at(maze, x, z + 1), maze_at(maze, x - 1, z));
}

/* The loop has no exit and no edge, so that it runs on many cells at once. */
static bool inner_row_is_sound(struct maze maze, int z)
{
    const uint8_t *row = &maze.cells[z * maze.width];
    uint8_t any = mismatch_at(maze, 0, z) | mismatch_at(maze, maze.width - 1, z);

    for (int x = 1; x < maze.width - 1; x++)
        any |= mismatch(row[x], row[x - maze.width], row[x + 1], row[x + maze.width], row[x - 1]);
    return !any;
}

int maze_find_fault(struct maze maze)
{
    for (int z = 0; z < maze.depth; z++) {
        if (z > 0 && z < maze.depth - 1 && inner_row_is_sound(maze, z))
            continue;
        for (int x = 0; x < maze.width; x++)
            if (mismatch_at(maze, x, z))
                return z * maze.width + x;
    }
    return -1;
}
