/* Joined cells differ in distance by exactly 1, so a route can be traced from distances modulo 3.
 * Those fit beside a cell's passages, and only two fronts of the search are ever listed. */
#include "maze/search.h"

#include "core/maths.h"
#include "core/memory.h"

/* The bits of a mark, above the passages. */
enum {
    PHASE_SHIFT = MAZE_SIDES,
    PHASE = 3 << PHASE_SHIFT, /* 0 if unreached, or else 1 + distance % 3 */
    HAS_DOOR = 1 << 6,
    FARTHEST_DOOR = 1 << 7,
};

enum { CELLS_AT_ONCE = 64 / MAZE_SIDES };

struct cell_list {
    int *cells;
    int count;
};

static uint8_t phase_of(uint32_t distance)
{
    return (uint8_t)((1 + distance % 3) << PHASE_SHIFT);
}

static void make_room(struct cell_list *list, size_t count)
{
    list->cells = mem_grow(list->cells, count, sizeof *list->cells);
}

/* The open sides that lead to a cell not yet reached. A closed side leads back to the cell itself,
 * which is reached, so nothing here branches. */
static inline unsigned sides_onward(const uint8_t *marks, int width, int cell)
{
    unsigned sides = 0;

    for (int side = 0; side < MAZE_SIDES; side++) {
        int neighbour = cell + (maze_step(width, side) & -(marks[cell] >> side & 1));
        sides |= (unsigned)!(marks[neighbour] & PHASE) << side;
    }
    return sides;
}

/* Lists and marks the unreached neighbours of the front, and returns all its marks together. A read
 * may wait until the place of each earlier write is known, so several cells are read before any is
 * written. */
static uint8_t advance(uint8_t *restrict marks, struct maze maze, struct cell_list front,
                       uint8_t phase, struct cell_list *next)
{
    int *restrict found = next->cells;
    int width = maze.width, area = width * maze.depth, count = 0;
    const int steps[MAZE_SIDES] = {maze_step(width, 0), maze_step(width, 1), maze_step(width, 2),
                                   maze_step(width, 3)};
    uint8_t all_marks = 0;

    for (int first = 0; first < front.count; first += CELLS_AT_ONCE) {
        const int *cells = front.cells + first;
        uint64_t onward = 0;
        for (int i = 0; i < min_int(CELLS_AT_ONCE, front.count - first); i++) {
            all_marks |= marks[cells[i]];
            onward |= (uint64_t)sides_onward(marks, width, cells[i]) << MAZE_SIDES * i;
        }
        for (; onward; onward &= onward - 1) {
            unsigned bit = __builtin_ctzll(onward);
            int neighbour = cells[bit / MAZE_SIDES] + steps[bit % MAZE_SIDES];
            if (marks[neighbour] & PHASE)
                continue;
            marks[neighbour] |= phase;
            found[count++] = neighbour;
            __builtin_prefetch(&marks[max_int(neighbour - width, 0)]);
            __builtin_prefetch(&marks[min_int(neighbour + width, area)]);
        }
    }
    next->count = count;
    return all_marks;
}

static void swap_lists(struct cell_list *a, struct cell_list *b)
{
    struct cell_list held = *a;

    *a = *b;
    *b = held;
}

static void flood(struct maze_search *search, uint32_t *distances)
{
    struct cell_list front = {0}, next = {0}, last_with_door = {0};

    make_room(&front, 1);
    front.cells[front.count++] = search->start;
    search->marks[search->start] |= phase_of(0);
    for (uint32_t distance = 0; front.count > 0; distance++) {
        for (int i = 0; distances && i < front.count; i++)
            distances[front.cells[i]] = distance;
        make_room(&next, MAZE_SIDES * (size_t)front.count + 1);
        if (advance(search->marks, search->maze, front, phase_of(distance + 1), &next) & HAS_DOOR)
            swap_lists(&front, &last_with_door);
        swap_lists(&front, &next);
    }
    for (int i = 0; i < last_with_door.count; i++)
        search->marks[last_with_door.cells[i]] |= FARTHEST_DOOR;
    mem_free(front.cells);
    mem_free(next.cells);
    mem_free(last_with_door.cells);
}

static struct maze_search new_search(struct maze maze, int start)
{
    return (struct maze_search){maze, start, mem_copy(maze.cells, (size_t)maze.width, maze.depth)};
}

struct maze_search maze_search(struct maze maze, int start, uint32_t *distances)
{
    struct maze_search search = new_search(maze, start);

    for (int cell = 0; distances && cell < maze.width * maze.depth; cell++)
        distances[cell] = MAZE_UNREACHED;
    flood(&search, distances);
    return search;
}

struct maze_search maze_search_doors(struct maze maze, int start, const struct maze_door *doors,
                                     int door_count, int *farthest)
{
    struct maze_search search = new_search(maze, start);

    for (int door = 0; door < door_count; door++)
        if (doors[door].cell != start)
            search.marks[doors[door].cell] |= HAS_DOOR;
    flood(&search, NULL);
    *farthest = -1;
    for (int door = door_count - 1; door >= 0; door--)
        if (search.marks[doors[door].cell] & FARTHEST_DOOR)
            *farthest = door;
    return search;
}

void maze_search_free(struct maze_search *search)
{
    mem_free(search->marks);
    search->marks = NULL;
}

/* The open sides by which a reached cell is one step nearer to the start. */
static unsigned sides_toward_start(const struct maze_search *search, int cell)
{
    uint8_t mark = search->marks[cell];
    uint8_t nearer = phase_of(((mark & PHASE) >> PHASE_SHIFT) + 1);
    unsigned sides = 0;

    for (int side = 0; side < MAZE_SIDES; side++)
        if (mark >> side & 1 &&
            (search->marks[cell + maze_step(search->maze.width, side)] & PHASE) == nearer)
            sides |= 1U << side;
    return sides;
}

/* The route from a reached cell back to the start, and whether it had any rival. */
static struct maze_route walk_to_start(const struct maze_search *search, int cell, bool *forked)
{
    struct maze_route route = {0};

    for (;;) {
        struct place at = maze_place(search->maze, cell);
        route.points = mem_grow(route.points, (size_t)route.count + 1, sizeof *route.points);
        route.points[route.count++] = (struct maze_waypoint){cell, at.x, at.z};
        if (cell == search->start)
            return route;
        unsigned sides = sides_toward_start(search, cell);
        *forked |= (sides & (sides - 1)) != 0;
        cell += maze_step(search->maze.width, __builtin_ctz(sides));
    }
}

struct maze_route maze_route_to(const struct maze_search *search, int goal)
{
    bool forked = false;

    if (!(search->marks[goal] & PHASE))
        return (struct maze_route){0};
    struct maze_route route = walk_to_start(search, goal, &forked);
    if (forked) {
        /* Ties are broken on the way out, which takes distances from the other end. */
        struct maze_search from_goal = maze_search(search->maze, goal, NULL);
        mem_free(route.points);
        route = walk_to_start(&from_goal, search->start, &forked);
        maze_search_free(&from_goal);
        return route;
    }
    for (int early = 0, late = route.count - 1; early < late; early++, late--) {
        struct maze_waypoint held = route.points[early];
        route.points[early] = route.points[late];
        route.points[late] = held;
    }
    return route;
}
