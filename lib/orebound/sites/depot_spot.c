/* Chooses the Depot's spot, on a coarse view of the map. */
#include "orebound/sites/depot.h"

#include "core/memory.h"
#include "orebound/sites/blocks.h"
#include "terrain/bands.h"

#define GENTLE_GRADIENT 0.07F
#define LOW_SHARE 0.35F  /* of the way from the datum to the summit */
#define BLOCK_M 6.0F     /* four of these in a square hold any clearing of the usual size */
#define PLOT_GAP_M 36.0F /* plots are counted one to each square of this side */

enum {
    PLOTS_NEEDED = 2 * HOME_RESOURCES,
    MAX_RINGS = 8, /* of those squares round the Depot */
};

/* A spot's merit is the sum of the needs that it meets, so each outweighs all that follow it. */
enum {
    IS_DRY = 1 << 7,
    IS_ASHORE = 1 << 6,
    HAS_ROOM = 1 << 5,
    HAS_WATER = 1 << 4,
    IS_CLEAR_OF_WATER = 1 << 3,

    /* Comforts, which count only near the spot that was wanted. */
    IS_CLEAR_OF_ROADS = 1 << 2,
    IS_LOW = 1 << 1,
    IS_GENTLE = 1 << 0,
};

struct search {
    const struct scene *scene;
    const struct depot_rules *rules;
    const struct guarantee *guarantee;
    struct blocks blocks;
    float slack; /* the most that a distance between blocks can be out by, from the drop point */
    float berth; /* the distance between blocks that keeps a thing off the level ground */
    struct point wanted;
    int wanted_block;
    float highest; /* that is low */
    struct masses masses;
    bool *is_ashore; /* for each land mass */
    float *to_water, *to_road;
    int *plots_before; /* a table of sums, one larger than the blocks each way */
};

/* Land that meets the sea, a hole or the map's edge is no island in a lake. */
static void find_shores(struct search *search)
{
    const struct blocks *blocks = &search->blocks;

    search->masses = masses_of(blocks);
    search->is_ashore = mem_alloc(search->masses.count + 1, sizeof *search->is_ashore);
    for (int z = 0; z < blocks->depth; z++) {
        for (int x = 0; x < blocks->width; x++) {
            const uint8_t *holds = &blocks->holds[z * blocks->width + x];

            if (x == 0 || z == 0 || x == blocks->width - 1 || z == blocks->depth - 1 ||
                (holds[-1] | holds[1] | holds[-blocks->width] | holds[blocks->width]) &
                    (HOLDS_SEA | HOLDS_HOLE))
                search->is_ashore[search->masses.numbers[z * blocks->width + x]] = true;
        }
    }
}

/* A plot is a square of four empty blocks, named by its north-west one. */
static void sum_plots(struct search *search)
{
    const struct blocks *blocks = &search->blocks;
    int width = blocks->width, stride = width + 1;

    search->plots_before = mem_alloc((size_t)stride * (blocks->depth + 1), sizeof(int));
    for (int z = 0; z < blocks->depth; z++) {
        const uint8_t *holds = blocks->holds + z * width;
        int *sums = search->plots_before + (z + 1) * stride + 1;

        for (int x = 0, in_row = 0; x < width; x++) {
            in_row += x + 1 < width && z + 1 < blocks->depth &&
                      !(holds[x] | holds[x + 1] | holds[x + width] | holds[x + width + 1]);
            sums[x] = sums[x - stride] + in_row;
        }
    }
}

static bool has_plot(const struct search *search, struct area blocks)
{
    int stride = search->blocks.width + 1;
    struct area area =
        area_overlap(blocks, (struct area){0, 0, search->blocks.width, search->blocks.depth});

    if (area.width == 0)
        return false;
    const int *north = search->plots_before + area.z * stride + area.x;
    const int *south = north + area.depth * stride;
    return south[area.width] - south[0] > north[area.width] - north[0];
}

/* Counts the squares that hold a plot, between the Depot's edge and the home radius. */
static bool has_room(const struct search *search, int block)
{
    const struct blocks *blocks = &search->blocks;
    int across = (int)clamp_float(PLOT_GAP_M / blocks->side_x + 0.5F, 1, (float)blocks->width);
    int down = (int)clamp_float(PLOT_GAP_M / blocks->side_z + 0.5F, 1, (float)blocks->depth);
    float side = max_float(max_float((float)across * blocks->side_x, (float)down * blocks->side_z),
                           PLOT_GAP_M);
    float reach = (search->guarantee->home_radius - search->slack) / side;
    int rings = (int)clamp_float(reach, 0, MAX_RINGS), plots = 0;

    for (int z = -rings; z < rings; z++) {
        for (int x = -rings; x < rings; x++) {
            int far_x = x < 0 ? -x : x + 1, far_z = z < 0 ? -z : z + 1;
            struct area square = {block % blocks->width + x * across,
                                  block / blocks->width + z * down, across, down};

            if (far_x + far_z > 2 && (float)(far_x * far_x + far_z * far_z) <= reach * reach)
                plots += has_plot(search, square);
        }
    }
    return plots >= PLOTS_NEEDED;
}

static void find_lowland(struct search *search)
{
    const struct scene *scene = search->scene;
    float datum = scene_datum(scene), summit = datum;
    float *heights = blocks_heights(&search->blocks, scene);

    for (int block = 0; block < blocks_count(&search->blocks); block++)
        if (search->masses.numbers[block])
            summit = max_float(heights[block], summit);
    mem_free(heights);
    search->highest = mix_float(datum, summit, LOW_SHARE);
}

static int comforts_of(const struct search *search, int block)
{
    const struct scene *scene = search->scene;
    int cell = blocks_middle_cell(&search->blocks, scene, block);
    struct place place = {cell % scene->map.width, cell / scene->map.width};
    float gradient =
        gradient_size(scene_gradient(scene, place, scene_span(scene, search->rules->radius)));
    bool is_gentle = gradient <= GENTLE_GRADIENT && !(search->blocks.holds[block] & HOLDS_BLOCKED);

    return (search->to_road[block] > search->berth ? IS_CLEAR_OF_ROADS : 0) |
           (scene->map.heights[cell] <= search->highest ? IS_LOW : 0) | (is_gentle ? IS_GENTLE : 0);
}

/* All but HAS_ROOM, which is the costly one to judge. */
static int needs_met(const struct search *search, int block)
{
    float to_water = search->to_water[block];

    if (search->blocks.holds[block] & (HOLDS_WATER | HOLDS_HOLE))
        return 0;
    return IS_DRY | (search->is_ashore[search->masses.numbers[block]] ? IS_ASHORE : 0) |
           (to_water + search->slack <= search->guarantee->water_radius ? HAS_WATER : 0) |
           (to_water > search->berth ? IS_CLEAR_OF_WATER : 0);
}

struct candidate {
    int block, merit;
    float distance; /* from the spot that was wanted */
};

static bool is_better(struct candidate a, struct candidate b)
{
    return a.merit > b.merit || (a.merit == b.merit && a.distance < b.distance);
}

static void consider(const struct search *search, int block, struct candidate *best)
{
    struct candidate hope = {block, needs_met(search, block), 0};

    if (!hope.merit)
        return;
    if (block != search->wanted_block)
        hope.distance = sqrtf(point_distance_squared(
            blocks_centre(&search->blocks, search->scene, block), search->wanted));
    hope.merit |=
        HAS_ROOM | (hope.distance <= search->rules->wander ? comforts_of(search, block) : 0);
    if (!is_better(hope, *best))
        return;
    if (!has_room(search, block))
        hope.merit &= ~HAS_ROOM;
    if (is_better(hope, *best))
        *best = hope;
}

struct contest {
    const struct search *search;
    struct candidate first;    /* the spot that was wanted */
    struct candidate *winners; /* of each band, against that */
};

static void consider_band(void *context, int first, int end)
{
    const struct contest *contest = context;
    const int width = contest->search->blocks.width;
    struct candidate best = contest->first;

    for (int block = first * width; block < end * width; block++)
        consider(contest->search, block, &best);
    contest->winners[first / BAND_ROWS] = best;
}

static int best_block(const struct search *search)
{
    int bands = ceil_div(search->blocks.depth, BAND_ROWS);
    struct candidate best = {.block = search->wanted_block};

    consider(search, search->wanted_block, &best);
    struct contest contest = {search, best, mem_alloc_unset(bands, sizeof best)};
    bands_run(search->blocks.depth, consider_band, &contest);
    for (int band = 0; band < bands; band++)
        if (is_better(contest.winners[band], best))
            best = contest.winners[band];
    mem_free(contest.winners);
    return best.block;
}

struct point depot_choose(const struct scene *scene, const struct depot_rules *rules,
                          const struct guarantee *guarantee, struct point wanted)
{
    struct search search = {scene, rules, guarantee, blocks_of(scene, BLOCK_M), .wanted = wanted};
    const struct blocks *blocks = &search.blocks;

    search.wanted_block = blocks_at(blocks, scene, wanted);
    search.slack = rules->size + blocks->side_x + blocks->side_z;
    search.berth = rules->radius + rules->edge / 2 + blocks->side_x + blocks->side_z;
    search.to_water = blocks_distances(blocks, HOLDS_WATER);
    search.to_road = blocks_distances(blocks, HOLDS_ROAD);
    find_shores(&search);
    find_lowland(&search);
    sum_plots(&search);

    int best = best_block(&search);
    mem_free(search.plots_before);
    mem_free(search.is_ashore);
    masses_free(&search.masses);
    mem_free(search.to_road);
    mem_free(search.to_water);
    mem_free(search.blocks.holds);
    return best == search.wanted_block ? wanted : blocks_centre(blocks, scene, best);
}
