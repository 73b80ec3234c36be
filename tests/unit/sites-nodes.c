/* The placer of nodes, and the survey that checks it. */
#include <string.h>

#include "check.h"
#include "core/number.h"
#include "orebound/sites/nodes.h"
#include "orebound/sites/survey.h"
#include "scenes.h"

static struct scene scene;

static struct node_plan plan_for(const char *seed)
{
    struct node_rules rules = NODE_DEFAULTS;

    rules.tile_size = usual_tiles.size;
    return nodes_place(&scene, &rules, seed);
}

static struct survey survey_of(struct node_plan plan)
{
    return (struct survey){GUARANTEE_DEFAULTS,
                           2,
                           1,
                           1,
                           scene.map.width,
                           scene.map.depth,
                           scene.water,
                           scene.blocked,
                           plan.nodes,
                           plan.count,
                           .drop = scene.drop};
}

/* Whether the survey names this rule and no other; or none at all, for "". */
static bool names_only(const struct survey *survey, const char *rule)
{
    struct text report = {0};
    bool holds = survey_check(survey, &report);
    const char *said = text_string(&report);
    bool is_right = holds == !*rule && strncmp(said, rule, strlen(rule)) == 0 && !strchr(said, ';');

    if (!is_right)
        printf("# %s\n", said);
    text_free(&report);
    return is_right;
}

static void check_site(const struct node *node)
{
    struct point at = {node->x, node->z};
    struct area clearing = scene_around(&scene, at, node->clearing - 0.01F);
    int biome = scene.biome[scene_cell(&scene, at)];

    for (int z = clearing.z; z < clearing.z + clearing.depth; z++)
        for (int x = clearing.x; x < clearing.x + clearing.width; x++)
            CHECK(!scene.blocked[z * scene.map.width + x]);
    CHECK(distance_between(at, scene.depot) >= 30);
    CHECK((node->mining == MINING_COPPERWOOD) == biome_has_canopy(biome));
    CHECK((node->mining == MINING_SULPHUR_MARSH) == biome_is_wetland(biome));
    if (node->quality == QUALITY_RICH) {
        CHECK(node->resource <= RESOURCE_SULFUR);
        CHECK((node->resource == RESOURCE_COPPER) == (node->mining == MINING_COPPERWOOD));
    }
}

static void every_seed_passes_the_survey_with_nodes_on_free_ground(void)
{
    for (int seed = 0; seed < 20; seed++) {
        struct node_plan plan = plan_for(format_integer(seed).text);
        struct survey survey = survey_of(plan);

        CHECK(plan.shortfall == 0 && names_only(&survey, ""));
        for (int i = 0; i < plan.count; i++)
            check_site(&plan.nodes[i]);
        mem_free(plan.nodes);
    }
}

static void the_survey_misses_a_home_node_that_is_far_or_sparse(void)
{
    for (int resource = 0; resource < HOME_RESOURCES; resource++) {
        struct node_plan plan = plan_for("home");
        struct survey survey = survey_of(plan);

        survey.guarantee.totals[resource] = 0;
        for (int i = 0; i < plan.count; i++) {
            if (plan.nodes[i].resource != resource)
                continue;
            if (distance_between((struct point){plan.nodes[i].x, plan.nodes[i].z}, scene.drop) <=
                200)
                plan.nodes[i].quality = QUALITY_SPARSE;
            survey.guarantee.totals[resource] += survey.guarantee.purity[plan.nodes[i].quality];
        }
        CHECK(names_only(&survey, "home: no "));
        mem_free(plan.nodes);
    }
}

static void the_survey_sees_a_total_that_is_short_or_over(void)
{
    struct node_plan plan = plan_for("purity");
    struct survey survey = survey_of(plan);

    survey.node_count--;
    CHECK(names_only(&survey, "purity: "));
    survey.node_count++;
    survey.guarantee.totals[RESOURCE_IRON] = 5.5F;
    CHECK(names_only(&survey, "purity: iron sums to 6, not 5.5"));
    mem_free(plan.nodes);
}

static void the_survey_sees_two_nodes_too_close(void)
{
    struct node_plan plan = plan_for("spacing");
    struct survey survey = survey_of(plan);

    plan.nodes[plan.count - 1].x = plan.nodes[0].x + 2;
    plan.nodes[plan.count - 1].z = plan.nodes[0].z;
    CHECK(names_only(&survey, "spacing: "));
    mem_free(plan.nodes);
}

static void the_survey_wants_water_within_400_m(void)
{
    struct node_plan plan = plan_for("water");
    struct survey survey = survey_of(plan);
    uint8_t *water = mem_alloc(heightmap_cells(&scene.map), 1);
    int drop = scene_cell(&scene, scene.drop);

    survey.water = water;
    water[drop + 401 * scene.map.width] = WATER_RIVER;
    CHECK(names_only(&survey, "water: "));
    water[drop + 399 * scene.map.width] = WATER_RIVER;
    CHECK(names_only(&survey, ""));
    mem_free(water);
    mem_free(plan.nodes);
}

static void the_survey_sees_a_node_or_the_drop_point_on_a_blocked_tile(void)
{
    struct node_plan plan = plan_for("footing");
    struct survey survey = survey_of(plan);
    struct point spots[] = {scene.drop, {plan.nodes[9].x, plan.nodes[9].z}};

    for (size_t i = 0; i < COUNT_OF(spots); i++) {
        scene.blocked[scene_cell(&scene, spots[i])] = 1;
        CHECK(names_only(&survey, i ? "footing: the node" : "footing: the drop point"));
        scene.blocked[scene_cell(&scene, spots[i])] = 0;
    }
    plan.nodes[plan.count - 1].x = -1e30F;
    CHECK(names_only(&survey, "footing: the node"));
    mem_free(plan.nodes);
}

int main(void)
{
    scene = hilly_scene(700, 760, 1);
    scene.depot = (struct point){331, 193};
    scene.drop = (struct point){331, 201};
    RUN(every_seed_passes_the_survey_with_nodes_on_free_ground);
    RUN(the_survey_misses_a_home_node_that_is_far_or_sparse);
    RUN(the_survey_sees_a_total_that_is_short_or_over);
    RUN(the_survey_sees_two_nodes_too_close);
    RUN(the_survey_wants_water_within_400_m);
    RUN(the_survey_sees_a_node_or_the_drop_point_on_a_blocked_tile);
    scene_free(&scene);
    return check_finish();
}
