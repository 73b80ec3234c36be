/* Slope, curvature and occlusion: what the cells round about say of the ground's shape. */
#include "expr/plane.h"

#include <math.h>

#include "core/geometry.h"
#include "core/maths.h"
#include "core/memory.h"
#include "terrain/bands.h"

enum {
    DIRECTIONS = 16,
    MAX_STEPS = 64, /* in one direction; they lengthen, so this is enough for any layer */
};

/* A cell to look at, from any other. */
struct sight {
    struct place offset;
    double per_metre; /* 1 over the distance to it */
};

struct survey {
    const struct plane *ground;
    void (*measure_row)(const struct survey *survey, int z, double *row);
    double *results;
    struct sight sights[DIRECTIONS][MAX_STEPS];
    int step_count;
};

static void survey_band(void *context, int first, int end)
{
    const struct survey *survey = context;

    for (int z = first; z < end; z++) {
        const double *ground = plane_row(survey->ground, z);
        double *row = survey->results + (size_t)z * survey->ground->width;
        survey->measure_row(survey, z, row);
        for (int x = 0; x < survey->ground->width; x++)
            row[x] = isnan(ground[x]) ? NAN : row[x];
    }
}

static void run_survey(struct survey *survey, struct plane *plane)
{
    survey->ground = plane;
    survey->results = mem_alloc_unset(plane_cells(plane), sizeof(double));
    bands_run(plane->depth, survey_band, survey);
    mem_free(plane->values);
    plane->values = survey->results;
}

/* Three cells in a line; those beyond the edge are missing. */
struct line {
    double before, here, after;
};

static struct line line_east(const struct plane *plane, int x, int z)
{
    const double *cell = plane_row(plane, z) + x;

    return (struct line){x > 0 ? cell[-1] : NAN, *cell, x + 1 < plane->width ? cell[1] : NAN};
}

static struct line line_south(const struct plane *plane, int x, int z)
{
    const double *cell = plane_row(plane, z) + x;

    return (struct line){z > 0 ? cell[-plane->width] : NAN, *cell,
                         z + 1 < plane->depth ? cell[plane->width] : NAN};
}

static double rise(struct line line, double cell)
{
    if (isnan(line.before))
        return isnan(line.after) ? 0 : (line.after - line.here) / cell;
    return isnan(line.after) ? (line.here - line.before) / cell
                             : (line.after - line.before) / (2 * cell);
}

static double bulge(struct line line, double cell)
{
    if (isunordered(line.before, line.after))
        return 0;
    return (2 * line.here - line.before - line.after) / (cell * cell);
}

static void measure_slope(const struct survey *survey, int z, double *row)
{
    const struct plane *ground = survey->ground;

    for (int x = 0; x < ground->width; x++) {
        double east = rise(line_east(ground, x, z), ground->cell_x);
        double south = rise(line_south(ground, x, z), ground->cell_z);
        row[x] = portable_atan2(sqrt(east * east + south * south), 1) / RADIANS_PER_DEGREE;
    }
}

static void measure_curvature(const struct survey *survey, int z, double *row)
{
    const struct plane *ground = survey->ground;

    for (int x = 0; x < ground->width; x++)
        row[x] = bulge(line_east(ground, x, z), ground->cell_x) +
                 bulge(line_south(ground, x, z), ground->cell_z);
}

/* Raises the tangent of each horizon of row `z` to that of the cell in sight. */
static void look(const struct plane *ground, int z, struct sight sight, double *restrict horizons)
{
    struct place offset = sight.offset;

    if (z + offset.z < 0 || z + offset.z >= ground->depth)
        return;
    const double *here = plane_row(ground, z), *there = plane_row(ground, z + offset.z);
    int end = ground->width - max_int(offset.x, 0);
    for (int x = max_int(-offset.x, 0); x < end; x++) {
        double tangent = (there[x + offset.x] - here[x]) * sight.per_metre;
        horizons[x] = tangent > horizons[x] ? tangent : horizons[x];
    }
}

static void measure_occlusion(const struct survey *survey, int z, double *row)
{
    int width = survey->ground->width;
    double *horizons = mem_alloc(width, sizeof *horizons);

    for (int x = 0; x < width; x++)
        row[x] = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (int step = 0; step < survey->step_count; step++)
            look(survey->ground, z, survey->sights[direction][step], horizons);
        for (int x = 0; x < width; x++) {
            row[x] += horizons[x] / sqrt(1 + horizons[x] * horizons[x]) / DIRECTIONS;
            horizons[x] = 0;
        }
    }
    mem_free(horizons);
}

void plane_slope(struct plane *plane)
{
    run_survey(&(struct survey){.measure_row = measure_slope}, plane);
}

void plane_curvature(struct plane *plane)
{
    run_survey(&(struct survey){.measure_row = measure_curvature}, plane);
}

static struct sight sight_of(const struct plane *plane, int direction, int cells)
{
    double angle = 2 * PI * direction / DIRECTIONS;
    struct place offset = {(int)rint(cells * portable_cos(angle)),
                           (int)rint(cells * portable_sin(angle))};
    double east = offset.x * plane->cell_x, south = offset.z * plane->cell_z;

    return (struct sight){offset, 1 / sqrt(east * east + south * south)};
}

void plane_occlusion(struct plane *plane, int radius)
{
    struct survey survey = {.measure_row = measure_occlusion};

    for (int cells = radius; cells > 0; cells -= ceil_div(cells, 4), survey.step_count++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            survey.sights[direction][survey.step_count] = sight_of(plane, direction, cells);
    run_survey(&survey, plane);
}
