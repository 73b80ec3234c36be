/* Trees, rocks, cover and paint. */
#include <string.h>

#include "check.h"
#include "core/simd.h"
#include "orebound/look.h"
#include "orebound/paint/paint.h"
#include "orebound/scatter/cover.h"
#include "orebound/scatter/rocks.h"
#include "orebound/scatter/trees.h"
#include "scenes.h"

static const struct tree_rules tree_rules = TREE_DEFAULTS;
static const struct node node = {.x = 500, .z = 420, .clearing = 12};

/* The hills, with a Depot, a node, and a road from north to south at x = 400 to 408. */
static struct scene settled_scene(void)
{
    struct scene scene = hilly_scene(640, 560, 1);

    for (int z = 0; z < 560; z++)
        memset(scene.road + z * 640 + 400, ROAD_BED, 8);
    scene.nodes = &node;
    scene.node_count = 1;
    scene.has_depot = true;
    scene.depot = (struct point){200, 420};
    return scene;
}

static void check_clearances(const struct scene *scene, struct props props, float gap)
{
    CHECK(props.count > 300);
    for (size_t i = 0; i < props.count; i++) {
        struct point at = {props.list[i].x, props.list[i].z};

        CHECK(heightmap_is_land(&scene->map, scene_cell(scene, at)) && isfinite(props.list[i].y));
        CHECK(at.x < 398 || at.x >= 410);
        CHECK(distance_between(at, scene->depot) >= 26);
        CHECK(distance_between(at, (struct point){node.x, node.z}) >= node.clearing);
        CHECK(props.list[i].size > 0 && props.list[i].rotation >= 0 &&
              props.list[i].rotation < 360);
        for (size_t j = 0; j < i; j++)
            CHECK(distance_between(at, (struct point){props.list[j].x, props.list[j].z}) >=
                  gap - 1e-4F);
    }
}

static void trees_and_rocks_keep_clear_of_all_that_came_before(void)
{
    struct scene scene = settled_scene();
    struct props trees = trees_plant(&scene, &tree_rules, "clear");
    struct props rocks = rocks_strew(&scene, &(struct rock_rules)ROCK_DEFAULTS, "clear");

    check_clearances(&scene, trees, 2.5F);
    check_clearances(&scene, rocks, 1.5F);
    for (size_t i = 0; i < trees.count; i++) {
        int cell = scene_cell(&scene, (struct point){trees.list[i].x, trees.list[i].z});
        CHECK(!scene.blocked[cell] && scene.biome[cell] > BIOME_GLACIER);
    }
    mem_free(rocks.list);
    mem_free(trees.list);
    scene_free(&scene);
}

static struct props plant_plateau(float height, int species)
{
    struct scene scene = plain_scene(320, 320, 2);
    struct tree_rules rules = tree_rules;

    for (int cell = 0; cell < 320 * 320; cell++) {
        scene.map.heights[cell] = height;
        scene.biome[cell] = BIOME_BOREAL_FOREST;
    }
    for (int other = 0; other < SPECIES_COUNT; other++)
        rules.abundance[other] = other == species ? 1 : 0;
    struct props trees = trees_plant(&scene, &rules, "plateau");
    scene_free(&scene);
    return trees;
}

static double mean_size(struct props trees)
{
    double sum = 0;

    for (size_t i = 0; i < trees.count; i++)
        sum += trees.list[i].size;
    return sum / (double)trees.count;
}

static void trees_thin_out_and_shrink_towards_the_tree_line(void)
{
    struct props low = plant_plateau(5, SPECIES_SPRUCE), high = plant_plateau(104, SPECIES_SPRUCE);
    struct props above = plant_plateau(108, SPECIES_SPRUCE);

    CHECK(high.count > 0 && high.count < low.count / 3 && above.count == 0);
    CHECK(fabs(mean_size(high) / mean_size(low) - 0.56) < 0.03);
    mem_free(above.list);
    mem_free(high.list);
    mem_free(low.list);
}

/* The variance over the mean of the count in each square of 32 m: 1 for a plain scatter. */
static double clumping(struct props trees)
{
    int counts[20 * 20] = {0};
    double mean = (double)trees.count / 400, variance = 0;

    for (size_t i = 0; i < trees.count; i++)
        counts[(int)(trees.list[i].z / 32) * 20 + (int)(trees.list[i].x / 32)]++;
    for (int i = 0; i < 400; i++)
        variance += (counts[i] - mean) * (counts[i] - mean) / 400;
    mem_free(trees.list);
    return variance / mean;
}

static void spruce_and_pine_grow_in_stands_and_birch_alone(void)
{
    CHECK(clumping(plant_plateau(5, SPECIES_SPRUCE)) > 5);
    CHECK(clumping(plant_plateau(5, SPECIES_PINE)) > 3);
    CHECK(clumping(plant_plateau(5, SPECIES_BIRCH)) < 1.3);
}

static bool same_prop(const struct prop *a, const struct prop *b)
{
    return a->x == b->x && a->z == b->z && a->kind == b->kind && a->size == b->size &&
           a->rotation == b->rotation && a->tint == b->tint;
}

/* `part` is, in order, those of `whole` that are within the rectangle, or else those outside it. */
static void check_part(struct props whole, struct props part, struct rectangle rectangle,
                       bool within)
{
    size_t found = 0;

    for (size_t i = 0; i < whole.count; i++)
        if (rectangle_holds(rectangle, (struct point){whole.list[i].x, whole.list[i].z}) == within)
            CHECK(found < part.count && same_prop(&whole.list[i], &part.list[found++]));
    CHECK(found == part.count && found > 0 && found < whole.count);
    mem_free(part.list);
}

static void cover_depends_on_neither_the_window_nor_a_mask_elsewhere(void)
{
    struct scene scene = settled_scene();
    struct cover_rules rules = {1, {1, 1, 1, 1}, 8, .window = {420, 280, 490, 340}};
    struct props whole = cover_grow(&scene, &rules, "cover");
    struct rectangle spot = {437, 291, 450, 313};
    struct cover_rules narrow = rules, built = rules, masked = rules;
    uint8_t *mask = mem_alloc(heightmap_cells(&scene.map), 1);

    narrow.window = built.built = spot;
    check_part(whole, cover_grow(&scene, &narrow, "cover"), spot, true);
    check_part(whole, cover_grow(&scene, &built, "cover"), spot, false);
    for (int z = 291; z < 313; z++)
        memset(mask + z * 640 + 437, 1, 13);
    masked.mask = mask;
    check_part(whole, cover_grow(&scene, &masked, "cover"), spot, false);
    mem_free(mask);
    mem_free(whole.list);
    scene_free(&scene);
}

/* The four layers, one after another. */
static uint8_t *painted(const struct scene *scene)
{
    size_t cells = heightmap_cells(&scene->map);
    uint8_t *all = mem_alloc(cells, PAINT_LAYERS);

    paint_ground(scene, &(struct paint_rules)PAINT_DEFAULTS, (struct random){1},
                 (uint8_t *[]){all, all + cells, all + 2 * cells, all + 3 * cells});
    return all;
}

static void paint_rings_a_lake_with_shore_and_has_the_strongest_look_on_top(void)
{
    struct scene scene = plain_scene(70, 70, 1);
    const int cells = 70 * 70, lake = 32 * 70 + 63; /* where two bands and two runs meet */
    int variants = 0;

    scene.water[lake] = WATER_LAKE;
    uint8_t *layers = painted(&scene);
    for (int cell = 0; cell < cells; cell++) {
        float distance = distance_between(scene_cell_centre(&scene, cell % 70, cell / 70),
                                          scene_cell_centre(&scene, 63, 32));
        int top = layers[cell], under = layers[cells + cell], blend = layers[2 * cells + cell];

        CHECK(blend <= 127 && (blend == 0) == (top == under));
        if (distance <= 2)
            CHECK(top == (cell == lake ? LOOK_LAKE_BED : LOOK_LAKE_SHORE));
        if (distance == 3)
            CHECK(top == LOOK_GRASS && under == LOOK_LAKE_SHORE);
        if (distance >= 4)
            CHECK(top == LOOK_GRASS && blend == 0);
        variants |= 1 << layers[3 * cells + cell];
    }
    CHECK(variants == 0xF);
    mem_free(layers);
    scene_free(&scene);
}

static void paint_is_the_same_as_without_vectors(void)
{
    struct scene scene = settled_scene();
    uint8_t *fast = painted(&scene);

    simd_limit(0);
    uint8_t *plain = painted(&scene);
    CHECK(memcmp(fast, plain, heightmap_cells(&scene.map) * PAINT_LAYERS) == 0);
    mem_free(plain);
    mem_free(fast);
    scene_free(&scene);
}

int main(void)
{
    RUN(trees_and_rocks_keep_clear_of_all_that_came_before);
    RUN(trees_thin_out_and_shrink_towards_the_tree_line);
    RUN(spruce_and_pine_grow_in_stands_and_birch_alone);
    RUN(cover_depends_on_neither_the_window_nor_a_mask_elsewhere);
    RUN(paint_rings_a_lake_with_shore_and_has_the_strongest_look_on_top);
    RUN_AT_EACH_WIDTH(paint_is_the_same_as_without_vectors);
    return check_finish();
}
