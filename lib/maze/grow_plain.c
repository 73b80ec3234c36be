#include "maze/grow.h"

#include "core/memory.h"
#include "maze/dice.h"

struct active {
    int cell, heading, birth;
};

static int youngest_slot(const struct active *slots, int count)
{
    int youngest = 0;

    for (int slot = 1; slot < count; slot++)
        if (slots[slot].birth > slots[youngest].birth)
            youngest = slot;
    return youngest;
}

/* Each unvisited neighbour has a draw of its own, to replace the choice so far. -1 if none. */
static int choose_side(struct maze maze, const uint8_t *shape, struct active from,
                       struct maze_biases biases, struct random *random)
{
    struct area grid = {0, 0, maze.width, maze.depth};
    struct place at = maze_place(maze, from.cell);
    double sum = 0;
    int choice = -1;

    for (int side = 0; side < MAZE_SIDES; side++) {
        int next = from.cell + maze_step(maze.width, side);
        if (!area_holds(grid, at.x + maze_step_x(side), at.z + maze_step_z(side)) ||
            maze.cells[next] || (shape && !shape[next]))
            continue;
        double weight = maze_side_weight(biases, from.heading, side);
        sum += weight;
        if (maze_unit(random) * sum < weight)
            choice = side;
    }
    return choice;
}

struct maze maze_grow_plain(struct size size, const uint8_t *shape, struct maze_biases biases,
                            struct random *random)
{
    size_t area = (size_t)size.width * size.depth;
    struct maze maze = {size.width, size.depth, mem_alloc(area, 1)};
    struct active *slots = mem_alloc(area, sizeof *slots);
    int births = 0, count = 1;

    slots[0] = (struct active){maze_first_cell(size, shape, random), MAZE_NO_HEADING, births++};
    while (count > 0) {
        bool branches = maze_unit(random) < biases.branching;
        int slot = branches ? maze_below(random, count) : youngest_slot(slots, count);
        int side = choose_side(maze, shape, slots[slot], biases, random);
        if (side < 0) {
            slots[slot] = slots[--count];
            continue;
        }
        int next = slots[slot].cell + maze_step(maze.width, side);
        maze.cells[slots[slot].cell] |= (uint8_t)(1 << side);
        maze.cells[next] |= (uint8_t)(1 << maze_opposite(side));
        slots[count++] = (struct active){next, side, births++};
    }
    mem_free(slots);
    return maze;
}
