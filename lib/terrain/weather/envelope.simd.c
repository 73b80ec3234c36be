#include "terrain/weather/envelope.h"

enum { RUN = 64 }; /* cells that are tested together, since most need no change */

static inline int lower_to(float *restrict row, const float *restrict other, int count, float rise)
{
    int changed = 0;

    for (int x = 0; x < count; x++) {
        changed |= other[x] + rise < row[x];
        row[x] = min_float(other[x] + rise, row[x]);
    }
    return changed;
}

static inline int has_step(const float *row, int count, float rise)
{
    int found = 0;

    for (int x = 0; x < count; x++)
        found |= (row[x] + rise < row[x + 1]) | (row[x + 1] + rise < row[x]);
    return found;
}

bool SIMD_NAME(envelope_lower_row)(float *row, const float *beside, int width, struct rises rises)
{
    int changed = 0;

    if (beside) {
        changed |= lower_to(row, beside, width, rises.south);
        changed |= lower_to(row + 1, beside, width - 1, rises.diagonal);
        changed |= lower_to(row, beside + 1, width - 1, rises.diagonal);
    }
    for (int first = 0; first < width - 1; first += RUN) {
        int end = min_int(first + RUN, width - 1);
        if (!has_step(row + first, end - first, rises.east))
            continue;
        changed = 1;
        for (int x = first; x < end; x++)
            row[x + 1] = min_float(row[x] + rises.east, row[x + 1]);
        for (int x = end; x > first || (x > 0 && row[x] + rises.east < row[x - 1]); x--)
            row[x - 1] = min_float(row[x] + rises.east, row[x - 1]);
    }
    return changed;
}
