#include "orebound/scatter/scatter.h"

#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "core/random.h"
#include "terrain/water.h"

#define USUAL_PATCH_M 64.0F
#define THIN_FROM_CELL_M 4.5F
#define STRETCH_FROM_CELL_M 12.0F
#define BELL_REACH 3.0F /* standard deviations; the farthest that `bell` goes */

enum { WIDEST_SHOULDER_CELLS = 64 };

struct sowing {
    const struct scatter *scatter;
    struct traits traits;
    struct random *streams; /* for each rule */
    float side;             /* of a patch */
    struct area patches;
    struct props *rows; /* of patches */
};

/* The draws of one candidate. */
struct lot {
    uint64_t place, fate;
};

struct scatter scatter_everywhere(const struct scene *scene, const char *seed,
                                  const struct scatter_rule *rules, int rule_count)
{
    struct point extent = scene_extent(scene);
    float cell = max_float(scene->map.cell_x, scene->map.cell_z);
    float fineness = THIN_FROM_CELL_M / clamp_float(cell, THIN_FROM_CELL_M, STRETCH_FROM_CELL_M);

    return (struct scatter){
        .scene = scene,
        .seed = seed,
        .rules = rules,
        .rule_count = rule_count,
        .patch = USUAL_PATCH_M,
        .share = fineness * fineness,
        .stretch = max_float(cell / STRETCH_FROM_CELL_M, 1),
        .window = {0, 0, extent.x, extent.z},
    };
}

/* From 0 to just under 1, by one of the three parts of a draw. */
static float part_of(uint64_t draw, int part)
{
    return (float)(int32_t)(draw >> 21 * part & 0x1FFFFF) * 0x1p-21F;
}

/* Nearly normal, with a mean of 0 and a standard deviation of 1, from the low half of a draw. */
static float bell(uint64_t draw)
{
    int32_t sum = (int32_t)((draw & 0x3FF) + (draw >> 10 & 0x3FF) + (draw >> 20 & 0x3FF));

    return (float)sum * (2.0F / 0x3FF) - BELL_REACH;
}

static struct lot draw_lot(struct random *random)
{
    struct lot lot;

    lot.place = random_next(random);
    lot.fate = random_next(random);
    return lot;
}

static bool is_near_road(const struct scene *scene, struct point at, float shoulder)
{
    float widest = WIDEST_SHOULDER_CELLS * min_float(scene->map.cell_x, scene->map.cell_z);
    struct area area = scene_around(scene, at, min_float(shoulder, widest));
    int marks = 0;

    for (int z = area.z; z < area.z + area.depth; z++)
        for (int x = area.x; x < area.x + area.width; x++)
            marks |= scene->road[z * scene->map.width + x];
    return marks != 0;
}

static bool is_in_clearing(const struct scatter *scatter, struct point at)
{
    const struct scene *scene = scatter->scene;
    float depot = scatter->clearances.depot;

    for (int i = 0; i < scene->node_count; i++) {
        const struct node *node = &scene->nodes[i];
        if (max_float(fabsf(node->x - at.x), fabsf(node->z - at.z)) <= node->clearing)
            return true;
    }
    return scene->has_depot && point_distance_squared(at, scene->depot) <= depot * depot;
}

/* The probability of keeping a candidate here. It stops short once that is below `chance`. */
static float weigh(const struct sowing *sowing, const struct scatter_rule *rule, struct point at,
                   float chance)
{
    const struct scatter *scatter = sowing->scatter;
    const struct scene *scene = scatter->scene;
    struct place place = scene_place(scene, at);
    int cell = place.z * scene->map.width + place.x;
    float weight = rule->biomes[scene->biome[cell]] * (scene->mask ? scene->mask[cell] : 1);

    if (weight <= chance || (scatter->clearances.avoids_blocked && scene->blocked[cell]) ||
        scene->water[cell] != WATER_DRY || isnan(scene->map.heights[cell]))
        return 0;
    for (int i = 0; i < SCATTER_MAX_FILTERS && rule->filters[i].trait && weight > chance; i++) {
        const struct filter *filter = &rule->filters[i];
        float value = trait_at(&sowing->traits, filter->trait, place);

        weight *= mix_float(filter->outside, 1, feather_weight(filter->band, value));
    }
    return weight;
}

static void try_candidate(const struct sowing *sowing, const struct scatter_rule *rule,
                          struct point parent, struct lot lot, struct props *props)
{
    const struct scatter *scatter = sowing->scatter;
    float spread = rule->spread * scatter->stretch, chance = part_of(lot.fate, 2);
    struct point at = {parent.x + spread * bell(lot.place),
                       parent.z + spread * bell(lot.place >> 32)};

    if (!rectangle_holds(scatter->window, at))
        return;
    float weight = weigh(sowing, rule, at, chance);
    if (weight <= chance || is_near_road(scatter->scene, at, scatter->clearances.shoulder) ||
        is_in_clearing(scatter, at))
        return;

    uint64_t looks = random_scramble(lot.fate);
    struct prop prop = {
        .x = at.x,
        .z = at.z,
        .kind = (uint8_t)rule->kind,
        .size = rule->size + rule->size_spread * bell(lot.fate),
        .y = scene_height(scatter->scene, at),
        .rotation = 360 * part_of(looks, 0),
        .tint = part_of(looks, 1) - part_of(looks, 2),
    };
    if (scatter->adjust && weight * scatter->adjust(scatter->context, &prop) <= chance)
        return;
    props->list = mem_grow(props->list, props->count + 1, sizeof *props->list);
    props->list[props->count++] = prop;
}

/* Each parent's children draw from a stream of their own, so a smaller share leaves its stand where
 * it was. A parent in the sea has none. */
static void sow_patch(const struct sowing *sowing, int rule_number, struct place patch,
                      struct props *props)
{
    const struct scatter *scatter = sowing->scatter;
    const struct scatter_rule *rule = &scatter->rules[rule_number];
    struct random random = random_at(sowing->streams[rule_number], patch.x, patch.z);
    float expected = rule->parents * scatter->abundance[rule->kind] * scatter->patch *
                     scatter->patch / HECTARE_M2;

    bool is_plain = rule->children == 1;

    expected *= is_plain ? scatter->share : 1;
    for (int parents = (int)(expected + random_unit(&random)); parents > 0; parents--) {
        uint64_t draw = random_next(&random);
        struct point parent = {((float)patch.x + part_of(draw, 0)) * sowing->side,
                               ((float)patch.z + part_of(draw, 1)) * sowing->side};
        float brood = (float)rule->children * (0.5F + part_of(draw, 2)) * scatter->share;
        struct random family = {draw};

        if (scatter->scene->water[scene_cell(scatter->scene, parent)] == WATER_SEA)
            continue;
        for (int children = is_plain ? 1 : (int)(brood + 0.5F); children > 0; children--)
            try_candidate(sowing, rule, parent, draw_lot(&family), props);
    }
}

static void sow_row(void *context, int row, int worker)
{
    const struct sowing *sowing = context;
    struct props props = {0};

    (void)worker;
    for (int x = sowing->patches.x; x < sowing->patches.x + sowing->patches.width; x++)
        for (int rule = 0; rule < sowing->scatter->rule_count; rule++)
            sow_patch(sowing, rule, (struct place){x, sowing->patches.z + row}, &props);
    sowing->rows[row] = props;
}

/* Those with a parent whose children could fall in the window. */
static struct area patches_to_sow(const struct scatter *scatter, float side)
{
    const struct rectangle *window = &scatter->window;
    float reach = 0;

    for (int i = 0; i < scatter->rule_count; i++)
        reach = max_float(reach, BELL_REACH * scatter->rules[i].spread * scatter->stretch);
    int west = (int)floorf((window->west - reach) / side),
        east = (int)((window->east + reach) / side);
    int north = (int)floorf((window->north - reach) / side),
        south = (int)((window->south + reach) / side);
    return (struct area){west, north, east - west + 1, south - north + 1};
}

static struct props join_rows(struct props *rows, int count)
{
    struct props all = {0};

    for (int row = 0; row < count; row++)
        all.count += rows[row].count;
    all.list = mem_alloc_unset(all.count, sizeof *all.list);
    for (struct prop *to = all.list; count > 0; count--, rows++) {
        if (rows->count > 0)
            memcpy(to, rows->list, rows->count * sizeof *to);
        to += rows->count;
        mem_free(rows->list);
    }
    return all;
}

struct props scatter_run(const struct scatter *scatter)
{
    struct sowing sowing = {.scatter = scatter, .side = scatter->patch * scatter->stretch};
    bool asks_for_water = false;

    sowing.streams = mem_alloc(scatter->rule_count, sizeof *sowing.streams);
    for (int i = 0; i < scatter->rule_count; i++) {
        sowing.streams[i] = random_named(scatter->seed, scatter->rules[i].stream);
        for (int j = 0; j < SCATTER_MAX_FILTERS; j++)
            asks_for_water |= scatter->rules[i].filters[j].trait == TRAIT_WATER;
    }
    sowing.traits = traits_new(scatter->scene, asks_for_water);
    sowing.patches = patches_to_sow(scatter, sowing.side);
    sowing.rows = mem_alloc(sowing.patches.depth, sizeof *sowing.rows);
    parallel_for(sowing.patches.depth, sow_row, &sowing);

    struct props props = join_rows(sowing.rows, sowing.patches.depth);
    mem_free(sowing.rows);
    mem_free(sowing.streams);
    traits_free(&sowing.traits);
    return props;
}
