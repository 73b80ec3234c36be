/* Loops over a run of cells, as doubles. Each lane is worked out as expr/operation.h says, and sums
 * keep one order, so every vector width gives the same bits. */
#ifndef EXPR_RUNS_H
#define EXPR_RUNS_H

#include <stddef.h>
#include <stdint.h>

#include "core/layer.h"
#include "core/simd.h"
#include "expr/operation.h"

enum { RUN_CELLS = 256 };

typedef void run_repeat_kernel(double value, int count, double *values);
SIMD_DECLARE(run_repeat_kernel, run_repeat);

/* Operands beyond those that the operation takes are not read. */
typedef void run_operate_kernel(enum expr_operation operation, const double *a, const double *b,
                                const double *c, int count, double *results);
SIMD_DECLARE(run_operate_kernel, run_operate);

/* Samples from number `first` on, with NaN for those that are missing. */
typedef void run_load_kernel(const struct layer *layer, size_t first, int count, double *values);
SIMD_DECLARE(run_load_kernel, run_load);

/* To a layer of reals. What is not finite there becomes the one NaN, and -0 becomes 0. */
typedef void run_store_kernel(struct layer *layer, size_t first, int count, const double *values);
SIMD_DECLARE(run_store_kernel, run_store_reals);

enum tally_kind { TALLY_COUNT, TALLY_SUM, TALLY_MEAN, TALLY_LOWEST, TALLY_HIGHEST };

/* Start it as {kind}. Missing values are left out. */
struct tally {
    enum tally_kind kind;
    double cells; /* that hold, for a count; otherwise that are not missing */
    double total; /* their sum, or the lowest or highest of them */
};

typedef void run_tally_kernel(struct tally *tally, const double *values, int count);
SIMD_DECLARE(run_tally_kernel, run_tally);

/* How many of the bytes have this value. */
typedef size_t count_bytes_kernel(const uint8_t *bytes, size_t count, uint8_t value);
SIMD_DECLARE(count_bytes_kernel, count_bytes);

static inline void tally_add(struct tally *tally, double cells, double total)
{
    if (cells == 0)
        return;
    if (tally->cells > 0 && tally->kind == TALLY_LOWEST)
        total = expr_min(tally->total, total);
    else if (tally->cells > 0 && tally->kind == TALLY_HIGHEST)
        total = expr_max(tally->total, total);
    else
        total += tally->total;
    tally->cells += cells;
    tally->total = total;
}

/* Of no cells at all, the count and the sum are 0, and the rest are missing. */
static inline double tally_result(struct tally tally)
{
    if (tally.kind == TALLY_COUNT)
        return tally.cells;
    if (tally.cells == 0 && tally.kind != TALLY_SUM)
        return NAN;
    return tally.kind == TALLY_MEAN ? tally.total / tally.cells : tally.total;
}

#endif
