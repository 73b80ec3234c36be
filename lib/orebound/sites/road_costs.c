#include "orebound/sites/road_costs.h"

#include "core/memory.h"
#include "orebound/biome.h"
#include "terrain/bands.h"
#include "terrain/swell.h"
#include "terrain/water.h"

#define WATERSIDE_M 16.0F      /* about as far as a river's valley reaches, once it is dug */
#define DART_REACH_SHARE 0.06F /* of the map's side */

enum {
    HEIGHT_BINS = 4096,
    SWELL_BLOCKS = 14,
    MAX_DARTS = 120,
};

struct pricing {
    const struct scene *scene;
    const struct blocks *blocks;
    const struct road_rules *rules;
    float penalties[WATER_COUNT][BIOME_COUNT];
    const float *water_distances;
    uint16_t *costs;
};

static float penalty(const struct road_rules *rules, int water, int biome)
{
    if (water != WATER_DRY || biome == BIOME_CLIFF)
        return rules->wall_cost;
    if (biome_is_wetland(biome))
        return rules->swamp_cost;
    return biome_has_canopy(biome) ? rules->forest_cost : 0;
}

static float slope_of(const struct scene *scene, struct area area)
{
    struct size span = {ceil_div(area.width, 2), ceil_div(area.depth, 2)};

    return gradient_size(scene_gradient(
        scene, (struct place){area.x + area.width / 2, area.z + area.depth / 2}, span));
}

static float mean_penalty(const struct pricing *pricing, struct area area)
{
    const struct scene *scene = pricing->scene;
    float sum = 0;

    for (int z = area.z; z < area.z + area.depth; z++)
        for (int cell = z * scene->map.width + area.x, i = 0; i < area.width; i++, cell++)
            sum += pricing->penalties[scene->water[cell]][scene->biome[cell]];
    return sum / (float)(area.width * area.depth);
}

static float land_cost(const struct pricing *pricing, int block)
{
    const struct road_rules *rules = pricing->rules;
    const struct blocks *blocks = pricing->blocks;
    struct area area = blocks_area(blocks, pricing->scene, block);
    float waterside = max_float(1 - pricing->water_distances[block] / WATERSIDE_M, 0);
    float swell = swell_at(block % blocks->width, block / blocks->width, SWELL_BLOCKS);

    return 1 + rules->slope_cost * slope_of(pricing->scene, area) + mean_penalty(pricing, area) +
           rules->waterside_cost * waterside + rules->swell_cost * swell;
}

static void price_band(void *context, int first, int end)
{
    const struct pricing *pricing = context;
    const struct road_rules *rules = pricing->rules;
    const struct blocks *blocks = pricing->blocks;

    for (int block = first * blocks->width; block < end * blocks->width; block++) {
        float cost = blocks->holds[block] & HOLDS_NOT_LAND ? 1 + rules->wall_cost
                                                           : land_cost(pricing, block);

        pricing->costs[block] = blocks->holds[block] & HOLDS_HOLE
                                    ? PATHS_NO_WAY
                                    : (uint16_t)min_float(cost * PATHS_MIN_COST + 0.5F, UINT16_MAX);
    }
}

uint16_t *road_costs(const struct scene *scene, const struct blocks *blocks,
                     const float *water_distances, const struct road_rules *rules)
{
    struct pricing pricing = {
        .scene = scene,
        .blocks = blocks,
        .rules = rules,
        .water_distances = water_distances,
        .costs = mem_alloc_unset(blocks_count(blocks), sizeof *pricing.costs),
    };

    for (int water = 0; water < WATER_COUNT; water++)
        for (int biome = 0; biome < BIOME_COUNT; biome++)
            pricing.penalties[water][biome] = penalty(rules, water, biome);
    bands_run(blocks->depth, price_band, &pricing);

    return pricing.costs;
}

/* The height that `share` of these blocks lie under. */
static float top_of_lowest(const struct scene *scene, const struct blocks *blocks, const int *land,
                           int count, float share)
{
    float *heights = blocks_heights(blocks, scene);
    float lowest = INFINITY, highest = -INFINITY;
    int bins[HEIGHT_BINS + 1] = {0}, bin = 0;

    for (int i = 0; i < count; i++) {
        lowest = min_float(lowest, heights[land[i]]);
        highest = max_float(highest, heights[land[i]]);
    }
    float bin_height = (highest - lowest) / HEIGHT_BINS;
    for (int i = 0; i < count; i++)
        bins[(int)clamp_float((heights[land[i]] - lowest) / bin_height, 0, HEIGHT_BINS)]++;
    for (int below = 0; bin <= HEIGHT_BINS && (float)below < share * (float)count; bin++)
        below += bins[bin];
    mem_free(heights);
    return lowest + (float)bin * bin_height;
}

static int largest_mass(const struct masses *masses)
{
    int largest = 0;

    for (int mass = 1; mass <= masses->count; mass++)
        largest = masses->sizes[mass] > masses->sizes[largest] ? mass : largest;
    return largest;
}

struct picking {
    const struct scene *scene;
    const struct blocks *blocks;
    const struct road_rules *rules;
    float highest, steepest;
    struct point *places;
    int count, wanted;
};

static bool suits(const struct picking *picking, int block)
{
    const struct scene *scene = picking->scene;
    struct point centre = blocks_centre(picking->blocks, scene, block);
    float spacing = picking->rules->place_spacing;
    int cell = blocks_middle_cell(picking->blocks, scene, block);

    for (int i = 0; i < picking->count; i++)
        if (point_distance_squared(centre, picking->places[i]) < spacing * spacing)
            return false;
    return scene->map.heights[cell] <= picking->highest && scene->biome[cell] != BIOME_CLIFF &&
           slope_of(scene, blocks_area(picking->blocks, scene, block)) <= picking->steepest;
}

static void take(struct picking *picking, int block)
{
    picking->places[picking->count++] = blocks_centre(picking->blocks, picking->scene, block);
}

/* Shuffles only as far as it has to. */
static void pick_among(struct picking *picking, int *blocks, int count, struct random *random)
{
    for (; count > 0 && picking->count < picking->wanted; count--) {
        int *drawn = &blocks[random_below(random, count)];

        if (suits(picking, *drawn))
            take(picking, *drawn);
        *drawn = blocks[count - 1];
    }
}

/* Throws darts at the map, and takes the nearest block that suits. Where a dart lands does not
 * depend on the ground, as a shuffle does on every block of it. */
static void pick_by_darts(struct picking *picking, const int *blocks, int count,
                          struct random random)
{
    const struct scene *scene = picking->scene;
    struct point extent = scene_extent(scene);
    float reach = DART_REACH_SHARE * sqrtf(extent.x * extent.z);

    for (int thrown = 0; thrown < MAX_DARTS && picking->count < picking->wanted; thrown++) {
        struct point dart = {.x = random_unit(&random) * extent.x};
        float least = reach * reach;
        int nearest = -1;

        dart.z = random_unit(&random) * extent.z;
        if (!heightmap_is_land(&scene->map, scene_cell(scene, dart)))
            continue;
        int first = blocks_at(picking->blocks, scene, (struct point){0, dart.z - reach});
        int last = blocks_at(picking->blocks, scene, (struct point){extent.x, dart.z + reach});
        for (int i = 0; i < count; i++) {
            if (blocks[i] < first || blocks[i] > last)
                continue;
            float distance =
                point_distance_squared(dart, blocks_centre(picking->blocks, scene, blocks[i]));
            if (distance < least && suits(picking, blocks[i])) {
                least = distance;
                nearest = blocks[i];
            }
        }
        if (nearest >= 0)
            take(picking, nearest);
    }
}

int road_pick_places(const struct scene *scene, const struct blocks *blocks,
                     const float *water_distances, const struct road_rules *rules,
                     struct random random, struct point *places)
{
    struct picking picking = {scene,
                              blocks,
                              rules,
                              0,
                              gradient_of_degrees(rules->place_slope),
                              places,
                              rules->chosen_count,
                              min_int(rules->places, PATHS_MAX_SITES - rules->drawn.count)};
    struct masses masses = masses_of(blocks);
    int mainland = largest_mass(&masses);
    int *dry = mem_alloc_unset(blocks_count(blocks), sizeof *dry);
    int on_mainland = 0, count = 0;

    for (int block = 0; block < blocks_count(blocks); block++) {
        if (!masses.numbers[block] || water_distances[block] < WATERSIDE_M)
            continue;
        dry[count++] = block;
        if (masses.numbers[block] == mainland) {
            dry[count - 1] = dry[on_mainland];
            dry[on_mainland++] = block;
        }
    }
    picking.highest = top_of_lowest(scene, blocks, dry, count, rules->place_lowest);
    for (int i = 0; i < rules->chosen_count; i++)
        places[i] = rules->chosen[i];
    if (rules->is_steady)
        pick_by_darts(&picking, dry, on_mainland, random_at(random, 0, 1));
    pick_among(&picking, dry, on_mainland, &random);
    pick_among(&picking, dry + on_mainland, count - on_mainland, &random);
    mem_free(dry);
    masses_free(&masses);
    return picking.count;
}
