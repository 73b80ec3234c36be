/* One search grows from all the sites at once. Wherever two sites' territories touch there is a
 * link between them, and the least spanning tree of those links costs the same as that of the
 * cheapest paths between all pairs (Mehlhorn, 1988). */
#include "terrain/paths.h"

#include <math.h>

#include "core/maths.h"
#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/buckets.h"

enum {
    MOVE_COUNT = 16,
    MARGIN = 2,         /* of closed cells round the grid, which spares all checks of bounds */
    SHORTEST_MOVE = 32, /* the weight of a step along a cell's shorter side */
    BUCKET_WIDTH = 4 * PATHS_MIN_COST * SHORTEST_MOVE, /* the cheapest step */
    BUCKETS_BETWEEN_CHECKS = 64,
    FETCH_AHEAD = 3, /* cells: those of a bucket lie all over the grid */
    AT_SITE = MOVE_COUNT,
    MAX_SURCHARGE = 1 << 22, /* for one step's climb, and likewise for its turn */
};

#define MAX_STRETCH 4.0F /* of a cell's longer side over its shorter, as far as weights go */
#define UNREACHED UINT64_MAX

/* A knight's move crosses two cells `aside`. For any other, those are its ends again. */
struct move {
    int step, aside[2];
    uint32_t weight;
    float east, south;              /* its heading, of length 1 */
    float easy_rise;                /* metres */
    uint32_t turns[MOVE_COUNT + 1]; /* the cost of following each move with this one */
};

struct waypoint {
    uint64_t distance;
    uint16_t cost;
    uint8_t site, move; /* the nearest, and how the way from it arrives */
    bool settled;
};

struct link {
    uint64_t cost;
    int ends[2];
};

struct search {
    const struct cost_grid *grid;
    struct waypoint *points;
    int stride, site_count;
    struct move moves[MOVE_COUNT];
    struct link *links; /* the cheapest between each two sites, in both orders */
    struct buckets front;
    float *heights; /* laid out as the points are; or NULL */
    float climb_cost;
};

static const struct {
    int x, z;
} leaps[MOVE_COUNT] = {{-1, -2}, {1, -2}, {-2, -1}, {-1, -1}, {0, -1}, {1, -1}, {2, -1}, {-1, 0},
                       {1, 0},   {-2, 1}, {-1, 1},  {0, 1},   {1, 1},  {2, 1},  {-1, 2}, {1, 2}};

/* Its steps alone. */
static inline struct move move_of(int number, int stride)
{
    int x = leaps[number].x, z = leaps[number].z;
    int step = z * stride + x, aside = z / 2 * stride + x / 2;

    return (struct move){.step = step, .aside = {aside, step - aside}};
}

static void list_moves(struct search *search, const struct cost_grid *grid)
{
    float unit = min_float(grid->cell_x, grid->cell_z);
    float across = min_float(grid->cell_x / unit, MAX_STRETCH);
    float down = min_float(grid->cell_z / unit, MAX_STRETCH);

    for (int i = 0; i < MOVE_COUNT; i++) {
        struct move *move = &search->moves[i];
        float east = (float)leaps[i].x * across, south = (float)leaps[i].z * down;
        float length = sqrtf(east * east + south * south);

        *move = move_of(i, search->stride);
        move->weight = (uint32_t)(length * SHORTEST_MOVE + 0.5F);
        move->east = east / length;
        move->south = south / length;
        move->easy_rise = grid->grade * length * unit;
    }
}

static void price_climbs(struct search *search, const struct cost_grid *grid)
{
    float a_metre = BUCKET_WIDTH / min_float(grid->cell_x, grid->cell_z);

    search->climb_cost = grid->climb_cost * a_metre;
    for (struct move *move = search->moves; move < search->moves + MOVE_COUNT; move++) {
        for (int last = 0; last < MOVE_COUNT; last++) {
            const struct move *before = &search->moves[last];
            float turn = (1 - move->east * before->east - move->south * before->south) / 2;
            move->turns[last] = (uint32_t)clamp_float(
                grid->hairpin_cost * a_metre * turn * sqrtf(fabsf(turn)), 0, MAX_SURCHARGE);
        }
    }
}

static uint32_t surcharge(const struct search *search, int cell, const struct move *move)
{
    float rise = fabsf(search->heights[cell + move->step] - search->heights[cell]);

    return move->turns[search->points[cell].move] +
           (uint32_t)clamp_float((rise - move->easy_rise) * search->climb_cost, 0, MAX_SURCHARGE);
}

static void offer_link(struct search *search, int from, int to, uint64_t cost)
{
    int a = search->points[from].site, b = search->points[to].site;

    if (cost < search->links[a * search->site_count + b].cost) {
        search->links[a * search->site_count + b] = (struct link){cost, {from, to}};
        search->links[b * search->site_count + a] = (struct link){cost, {to, from}};
    }
}

static uint64_t distance_by(const struct waypoint *here, const struct move *move)
{
    uint32_t costs =
        here->cost + here[move->aside[0]].cost + here[move->aside[1]].cost + here[move->step].cost;

    return here->distance + costs * move->weight;
}

/* A bit for each move that may be a shorter way, or a link. Which they are cannot be foretold, so
 * they are found without a branch. */
static unsigned hopeful_moves(const struct search *search, const struct waypoint *here)
{
    unsigned hopeful = 0;

#pragma GCC unroll 16
    for (int i = 0; i < MOVE_COUNT; i++) {
        struct move move = move_of(i, search->stride);
        const struct waypoint *there = here + move.step;

        move.weight = search->moves[i].weight;
        hopeful |=
            (unsigned)((distance_by(here, &move) < there->distance) | (there->site != here->site))
            << i;
    }
    return hopeful;
}

static void settle(struct search *search, int cell)
{
    struct waypoint *here = &search->points[cell];

    here->settled = true;
    for (unsigned left = hopeful_moves(search, here); left; left &= left - 1) {
        int i = __builtin_ctz(left);
        const struct move *move = &search->moves[i];
        struct waypoint *there = here + move->step;
        uint64_t distance = distance_by(here, move);

        if (!there->cost || !here[move->aside[0]].cost || !here[move->aside[1]].cost)
            continue;
        if (search->heights)
            distance += surcharge(search, cell, move);
        if (there->settled) {
            if (there->site != here->site)
                offer_link(search, cell, cell + move->step, distance + there->distance);
        } else if (distance < there->distance) {
            uint64_t bucket = distance / BUCKET_WIDTH;
            if (bucket != there->distance / BUCKET_WIDTH)
                buckets_add(&search->front, (unsigned)(bucket - search->front.distance),
                            cell + move->step);
            *there = (struct waypoint){distance, there->cost, here->site, (uint8_t)i, false};
        }
    }
}

/* Prim's rule over the links so far. Returns how many it has put in `tree`. */
static int span(const struct search *search, struct link *tree)
{
    struct link nearest[PATHS_MAX_SITES];
    bool joined[PATHS_MAX_SITES] = {false};
    int count = 0;

    for (int site = 0; site < search->site_count; site++)
        nearest[site] = (struct link){.cost = UNREACHED};
    for (int round = 0; round < search->site_count; round++) {
        int next = -1;
        for (int site = 0; site < search->site_count; site++)
            if (!joined[site] && (next < 0 || nearest[site].cost < nearest[next].cost))
                next = site;
        joined[next] = true;
        if (nearest[next].cost != UNREACHED)
            tree[count++] = nearest[next];
        for (int site = 0; site < search->site_count; site++)
            if (search->links[next * search->site_count + site].cost < nearest[site].cost)
                nearest[site] = search->links[next * search->site_count + site];
    }
    return count;
}

/* A link yet to be found has an end that is not settled, and so is no nearer than `radius` to its
 * site; and its other end, with the step between, is no nearer either. */
static bool tree_is_final(const struct search *search, uint64_t radius)
{
    struct link tree[PATHS_MAX_SITES];
    int count = span(search, tree);

    for (int i = 0; i < count; i++)
        if (tree[i].cost > 2 * radius)
            return false;
    return count == search->site_count - 1;
}

static inline void fetch_around(const struct search *search, int cell)
{
    for (int z = -MARGIN; z <= MARGIN; z++) {
        __builtin_prefetch(&search->points[cell + z * search->stride - MARGIN]);
        __builtin_prefetch(&search->points[cell + z * search->stride + MARGIN]);
    }
}

static void grow(struct search *search)
{
    int taken = 0;

    for (struct bucket nearest; buckets_take(&search->front, &nearest);) {
        for (size_t i = 0; i < nearest.count; i++) {
            if (i + FETCH_AHEAD < nearest.count)
                fetch_around(search, nearest.cells[i + FETCH_AHEAD]);
            if (!search->points[nearest.cells[i]].settled)
                settle(search, nearest.cells[i]);
        }
        taken = (taken + 1) % BUCKETS_BETWEEN_CHECKS;
        if (taken == 0 && tree_is_final(search, search->front.distance * BUCKET_WIDTH))
            return;
    }
}

static struct path trace(const struct search *search, struct link link)
{
    struct path path = {.cost = link.cost};

    for (int end = 0; end < 2; end++) {
        for (int at = link.ends[end];; at -= search->moves[search->points[at].move].step) {
            path.cells = mem_grow(path.cells, path.length + 1, sizeof *path.cells);
            path.cells[path.length++] =
                (at / search->stride - MARGIN) * (search->stride - 2 * MARGIN) +
                at % search->stride - MARGIN;
            if (search->points[at].move == AT_SITE)
                break;
        }
        for (int i = 0, j = path.length - 1; end == 0 && i < j; i++, j--) {
            int cell = path.cells[i];
            path.cells[i] = path.cells[j];
            path.cells[j] = cell;
        }
    }
    return path;
}

static int point_of(const struct search *search, int x, int z)
{
    return (z + MARGIN) * search->stride + x + MARGIN;
}

static void lay_out_band(void *context, int first, int end)
{
    const struct search *search = context;
    const struct cost_grid *grid = search->grid;

    for (int z = first; z < end; z++) {
        for (int x = 0; x < grid->width; x++) {
            search->points[point_of(search, x, z)] =
                (struct waypoint){.distance = UNREACHED, .cost = grid->costs[z * grid->width + x]};
            if (grid->heights)
                search->heights[point_of(search, x, z)] = grid->heights[z * grid->width + x];
        }
    }
}

static void start(struct search *search, const struct cost_grid *grid)
{
    size_t link_count = (size_t)search->site_count * search->site_count;
    size_t point_count = (size_t)search->stride * (grid->depth + 2 * MARGIN);
    uint32_t dearest = 0, ring_size = 2, extra = grid->heights ? 2 * MAX_SURCHARGE : 0;

    search->points = mem_alloc(point_count, sizeof *search->points);
    search->heights = grid->heights ? mem_alloc(point_count, sizeof *search->heights) : NULL;
    bands_run(grid->depth, lay_out_band, search);
    for (int cell = 0; cell < grid->width * grid->depth; cell++)
        dearest = grid->costs[cell] > dearest ? grid->costs[cell] : dearest;
    search->links = mem_alloc(link_count, sizeof *search->links);
    for (size_t i = 0; i < link_count; i++)
        search->links[i].cost = UNREACHED;
    list_moves(search, grid);
    price_climbs(search, grid);
    for (int i = 0; i < MOVE_COUNT; i++)
        while (ring_size <= (4 * dearest * search->moves[i].weight + extra) / BUCKET_WIDTH + 1)
            ring_size *= 2;
    search->front = buckets_new(ring_size);
}

int paths_join(const struct cost_grid *grid, const int *sites, int site_count, struct path *paths)
{
    struct search search = {grid, .stride = grid->width + 2 * MARGIN, .site_count = site_count};
    struct link tree[PATHS_MAX_SITES];
    int starts[PATHS_MAX_SITES];

    if (site_count < 2)
        return 0;
    start(&search, grid);
    for (int site = 0; site < site_count; site++) {
        starts[site] = point_of(&search, sites[site] % grid->width, sites[site] / grid->width);
        struct waypoint *point = &search.points[starts[site]];
        *point = (struct waypoint){0, point->cost, (uint8_t)site, AT_SITE, false};
    }
    for (int site = 0; site < site_count; site++)
        settle(&search, starts[site]);
    grow(&search);

    int count = span(&search, tree);
    for (int i = 0; i < count; i++)
        paths[i] = trace(&search, tree[i]);
    buckets_free(&search.front);
    mem_free(search.heights);
    mem_free(search.links);
    mem_free(search.points);
    return count;
}
