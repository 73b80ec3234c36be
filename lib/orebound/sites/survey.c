#include "orebound/sites/survey.h"

#include <math.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "terrain/water.h"

#define TOLERANCE 2e-3 /* for sums of purity and metres that were stored as floats */
#define GRADE_RUN_M 10.0
#define MAX_OVERHANG_M 0.25
#define MAX_SPIKE_SLOPE 1.0 /* from a cell down to the highest of the eight round it */
#define ROAD_FIT_M 0.4      /* between a road's line and the ground, with cells of 1 m */
#define DEPOT_REACH_M 20.0  /* from its centre, or its drop point */

/* Says what is wrong, or nothing. */
typedef void rule(const struct survey *survey, struct text *finding);

static double distance(double x, double z, double to_x, double to_z)
{
    return sqrt((x - to_x) * (x - to_x) + (z - to_z) * (z - to_z));
}

static const char *comma(const struct text *list)
{
    return list->length ? ", " : "";
}

static void check_home(const struct survey *survey, struct text *finding)
{
    bool found[RESOURCE_COUNT] = {false};

    for (int i = 0; i < survey->node_count; i++) {
        const struct node *node = &survey->nodes[i];
        if (node->quality != QUALITY_SPARSE &&
            distance(node->x, node->z, survey->drop.x, survey->drop.z) <=
                survey->guarantee.home_radius + TOLERANCE)
            found[node->resource] = true;
    }
    for (int resource = 0; resource < HOME_RESOURCES; resource++)
        if (!found[resource] &&
            survey->guarantee.totals[resource] >= survey->guarantee.purity[QUALITY_NORMAL])
            text_format(finding, "%sno %s", comma(finding), resource_names[resource]);
    if (finding->length)
        text_format(finding, " of normal quality or better within %g m of the drop point",
                    survey->guarantee.home_radius);
}

/* A total may be passed only by less than a sparse node. */
static void check_purity(const struct survey *survey, struct text *finding)
{
    const float *purity = survey->guarantee.purity;
    double sums[RESOURCE_COUNT] = {0};

    for (int i = 0; i < survey->node_count; i++)
        sums[survey->nodes[i].resource] += purity[survey->nodes[i].quality];
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        double total = survey->guarantee.totals[resource], sum = sums[resource];

        if (sum < total - TOLERANCE || sum >= total + purity[QUALITY_SPARSE])
            text_format(finding, "%s%s sums to %g, not %g", comma(finding),
                        resource_names[resource], sum, total);
    }
}

static void check_spacing(const struct survey *survey, struct text *finding)
{
    double least = survey->guarantee.spacing * survey->tile_size;

    for (const struct node *a = survey->nodes; a < survey->nodes + survey->node_count; a++) {
        for (const struct node *b = survey->nodes; b < a; b++) {
            if (distance(a->x, a->z, b->x, b->z) < least - TOLERANCE) {
                text_format(finding, "the nodes at %g,%g and %g,%g are under %g m apart", b->x,
                            b->z, a->x, a->z, least);
                return;
            }
        }
    }
}

static void check_water(const struct survey *survey, struct text *finding)
{
    double radius = survey->guarantee.water_radius;

    for (int z = 0; z < survey->depth; z++) {
        double south = (z + 0.5) * survey->cell_z;

        for (int x = 0; x < survey->width && fabs(south - survey->drop.z) <= radius; x++)
            if (survey->water[z * survey->width + x] &&
                distance((x + 0.5) * survey->cell_x, south, survey->drop.x, survey->drop.z) <=
                    radius)
                return;
    }
    text_format(finding, "none within %g m of the drop point", radius);
}

/* -1 off the map. */
static int cell_under(const struct survey *survey, double x, double z)
{
    double column = floor(x / survey->cell_x), row = floor(z / survey->cell_z);

    if (column < 0 || row < 0 || column >= survey->width || row >= survey->depth)
        return -1;
    return (int)row * survey->width + (int)column;
}

static bool is_free(const struct survey *survey, double x, double z)
{
    int cell = cell_under(survey, x, z);

    return cell >= 0 && !survey->water[cell] && !survey->blocked[cell];
}

static void check_footing(const struct survey *survey, struct text *finding)
{
    if (!is_free(survey, survey->drop.x, survey->drop.z))
        text_add(finding, "the drop point is not on a free tile");
    for (const struct node *node = survey->nodes; node < survey->nodes + survey->node_count;
         node++) {
        if (!is_free(survey, node->x, node->z)) {
            text_format(finding, "%sthe node at %g,%g is not on a free tile", comma(finding),
                        node->x, node->z);
            return;
        }
    }
}

static void check_grade(const struct survey *survey, struct text *finding)
{
    if (!survey->roads)
        return;
    const struct road_point *end = survey->roads + survey->road_count;

    for (const struct road_point *from = survey->roads; from < end; from++) {
        const struct road_point *to = from;
        double run = 0;

        for (; run < GRADE_RUN_M && to + 1 < end && to[1].road == from->road; to++)
            run += distance(to[0].x, to[0].z, to[1].x, to[1].z);
        double rise = fabs((double)to->y - from->y);
        if (rise > survey->grade / 100 * run + TOLERANCE) {
            text_format(finding, "the road at %.0f,%.0f climbs %.0f%%, over the limit of %g%%",
                        from->x, from->z, 100 * rise / run, survey->grade);
            return;
        }
    }
}

static bool is_on_bridge(const struct survey *survey, const struct road_point *point)
{
    for (int i = 0; i < survey->bridge_count; i++) {
        const struct bridge *bridge = &survey->bridges[i];
        double detour = distance(bridge->x0, bridge->z0, point->x, point->z) +
                        distance(point->x, point->z, bridge->x1, bridge->z1) -
                        distance(bridge->x0, bridge->z0, bridge->x1, bridge->z1);

        if (detour < 1 && fabs((double)bridge->y - point->y) < TOLERANCE)
            return true;
    }
    return false;
}

/* Each point of a road lies on dry ground, or on a bridge that clears it. */
static void check_crossings(const struct survey *survey, struct text *finding)
{
    double fit = ROAD_FIT_M * fmax(fmax(survey->cell_x, survey->cell_z), 1);

    for (int i = 0; i < survey->road_count && !finding->length; i++) {
        const struct road_point *point = &survey->roads[i];
        int cell = cell_under(survey, point->x, point->z);

        if (cell < 0)
            continue;
        double above = (double)point->y - survey->heights[cell];
        if (above < -fit)
            text_format(finding, "the road at %.0f,%.0f is buried", point->x, point->z);
        else if ((survey->water[cell] || above > fit) && !is_on_bridge(survey, point))
            text_format(finding, "the road at %.0f,%.0f has neither ground nor a bridge under it",
                        point->x, point->z);
    }
}

static void check_reach(const struct survey *survey, struct text *finding)
{
    double nearest = INFINITY;

    for (int i = 0; i < survey->road_count; i++) {
        const struct road_point *point = &survey->roads[i];
        double away = fmin(distance(point->x, point->z, survey->depot.x, survey->depot.z),
                           distance(point->x, point->z, survey->drop.x, survey->drop.z));
        if (away < nearest) /* not fmin, which here crashes gcc 12 for aarch64 */
            nearest = away;
    }
    if (survey->road_count && nearest > DEPOT_REACH_M + survey->cell_x + survey->cell_z)
        text_format(finding, "the nearest road is %.0f m from the Depot", nearest);
}

static void check_banks(const struct survey *survey, struct text *finding)
{
    const int width = survey->width;

    for (int z = 1; survey->levels && z < survey->depth - 1; z++) {
        const int end = (z + 1) * width - 1;
        for (int cell = z * width + 1; (cell = water_next_fresh(survey->water, cell, end)) < end;
             cell++) {
            for (int i = 0; i < 9; i++) {
                int next = cell + (i / 3 - 1) * width + i % 3 - 1;
                double over = (double)survey->levels[cell] - survey->heights[next];

                if (!survey->water[next] && over > MAX_OVERHANG_M) {
                    text_format(finding, "water stands %.2f m above the dry cell %d,%d", over,
                                next % width, next / width);
                    return;
                }
            }
        }
    }
}

static void check_spikes(const struct survey *survey, struct text *finding)
{
    const int width = survey->width;
    const float tallest = (float)(MAX_SPIKE_SLOPE * fmax(survey->cell_x, survey->cell_z));

    for (int z = 1; survey->levels && z < survey->depth - 1; z++) {
        const float *row = &survey->heights[z * width];
        int any = 0;

        for (int x = 1; x < width - 1; x++)
            any |= (row[x] - tallest > row[x + 1]) & (row[x] - tallest > row[x - 1]) &
                   (row[x] - tallest > row[x + width]);
        for (int x = 1; any && x < width - 1; x++) {
            const float *here = row + x;
            int lower = 0;

            if (!(*here - tallest > here[1]) || survey->water[z * width + x + 1] == WATER_SEA)
                continue;
            for (int i = 0; i < 9; i++)
                lower += *here - tallest > here[(i / 3 - 1) * width + i % 3 - 1];
            if (lower == 8) {
                text_format(finding, "cell %d,%d stands over %g m above all round it", x, z,
                            tallest);
                return;
            }
        }
    }
}

static const struct {
    const char *name;
    rule *check;
} rules[] = {
    {"home", check_home},           {"purity", check_purity},   {"spacing", check_spacing},
    {"water", check_water},         {"footing", check_footing}, {"grade", check_grade},
    {"crossings", check_crossings}, {"reach", check_reach},     {"banks", check_banks},
    {"spikes", check_spikes},
};

struct inquiry {
    const struct survey *survey;
    struct text findings[COUNT_OF(rules)];
};

static void check_rule(void *context, int number, int worker)
{
    struct inquiry *inquiry = context;

    (void)worker;
    rules[number].check(inquiry->survey, &inquiry->findings[number]);
}

bool survey_check(const struct survey *survey, struct text *report)
{
    struct inquiry inquiry = {.survey = survey};
    int broken = 0;

    parallel_for(COUNT_OF(rules), check_rule, &inquiry);
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        struct text *finding = &inquiry.findings[i];

        if (finding->length)
            text_format(report, "%s%s: %s", broken++ ? "; " : "", rules[i].name, finding->bytes);
        text_free(finding);
    }
    return broken == 0;
}
