#include "beta/shapes/lode.h"

#include <math.h>
#include <pthread.h>

#include "beta/exact/sine.h"
#include "beta/shapes/stencil.h"

struct lode_tables lode_tables;

static void fill_tables(void)
{
    sine_table_prepare();
    for (int size = 1; size <= LODE_MAX_SIZE; size++)
        for (int i = 0; i <= size; i++)
            lode_tables.swells[size][i] = table_sin((float)i * PI_FLOAT / (float)size) + 1;
    for (int i = 0; i <= LODE_MAX_SIZE; i++) {
        struct java_leap leap = java_leap_of(i * LODE_STEPS_PER_BALL);
        lode_tables.multipliers[i] = leap.multiplier;
        lode_tables.increments[i] = leap.increment;
    }
}

void lodes_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, fill_tables);
}

static struct ellipsoid draw_ball(const struct lode_line *line, int i, struct java_random *random)
{
    double girth = java_double(random) * line->size / 16, centre[3];
    double radius = (lode_tables.swells[line->size][i] * girth + 1) / 2;

    for (int axis = 0; axis < 3; axis++)
        centre[axis] = line->from[axis] + (line->to[axis] - line->from[axis]) * i / line->size;
    return (struct ellipsoid){centre[0], centre[1], centre[2], radius, radius, radius};
}

void lode_draw_plain(const struct lode_line *line, struct java_random random, struct lode *lode)
{
    struct ellipsoid balls[LODE_MAX_SIZE + 1];
    double west = INFINITY, east = -INFINITY, north = INFINITY, south = -INFINITY;
    struct stencil stencil;

    for (int i = 0; i <= line->size; i++) {
        struct ellipsoid ball = balls[i] = draw_ball(line, i, &random);
        west = java_min(west, ball.x - ball.radius_x);
        east = java_max(east, ball.x + ball.radius_x);
        north = java_min(north, ball.z - ball.radius_z);
        south = java_max(south, ball.z + ball.radius_z);
    }
    lode->west = java_floor(west);
    lode->north = java_floor(north);
    lode->width = java_floor(east) + 1 - lode->west;
    lode->depth = lode->stride = java_floor(south) + 1 - lode->north;

    /* A cell is tested at its middle. */
    stencil_place(&stencil, lode->west + 0.5, line->bottom + 0.5, lode->north + 0.5, lode->width,
                  lode->depth, LODE_HEIGHT);
    SIMD_PICK(stencil_draw)(&stencil, balls, line->size + 1, UINT64_MAX);
    for (int x = 0; x < lode->width; x++)
        for (int z = 0; z < lode->depth; z++)
            for (int y = 0; y < LODE_HEIGHT; y++)
                lode->columns[x * lode->stride + z][y] = stencil.columns[x][z] >> y & 1 ? 255 : 0;
}
