#include "terrain/water.h"

const char *const water_names[WATER_COUNT] = {"dry", "sea", "lake", "river"};

enum { RUN = 32 };

static unsigned char highest_of(const unsigned char run[RUN])
{
    unsigned char highest = 0;

    for (int i = 0; i < RUN; i++)
        highest = run[i] > highest ? run[i] : highest;
    return highest;
}

int water_next_fresh(const unsigned char *row, int x, int end)
{
    while (x + RUN <= end && row[x] <= WATER_SEA && highest_of(row + x) <= WATER_SEA)
        x += RUN;
    while (x < end && row[x] <= WATER_SEA)
        x++;
    return x;
}
