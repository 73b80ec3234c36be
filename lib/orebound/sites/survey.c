#include "orebound/sites/survey.h"

#include <math.h>

#include "core/memory.h"

#define TOLERANCE 2e-3 /* for sums of purity and metres that were stored as floats */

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

static bool is_free(const struct survey *survey, double x, double z)
{
    double column = floor(x / survey->cell_x), row = floor(z / survey->cell_z);

    if (column < 0 || row < 0 || column >= survey->width || row >= survey->depth)
        return false;
    int cell = (int)row * survey->width + (int)column;
    return !survey->water[cell] && !survey->blocked[cell];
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

static const struct {
    const char *name;
    rule *check;
} rules[] = {
    {"home", check_home},   {"purity", check_purity},   {"spacing", check_spacing},
    {"water", check_water}, {"footing", check_footing},
};

bool survey_check(const struct survey *survey, struct text *report)
{
    int broken = 0;

    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        struct text finding = {0};

        rules[i].check(survey, &finding);
        if (finding.length)
            text_format(report, "%s%s: %s", broken++ ? "; " : "", rules[i].name, finding.bytes);
        text_free(&finding);
    }
    return broken == 0;
}
