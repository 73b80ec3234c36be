#include "orebound/sites/nodes.h"

#include "core/memory.h"
#include "core/text.h"
#include "orebound/sites/node_sites.h"

/* How readily a resource picks a mining biome. Only a common one can be Rich there, and it lies in
 * a biome that is foreign to it only when its own have no room. */
enum affinity {
    FOREIGN = 0,
    RARE = 1,
    COMMON = 12,
};

/* clang-format off */
static const enum affinity affinities[RESOURCE_COUNT][MINING_COUNT] = {
    /*                      Rust Flats  Copperwood  Sulphur Marsh  Ashen Highlands */
    [RESOURCE_IRON]      = {COMMON,     RARE,       FOREIGN,       RARE},
    [RESOURCE_LIMESTONE] = {COMMON,     RARE,       FOREIGN,       COMMON},
    [RESOURCE_COPPER]    = {RARE,       COMMON,     FOREIGN,       RARE},
    [RESOURCE_COAL]      = {RARE,       RARE,       RARE,          COMMON},
    [RESOURCE_OIL]       = {RARE,       FOREIGN,    COMMON,        FOREIGN},
    [RESOURCE_SULFUR]    = {FOREIGN,    FOREIGN,    COMMON,        RARE},
    [RESOURCE_QUARTZ]    = {RARE,       FOREIGN,    FOREIGN,       RARE},
    [RESOURCE_BAUXITE]   = {FOREIGN,    RARE,       RARE,          FOREIGN},
    [RESOURCE_GOLD]      = {FOREIGN,    RARE,       FOREIGN,       RARE},
};
/* clang-format on */

static const int quality_odds[QUALITY_COUNT] = {9, 10, 5};

enum { ANY_BIOME = -1 };

#define PURITY_TOLERANCE 1e-3F
#define ROOMY_SPACINGS 3.0F /* on the first roll; a re-roll shows that there is none to spare */

/* One try at placing everything. */
struct roll {
    const struct scene *scene;
    const struct node_rules *rules;
    const struct site_buckets *buckets;
    struct random random;
    struct node_plan plan;
    float roominess; /* the spacing to ask for first, over the least */
    float spacing;   /* metres; that which the search in hand asks for */
    int *crowding;   /* the nodes in each region */

    /* In a steady roll each node has a stream of its own, so that none can move the next. */
    bool is_steady;
    struct random streams;
    int placed[RESOURCE_COUNT];
};

/* An index, drawn in proportion to its weight; or -1 if all are 0. */
static int draw_weighted(struct random *random, const int *weights, int count)
{
    int total = 0;

    for (int i = 0; i < count; i++)
        total += weights[i];
    int drawn = (int)random_below(random, total);
    for (int i = 0; i < count; drawn -= weights[i++])
        if (drawn < weights[i])
            return i;
    return -1;
}

static bool suits(const struct roll *roll, const struct node_site *site, enum resource resource,
                  int mining)
{
    return (mining == ANY_BIOME || site->mining == mining) &&
           (resource != RESOURCE_OIL || site->fits_well) && site->elbow_room >= roll->spacing;
}

/* One of the bucket's free sites, each as likely as any other; or NULL. */
static const struct node_site *draw_site(struct roll *roll, const struct site_bucket *bucket,
                                         enum resource resource, int mining)
{
    for (int left = bucket->count; left > 0; left--) {
        struct node_site *drawn = &bucket->sites[random_below(&roll->random, left)], site = *drawn;

        *drawn = bucket->sites[left - 1];
        bucket->sites[left - 1] = site;
        if (suits(roll, &site, resource, mining))
            return &bucket->sites[left - 1];
    }
    return NULL;
}

/* Tries the regions with the fewest nodes first, and last the biome's own bucket, which holds its
 * sites however small a part of each region they are. */
static const struct node_site *draw_anywhere(struct roll *roll, enum resource resource, int mining)
{
    int regions = roll->rules->regions * roll->rules->regions;
    int start = (int)random_below(&roll->random, regions), most = 0;

    for (int region = 0; region < regions; region++)
        most = max_int(most, roll->crowding[region]);
    for (int crowding = 0; crowding <= most; crowding++) {
        for (int i = 0; i < regions; i++) {
            int region = (start + i) % regions;
            const struct node_site *site =
                roll->crowding[region] == crowding
                    ? draw_site(roll, &roll->buckets->regions[region], resource, mining)
                    : NULL;
            if (site)
                return site;
        }
    }
    return mining == ANY_BIOME ? NULL
                               : draw_site(roll, &roll->buckets->mining[mining], resource, mining);
}

static struct random own_stream(const struct roll *roll, enum resource resource)
{
    return random_at(roll->streams, resource, roll->placed[resource]);
}

/* Each plot has a ticket for each node, worth more in a biome that suits it, and the best that is
 * free wins. So a node moves only if its own plot is lost, or a better one appears. To pick the
 * biome first would send many to the few plots of a scarce one, where each that moves ousts more.
 */
static const struct node_site *draw_plot(const struct roll *roll, enum resource resource,
                                         bool at_home)
{
    const struct site_bucket *plots = roll->buckets->plots;
    const struct node_site *winner = NULL;
    struct random tickets = own_stream(roll, resource);
    float home = roll->rules->guarantee.home_radius, best = 0;

    for (const struct node_site *site = plots->sites; site < plots->sites + plots->count; site++) {
        struct random random = random_at(tickets, site->plot, 0);
        enum affinity affinity = affinities[resource][site->mining];
        float luck = random_unit(&random);
        float ticket = affinity == FOREIGN ? luck : (float)affinity / (1 - luck);

        if (ticket >= best && suits(roll, site, resource, ANY_BIOME) &&
            (!at_home || point_distance_squared(site->at, roll->scene->drop) < home * home)) {
            best = ticket;
            winner = site;
        }
    }
    return winner;
}

static const struct node_site *draw_in(struct roll *roll, enum resource resource, int mining,
                                       bool at_home)
{
    return at_home ? draw_site(roll, roll->buckets->home, resource, mining)
                   : draw_anywhere(roll, resource, mining);
}

static const struct node_site *draw_by_affinity(struct roll *roll, enum resource resource,
                                                bool at_home)
{
    const struct node_site *site = NULL;
    int weights[MINING_COUNT], mining;

    for (mining = 0; mining < MINING_COUNT; mining++)
        weights[mining] = affinities[resource][mining];
    while (!site && (mining = draw_weighted(&roll->random, weights, MINING_COUNT)) >= 0) {
        site = draw_in(roll, resource, mining, at_home);
        weights[mining] = 0;
    }
    return site;
}

/* Asks first for far more room than the rule does, or a biome with little flat ground would have
 * all its nodes in a heap. Plots keep them apart without that. */
static const struct node_site *find_site(struct roll *roll, enum resource resource, bool at_home)
{
    float least = roll->rules->guarantee.spacing * roll->rules->tile_size;

    if (roll->is_steady) {
        roll->spacing = least;
        return draw_plot(roll, resource, at_home);
    }
    roll->spacing = roll->roominess * least;
    const struct node_site *site = draw_by_affinity(roll, resource, at_home);
    roll->spacing = least;
    if (!site)
        site = draw_by_affinity(roll, resource, at_home);
    return site ? site : draw_in(roll, resource, ANY_BIOME, at_home);
}

static float owed(const struct roll *roll, enum resource resource)
{
    return roll->rules->guarantee.totals[resource] - roll->plan.totals[resource];
}

/* No quality is drawn that would overshoot the total, unless even the least would. */
static enum quality draw_quality(struct roll *roll, enum resource resource, int mining,
                                 enum quality least)
{
    int weights[QUALITY_COUNT] = {0};

    for (int quality = least; quality < QUALITY_COUNT; quality++)
        if (roll->rules->guarantee.purity[quality] <= owed(roll, resource) + PURITY_TOLERANCE)
            weights[quality] = quality_odds[quality];
    if (affinities[resource][mining] != COMMON)
        weights[QUALITY_RICH] = 0;
    return max_int(draw_weighted(&roll->random, weights, QUALITY_COUNT), least);
}

static bool place_node(struct roll *roll, enum resource resource, bool at_home)
{
    const struct node_site *site = find_site(roll, resource, at_home);
    struct node_plan *plan = &roll->plan;

    if (!site)
        return false;
    if (roll->is_steady)
        roll->random = random_at(own_stream(roll, resource), 0, 1);
    enum quality quality =
        draw_quality(roll, resource, site->mining, at_home ? QUALITY_NORMAL : QUALITY_SPARSE);
    plan->nodes = mem_grow(plan->nodes, plan->count + 1, sizeof *plan->nodes);
    plan->nodes[plan->count++] = (struct node){
        .x = site->at.x,
        .z = site->at.z,
        .resource = (uint8_t)resource,
        .quality = (uint8_t)quality,
        .mining = site->mining,
        .y = scene_height(roll->scene, site->at),
        .clearing = resource == RESOURCE_OIL ? roll->rules->well_clearing : roll->rules->clearing,
    };
    plan->totals[resource] += roll->rules->guarantee.purity[quality];
    roll->placed[resource]++;
    roll->crowding[node_sites_region(roll->scene, roll->rules, site->at)]++;
    node_sites_occupy(roll->buckets, site->at);
    return true;
}

/* After the home nodes the resources take turns, so that a crowded map has some of each. */
static void place_all(struct roll *roll)
{
    const struct guarantee *guarantee = &roll->rules->guarantee;
    bool is_stuck[RESOURCE_COUNT] = {false};

    node_sites_vacate(roll->buckets);

    for (int resource = 0; resource < HOME_RESOURCES; resource++)
        if (owed(roll, resource) >= guarantee->purity[QUALITY_NORMAL] &&
            !place_node(roll, resource, true))
            roll->plan.shortfall += guarantee->purity[QUALITY_NORMAL];
    for (int before = -1; roll->plan.count > before;) {
        before = roll->plan.count;
        for (int resource = 0; resource < RESOURCE_COUNT; resource++)
            if (owed(roll, resource) > PURITY_TOLERANCE && !is_stuck[resource])
                is_stuck[resource] = !place_node(roll, resource, false);
    }
    for (int resource = 0; resource < RESOURCE_COUNT; resource++)
        roll->plan.shortfall += is_stuck[resource] ? owed(roll, resource) : 0;
}

struct node_plan nodes_place(const struct scene *scene, const struct node_rules *rules,
                             const char *seed)
{
    struct site_buckets buckets =
        node_sites_collect(scene, rules, random_named(seed, "nodes:sites"));
    struct node_plan best = {.shortfall = INFINITY};

    for (int number = 0; number <= rules->rerolls && best.shortfall > 0; number++) {
        struct text name = {0};

        text_format(&name, "nodes:place:%d", number);
        struct roll roll = {scene,
                            rules,
                            &buckets,
                            random_named(seed, name.bytes),
                            .is_steady = rules->is_steady && number == 0,
                            .streams = random_named(seed, "nodes:steady"),
                            .roominess = number == 0 ? ROOMY_SPACINGS : 1,
                            .crowding =
                                mem_alloc((size_t)rules->regions * rules->regions, sizeof(int))};
        place_all(&roll);
        bool is_better = roll.plan.shortfall < best.shortfall;
        mem_free(is_better ? best.nodes : roll.plan.nodes);
        best = is_better ? roll.plan : best;
        mem_free(roll.crowding);
        text_free(&name);
    }
    node_sites_free(&buckets);
    return best;
}
