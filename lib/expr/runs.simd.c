#include "expr/runs.h"

#include "core/vector.h"

enum {
    TALLY_LANES = 8, /* partial results, whatever the width of a vector */
    TALLY_VECTORS = TALLY_LANES / LANES_64,
};

void SIMD_NAME(run_repeat)(double value, int count, double *values)
{
    for (int i = 0; i < count; i++)
        values[i] = value;
}

#define LOOP(name, spelling, operands, value)                                                 \
    static void loop_##name(const double *as, const double *bs, const double *cs, int count,  \
                            double *restrict results)                                         \
    {                                                                                         \
        for (int i = 0; i < count; i++) {                                                     \
            double a = as[i], b = (operands) > 1 ? bs[i] : 0, c = (operands) > 2 ? cs[i] : 0; \
            (void)b, (void)c;                                                                 \
            results[i] = (value);                                                             \
        }                                                                                     \
    }
EXPR_OPERATIONS(LOOP)

#define LOOP_NAME(name, spelling, operands, value) loop_##name,

void SIMD_NAME(run_operate)(enum expr_operation operation, const double *a, const double *b,
                            const double *c, int count, double *results)
{
    static void (*const loops[])(const double *, const double *, const double *, int,
                                 double *) = {EXPR_OPERATIONS(LOOP_NAME)};

    loops[operation](a, b, c, count, results);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type */
#define WIDEN(type)                                     \
    for (int i = 0; i < count; i++)                     \
        values[i] = ((const type *)samples)[first + i]; \
    break
/* NOLINTEND(bugprone-macro-parentheses) */

void SIMD_NAME(run_load)(const struct layer *layer, size_t first, int count,
                         double *restrict values)
{
    const void *samples = layer->samples;
    double nodata = layer->about.nodata;

    switch (layer->type) {
    case TYPE_U8:
        WIDEN(uint8_t);
    case TYPE_I8:
        WIDEN(int8_t);
    case TYPE_U16:
        WIDEN(uint16_t);
    case TYPE_I16:
        WIDEN(int16_t);
    case TYPE_U32:
        WIDEN(uint32_t);
    case TYPE_I32:
        WIDEN(int32_t);
    case TYPE_F32:
        WIDEN(float);
    case TYPE_F64:
        WIDEN(double);
    }
    if (layer->about.has_nodata && !type_facts[layer->type].is_real)
        for (int i = 0; i < count; i++)
            values[i] = values[i] == nodata ? NAN : values[i];
}

void SIMD_NAME(run_store_reals)(struct layer *layer, size_t first, int count,
                                const double *restrict values)
{
    void *samples = layer->samples;

    if (layer->type == TYPE_F64) {
        for (int i = 0; i < count; i++)
            ((double *)samples)[first + i] = fabs(values[i]) <= DBL_MAX ? values[i] + 0.0 : NAN;
        return;
    }
    for (int i = 0; i < count; i++) {
        float value = (float)values[i] + 0.0F;
        ((float *)samples)[first + i] = fabsf(value) <= FLT_MAX ? value : NAN;
    }
}

static int count_holding(const double *values, int count)
{
    int64_t holding = 0;

    for (int i = 0; i < count; i++)
        holding += expr_holds(values[i]);
    return (int)holding;
}

static int count_present(const double *values, int count)
{
    int64_t present = 0;

    for (int i = 0; i < count; i++)
        present += !isnan(values[i]);
    return (int)present;
}

static double neutral_of(enum tally_kind kind)
{
    return kind == TALLY_LOWEST ? INFINITY : kind == TALLY_HIGHEST ? -INFINITY : 0;
}

/* A missing value fails every comparison, and so leaves its lane as it was. */
static inline vf64 fold_lanes(enum tally_kind kind, vf64 totals, vf64 values)
{
    if (kind == TALLY_LOWEST)
        return vf64_select(values < totals, values, totals);
    if (kind == TALLY_HIGHEST)
        return vf64_select(values > totals, values, totals);
    return totals + vf64_select(values <= INFINITY, values, vf64_all(0));
}

static double fold(enum tally_kind kind, const double *values, int count)
{
    vf64 totals[TALLY_VECTORS];
    struct tally tally = {.kind = kind};
    int at = 0;

    for (int i = 0; i < TALLY_VECTORS; i++)
        totals[i] = vf64_all(neutral_of(kind));
    for (; at + TALLY_LANES <= count; at += TALLY_LANES)
        for (int i = 0; i < TALLY_VECTORS; i++)
            totals[i] = fold_lanes(kind, totals[i], vf64_load(values + at + i * LANES_64));
    for (int lane = 0; lane < TALLY_LANES; lane++)
        tally_add(&tally, 1, totals[lane / LANES_64][lane % LANES_64]);
    for (; at < count; at++)
        tally_add(&tally, !isnan(values[at]), values[at]);
    return tally.total;
}

void SIMD_NAME(run_tally)(struct tally *tally, const double *values, int count)
{
    if (tally->kind == TALLY_COUNT)
        tally_add(tally, count_holding(values, count), 0);
    else
        tally_add(tally, count_present(values, count), fold(tally->kind, values, count));
}

size_t SIMD_NAME(count_bytes)(const uint8_t *bytes, size_t count, uint8_t value)
{
    size_t found = 0, at = 0;

    for (; at + LANES_8 <= count; at += LANES_8)
        found += __builtin_popcountll(vector_mask_bits(vu8_load(bytes + at) == value));
    for (; at < count; at++)
        found += bytes[at] == value;
    return found;
}
