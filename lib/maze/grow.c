/* Every draw depends on all before it, so speed must come from a short round. Here the grid has a
 * rim, so no step is checked; visits are bits, which stay in the cache; a side is chosen by table,
 * with no branch; and the active cells are linked by age, so the youngest is always at hand. */
#include "maze/grow.h"

#include <string.h>

#include "core/maths.h"
#include "core/memory.h"
#include "maze/dice.h"

enum {
    WORD_BITS = 64,
    HEADING_BITS = 2,
    FIRST_ROOM = 1 << 25, /* slots; only those in use are ever touched */
};

#define UNIT_DRAWS (UINT64_C(1) << 53)

/* How a cell with this heading and these unvisited neighbours chooses among them. */
struct choice {
    uint64_t wins_below[MAZE_SIDES]; /* the draw of each candidate; 0 past the last */
    uint64_t state_step;             /* what all those draws add to the random state */
    uint8_t sides[MAZE_SIDES];
};

/* The grid, with a row above, a row below and a column to the east, all of them visited. */
struct field {
    int stride;
    uint8_t *cells;
    uint64_t *unvisited;
};

struct age_links {
    uint32_t older, younger;
};

/* The active cells are in slots 1 to count. Slot 0 closes the ring of their ages. */
struct active {
    uint32_t *places; /* the cell's index in the field, and below it its heading */
    struct age_links *ages;
    uint32_t count, room;
};

static bool draw_wins(uint64_t draw, double sum, double weight)
{
    return (double)draw * MAZE_UNIT_STEP * sum < weight;
}

/* How many unit draws make unit * sum < weight. Rounding keeps them the lowest, but may move the
 * last of them a few places from where the quotient says. */
static uint64_t winning_draws(double sum, double weight)
{
    uint64_t count = (uint64_t)(weight / sum / MAZE_UNIT_STEP);

    while (count > 0 && !draw_wins(count - 1, sum, weight))
        count--;
    while (count < UNIT_DRAWS && draw_wins(count, sum, weight))
        count++;
    return count;
}

static struct choice plan_choice(struct maze_biases biases, int heading, unsigned candidates)
{
    struct choice choice = {0};
    double sum = 0;

    for (int side = 0, count = 0; side < MAZE_SIDES; side++) {
        if (!(candidates >> side & 1))
            continue;
        double weight = maze_side_weight(biases, heading, side);
        sum += weight;
        choice.wins_below[count] = winning_draws(sum, weight);
        choice.sides[count++] = (uint8_t)side;
        choice.state_step += RANDOM_STEP;
    }
    return choice;
}

static inline bool candidate_wins(const struct choice *choice, int candidate, uint64_t state)
{
    uint64_t draw = random_scramble(state + (uint64_t)(candidate + 1) * RANDOM_STEP);

    return draw >> MAZE_UNIT_SHIFT < choice->wins_below[candidate];
}

/* The first candidate always wins its draw, and only the very first round can have a fourth. */
static inline enum maze_side choose_side(const struct choice *choice, struct random *random)
{
    int second = candidate_wins(choice, 1, random->state);
    int third = candidate_wins(choice, 2, random->state);
    int winner = 2 * third + (second & !third);

    if (choice->wins_below[3] && candidate_wins(choice, 3, random->state))
        winner = 3;
    random->state += choice->state_step;
    return choice->sides[winner];
}

static inline unsigned is_unvisited(struct field field, uint32_t cell)
{
    return field.unvisited[cell / WORD_BITS] >> cell % WORD_BITS & 1;
}

static inline void flip_visit(struct field field, uint32_t cell)
{
    field.unvisited[cell / WORD_BITS] ^= UINT64_C(1) << cell % WORD_BITS;
}

static inline unsigned unvisited_sides(struct field field, uint32_t cell)
{
    return is_unvisited(field, cell - field.stride) << MAZE_NORTH |
           is_unvisited(field, cell + 1) << MAZE_EAST |
           is_unvisited(field, cell + field.stride) << MAZE_SOUTH |
           is_unvisited(field, cell - 1) << MAZE_WEST;
}

static struct field new_field(struct size size, const uint8_t *shape)
{
    size_t area = (size_t)(size.width + 1) * (size.depth + 2);
    struct field field = {size.width + 1, mem_alloc(area, 1),
                          mem_alloc(area / WORD_BITS + 1, sizeof *field.unvisited)};

    for (int z = 0; z < size.depth; z++) {
        for (int x = 0; x < size.width;) {
            int cell = (z + 1) * field.stride + x;
            if (!shape && cell % WORD_BITS == 0 && x + WORD_BITS <= size.width) {
                field.unvisited[cell / WORD_BITS] = UINT64_MAX;
                x += WORD_BITS;
                continue;
            }
            if (!shape || shape[z * size.width + x])
                flip_visit(field, cell);
            x++;
        }
    }
    return field;
}

static struct active with_room(struct active active, uint32_t room)
{
    active.room = room;
    active.places = mem_grow(active.places, (size_t)room + 1, sizeof *active.places);
    active.ages = mem_grow(active.ages, (size_t)room + 1, sizeof *active.ages);
    return active;
}

static inline void activate(struct active *active, uint32_t place)
{
    if (active->count == active->room)
        *active = with_room(*active, 2 * active->room);
    uint32_t slot = ++active->count, youngest = active->ages[0].older;
    active->places[slot] = place;
    active->ages[slot] = (struct age_links){youngest, 0};
    active->ages[youngest].younger = active->ages[0].older = slot;
}

/* The last slot's cell moves into the hole. A cell that was itself the last is first linked to
 * itself, so that its move changes nothing. */
static inline void retire(struct active *active, uint32_t slot)
{
    struct age_links *ages = active->ages, links = ages[slot];
    uint32_t last = active->count--;

    ages[links.older].younger = links.younger;
    ages[links.younger].older = links.older;
    ages[slot] = (struct age_links){slot, slot};
    links = ages[slot] = ages[last];
    ages[links.older].younger = ages[links.younger].older = slot;
    active->places[slot] = active->places[last];
}

static struct random spread(struct field field, uint32_t first, int area, struct maze_biases biases,
                            struct random random)
{
    struct choice choices[MAZE_NO_HEADING + 1][MAZE_ALL_SIDES + 1];
    const int steps[MAZE_SIDES] = {-field.stride, 1, field.stride, -1};
    uint64_t branches_below = winning_draws(1, biases.branching);
    struct active active = with_room((struct active){0}, min_int(area, FIRST_ROOM));

    for (int heading = 0; heading <= MAZE_NO_HEADING; heading++)
        for (unsigned candidates = 0; candidates <= MAZE_ALL_SIDES; candidates++)
            choices[heading][candidates] = plan_choice(biases, heading, candidates);
    active.ages[0] = (struct age_links){0, 0};
    activate(&active, first << HEADING_BITS);
    flip_visit(field, first);

    while (active.count > 0) {
        uint32_t slot = active.ages[0].older;
        if (random_next(&random) >> MAZE_UNIT_SHIFT < branches_below)
            slot = 1 + maze_below(&random, (int)active.count);
        uint32_t cell = active.places[slot] >> HEADING_BITS;
        unsigned candidates = unvisited_sides(field, cell);
        if (!candidates) {
            retire(&active, slot);
            continue;
        }
        unsigned heading = cell == first ? MAZE_NO_HEADING : active.places[slot] % MAZE_SIDES;
        enum maze_side side = choose_side(&choices[heading][candidates], &random);
        uint32_t next = cell + steps[side];
        flip_visit(field, next);
        activate(&active, next << HEADING_BITS | side);
        field.cells[cell] |= (uint8_t)(1 << side);
        field.cells[next] = (uint8_t)(1 << maze_opposite(side));
    }
    mem_free(active.places);
    mem_free(active.ages);
    return random;
}

int maze_first_cell(struct size size, const uint8_t *shape, struct random *random)
{
    int area = size.width * size.depth, inside = 0, cell = 0;

    if (!shape)
        return maze_below(random, area);
    for (int i = 0; i < area; i++)
        inside += shape[i] != 0;
    for (int before = maze_below(random, inside); !shape[cell] || before > 0; cell++)
        before -= shape[cell] != 0;
    return cell;
}

struct maze maze_grow(struct size size, const uint8_t *shape, struct maze_biases biases,
                      struct random *random)
{
    struct field field = new_field(size, shape);
    struct maze maze = {size.width, size.depth, field.cells};
    struct place first = maze_place(maze, maze_first_cell(size, shape, random));

    *random = spread(field, (first.z + 1) * field.stride + first.x, size.width * size.depth, biases,
                     *random);
    for (int z = 0; z < size.depth; z++)
        memmove(&maze.cells[z * size.width], &field.cells[(z + 1) * field.stride], size.width);
    mem_free(field.unvisited);
    return maze;
}
