/* The functions of a cell that look at its neighbours, each worked out for a whole plane at once,
 * in place and on all threads. A missing cell is NaN, stays so, and does not spread. */
#ifndef EXPR_PLANE_H
#define EXPR_PLANE_H

#include <stddef.h>

struct plane {
    double *values; /* at z * width + x, from mem_alloc; a function may put others in their place */
    int width, depth;
    double cell_x, cell_z; /* metres; for slope, curvature and occlusion */
};

static inline size_t plane_cells(const struct plane *plane)
{
    return (size_t)plane->width * (size_t)plane->depth;
}

static inline double *plane_row(const struct plane *plane, int z)
{
    return plane->values + (size_t)z * (size_t)plane->width;
}

/* A mean over the cells within `radius` each way, weighted by a bell: three box means in turn,
 * whose radii add up to it. The cost does not depend on the radius. */
void plane_blur(struct plane *plane, int radius);

/* The exact distance, in cells, to the nearest cell that is neither 0 nor missing; infinite if
 * there is none. The cost is linear. */
void plane_distance(struct plane *plane);

/* Degrees from level, by central differences, or from one side beside an edge or a hole. */
void plane_slope(struct plane *plane);

/* The Laplacian negated, per metre: above 0 on ridges, and below 0 in hollows. */
void plane_curvature(struct plane *plane);

/* How much of the sky the ground within `radius` cells hides, from 0 to 1: the mean sine of the
 * horizon's angle in 16 directions. */
void plane_occlusion(struct plane *plane, int radius);

#endif
