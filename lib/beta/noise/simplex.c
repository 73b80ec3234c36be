#include "beta/noise/simplex.h"

static double corner(int gradient, double p, double q)
{
    double near = 0.5 - p * p - q * q;
    double slope = gradient_slope(gradient, SLOPE_X) * p + gradient_slope(gradient, SLOPE_Y) * q;

    return near < 0 ? 0 : (near * near) * (near * near) * slope;
}

double simplex_point(const struct octave *octave, double u, double w)
{
    double skew = (u + w) * SIMPLEX_SKEW;
    int i = simplex_floor(u + skew), j = simplex_floor(w + skew);
    double unskew = (i + j) * SIMPLEX_UNSKEW;
    double p = u - (i - unskew), q = w - (j - unskew);
    int east = p > q, south = !east;

    return SIMPLEX_GAIN * (corner(simplex_gradient(octave, i, j), p, q) +
                           corner(simplex_gradient(octave, i + east, j + south),
                                  p - east + SIMPLEX_UNSKEW, q - south + SIMPLEX_UNSKEW) +
                           corner(simplex_gradient(octave, i + 1, j + 1),
                                  p - 1 + 2 * SIMPLEX_UNSKEW, q - 1 + 2 * SIMPLEX_UNSKEW));
}

void simplex_add_plain(const struct octave *octave, double frequency, double weight, int x, int z,
                       double sums[CHUNK_COLUMNS])
{
    for (int row = 0; row < CHUNK_SIDE; row++)
        for (int column = 0; column < CHUNK_SIDE; column++)
            sums[chunk_map_index(column, row)] +=
                weight * simplex_point(octave, (x + column) * frequency + octave->x,
                                       (z + row) * frequency + octave->y);
}
