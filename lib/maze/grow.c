/* Every draw depends on all before it, so speed must come from a short round. Here the grid has a
 * rim, so no step is checked; visits are bits, which stay in the cache; and a side is chosen by
 * table, with no branch. */
#include "maze/grow.h"

#include <string.h>

#include "core/memory.h"
#include "maze/active.h"
#include "maze/dice.h"

enum {
    HEADING_BITS = 2, /* an active cell is its index in the field, and below that its heading */

    /* Shut-in cells are noted once the active cells are too many for the cache, and then again
     * whenever this share of them has been picked. */
    SWEEP_FROM_CELLS = 1 << 16,
    SWEEPS_PER_TURNOVER = 12,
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
    return maze_bit(field.unvisited, cell);
}

static inline void flip_visit(struct field field, uint32_t cell)
{
    field.unvisited[cell / MAZE_WORD_BITS] ^= UINT64_C(1) << cell % MAZE_WORD_BITS;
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
                          mem_alloc(area / MAZE_WORD_BITS + 1, sizeof *field.unvisited)};

    for (int z = 0; z < size.depth; z++) {
        for (int x = 0; x < size.width;) {
            int cell = (z + 1) * field.stride + x;
            if (!shape && cell % MAZE_WORD_BITS == 0 && x + MAZE_WORD_BITS <= size.width) {
                field.unvisited[cell / MAZE_WORD_BITS] = UINT64_MAX;
                x += MAZE_WORD_BITS;
                continue;
            }
            if (!shape || shape[z * size.width + x])
                flip_visit(field, cell);
            x++;
        }
    }
    return field;
}

/* A pass in order of slot, whose reads overlap as those of random picks cannot. */
static void note_shut_in(struct field field, struct maze_active active)
{
    for (uint32_t word = 0; word < active.count / MAZE_WORD_BITS; word++) {
        uint64_t shut_in = active.shut_in[word];
        for (uint64_t unknown = ~shut_in; unknown; unknown &= unknown - 1) {
            int bit = __builtin_ctzll(unknown);
            uint32_t cell = active.slots[word * MAZE_WORD_BITS + bit].cell >> HEADING_BITS;
            shut_in |= (uint64_t)!unvisited_sides(field, cell) << bit;
        }
        active.shut_in[word] = shut_in;
    }
}

struct growth {
    struct field field;
    struct maze_active active;
    struct random random;
    uint32_t newest; /* the last cell to be added; it may have retired since */
    uint32_t picks;  /* since shut-in cells were last noted */
};

/* The cell of a round. It has retired if it has no candidates. */
struct work {
    uint32_t cell;
    unsigned candidates;
};

static inline struct work work_on(const struct growth *growth, uint32_t cell)
{
    return (struct work){cell, unvisited_sides(growth->field, cell >> HEADING_BITS)};
}

static inline struct work take_random(struct growth *growth)
{
    struct maze_active *active = &growth->active;
    uint32_t slot = maze_below(&growth->random, (int)active->count);
    struct work work = {0};

    __builtin_prefetch(&active->slots[slot]);
    if (active->count > SWEEP_FROM_CELLS && ++growth->picks > active->count / SWEEPS_PER_TURNOVER) {
        note_shut_in(growth->field, *active);
        growth->picks = 0;
    }
    if (!maze_bit(active->shut_in, slot))
        work = work_on(growth, active->slots[slot].cell);
    if (!work.candidates)
        maze_active_retire(active, slot);
    return work;
}

/* While the newest cell has a candidate it cannot have retired, and so is the youngest. */
static inline struct work take_youngest(struct growth *growth)
{
    struct work work = work_on(growth, growth->newest);

    if (work.candidates)
        return work;
    uint32_t slot = maze_active_youngest(&growth->active);
    work = work_on(growth, growth->active.slots[slot].cell);
    if (!work.candidates) {
        maze_active_retire(&growth->active, slot);
        growth->active.top--;
    }
    return work;
}

static inline void visit(struct growth *growth, uint32_t cell, enum maze_side heading)
{
    flip_visit(growth->field, cell);
    growth->newest = cell << HEADING_BITS | heading;
    maze_active_add(&growth->active, growth->newest);
}

static struct random spread(struct field field, uint32_t first, int area, struct maze_biases biases,
                            struct random random)
{
    struct choice choices[MAZE_NO_HEADING + 1][MAZE_ALL_SIDES + 1];
    const int steps[MAZE_SIDES] = {-field.stride, 1, field.stride, -1};
    uint64_t branches_below = winning_draws(1, biases.branching);
    struct growth growth = {.field = field, .active = maze_active_new(area), .random = random};

    for (int heading = 0; heading <= MAZE_NO_HEADING; heading++)
        for (unsigned candidates = 0; candidates <= MAZE_ALL_SIDES; candidates++)
            choices[heading][candidates] = plan_choice(biases, heading, candidates);
    visit(&growth, first, MAZE_NORTH);
    while (growth.active.count > 0) {
        bool branches = random_next(&growth.random) >> MAZE_UNIT_SHIFT < branches_below;
        struct work work = branches ? take_random(&growth) : take_youngest(&growth);
        if (!work.candidates)
            continue;
        uint32_t cell = work.cell >> HEADING_BITS;
        unsigned heading = cell == first ? MAZE_NO_HEADING : work.cell % MAZE_SIDES;
        enum maze_side side = choose_side(&choices[heading][work.candidates], &growth.random);
        uint32_t next = cell + steps[side];
        visit(&growth, next, side);
        field.cells[cell] |= (uint8_t)(1 << side);
        field.cells[next] = (uint8_t)(1 << maze_opposite(side));
    }
    maze_active_free(growth.active);
    return growth.random;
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
