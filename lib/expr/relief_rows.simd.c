#include "expr/relief_rows.h"

#include <math.h>
#include <stdbool.h>

#include "core/maths.h"

#define TAN_22_5_DEGREES 0.41421356237309503

enum { ARCTANGENT_LAST_POWER = 25 };

/* For a tangent of 0 or more, to 11 digits. It is portable_atan2 without the branches and roots:
 * the angle is measured from the nearest of 0, 45 and 90 degrees, which makes the series short. */
static inline double degrees_of(double tangent)
{
    bool is_low = tangent<TAN_22_5_DEGREES, is_high = tangent> 1 / TAN_22_5_DEGREES;
    double rest = (is_low    ? tangent
                   : is_high ? -1
                             : tangent - 1) /
                  (is_low    ? 1
                   : is_high ? tangent
                             : tangent + 1);
    double sum = 0;

    for (int power = ARCTANGENT_LAST_POWER; power > 0; power -= 2)
        sum = 1.0 / power - sum * (rest * rest);
    return (is_low ? 0.0 : is_high ? 90.0 : 45.0) + rest * sum * (1 / RADIANS_PER_DEGREE);
}

/* Per cell. Beside a missing cell it is taken from the other side. */
static inline double rise(double before, double here, double after)
{
    double one_side = isnan(after) ? here - before : after - here;

    return !isunordered(before, after) ? (after - before) / 2 : isnan(one_side) ? 0 : one_side;
}

void SIMD_NAME(slope_in_degrees_row)(const struct plane *ground, const double *above,
                                     const double *here, const double *below,
                                     double *restrict results)
{
    double per_x = 1 / ground->cell_x, per_z = 1 / ground->cell_z;
    int width = ground->width;

    for (int x = 0; x < width; x++) {
        double east = per_x * rise(here[x - 1], here[x], here[x + 1]);
        double south = per_z * rise(above[x], here[x], below[x]);
        results[x] = isnan(here[x]) ? NAN : sqrt(east * east + south * south);
    }
    for (int x = 0; x < width; x++)
        results[x] = degrees_of(results[x]);
}

static inline double bulge(double before, double here, double after)
{
    return isunordered(before, after) ? 0 : 2 * here - before - after;
}

void SIMD_NAME(curvature_row)(const struct plane *ground, const double *above, const double *here,
                              const double *below, double *restrict results)
{
    double per_x = 1 / (ground->cell_x * ground->cell_x),
           per_z = 1 / (ground->cell_z * ground->cell_z);

    for (int x = 0, width = ground->width; x < width; x++) {
        double total = per_x * bulge(here[x - 1], here[x], here[x + 1]) +
                       per_z * bulge(above[x], here[x], below[x]);
        results[x] = isnan(here[x]) ? NAN : total;
    }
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

void SIMD_NAME(occlusion_row)(const struct plane *ground, const struct sights *sights, int z,
                              double *restrict horizons, double *restrict results)
{
    const double *here = plane_row(ground, z);
    int width = ground->width;

    for (int x = 0; x < width; x++)
        results[x] = isnan(here[x]) ? NAN : 0;
    for (int direction = 0; direction < SIGHT_DIRECTIONS; direction++) {
        for (int x = 0; x < width; x++)
            horizons[x] = 0;
        for (int step = 0; step < sights->step_count; step++)
            look(ground, z, sights->along[direction][step], horizons);
        for (int x = 0; x < width; x++)
            results[x] += horizons[x] / sqrt(1 + horizons[x] * horizons[x]) / SIGHT_DIRECTIONS;
    }
}
