/* A lode: the cells of a vein, which is a line of balls that swell toward its middle. */
#ifndef BETA_SHAPES_LODE_H
#define BETA_SHAPES_LODE_H

#include "beta/exact/java.h"
#include "core/simd.h"

enum {
    LODE_MAX_SIZE = 32,
    LODE_MAX_SIDE = 16,
    LODE_HEIGHT = 8,
    LODE_STEPS_PER_BALL = 2,
};

struct lode_line {
    double from[3], to[3]; /* x, y and z in the world */
    int size;              /* it has one more ball than this */
    int bottom;            /* the lowest y that is wanted */
};

struct lode {
    int west, north; /* of a box that holds it, in the world */
    int width, depth;
    int stride; /* from a column to the next one east */
    uint8_t columns[LODE_MAX_SIDE * LODE_MAX_SIDE][LODE_HEIGHT]; /* 255 inside, and 0 outside */
};

/* What is the same for every vein. Drawn from the sine table each time, swells would miss the
 * cache. The rows run on to a whole vector. */
struct lode_tables {
    float swells[LODE_MAX_SIZE + 1][LODE_MAX_SIZE + 16];                      /* by size and ball */
    uint64_t multipliers[LODE_MAX_SIZE + 16], increments[LODE_MAX_SIZE + 16]; /* to a ball's draw */
};

extern struct lode_tables lode_tables;

/* Comes before all else. */
void lodes_prepare(void);

/* `random` is as it stands before the first ball is drawn. */
typedef void lode_kernel(const struct lode_line *line, struct java_random random,
                         struct lode *lode);
SIMD_DECLARE(lode_kernel, lode_draw);

#endif
