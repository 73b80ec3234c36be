/* Grids as small numbers: how far each sample is from what its neighbours lead one to expect. */
#ifndef OREBOUND_PACK_RESIDUALS_H
#define OREBOUND_PACK_RESIDUALS_H

#include <stdint.h>

#include "core/layer.h"

enum {
    RESIDUALS_MAX_FRACTION_BITS = 24,
    RESIDUALS_RAW = 255, /* in place of a count of those: samples are taken as their own bits */
    RESIDUALS_MAX_PLANES = 4,
};

/* The fewest bits after the point that hold every sample of an f32 layer; or RESIDUALS_RAW, for
 * any other layer or if none will do. */
int residuals_fraction_bits(const struct layer *layer);

/* There is a plane for each byte of a sample, with that byte of every residual, lowest first. */
void residuals_split(const struct layer *layer, int fraction_bits, uint8_t *const planes[]);
void residuals_join(struct layer *layer, int fraction_bits, const uint8_t *const planes[]);

#endif
