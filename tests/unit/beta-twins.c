/* Each vector kernel of Beta gives the bytes of its plain twin, at every width. */
#include <math.h>
#include <string.h>

#include "beta/block.h"
#include "beta/caves/swerve.h"
#include "beta/noise/shuffle.h"
#include "beta/noise/simplex.h"
#include "beta/shapes/levels.h"
#include "beta/shapes/lode.h"
#include "beta/shapes/stencil.h"
#include "beta/terrain/density.h"
#include "beta/terrain/rolls.h"
#include "check.h"
#include "core/maths.h"
#include "core/memory.h"

static struct java_random dice = {1};
static struct world_stacks stacks;

static double between(double low, double high)
{
    return low + java_double(&dice) * (high - low);
}

/* Near the origin, in the Far Lands or anywhere between. */
static int anywhere(int limit)
{
    int reach = max_int(limit >> java_int(&dice, 24), 1);

    return java_int(&dice, 2 * reach) - reach;
}

static bool are_equal(const double *a, const double *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

/* Every other trial is wound back from a draw at the top of the range, which may be rejected. */
static void shuffles_agree(void)
{
    const uint64_t inverse_multiplier = UINT64_C(0xDFE05BCB1365);

    for (int trial = 0; trial < 4000; trial++) {
        struct octave plain, fast;
        struct java_random random = {java_long(&dice)};
        if (trial % 2) {
            random.state = (uint64_t)(INT32_MAX - java_int(&dice, 300)) << 17;
            for (int steps = java_int(&dice, OCTAVE_PERIOD); steps >= 0; steps--)
                random.state = (random.state - JAVA_INCREMENT) * inverse_multiplier;
        }
        CHECK(shuffle_draw_plain(random, &plain).state ==
              SIMD_PICK(shuffle_draw)(random, &fast).state);
        CHECK(memcmp(plain.shuffle, fast.shuffle, OCTAVE_PERIOD) == 0);
        CHECK(memcmp(plain.gradient, fast.gradient, OCTAVE_PERIOD) == 0);
    }
}

static void perlin_columns_agree(void)
{
    static struct perlin_field field;
    static struct perlin_line line;

    for (int trial = 0; trial < 200; trial++) {
        double plain[PERLIN_MAX_LEVELS] = {0}, fast[PERLIN_MAX_LEVELS] = {0};
        double scale = between(0.01, 1400);
        int x = anywhere(8000000), first = java_int(&dice, 17), end = first + 8 * (1 + trial % 2);
        perlin_field_start(&field, &stacks.landscape_a, scale, between(0.01, 2100), 0,
                           PERLIN_MAX_LEVELS);
        perlin_line_start(&line, &stacks.landscape_a, scale, anywhere(8000000), trial % 20);
        perlin_column_plain(&field, &line, x, first, end, plain);
        SIMD_PICK(perlin_column)(&field, &line, x, first, end, fast);
        CHECK(are_equal(plain, fast, PERLIN_MAX_LEVELS));
    }
}

static void flat_fields_agree(void)
{
    const struct stack *some[] = {&stacks.shore, &stacks.stretch, &stacks.depth};

    for (int trial = 0; trial < 600; trial++) {
        const struct stack *stack = some[trial % 3];
        int x = anywhere(32000000), z = anywhere(32000000);
        double scale = between(0.01, 200);
        CHECK(perlin_flat(stack, x, z, scale) == perlin_flat_plain(stack, x, z, scale));
    }
}

static void perlin_sheets_agree(void)
{
    for (int trial = 0; trial < 60; trial++) {
        double plain[PERLIN_SHEET_SIDE][PERLIN_SHEET_SIDE], fast[COUNT_OF(plain)][COUNT_OF(plain)];
        double scale = trial % 2 ? 1.0 / 16 : between(0.01, 2);
        int x = anywhere(32000000), y = anywhere(32000000);
        perlin_sheet_plain(&stacks.soil, scale, x, y, plain);
        SIMD_PICK(perlin_sheet)(&stacks.soil, scale, x, y, fast);
        for (int level = 0; level < PERLIN_SHEET_SIDE; level++)
            CHECK(are_equal(plain[level], fast[level], PERLIN_SHEET_SIDE));
    }
}

/* An octave with no offset meets the whole numbers at which the game rounds oddly. */
static void simplex_maps_agree(void)
{
    for (int trial = 0; trial < 300; trial++) {
        struct octave octave = stacks.depth.octaves[trial % 16];
        double plain[CHUNK_COLUMNS] = {0}, fast[CHUNK_COLUMNS] = {0};
        double frequency = trial % 3 ? between(0.0001, 0.18) : trial % 2 ? 0.07 : 0.18;
        int x = anywhere(CHUNK_LIMIT) * CHUNK_SIDE, z = anywhere(CHUNK_LIMIT) * CHUNK_SIDE;
        if (trial % 10 == 0) {
            octave.x = octave.y = 0;
            frequency = 0.125;
            z = -x;
        }
        simplex_add_plain(&octave, frequency, 0.55, x, z, plain);
        SIMD_PICK(simplex_add)(&octave, frequency, 0.55, x, z, fast);
        CHECK(are_equal(plain, fast, CHUNK_COLUMNS));
    }
}

/* With zeros, and with neighbours so unlike that rounding decides the sign. */
static void densities_fill_alike(void)
{
    static uint8_t plain[CHUNK_BLOCKS], fast[CHUNK_BLOCKS];
    uint8_t open[CHUNK_HEIGHT] = {BLOCK_WATER, BLOCK_WATER, BLOCK_WATER};
    double lattice[LATTICE_MAX_POINTS];

    for (int trial = 0; trial < 12; trial++) {
        struct lattice_shape shape = lattice_shape_of(trial % 2 ? DIMENSION_SKY : DIMENSION_NETHER);
        for (int i = 0; i < LATTICE_MAX_POINTS; i++) {
            double value = java_one_in(&dice, 30) ? 0 : between(-10, 10) + (trial % 3 - 1) * 9.5;
            lattice[i] = ldexp(value, trial < 6 ? 0 : java_int(&dice, 150));
        }
        density_spread_plain(shape, lattice, BLOCK_STONE, open, plain);
        SIMD_PICK(density_spread)(shape, lattice, BLOCK_STONE, open, fast);
        CHECK(memcmp(plain, fast, sizeof plain) == 0);
    }
}

/* Each trial starts a chosen number of steps before a state that makes a roll draw again. */
static void skipped_rolls_agree_even_when_one_is_drawn_again(void)
{
    const uint64_t inverse_multiplier = UINT64_C(0xDFE05BCB1365),
                   state_bits = (UINT64_C(1) << 48) - 1;
    struct leaps leaps;

    leaps_start(&leaps);
    for (int before = 1; before < 300; before++) {
        struct java_random start = {state_bits - (uint64_t)java_int(&dice, 3 << 17)};
        for (int i = 0; i < before; i++)
            start.state = (start.state - JAVA_INCREMENT) * inverse_multiplier;
        struct java_random plain = rolls_skip_plain(&leaps, start, 246);
        CHECK(SIMD_PICK(rolls_skip)(&leaps, start, 246).state == plain.state);
        java_skip(&start, before <= 246 ? 247 : 246);
        CHECK(start.state == plain.state);
    }
}

static void sets_of_levels_agree(void)
{
    enum { COLUMNS = 40 };
    uint8_t bytes[COLUMNS + 1][CHUNK_HEIGHT];
    const uint8_t *columns = (const uint8_t *)bytes;
    struct levels plain[COLUMNS], fast[COLUMNS];

    for (int values = LIGHT_MAX + 1; values <= 256; values *= 16) {
        for (int i = 0; i < (COLUMNS + 1) * CHUNK_HEIGHT; i++)
            bytes[i / CHUNK_HEIGHT][i % CHUNK_HEIGHT] = (uint8_t)java_int(&dice, values);
        for (int first = 0; first < values; first += 5) {
            int last = first + java_int(&dice, values - first);
            levels_holding_plain(columns, COLUMNS, first, last, plain);
            SIMD_PICK(levels_holding)(columns, COLUMNS, first, last, fast);
            CHECK(memcmp(plain, fast, sizeof plain) == 0);
        }
        levels_apart_plain(columns, columns + CHUNK_HEIGHT, COLUMNS, plain);
        SIMD_PICK(levels_apart)(columns, columns + CHUNK_HEIGHT, COLUMNS, fast);
        CHECK(values > LIGHT_MAX + 1 || memcmp(plain, fast, sizeof plain) == 0);
    }
}

static void levels_anywhere_agree(void)
{
    static uint8_t blocks[CHUNK_BLOCKS];

    for (int i = 0; i < 400; i++)
        blocks[java_int(&dice, CHUNK_BLOCKS)] = (uint8_t)java_int(&dice, 256);
    for (int first = 0; first < 256; first += 15) {
        int last = min_int(first + java_int(&dice, 60), UINT8_MAX);
        struct levels plain = levels_anywhere_plain(blocks, first, last);
        struct levels fast = levels_anywhere(blocks, first, last);
        CHECK(plain.low == fast.low && plain.high == fast.high);
    }
}

static void swerves_agree(void)
{
    for (int count = 1; count <= TRACE_MAX_STEPS; count++) {
        struct java_random random = {java_long(&dice)};
        struct swerves plain, fast;
        CHECK(swerves_draw_plain(random, count, count % 3, &plain).state ==
              SIMD_PICK(swerves_draw)(random, count, count % 3, &fast).state);
        for (int i = 0; i < count; i++)
            CHECK(plain.pitch[i] == fast.pitch[i] && plain.yaw[i] == fast.yaw[i] &&
                  plain.is_gap[i] == fast.is_gap[i]);
    }
}

/* The two may have different boxes. */
static bool lies_within(const struct lode *part, const struct lode *whole)
{
    for (int x = 0; x < part->width; x++)
        for (int z = 0; z < part->depth; z++) {
            static const uint8_t empty[LODE_HEIGHT];
            int east = part->west + x - whole->west, south = part->north + z - whole->north;
            bool is_boxed =
                area_holds((struct area){0, 0, whole->width, whole->depth}, east, south);
            if (memcmp(part->columns[x * part->stride + z],
                       is_boxed ? whole->columns[east * whole->stride + south] : empty,
                       LODE_HEIGHT) != 0)
                return false;
        }
    return true;
}

static bool lodes_match(const struct lode_line *line, struct java_random random)
{
    struct lode plain, fast;

    lode_draw_plain(line, random, &plain);
    SIMD_PICK(lode_draw)(line, random, &fast);
    return lies_within(&plain, &fast) && lies_within(&fast, &plain);
}

static void lodes_agree(void)
{
    for (int trial = 0; trial < 2000; trial++) {
        int size = trial % 2 ? LODE_MAX_SIZE : 1 + java_int(&dice, LODE_MAX_SIZE);
        float x = (float)anywhere(32000000), z = (float)anywhere(32000000);
        float east = (float)between(0, size / 8.0), south = (float)between(-size / 8.0, size / 8.0);
        struct lode_line line = {{x + east, 42 + trial % 3, z + south},
                                 {x - east, 42 + java_int(&dice, 3), z - south},
                                 size,
                                 40};
        CHECK(lodes_match(&line, (struct java_random){java_long(&dice)}));
    }
}

/* The first ball is set just over, or just short of, the middle of a cell. */
static void lodes_agree_where_floats_cannot_tell(void)
{
    for (int trial = 0; trial < 200; trial++) {
        struct java_random random = {java_long(&dice)}, ahead = random;
        double radius = (java_double(&ahead) * 8 / 16 + 1) / 2;
        double x = 0.5 + radius + (trial % 2 ? 1e-10 : -1e-10);
        CHECK(lodes_match(&(struct lode_line){{x, 43.5, 0.5}, {x + 2, 43.5, 0.5}, 8, 40}, random));
    }
}

/* Half the time on a grid of halves, so that cells lie exactly on the surface. */
static double measure(double low, double high, bool is_round)
{
    return is_round ? floor(between(low, high) * 2) / 2 : between(low, high);
}

static void stencils_agree(void)
{
    for (int trial = 0; trial < 300; trial++) {
        struct stencil plain, fast;
        struct ellipsoid shapes[3];
        double x = anywhere(32000000) + 0.5, z = anywhere(32000000) + 0.5;
        int width = 1 + trial % STENCIL_MAX_SIDE, depth = 1 + java_int(&dice, STENCIL_MAX_SIDE);
        for (struct ellipsoid *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
            shape->x = x + measure(-6, 28, trial % 2);
            shape->y = measure(-6, 70, trial % 2);
            shape->z = z + measure(-6, 28, trial % 2);
            shape->radius_x = shape->radius_z = measure(0.5, 9, trial % 2);
            shape->radius_y = measure(0.5, 9, trial % 2);
        }
        stencil_place(&plain, x, 0.5, z, width, depth, 1 + java_int(&dice, STENCIL_MAX_HEIGHT));
        stencil_place(&fast, x, 0.5, z, width, depth, plain.height);
        uint64_t levels = trial % 3 ? UINT64_MAX : java_long(&dice);
        stencil_draw_plain(&plain, shapes, COUNT_OF(shapes), levels);
        SIMD_PICK(stencil_draw)(&fast, shapes, COUNT_OF(shapes), levels);
        for (int i = 0; i < width; i++)
            CHECK(memcmp(plain.columns[i], fast.columns[i], depth * sizeof(uint64_t)) == 0);
    }
}

int main(void)
{
    world_stacks_draw(&stacks, 404);
    lodes_prepare();
    RUN_AT_EACH_WIDTH(shuffles_agree);
    RUN_AT_EACH_WIDTH(perlin_columns_agree);
    RUN_AT_EACH_WIDTH(flat_fields_agree);
    RUN_AT_EACH_WIDTH(perlin_sheets_agree);
    RUN_AT_EACH_WIDTH(simplex_maps_agree);
    RUN_AT_EACH_WIDTH(densities_fill_alike);
    RUN_AT_EACH_WIDTH(skipped_rolls_agree_even_when_one_is_drawn_again);
    RUN_AT_EACH_WIDTH(sets_of_levels_agree);
    RUN_AT_EACH_WIDTH(levels_anywhere_agree);
    RUN_AT_EACH_WIDTH(swerves_agree);
    RUN_AT_EACH_WIDTH(stencils_agree);
    RUN_AT_EACH_WIDTH(lodes_agree);
    RUN_AT_EACH_WIDTH(lodes_agree_where_floats_cannot_tell);
    return check_finish();
}
