/* Chooses the Depot's spot, on a coarse view of the map. */
#include "orebound/sites/depot.h"

#include "core/memory.h"
#include "orebound/sites/blocks.h"

#define BLOCK_M 6.0F     /* four of these in a square hold any clearing of the usual size */
#define PLOT_GAP_M 36.0F /* plots are counted one to each square of this side */

enum {
    PLOTS_NEEDED = 2 * HOME_RESOURCES,
    MOST_RINGS = 8, /* of those squares round the Depot */
};

/* A spot's merit is the sum of the needs that it meets, so each outweighs all that follow it. */
enum {
    IS_DRY = 1 << 5,
    IS_ASHORE = 1 << 4,
    HAS_ROOM = 1 << 3,
    HAS_WATER = 1 << 2,
    IS_CLEAR = 1 << 1,
    IS_BUILDABLE = 1 << 0,
    FULL_MERIT = 2 * IS_DRY - 1,
};

struct search {
    const struct scene *scene;
    const struct depot_rules *rules;
    const struct guarantee *guarantee;
    struct blocks blocks;
    float slack; /* the most that a distance between blocks can be out by, from the drop point */
    int *masses;
    bool *is_ashore; /* for each land mass */
    float *to_water, *to_obstacle;
    int *plots_before; /* a table of sums, one larger than the blocks each way */
};

/* Land that meets the sea, a hole or the map's edge is no island in a lake. */
static void find_shores(struct search *search)
{
    const struct blocks *blocks = &search->blocks;
    int mass_count;

    search->masses = blocks_number_land(blocks, &mass_count);
    search->is_ashore = mem_alloc(mass_count + 1, sizeof *search->is_ashore);
    for (int z = 0; z < blocks->depth; z++) {
        for (int x = 0; x < blocks->width; x++) {
            const uint8_t *holds = &blocks->holds[z * blocks->width + x];

            if (x == 0 || z == 0 || x == blocks->width - 1 || z == blocks->depth - 1 ||
                (holds[-1] | holds[1] | holds[-blocks->width] | holds[blocks->width]) &
                    (BLOCK_SEA | BLOCK_HOLE))
                search->is_ashore[search->masses[z * blocks->width + x]] = true;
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

/* Counts the squares that hold a plot, on a lattice between the Depot's edge and the home radius.
 */
static bool has_room(const struct search *search, int block)
{
    const struct blocks *blocks = &search->blocks;
    int across = (int)min_float(ceilf(PLOT_GAP_M / blocks->side_x), (float)blocks->width);
    int down = (int)min_float(ceilf(PLOT_GAP_M / blocks->side_z), (float)blocks->depth);
    float side = max_float(max_float((float)across * blocks->side_x, (float)down * blocks->side_z),
                           PLOT_GAP_M);
    float reach = (search->guarantee->home_radius - search->slack) / side;
    int rings = (int)clamp_float(reach, 0, MOST_RINGS), plots = 0;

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

/* All but HAS_ROOM, which is the costly one to judge. */
static int plain_merit(const struct search *search, int block)
{
    const struct depot_rules *rules = search->rules;
    int holds = search->blocks.holds[block];
    float diagonal = search->blocks.side_x + search->blocks.side_z;

    if (holds & (BLOCK_WATER | BLOCK_HOLE))
        return 0;
    return IS_DRY | (search->is_ashore[search->masses[block]] ? IS_ASHORE : 0) |
           (search->to_water[block] + search->slack <= search->guarantee->water_radius ? HAS_WATER
                                                                                       : 0) |
           (search->to_obstacle[block] > rules->radius + rules->edge + diagonal ? IS_CLEAR : 0) |
           (holds & BLOCK_BLOCKED ? 0 : IS_BUILDABLE);
}

static int best_block(const struct search *search, int wanted)
{
    struct point target = blocks_centre(&search->blocks, search->scene, wanted);
    int best = wanted, best_merit = plain_merit(search, wanted);
    float least = 0;

    if (best_merit && has_room(search, wanted))
        best_merit |= HAS_ROOM;
    for (int block = 0;
         block < blocks_count(&search->blocks) && (least > 0 || best_merit < FULL_MERIT); block++) {
        int merit = plain_merit(search, block);

        if (!merit || (merit | HAS_ROOM) < best_merit)
            continue;
        float distance =
            point_distance_squared(blocks_centre(&search->blocks, search->scene, block), target);
        if ((merit | HAS_ROOM) == best_merit && distance >= least)
            continue;
        merit |= has_room(search, block) ? HAS_ROOM : 0;
        if (merit > best_merit || (merit == best_merit && distance < least)) {
            best = block;
            best_merit = merit;
            least = distance;
        }
    }
    return best;
}

struct point depot_choose(const struct scene *scene, const struct depot_rules *rules,
                          const struct guarantee *guarantee, struct point wanted)
{
    struct search search = {scene, rules, guarantee, .blocks = blocks_of(scene, BLOCK_M)};
    const struct blocks *blocks = &search.blocks;

    search.slack = rules->size + blocks->side_x + blocks->side_z;
    search.to_water = blocks_distances(blocks, BLOCK_WATER);
    search.to_obstacle = blocks_distances(blocks, BLOCK_WATER | BLOCK_ROAD | BLOCK_HOLE);
    find_shores(&search);
    sum_plots(&search);

    int asked = blocks_at(blocks, scene, wanted), chosen = best_block(&search, asked);
    struct point spot = chosen == asked ? wanted : blocks_centre(blocks, scene, chosen);
    mem_free(search.plots_before);
    mem_free(search.is_ashore);
    mem_free(search.masses);
    mem_free(search.to_obstacle);
    mem_free(search.to_water);
    mem_free(search.blocks.holds);
    return spot;
}
