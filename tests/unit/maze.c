#include <string.h>

#include "check.h"
#include "core/memory.h"
#include "maze/braid.h"
#include "maze/dice.h"
#include "maze/grow.h"
#include "maze/shape.h"
#include "maze/solve.h"

enum {
    MAX_SIDE = 70,
    TRIALS = 300,
};

static struct random chance = {42};
static uint32_t distances[MAX_SIDE * MAX_SIDE];

static int any_below(int limit)
{
    return (int)random_below(&chance, (uint32_t)limit);
}

/* The ends of the range come up often. */
static double any_share(void)
{
    return any_below(3) ? maze_unit(&chance) : any_below(2);
}

struct request {
    struct size size;
    const uint8_t *shape;
    int cells;
    struct maze_biases biases;
    struct random random;
};

/* Half of them have a ragged shape. */
static struct request any_request(void)
{
    static uint8_t shape[MAX_SIDE * MAX_SIDE];
    struct request request = {.random = {random_next(&chance)}};

    request.size.width = MAZE_MIN_SIDE + any_below(MAX_SIDE - 1);
    request.size.depth = MAZE_MIN_SIDE + any_below(MAX_SIDE - 1);
    request.cells = request.size.width * request.size.depth;
    request.biases.branching = any_share();
    request.biases.turn = any_share();
    request.biases.horizontal = any_share();
    if (any_below(2)) {
        for (int cell = 0; cell < request.cells; cell++)
            shape[cell] = cell < 2 || any_below(4) > 0;
        request.cells = maze_keep_largest_part(request.size, shape).kept_cells;
        request.shape = shape;
    }
    return request;
}

static struct maze grow(struct request *request)
{
    return maze_grow(request->size, request->shape, request->biases, &request->random);
}

static void measure_from(struct maze maze, int cell)
{
    struct maze_search search = maze_search(maze, cell, distances);

    maze_search_free(&search);
}

static void the_dice_are_those_of_splittable_random(void)
{
    static const int limits[] = {441, 256, 1, 3, 1073741825, 1073741825, 1073741825};
    static const int values[] = {96, 162, 0, 2, 95458856, 517437945, 823239971};
    struct random random = {42};

    CHECK(maze_unit(&random) == 0.7415648787718233);
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        CHECK(maze_below(&random, limits[i]) == values[i]);
    CHECK(random_next(&random) == UINT64_C(0x851f977347ed6db7));
}

static void the_fast_grower_equals_the_plain_one(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct request request = any_request();
        struct random random = request.random;
        struct maze plain = maze_grow_plain(request.size, request.shape, request.biases, &random);
        struct maze fast = grow(&request);
        CHECK(memcmp(plain.cells, fast.cells, (size_t)fast.width * fast.depth) == 0);
        CHECK(random.state == request.random.state);
        mem_free(plain.cells);
        mem_free(fast.cells);
    }
}

static void a_perfect_maze_is_a_tree_that_fills_its_shape(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct request request = any_request();
        struct maze maze = grow(&request);
        int passage_ends = 0, start = 0;
        while (!maze.cells[start])
            start++;
        CHECK(maze_find_fault(maze) < 0);
        measure_from(maze, start);
        for (int cell = 0; cell < maze.width * maze.depth; cell++) {
            passage_ends += __builtin_popcount(maze.cells[cell]);
            CHECK((distances[cell] != MAZE_UNREACHED) == (!request.shape || request.shape[cell]));
        }
        CHECK(passage_ends == 2 * (request.cells - 1));
        mem_free(maze.cells);
    }
}

static void any_flipped_bit_is_a_fault(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct request request = any_request();
        struct maze maze = grow(&request);
        int cell = any_below(maze.width * maze.depth);
        maze.cells[cell] ^= (uint8_t)(1 << any_below(8));
        CHECK(maze_find_fault(maze) >= 0);
        mem_free(maze.cells);
    }
}

static void full_braiding_leaves_only_dead_ends_with_one_neighbour(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct request request = any_request();
        struct maze maze = grow(&request);
        maze_braid(maze, 1, &request.random);
        CHECK(maze_find_fault(maze) < 0);
        for (int cell = 0; cell < maze.width * maze.depth; cell++)
            for (int side = 0; maze_is_dead_end(maze.cells[cell]) && side < MAZE_SIDES; side++)
                CHECK(maze_has_neighbour(maze, cell, side) == (maze.cells[cell] >> side & 1));
        mem_free(maze.cells);
    }
}

static void check_exit_is_the_first_farthest_door(struct maze maze, struct maze_doors chosen)
{
    int count, best = 0;
    struct maze_door *doors = maze_list_doors(maze, &count);

    measure_from(maze, chosen.entrance.cell);
    for (int door = 0; door < count; door++) {
        CHECK(maze_door_fits(maze, doors[door]));
        best = distances[doors[door].cell] > distances[doors[best].cell] ? door : best;
    }
    CHECK(chosen.exit.cell == doors[best].cell && chosen.exit.side == doors[best].side);
    mem_free(doors);
}

static void the_route_takes_the_first_side_that_is_nearer_the_exit(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct request request = any_request();
        struct maze maze = grow(&request);
        maze_braid(maze, any_share(), &request.random);
        struct maze_door any = {.cell = MAZE_ANY_CELL};
        struct maze_puzzle puzzle = {{any, any}, MAZE_ANY_CELL, MAZE_ANY_CELL, request.random};
        struct maze_route route;
        if (!CHECK(!maze_solve(maze, &puzzle, &route)))
            return;
        check_exit_is_the_first_farthest_door(maze, puzzle.doors);
        measure_from(maze, puzzle.doors.exit.cell);

        int cell = puzzle.doors.entrance.cell;
        CHECK(route.points[0].cell == cell && (uint32_t)route.count == distances[cell] + 1);
        for (int i = 1; i < route.count && distances[cell] > 0; i++) {
            int side = 0;
            while (!(maze.cells[cell] >> side & 1) ||
                   distances[cell + maze_step(maze.width, side)] != distances[cell] - 1)
                side++;
            cell += maze_step(maze.width, side);
            CHECK(route.points[i].cell == cell);
        }
        mem_free(route.points);
        mem_free(maze.cells);
    }
}

int main(void)
{
    RUN(the_dice_are_those_of_splittable_random);
    RUN(the_fast_grower_equals_the_plain_one);
    RUN(a_perfect_maze_is_a_tree_that_fills_its_shape);
    RUN(any_flipped_bit_is_a_fault);
    RUN(full_braiding_leaves_only_dead_ends_with_one_neighbour);
    RUN(the_route_takes_the_first_side_that_is_nearer_the_exit);
    return check_finish();
}
