/* Slope, curvature and occlusion: what the cells round about say of the ground's shape. */
#include "expr/plane.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

#include "core/maths.h"
#include "core/memory.h"
#include "expr/relief_rows.h"
#include "terrain/bands.h"

struct survey {
    const struct plane *ground;
    struct plane results;
    cross_kernel *cross;
    const struct sights *sights;
};

/* Row `z`, with a missing cell beyond each end; or all missing, if it is beyond the plane. */
static void copy_padded(const struct plane *ground, int z, double *padded)
{
    bool is_inside = z >= 0 && z < ground->depth;

    for (int x = 0; x < ground->width + 2; x++)
        padded[x] = NAN;
    if (is_inside)
        memcpy(padded + 1, plane_row(ground, z), ground->width * sizeof *padded);
}

static void measure_crosses(void *context, int first, int end)
{
    const struct survey *survey = context;
    const struct plane *ground = survey->ground;
    size_t padded = ground->width + 2;
    double *rows = mem_alloc_unset(3 * padded, sizeof *rows);
    double *above = rows, *here = above + padded, *below = here + padded;

    copy_padded(ground, first - 1, above);
    copy_padded(ground, first, here);
    for (int z = first; z < end; z++) {
        copy_padded(ground, z + 1, below);
        survey->cross(ground, above + 1, here + 1, below + 1, plane_row(&survey->results, z));
        double *spare = above;
        above = here, here = below, below = spare;
    }
    mem_free(rows);
}

static void measure_occlusion(void *context, int first, int end)
{
    const struct survey *survey = context;
    occlusion_kernel *measure = SIMD_PICK_LOOPS(occlusion_row);
    double *scratch = mem_alloc_unset(survey->ground->width, sizeof *scratch);

    for (int z = first; z < end; z++)
        measure(survey->ground, survey->sights, z, scratch, plane_row(&survey->results, z));
    mem_free(scratch);
}

static void run_survey(struct plane *plane, band_job *measure, struct survey survey)
{
    survey.ground = plane;
    survey.results = *plane;
    survey.results.values = mem_alloc_unset(plane_cells(plane), sizeof(double));
    bands_run(plane->depth, measure, &survey);
    mem_free(plane->values);
    *plane = survey.results;
}

void plane_slope(struct plane *plane)
{
    run_survey(plane, measure_crosses,
               (struct survey){.cross = SIMD_PICK_LOOPS(slope_in_degrees_row)});
}

void plane_curvature(struct plane *plane)
{
    run_survey(plane, measure_crosses, (struct survey){.cross = SIMD_PICK_LOOPS(curvature_row)});
}

static struct sight sight_of(const struct plane *plane, int direction, int cells)
{
    double angle = 2 * PI * direction / SIGHT_DIRECTIONS;
    struct place offset = {(int)rint(cells * portable_cos(angle)),
                           (int)rint(cells * portable_sin(angle))};
    double east = offset.x * plane->cell_x, south = offset.z * plane->cell_z;

    return (struct sight){offset, 1 / sqrt(east * east + south * south)};
}

void plane_occlusion(struct plane *plane, int radius)
{
    struct sights sights = {0};

    for (int cells = radius; cells > 0; cells -= ceil_div(cells, 4), sights.step_count++)
        for (int direction = 0; direction < SIGHT_DIRECTIONS; direction++)
            sights.along[direction][sights.step_count] = sight_of(plane, direction, cells);
    run_survey(plane, measure_occlusion, (struct survey){.sights = &sights});
}
