/* The inner loops of field.c. */
#ifndef TERRAIN_FIELD_ROWS_H
#define TERRAIN_FIELD_ROWS_H

#include "core/simd.h"
#include "terrain/field.h"

/* Row `z` of the field at half, or twice, its resolution, which is `width` cells wide. */
typedef void field_row_kernel(struct field field, int z, float *row, int width);
SIMD_DECLARE(field_row_kernel, field_halve_row);
SIMD_DECLARE(field_row_kernel, field_double_row);

/* Adds weight * from to `to`. */
typedef void field_add_kernel(float *to, const float *from, float weight, int count);
SIMD_DECLARE(field_add_kernel, field_add_row);

typedef struct extremes field_extremes_kernel(const float *values, size_t count);
SIMD_DECLARE(field_extremes_kernel, field_find_extremes);

#endif
