#include "orebound/sites/node_sites.h"

#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "orebound/biome.h"
#include "orebound/sites/blocks.h"
#include "terrain/bands.h"

#define ISLET_BLOCK_M 8.0F
#define PLOT_M 48.0F

/* What is found of a tile, on any thread, before its site is offered in its turn. */
struct verdict {
    bool is_site : 1, fits_well : 1, is_home : 1;
    uint8_t mining;
    uint16_t region;
};

struct scan {
    const struct scene *scene;
    const struct node_rules *rules;
    struct blocks tiles;
    uint16_t *squares; /* the side of the largest empty square that ends at each tile */
    struct site_buckets buckets;
    struct random random;
    struct blocks blocks; /* coarser than the tiles */
    bool *is_islet;       /* for each of those */
    struct random layout; /* of the plots and the mask, by place */
    float plot_side;
    struct size plots;
    struct verdict *verdicts; /* for each tile */
};

static enum mining_biome mining_biome_of(int biome)
{
    if (biome_is_wetland(biome))
        return MINING_SULPHUR_MARSH;
    if (biome_has_canopy(biome))
        return MINING_COPPERWOOD;
    if ((biome >= BIOME_CLIFF && biome <= BIOME_ALPINE_MEADOW) || biome == BIOME_HEATH)
        return MINING_ASHEN_HIGHLANDS;
    return MINING_RUST_FLATS;
}

int node_sites_region(const struct scene *scene, const struct node_rules *rules, struct point point)
{
    struct place place = scene_place(scene, point);

    return place.z * rules->regions / scene->map.depth * rules->regions +
           place.x * rules->regions / scene->map.width;
}

static void find_islets(struct scan *scan)
{
    const struct blocks *blocks = &scan->blocks;
    struct masses masses = masses_of(blocks);
    int home = masses.numbers[blocks_at(blocks, scan->scene, scan->scene->drop)];

    scan->is_islet = mem_alloc(blocks_count(blocks), sizeof *scan->is_islet);
    for (int block = 0; block < blocks_count(blocks); block++) {
        int mass = masses.numbers[block];
        scan->is_islet[block] =
            mass != home &&
            (float)masses.sizes[mass] * blocks->side_x * blocks->side_z < scan->rules->islet;
    }
    masses_free(&masses);
}

/* How many tiles a clearing needs on each side of the middle one. */
static int margin_for(const struct blocks *tiles, float radius)
{
    return (int)max_float(ceilf(radius / min_float(tiles->side_x, tiles->side_z) - 0.5F), 0);
}

/* Looks back only as far as the widest clearing needs, so a larger square may be measured short. */
static void measure_squares(void *context, int first, int end)
{
    const struct scan *scan = context;
    const int width = scan->tiles.width;
    int margin =
        margin_for(&scan->tiles, max_float(scan->rules->clearing, scan->rules->well_clearing));
    uint16_t *row = mem_alloc(width, sizeof *row);

    for (int z = max_int(first - 2 * margin, 0); z < end; z++) {
        const uint8_t *holds = scan->tiles.holds + z * width;

        for (int x = 0, side = 0, north_west = 0; x < width; x++) {
            side = (min_int(side, min_int(row[x], north_west)) + 1) & -!holds[x];
            north_west = row[x];
            row[x] = (uint16_t)side;
        }
        if (z >= first)
            memcpy(scan->squares + z * width, row, width * sizeof *row);
    }
    mem_free(row);
}

static bool has_clearing(const struct scan *scan, int x, int z, int margin)
{
    return x + margin < scan->tiles.width && z + margin < scan->tiles.depth &&
           scan->squares[(z + margin) * scan->tiles.width + x + margin] > 2 * margin;
}

static struct node_site site_of(const struct scan *scan, int tile)
{
    return (struct node_site){blocks_centre(&scan->tiles, scan->scene, tile),
                              .fits_well = scan->verdicts[tile].fits_well,
                              .mining = scan->verdicts[tile].mining};
}

/* Reservoir sampling: once the bucket is full, each site seen has the same chance to be in it. */
static inline void offer(struct scan *scan, struct site_bucket *bucket, int tile)
{
    int size = scan->rules->bucket_size;
    int slot =
        bucket->seen < size ? bucket->count++ : (int)random_below(&scan->random, bucket->seen + 1);

    bucket->seen++;
    if (slot < size)
        bucket->sites[slot] = site_of(scan, tile);
}

/* Keeps the site if, of those in its biome, it is the nearest yet to its plot's own point. */
static void offer_to_plot(const struct scan *scan, struct node_site site)
{
    int x = (int)(site.at.x / scan->plot_side), z = (int)(site.at.z / scan->plot_side);
    struct random random = random_at(scan->layout, x, z);
    struct point focus = {.x = ((float)x + 0.25F + random_unit(&random) / 2) * scan->plot_side};

    focus.z = ((float)z + 0.25F + random_unit(&random) / 2) * scan->plot_side;
    site.plot = 1 + z * scan->plots.width + x;
    struct node_site *kept =
        &scan->buckets.plots->sites[(site.plot - 1) * MINING_COUNT + site.mining];
    if (!kept->plot || site.fits_well > kept->fits_well ||
        (site.fits_well == kept->fits_well &&
         point_distance_squared(site.at, focus) < point_distance_squared(kept->at, focus)))
        *kept = site;
}

static void fill_plot_row(void *context, int row, int worker)
{
    const struct scan *scan = context;
    const int width = scan->tiles.width;

    (void)worker;
    for (int west = 0; west < blocks_count(&scan->tiles); west += width) {
        if ((int)(blocks_centre(&scan->tiles, scan->scene, west).z / scan->plot_side) != row)
            continue;
        for (int tile = west; tile < west + width; tile++)
            if (scan->verdicts[tile].is_site)
                offer_to_plot(scan, site_of(scan, tile));
    }
}

static void start_plots(struct scan *scan)
{
    struct point extent = scene_extent(scan->scene);

    scan->plot_side = max_float(PLOT_M, 4 * max_float(scan->tiles.side_x, scan->tiles.side_z));
    scan->plots =
        (struct size){(int)(extent.x / scan->plot_side) + 1, (int)(extent.z / scan->plot_side) + 1};
    scan->buckets.plots->sites = mem_alloc(
        (size_t)scan->plots.width * scan->plots.depth * MINING_COUNT, sizeof(struct node_site));
}

static void drop_empty_plots(const struct scan *scan)
{
    struct site_bucket *plots = scan->buckets.plots;

    for (int i = 0; i < scan->plots.width * scan->plots.depth * MINING_COUNT; i++)
        if (plots->sites[i].plot)
            plots->sites[plots->count++] = plots->sites[i];
}

/* A mask keeps its share of the sites. The chance is the plot's, so that it thins those too. */
static bool is_masked(const struct scan *scan, struct point at)
{
    if (!scan->scene->mask)
        return false;
    struct random random =
        random_at(scan->layout, (int)(at.x / scan->plot_side), -1 - (int)(at.z / scan->plot_side));
    return scan->scene->mask[scene_cell(scan->scene, at)] <= random_unit(&random);
}

static bool is_fit(const struct scan *scan, struct point at, float steepest)
{
    const struct scene *scene = scan->scene;
    float keep_off = scan->rules->depot_clearing;

    return !(is_masked(scan, at) || scan->is_islet[blocks_at(&scan->blocks, scene, at)] ||
             gradient_size(scene_gradient(scene, scene_place(scene, at), scan->tiles.cells)) >
                 steepest ||
             point_distance_squared(at, scene->depot) < keep_off * keep_off);
}

static void judge_band(void *context, int first, int end)
{
    const struct scan *scan = context;
    const struct scene *scene = scan->scene;
    int mine = margin_for(&scan->tiles, scan->rules->clearing);
    int well = margin_for(&scan->tiles, scan->rules->well_clearing);
    float steepest = gradient_of_degrees(scan->rules->slope),
          home = scan->rules->guarantee.home_radius;

    for (int z = first, tile = first * scan->tiles.width; z < end; z++) {
        for (int x = 0; x < scan->tiles.width; x++, tile++) {
            if (!has_clearing(scan, x, z, mine))
                continue;
            struct point at = blocks_centre(&scan->tiles, scene, tile);
            if (is_fit(scan, at, steepest))
                scan->verdicts[tile] = (struct verdict){
                    .is_site = true,
                    .fits_well = has_clearing(scan, x, z, well),
                    .is_home = point_distance_squared(at, scene->drop) < home * home,
                    .mining = (uint8_t)mining_biome_of(scene->biome[scene_cell(scene, at)]),
                    .region = (uint16_t)node_sites_region(scene, scan->rules, at),
                };
        }
    }
}

static void offer_site(struct scan *scan, int tile)
{
    struct verdict verdict = scan->verdicts[tile];

    offer(scan, &scan->buckets.regions[verdict.region], tile);
    offer(scan, &scan->buckets.mining[verdict.mining], tile);
    if (verdict.is_home)
        offer(scan, scan->buckets.home, tile);
}

static struct site_buckets new_buckets(const struct node_rules *rules)
{
    int regions = rules->regions * rules->regions, count = regions + MINING_COUNT + 2;
    struct site_bucket *all = mem_alloc(count, sizeof *all);
    struct node_site *sites = mem_alloc_unset((size_t)count * rules->bucket_size, sizeof *sites);

    for (int i = 0; i < count - 1; i++)
        all[i].sites = sites + i * rules->bucket_size;
    return (struct site_buckets){all, all + regions, all + regions + MINING_COUNT, all + count - 1,
                                 count};
}

struct site_buckets node_sites_collect(const struct scene *scene, const struct node_rules *rules,
                                       struct random random)
{
    struct scan scan = {scene,
                        rules,
                        blocks_of(scene, rules->tile_size),
                        NULL,
                        new_buckets(rules),
                        random,
                        .blocks = blocks_of(scene, ISLET_BLOCK_M),
                        .layout = random};

    scan.squares = mem_alloc_unset(blocks_count(&scan.tiles), sizeof *scan.squares);
    bands_run(scan.tiles.depth, measure_squares, &scan);
    find_islets(&scan);
    start_plots(&scan);
    scan.verdicts = mem_alloc(blocks_count(&scan.tiles), sizeof *scan.verdicts);
    bands_run(scan.tiles.depth, judge_band, &scan);
    for (int tile = 0, end = blocks_count(&scan.tiles); tile < end; tile++)
        if (scan.verdicts[tile].is_site)
            offer_site(&scan, tile);
    if (rules->is_steady)
        parallel_for(scan.plots.depth, fill_plot_row, &scan);
    drop_empty_plots(&scan);
    mem_free(scan.verdicts);
    mem_free(scan.is_islet);
    mem_free(scan.blocks.holds);
    mem_free(scan.squares);
    mem_free(scan.tiles.holds);
    return scan.buckets;
}

void node_sites_vacate(const struct site_buckets *buckets)
{
    for (int bucket = 0; bucket < buckets->count; bucket++)
        for (int i = 0; i < buckets->regions[bucket].count; i++)
            buckets->regions[bucket].sites[i].elbow_room = INFINITY;
}

void node_sites_occupy(const struct site_buckets *buckets, struct point node)
{
    for (int bucket = 0; bucket < buckets->count; bucket++) {
        for (int i = 0; i < buckets->regions[bucket].count; i++) {
            struct node_site *site = &buckets->regions[bucket].sites[i];
            float distance = max_float(fabsf(site->at.x - node.x), fabsf(site->at.z - node.z));

            site->elbow_room = min_float(site->elbow_room, distance);
        }
    }
}

void node_sites_free(struct site_buckets *buckets)
{
    mem_free(buckets->plots->sites);
    mem_free(buckets->regions->sites);
    mem_free(buckets->regions);
}
