/* The loops over cells and the functions of neighbours, held to plain versions on random planes. */
#include <stdlib.h>

#include "check.h"
#include "core/memory.h"
#include "core/random.h"
#include "expr/plane.h"
#include "expr/term.h"

enum { TRIALS = 150, MAX_SIDE = 40 };

static struct random dice = {1};

static int roll(int limit)
{
    return (int)random_below(&dice, limit);
}

static bool same_value(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

static bool is_near(double a, double b)
{
    return same_value(a, b) || fabs(a - b) <= 1e-9 * (1 + fabs(b));
}

/* Of any size from 1x1 up. About one cell in `rarity` is not 0. */
static struct plane random_plane(int rarity, bool has_holes)
{
    struct plane plane = {.cell_x = 2, .cell_z = 3};

    plane.width = 1 + roll(MAX_SIDE);
    plane.depth = 1 + roll(MAX_SIDE);
    plane.values = mem_alloc(plane_cells(&plane), sizeof(double));
    for (size_t i = 0; i < plane_cells(&plane); i++) {
        if (roll(rarity) == 0)
            plane.values[i] = 20 * random_unit(&dice) - 5;
        if (has_holes && roll(6) == 0)
            plane.values[i] = NAN;
    }
    return plane;
}

static struct plane copy_of(struct plane plane)
{
    plane.values = mem_copy(plane.values, plane_cells(&plane), sizeof(double));
    return plane;
}

static double cell(const struct plane *plane, int x, int z)
{
    bool is_inside = area_holds((struct area){0, 0, plane->width, plane->depth}, x, z);

    return is_inside ? plane_row(plane, z)[x] : NAN;
}

/* Holds `fast` to `plain` at each cell that is no hole; holes must stay. Frees both planes. */
static void check_cells(struct plane before, struct plane fast, bool is_exact,
                        double plain(const struct plane *, int, int))
{
    for (int z = 0; z < before.depth; z++)
        for (int x = 0; x < before.width; x++) {
            double expected = isnan(cell(&before, x, z)) ? NAN : plain(&before, x, z);
            CHECK((is_exact ? same_value : is_near)(cell(&fast, x, z), expected));
        }
    mem_free(before.values);
    mem_free(fast.values);
}

static double plain_distance(const struct plane *plane, int x, int z)
{
    double least = INFINITY;

    for (int j = 0; j < plane->depth; j++)
        for (int i = 0; i < plane->width; i++)
            if (expr_holds(cell(plane, i, j)))
                least = fmin(least, (i - x) * (i - x) + (j - z) * (j - z));
    return sqrt(least);
}

static void distance_is_that_of_a_search_of_every_cell(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct plane before = random_plane(1 << trial % 11, trial % 2), after = copy_of(before);
        plane_distance(&after);
        check_cells(before, after, true, plain_distance);
    }
}

static void plain_box_means(struct plane *plane, int radius)
{
    struct plane before = copy_of(*plane);

    for (int z = 0; z < plane->depth; z++)
        for (int x = 0; x < plane->width; x++) {
            double sum = 0, count = 0;
            for (int j = max_int(z - radius, 0); j <= min_int(z + radius, plane->depth - 1); j++)
                for (int i = max_int(x - radius, 0); i <= min_int(x + radius, plane->width - 1);
                     i++)
                    sum += cell(&before, i, j), count++;
            plane_row(plane, z)[x] = sum / count;
        }
    mem_free(before.values);
}

static void blur_is_three_box_means_of_the_cells_that_are_there(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct plane fast = random_plane(1, trial % 2), sums = copy_of(fast),
                     weights = copy_of(fast);
        int radius = trial % 10 ? roll(20) : roll(500);
        for (size_t i = 0; i < plane_cells(&fast); i++) {
            weights.values[i] = !isnan(fast.values[i]);
            sums.values[i] = isnan(fast.values[i]) ? 0 : fast.values[i];
        }
        struct plane present = copy_of(weights);
        plane_blur(&fast, radius);
        for (int pass = 0; pass < 3; pass++) {
            plain_box_means(&sums, (radius + pass) / 3);
            plain_box_means(&weights, (radius + pass) / 3);
        }
        for (size_t i = 0; i < plane_cells(&fast); i++)
            CHECK(is_near(fast.values[i],
                          present.values[i] > 0 ? sums.values[i] / weights.values[i] : NAN));
        mem_free(fast.values);
        mem_free(sums.values);
        mem_free(weights.values);
        mem_free(present.values);
    }
}

static void a_blur_reaches_its_radius_and_no_further(void)
{
    enum { SIDE = 61, MIDDLE = SIDE / 2 };

    for (int radius = 0; radius < MIDDLE; radius++) {
        struct plane plane = {mem_alloc(SIDE * SIDE, sizeof(double)), SIDE, SIDE, 1, 1};
        plane_row(&plane, MIDDLE)[MIDDLE] = 1e30;
        plane_blur(&plane, radius);
        for (int z = 0; z < SIDE; z++)
            for (int x = 0; x < SIDE; x++)
                CHECK((cell(&plane, x, z) != 0) ==
                      (abs(x - MIDDLE) <= radius && abs(z - MIDDLE) <= radius));
        mem_free(plane.values);
    }
}

static double plain_rise(const struct plane *plane, int x, int z, int east, int south)
{
    int back = !isnan(cell(plane, x - east, z - south)),
        on = !isnan(cell(plane, x + east, z + south));
    double rise =
        cell(plane, x + on * east, z + on * south) - cell(plane, x - back * east, z - back * south);

    return back + on ? rise / (back + on) : 0;
}

static double plain_slope(const struct plane *plane, int x, int z)
{
    double east = plain_rise(plane, x, z, 1, 0) / plane->cell_x;
    double south = plain_rise(plane, x, z, 0, 1) / plane->cell_z;

    return portable_atan2(sqrt(east * east + south * south), 1) / RADIANS_PER_DEGREE;
}

static double plain_curvature(const struct plane *plane, int x, int z)
{
    double twice = 2 * cell(plane, x, z);
    double east =
        (twice - cell(plane, x - 1, z) - cell(plane, x + 1, z)) / plane->cell_x / plane->cell_x;
    double south =
        (twice - cell(plane, x, z - 1) - cell(plane, x, z + 1)) / plane->cell_z / plane->cell_z;

    return (isnan(east) ? 0 : east) + (isnan(south) ? 0 : south);
}

static void slope_and_curvature_are_central_differences(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct plane before = random_plane(1, trial % 2), sloped = copy_of(before),
                     curved = copy_of(before);
        plane_slope(&sloped);
        plane_curvature(&curved);
        check_cells(copy_of(before), sloped, false, plain_slope);
        check_cells(before, curved, false, plain_curvature);
    }
}

/* Every horizon of the tip of a pit with sides of 3 in 4 has a sine of 0.6. */
static void occlusion_is_the_sine_of_the_horizon(void)
{
    enum { SIDE = 41, MIDDLE = SIDE / 2 };

    for (int sign = -1; sign <= 1; sign += 2) {
        struct plane cone = {mem_alloc(SIDE * SIDE, sizeof(double)), SIDE, SIDE, 2, 3};
        for (int z = 0; z < SIDE; z++)
            for (int x = 0; x < SIDE; x++)
                plane_row(&cone, z)[x] =
                    sign * 0.75 * expr_operate(EXPR_HYPOT, 2 * (x - MIDDLE), 3 * (z - MIDDLE), 0);
        plane_occlusion(&cone, 100);
        CHECK(is_near(cell(&cone, MIDDLE, MIDDLE), sign > 0 ? 0.6 : 0));
        mem_free(cone.values);
    }
}

static double awkward_value(void)
{
    static const double awkward[] = {0, -0.0, 1, -1, 0.5, 2.5, 3, NAN, INFINITY, -INFINITY, 1e300};

    return roll(2) ? awkward[roll(COUNT_OF(awkward))] : 200 * random_unit(&dice) - 100;
}

static void every_operation_on_a_run_is_that_on_single_numbers(void)
{
    double operands[EXPR_MAX_OPERANDS][RUN_CELLS], results[RUN_CELLS];

    for (int trial = 0; trial < TRIALS * 4; trial++) {
        enum expr_operation operation = trial % EXPR_OPERATION_COUNT;
        int count = RUN_CELLS - roll(9);
        for (int i = 0; i < EXPR_MAX_OPERANDS * RUN_CELLS; i++)
            operands[i / RUN_CELLS][i % RUN_CELLS] = awkward_value();
        SIMD_PICK_LOOPS(run_operate)
        (operation, operands[0], operands[1], operands[2], count, results);
        for (int i = 0; i < count; i++)
            CHECK(same_value(results[i], expr_operate(operation, operands[0][i], operands[1][i],
                                                      operands[2][i])));
    }
}

/* Of whole numbers, whose sum does not depend on its order. */
static void tallies_are_those_of_a_plain_loop(void)
{
    for (int trial = 0; trial < 20; trial++) {
        struct layer layer = {.type = TYPE_I16, .about = {.has_nodata = true, .nodata = 7}};
        layer.width = 1 + roll(500);
        layer.depth = 1 + roll(500);
        int16_t *samples = layer.samples = mem_alloc(layer_cells(&layer), sizeof *samples);
        double holding = 0, present = 0, sum = 0, low = NAN, high = NAN;
        for (size_t i = 0; i < layer_cells(&layer); i++) {
            samples[i] = (int16_t)(roll(3) ? roll(9) : roll(60000) - 30000);
            if (samples[i] == 7)
                continue;
            holding += samples[i] != 0, present++, sum += samples[i];
            low = fmin(low, samples[i]), high = fmax(high, samples[i]);
        }
        const double expected[] = {holding, sum, sum / present, low, high};
        for (enum tally_kind kind = TALLY_COUNT; kind <= TALLY_HIGHEST; kind++) {
            struct tally tally = {.kind = kind};
            term_tally(&(struct term){.kind = TERM_LAYER, .layer = &layer},
                       (struct cells){.area = {0, 0, layer.width, layer.depth}}, &tally);
            CHECK(same_value(tally_result(tally), expected[kind]));
        }
        mem_free(samples);
    }
}

static void a_count_of_one_class_is_the_sum_of_its_mask(void)
{
    static const double wanted[] = {0, 2, 255, 256, -1, 1.5, NAN};

    for (int trial = 0; trial < TRIALS; trial++) {
        struct layer layer = {.type = TYPE_U8, .depth = 3, .about = {.has_nodata = trial % 5 == 0}};
        layer.width = 1 + roll(100);
        uint8_t *samples = layer.samples = mem_alloc(layer_cells(&layer), 1);
        for (size_t i = 0; i < layer_cells(&layer); i++)
            samples[i] = (uint8_t)(roll(4) - 1);

        struct term left = {.kind = TERM_LAYER, .layer = &layer};
        struct term right = {.kind = TERM_NUMBER,
                             .value = expr_real(wanted[trial % COUNT_OF(wanted)])};
        struct term mask = {.kind = TERM_OPERATION,
                            .operation = trial % 2 ? EXPR_EQUAL : EXPR_UNEQUAL,
                            .operands = {&left, &right}};
        struct cells cells = {.area = {0, 0, layer.width, layer.depth}};
        struct tally count = {.kind = TALLY_COUNT}, sum = {.kind = TALLY_SUM};
        term_tally(&mask, cells, &count);
        term_tally(&mask, cells, &sum);
        CHECK(tally_result(count) == tally_result(sum));
        mem_free(samples);
    }
}

static void places_follow_the_order_of_samples(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct plane plane = random_plane(1, false);
        struct cells cells = {.area = {-7, 1000, plane.width, plane.depth}, .height = trial % 6};
        int height = max_int(cells.height, 1), count = plane.width * plane.depth * height;
        double *places = mem_alloc(count, sizeof *places);
        for (enum axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
            term_fill(&(struct term){.kind = TERM_PLACE, .axis = axis}, cells, places);
            for (int i = 0; i < count; i++) {
                int x = cells.height ? i / height / plane.depth : i % plane.width;
                int z = cells.height ? i / height % plane.depth : i / plane.width;
                CHECK(places[i] == (axis == AXIS_X   ? x - 7
                                    : axis == AXIS_Z ? z + 1000
                                                     : i % height));
            }
        }
        mem_free(places);
        mem_free(plane.values);
    }
}

int main(void)
{
    RUN(distance_is_that_of_a_search_of_every_cell);
    RUN(blur_is_three_box_means_of_the_cells_that_are_there);
    RUN(a_blur_reaches_its_radius_and_no_further);
    RUN_AT_EACH_WIDTH(slope_and_curvature_are_central_differences);
    RUN_AT_EACH_WIDTH(occlusion_is_the_sine_of_the_horizon);
    RUN_AT_EACH_WIDTH(every_operation_on_a_run_is_that_on_single_numbers);
    RUN_AT_EACH_WIDTH(tallies_are_those_of_a_plain_loop);
    RUN_AT_EACH_WIDTH(a_count_of_one_class_is_the_sum_of_its_mask);
    RUN(places_follow_the_order_of_samples);
    return check_finish();
}
