/* A user's own biomes, species and resources. Each is a variety of a stock kind, whose rules of
 * placing and play it shares, and takes a share of that kind where the ground suits it. */
#ifndef OREBOUND_VARIETY_H
#define OREBOUND_VARIETY_H

#include "core/random.h"

enum { VARIETY_MAX = 200 };

enum measure { MEASURE_HEIGHT, MEASURE_MOISTURE, MEASURE_TEMPERATURE, MEASURE_COUNT };

struct variety {
    int like; /* the stock kind */
    float share;
    float low[MEASURE_COUNT], high[MEASURE_COUNT];
    struct random stream;
};

struct varieties {
    struct variety list[VARIETY_MAX];
    int count, stock_count;
    const float *measures[MEASURE_COUNT]; /* by cell */
};

/* For a thing of a stock kind on this cell: stock_count plus the number of the first variety that
 * takes it, or else the kind itself. */
int variety_of(const struct varieties *varieties, int kind, int cell);

#endif
