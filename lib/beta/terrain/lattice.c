#include "beta/terrain/lattice.h"

#include <string.h>

#include "core/maths.h"

#define SCALE 684.412
#define NETHER_SCALE_Y 2053.236
#define STRETCH_SCALE 1.121
#define DEPTH_SCALE 200.0

/* What density fades to at the top of the world. */
#define ROOF_DENSITY (-10.0)
#define SKY_VOID_DENSITY (-30.0)

enum {
    LAST_UNFADED_LEVEL = 13,
    COLUMNS_AT_ONCE = 32,
};

static const struct scales {
    double across, up, selector_across, selector_up;
} scales_by_dimension[] = {
    [DIMENSION_OVERWORLD] = {SCALE, SCALE, SCALE / 80, SCALE / 160},
    [DIMENSION_NETHER] = {SCALE, NETHER_SCALE_Y, SCALE / 80, NETHER_SCALE_Y / 60},
    [DIMENSION_SKY] = {SCALE * 2, SCALE, SCALE * 2 / 80, SCALE / 160},
};

struct landscape_line {
    struct perlin_line a, b, selector;
};

/* A ripple of 2 cos(6 pi j / 17), bent down at both ends to make the floor and the roof. These are
 * the values that the game's own cosine gives. */
static const double nether_profile[] = {
    -0x1.3fp9,
    -0x1.0d1bc82ea6bbep8,
    -0x1.44d2321bb57c7p6,
    -0x1.7ee90800ff5dep3,
    -0x1.183b1c61f0d05p-1,
    0x1.7a5f6075d487fp0,
    0x1.dd6d000370992p0,
    0x1.79ee63259b76p-3,
    -0x1.b34fa910ea3b7p0,
    -0x1.b34fa910ea3bap0,
    0x1.79ee63259b6ecp-3,
    0x1.dd6d00037098dp0,
    0x1.7a5f6075d4889p0,
    -0x1.5183b1c61f0d1p3,
    -0x1.47dd21001febcp6,
    -0x1.0f348c86ed5f2p8,
};

void landscape_start(struct landscape *landscape, const struct world_stacks *stacks,
                     enum dimension dimension)
{
    int levels = lattice_shape_of(dimension).height - 1;
    const struct scales *scales = &scales_by_dimension[dimension];

    landscape->dimension = dimension;
    landscape->stacks = stacks;
    perlin_field_start(&landscape->a, &stacks->landscape_a, scales->across, scales->up, 0, levels);
    perlin_field_start(&landscape->b, &stacks->landscape_b, scales->across, scales->up, 0, levels);
    perlin_field_start(&landscape->selector, &stacks->selector, scales->selector_across,
                       scales->selector_up, 0, levels);
}

/* Reads the levels that have their bit in `wanted`, in as few groups as will hold them. */
static void read_levels(const struct perlin_field *field, const struct perlin_line *line, int x,
                        uint64_t wanted, int levels, double *values)
{
    if (!wanted)
        return;
    int first = __builtin_ctzll(wanted), span = 64 - __builtin_clzll(wanted) - first;
    int count = (span + PERLIN_LEVEL_GROUP - 1) / PERLIN_LEVEL_GROUP * PERLIN_LEVEL_GROUP;
    if (first + count > levels)
        first = levels - count;
    SIMD_PICK(perlin_column)(field, line, x, first, first + count, values);
}

/* The selector nearly always takes one landscape whole, so it is read first. One field is read for
 * all the columns before the next, because the tables of only one fit the nearest cache. */
static void read_land(const struct landscape *landscape, const struct landscape_line *line, int x,
                      int count, uint64_t wanted, struct lattice_column *columns)
{
    int levels = lattice_shape_of(landscape->dimension).height - 1;
    struct blend {
        double share[PERLIN_MAX_LEVELS], a[PERLIN_MAX_LEVELS], b[PERLIN_MAX_LEVELS];
        uint64_t wants_a, wants_b;
    } blends[COLUMNS_AT_ONCE];

    wanted &= (UINT64_C(1) << levels) - 1;
    memset(blends, 0, count * sizeof *blends);
    for (int i = 0; i < count; i++) {
        struct blend *blend = &blends[i];
        read_levels(&landscape->selector, &line->selector, x + i, wanted, levels, blend->share);
        for (int j = 0; j < levels; j++)
            blend->share[j] = (blend->share[j] / 10 + 1) / 2;
        for (int j = 0; j < levels; j++) {
            blend->wants_a |= (uint64_t)(blend->share[j] <= 1) << j;
            blend->wants_b |= (uint64_t)(blend->share[j] >= 0) << j;
        }
    }
    for (int i = 0; i < count; i++)
        read_levels(&landscape->a, &line->a, x + i, blends[i].wants_a & wanted, levels,
                    blends[i].a);
    for (int i = 0; i < count; i++)
        read_levels(&landscape->b, &line->b, x + i, blends[i].wants_b & wanted, levels,
                    blends[i].b);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < levels; j++) {
            double from = blends[i].a[j] / 512, to = blends[i].b[j] / 512;
            double share = blends[i].share[j];
            columns[i].land[j] = share < 0 ? from : share > 1 ? to : from + share * (to - from);
        }
}

static void read_relief(const struct landscape *landscape, int x, int z,
                        struct lattice_column *column)
{
    double depth = perlin_flat(&landscape->stacks->depth, x, z, DEPTH_SCALE) / 8000;
    double rise = (depth >= 0 ? depth : -depth * 0.3) * 3 - 2;

    if (rise < 0) { /* sea and lowland, which are never stretched */
        column->lift = java_max(rise / 2, -1) / 1.4 / 2;
        column->stretch = 0;
    } else {
        column->lift = java_min(rise, 1) / 8;
        column->stretch =
            (perlin_flat(&landscape->stacks->stretch, x, z, STRETCH_SCALE) + 256) / 512;
    }
}

/* Each field has one scale for x and z. */
void landscape_read(const struct landscape *landscape, int x, int z, int count, uint64_t wanted,
                    struct lattice_column *columns)
{
    struct landscape_line line;

    perlin_line_start(&line.a, landscape->a.stack, landscape->a.scale_x, z, count);
    perlin_line_start(&line.b, landscape->b.stack, landscape->b.scale_x, z, count);
    perlin_line_start(&line.selector, landscape->selector.stack, landscape->selector.scale_x, z,
                      count);
    for (int i = 0; i < count; i += COLUMNS_AT_ONCE)
        read_land(landscape, &line, x + i, min_int(count - i, COLUMNS_AT_ONCE), wanted,
                  columns + i);
    for (int i = 0; i < count; i++) {
        columns[i].lift = columns[i].stretch = 0;
        if (landscape->dimension == DIMENSION_OVERWORLD)
            read_relief(landscape, x + i, z, &columns[i]);
    }
}

/* The weight is a float: the game rounds there. */
static double fade(double density, double goal, int step, int steps)
{
    double weight = (float)step / (float)steps;

    return density * (1 - weight) + goal * weight;
}

static void fade_to_roof(double *density, int top)
{
    for (int j = LAST_UNFADED_LEVEL + 1; j < top; j++)
        density[j] =
            fade(density[j], ROOF_DENSITY, j - LAST_UNFADED_LEVEL, top - LAST_UNFADED_LEVEL);
    density[top] = ROOF_DENSITY;
}

/* Ground is pulled toward a centre height, the more so where it is cold or dry. */
static void weigh_overworld(const struct lattice_column *column, double humidity, double *density,
                            int top)
{
    double dry = 1 - humidity;
    double relief = column->stretch * (1 - (dry * dry) * (dry * dry));
    double spread = java_min(java_max(relief, 0), 1) + 0.5;
    double centre = 8.5 + column->lift * 17 / 16 * 4;

    for (int j = 0; j < top; j++) {
        double pull = (j - centre) * 12 / spread;
        density[j] = column->land[j] - (pull < 0 ? pull * 4 : pull);
    }
    fade_to_roof(density, top);
}

static void weigh_nether(const struct lattice_column *column, double *density, int top)
{
    for (int j = 0; j < top; j++)
        density[j] = column->land[j] - nether_profile[j];
    fade_to_roof(density, top);
}

static void weigh_sky(const struct lattice_column *column, double *density, int top)
{
    for (int j = 0; j < top; j++) {
        density[j] = column->land[j] - 8;
        if (j > 1)
            density[j] = fade(density[j], SKY_VOID_DENSITY, j - 1, top - 1);
        if (j < 8)
            density[j] = fade(density[j], SKY_VOID_DENSITY, 8 - j, 7);
    }
    density[top] = SKY_VOID_DENSITY;
}

void lattice_weigh_column(enum dimension dimension, const struct lattice_column *column,
                          double humidity, double *density)
{
    int top = lattice_shape_of(dimension).height - 1;

    if (dimension == DIMENSION_OVERWORLD)
        weigh_overworld(column, humidity, density, top);
    else if (dimension == DIMENSION_NETHER)
        weigh_nether(column, density, top);
    else
        weigh_sky(column, density, top);
}
