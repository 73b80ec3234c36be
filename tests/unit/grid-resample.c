#include <float.h>
#include <math.h>
#include <string.h>

#include "check.h"
#include "core/memory.h"
#include "core/random.h"
#include "export/splat.h"
#include "grid/resample.h"

enum {
    TRIALS = 200,
    MAX_SIDE = 40,
};

static struct random dice;

static int some_side(void)
{
    return 2 + (int)random_below(&dice, MAX_SIDE);
}

static struct layer some_layer(void)
{
    struct layer layer = {.type = TYPE_F64};

    layer.width = some_side();
    layer.depth = some_side();
    layer.samples = mem_alloc(layer_cells(&layer), sizeof(double));
    return layer;
}

static struct resample_grid some_grid(const struct layer *layer,
                                      struct resample_axis (*plan)(int from, int to))
{
    struct resample_grid grid;

    grid.x = plan(layer->width, some_side());
    grid.z = plan(layer->depth, some_side());
    return grid;
}

static void no_method_overshoots_or_moves_a_hole(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct layer layer = some_layer();
        struct resample_grid grid = some_grid(&layer, resample_by_cells);
        static const double choices[] = {0, 0, 1, 1, NAN};

        for (size_t i = 0; i < layer_cells(&layer); i++)
            sample_put(layer.samples, layer.type, i,
                       choices[random_below(&dice, COUNT_OF(choices))]);
        double *nearest = resample_layer(&layer, grid, RESAMPLE_NEAREST);
        double *smooth = resample_layer(&layer, grid, trial % 2 ? RESAMPLE_LINEAR : RESAMPLE_CUBIC);
        for (int i = 0; i < grid.x.count * grid.z.count; i++)
            CHECK(isnan(nearest[i]) ? isnan(smooth[i]) : smooth[i] >= 0 && smooth[i] <= 1);
        mem_free(smooth);
        mem_free(nearest);
        mem_free(layer.samples);
    }
}

static void an_enlarged_slope_is_the_same_slope(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct layer layer = some_layer();
        struct resample_grid grid = {resample_by_corners(layer.width, layer.width + trial % 50),
                                     resample_by_corners(layer.depth, layer.depth + trial % 7)};

        for (int z = 0; z < layer.depth; z++)
            for (int x = 0; x < layer.width; x++)
                sample_put(layer.samples, layer.type, z * layer.width + x, 3 * x - 5 * z);
        double *fine = resample_layer(&layer, grid, RESAMPLE_LINEAR);
        for (int z = 0; z < grid.z.count; z++)
            for (int x = 0; x < grid.x.count; x++)
                CHECK(fabs(fine[z * grid.x.count + x] - 3 * x * grid.x.step + 5 * z * grid.z.step) <
                      1e-9);
        mem_free(fine);
        mem_free(layer.samples);
    }
}

static void shrinking_averages_fine_stripes_away(void)
{
    struct layer layer = {.type = TYPE_F64, .width = 300, .depth = 1};
    struct resample_grid grid = {resample_by_cells(layer.width, 20), resample_by_cells(1, 1)};

    layer.samples = mem_alloc(layer_cells(&layer), sizeof(double));
    for (int x = 0; x < layer.width; x += 2)
        sample_put(layer.samples, layer.type, x, 1);
    double *coarse = resample_layer(&layer, grid, RESAMPLE_CUBIC);
    for (int x = 1; x + 1 < grid.x.count; x++)
        CHECK(fabs(coarse[x] - 0.5) < 0.02);
    mem_free(coarse);
    mem_free(layer.samples);
}

static void floats_come_out_as_from_the_plain_blend(void)
{
    static const float oddities[] = {NAN, -NAN,  INFINITY,     -INFINITY,
                                     0,   -0.0F, FLT_TRUE_MIN, FLT_MAX};
    int bits = simd_bits();

    for (int trial = 0; trial < TRIALS; trial++) {
        struct layer layer = some_layer();
        struct resample_grid grid = some_grid(&layer, resample_by_cells);
        enum resample_method method = trial % 2 ? RESAMPLE_LINEAR : RESAMPLE_CUBIC;
        float *samples = layer.samples;

        layer.type = TYPE_F32;
        for (size_t i = 0; i < layer_cells(&layer); i++)
            samples[i] = random_below(&dice, 5) < (unsigned)trial % 6
                             ? oddities[random_below(&dice, COUNT_OF(oddities))]
                             : random_unit(&dice);
        void *fast = resample_layer(&layer, grid, method);
        simd_limit(0);
        void *plain = resample_layer(&layer, grid, method);
        simd_limit(bits);
        CHECK(memcmp(fast, plain, sizeof(float) * grid.x.count * grid.z.count) == 0);
        mem_free(plain);
        mem_free(fast);
        mem_free(samples);
    }
}

static void splat_weights_are_whole_with_the_strongest_first(void)
{
    for (int trial = 0; trial < 50 * TRIALS; trial++) {
        uint8_t look[4], under[4], blend[4];
        int sum = 0;

        for (int i = 0; i < 4; i++) {
            look[i] = (uint8_t)random_below(&dice, 10);
            under[i] = (uint8_t)random_below(&dice, 10);
            blend[i] = (uint8_t)random_below(&dice, SPLAT_WHOLE + 1);
        }
        struct splat_mix mix = splat_mix_at(&(struct splat_source){look, under, blend, 2, 2},
                                            trial % 13 / 12.0, trial % 11 / 10.0);
        for (int i = 0; i < mix.count; i++) {
            sum += mix.weights[i];
            CHECK(i == 0 || (mix.weights[i] <= mix.weights[i - 1] && mix.looks[i] != mix.looks[0]));
        }
        CHECK(sum == SPLAT_WHOLE);
    }
}

int main(void)
{
    dice = random_named("1", "resample");
    RUN(no_method_overshoots_or_moves_a_hole);
    RUN(an_enlarged_slope_is_the_same_slope);
    RUN(shrinking_averages_fine_stripes_away);
    RUN_AT_EACH_WIDTH(floats_come_out_as_from_the_plain_blend);
    RUN(splat_weights_are_whole_with_the_strongest_first);
    return check_finish();
}
