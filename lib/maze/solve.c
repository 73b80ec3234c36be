#include "maze/solve.h"

#include "core/memory.h"
#include "maze/dice.h"

static bool is_chosen(struct maze_door door)
{
    return door.cell != MAZE_ANY_CELL;
}

/* Returns the search that found the farthest door, which most often serves for the route too. */
static struct maze_search choose_doors(struct maze maze, struct maze_puzzle *puzzle)
{
    struct maze_doors *chosen = &puzzle->doors;
    struct maze_search search = {0};
    int count, farthest = -1;
    struct maze_door *doors = maze_list_doors(maze, &count);

    if (count > 0) {
        if (!is_chosen(chosen->entrance) && !is_chosen(chosen->exit))
            chosen->entrance = doors[maze_below(&puzzle->random, count)];
        bool has_entrance = is_chosen(chosen->entrance);
        int start = has_entrance ? chosen->entrance.cell : chosen->exit.cell;
        search = maze_search_doors(maze, start, doors, count, &farthest);
        if (farthest >= 0)
            *(has_entrance ? &chosen->exit : &chosen->entrance) = doors[farthest];
    }
    mem_free(doors);
    return search;
}

const char *maze_solve(struct maze maze, struct maze_puzzle *puzzle, struct maze_route *route)
{
    const struct maze_door *entrance = &puzzle->doors.entrance, *exit = &puzzle->doors.exit;
    struct maze_search search = {0};
    const char *problem = NULL;

    if (!is_chosen(*entrance) || !is_chosen(*exit))
        search = choose_doors(maze, puzzle);
    if (!is_chosen(*entrance) || !is_chosen(*exit)) {
        problem = "no passage joins one door to another; a maze must be in one piece";
    } else if (entrance->cell == exit->cell && entrance->side == exit->side) {
        problem = "the entrance and the exit are the same door; move one";
    } else {
        int from = puzzle->from == MAZE_ANY_CELL ? entrance->cell : puzzle->from;
        if (!search.marks || search.start != from) {
            maze_search_free(&search);
            search = maze_search(maze, from, NULL);
        }
        *route = maze_route_to(&search, puzzle->to == MAZE_ANY_CELL ? exit->cell : puzzle->to);
        if (route->count == 0)
            problem = "no passage joins the two ends of the route; a maze must be in one piece";
    }
    maze_search_free(&search);
    return problem;
}
