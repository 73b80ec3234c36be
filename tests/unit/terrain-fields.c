/* Fields at other resolutions, noise and slopes. */
#include "check.h"
#include "terrain/fractal.h"
#include "terrain/slope.h"

static struct field random_field(struct random *random, int longest)
{
    int width = 1 + (int)random_below(random, longest);
    struct field field = field_new(width, 1 + (int)random_below(random, longest));

    for (size_t i = 0; i < field_cells(field); i++)
        field.values[i] = 100 * random_unit(random);
    return field;
}

static void a_ramp_halved_and_doubled_is_the_same_ramp(void)
{
    enum {
        WIDTH = 1304, /* more than one run of the doubling loop */
        DEPTH = 64,
        RIM = 16
    };
    struct field ramp = field_new(WIDTH, DEPTH), again = field_new(WIDTH, DEPTH);

    for (int z = 0; z < DEPTH; z++)
        for (int x = 0; x < WIDTH; x++)
            field_row(ramp, z)[x] = (float)(x + 3 * z);
    smooth_field_unfold(smooth_field_from(field_shrink(ramp, 2), 2, WIDTH, DEPTH), DEPTH,
                        again.values);
    for (int z = RIM; z < DEPTH - RIM; z++)
        for (int x = RIM; x < WIDTH - RIM; x++)
            CHECK(fabsf(field_row(again, z)[x] - field_row(ramp, z)[x]) < 1e-3F);
    field_free(ramp);
    field_free(again);
}

static void holes_are_filled_from_within_the_range_of_the_rest(void)
{
    struct random random = random_named("1", "holes");

    for (int trial = 0; trial < 50; trial++) {
        struct field field = random_field(&random, 40);
        struct heightmap map = field_as_map(field, HEIGHTMAP_NO_SEA);
        float holes = random_unit(&random);
        for (size_t i = 1; i < field_cells(field); i++)
            field.values[i] = random_unit(&random) < holes ? NAN : field.values[i];
        map.has_holes = true;

        struct extremes range = field_extremes(field);
        struct field whole = field_coarse_ground(&map, 0);
        for (size_t i = 0; i < field_cells(field); i++) {
            CHECK(whole.values[i] > range.low - 1e-3F && whole.values[i] < range.high + 1e-3F);
            CHECK(isnan(field.values[i]) || whole.values[i] == field.values[i]);
        }
        field_free(field);
        field_free(whole);
    }
}

static void a_blur_of_any_spread_keeps_level_ground_level(void)
{
    struct random random = random_named("1", "blur");

    for (int trial = 0; trial < 40; trial++) {
        struct field field = random_field(&random, 70);
        for (size_t i = 0; i < field_cells(field); i++)
            field.values[i] = 5;
        field_blur(field, ldexpf(1, trial % 20 - 4));
        for (size_t i = 0; i < field_cells(field); i++)
            CHECK(fabsf(field.values[i] - 5) < 1e-4F);
        field_free(field);
    }
}

static void a_quantile_has_its_share_of_the_values_below_it(void)
{
    struct random random = random_named("1", "quantile");
    struct field field = field_new(100, 100);
    int below = 0, counted = 0;

    for (size_t i = 0; i < field_cells(field); i++)
        field.values[i] = random_unit(&random) - 0.3F;
    float fifth = field_quantile(field, 0, 0.2F);
    for (size_t i = 0; i < field_cells(field); i++) {
        counted += field.values[i] > 0;
        below += field.values[i] > 0 && field.values[i] < fifth;
    }
    CHECK(fabs((double)below / counted - 0.2) < 0.002);
    CHECK(field_quantile(field, 9, 0.5F) == 9);
    field_free(field);
}

static void noise_at_a_place_does_not_depend_on_what_is_sampled_with_it(void)
{
    struct fractal fractal = {random_named("1", "noise"), 50, 6, 0.5F};
    struct random random = random_named("1", "places");
    struct fractal_points many = {.count = FRACTAL_RUN - 3}, one = {.count = 1};
    float together[FRACTAL_RUN], alone, squares = 0;

    for (int i = 0; i < many.count; i++) {
        many.x[i] = 4000 * random_unit(&random) - 2000;
        many.z[i] = 4000 * random_unit(&random) - 2000;
    }
    fractal_sample(&fractal, &many, together);
    for (int i = 0; i < many.count; i++) {
        one.x[0] = many.x[i];
        one.z[0] = many.z[i];
        fractal_sample(&fractal, &one, &alone);
        CHECK(alone == together[i]);
        squares += alone * alone;
    }
    CHECK(fabsf(sqrtf(squares / (float)many.count) - 1) < 0.2F);
}

static void a_plane_has_its_own_slope_beside_edges_and_holes(void)
{
    struct field plane = field_new(9, 7);
    struct heightmap map = {plane.values, 9, 7, 2, 4, HEIGHTMAP_NO_SEA, true};
    float east[9], south[9];

    for (int z = 0; z < 7; z++)
        for (int x = 0; x < 9; x++)
            field_row(plane, z)[x] = x == 4 && z == 3 ? NAN : (float)(x - 8 * z);
    for (int z = 0; z < 7; z++) {
        SIMD_PICK_LOOPS(slope_row)(&map, z, east, south);
        for (int x = 0; x < 9; x++)
            CHECK(x == 4 && z == 3 ? east[x] == 0 && south[x] == 0
                                   : east[x] == 0.5F && south[x] == -2);
    }
    field_free(plane);
}

int main(void)
{
    RUN(a_ramp_halved_and_doubled_is_the_same_ramp);
    RUN(holes_are_filled_from_within_the_range_of_the_rest);
    RUN(a_blur_of_any_spread_keeps_level_ground_level);
    RUN(a_quantile_has_its_share_of_the_values_below_it);
    RUN(noise_at_a_place_does_not_depend_on_what_is_sampled_with_it);
    RUN_AT_EACH_WIDTH(a_plane_has_its_own_slope_beside_edges_and_holes);
    return check_finish();
}
