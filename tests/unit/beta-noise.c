/* A slip in the last bit of a density hardly ever moves a block, so the hashes of blocks cannot
 * show that the arithmetic is the game's. These checksums are of the game's own doubles. */
#include <math.h>
#include <string.h>
#include <zlib.h>

#include "beta/exact/seed.h"
#include "beta/exact/sine.h"
#include "beta/terrain/surface.h"
#include "beta/terrain/sweep.h"
#include "check.h"
#include "core/maths.h"
#include "core/memory.h"

enum field {
    TEMPERATURE,
    RAINFALL,
    LANDSCAPE_A,
    LANDSCAPE_B,
    SELECTOR,
    STRETCH,
    DEPTH,
    DENSITY,
    SAND,
    GRAVEL,
    SOIL,
    FIELD_COUNT
};

/* The CRC-32 of each field's values; 0 where the dimension has no such field. */
static const struct sample {
    enum dimension dimension;
    int64_t seed;
    int x, z;
    uint32_t sums[FIELD_COUNT];
} samples[] = {
    {DIMENSION_NETHER,
     -1,
     -9,
     -5,
     {0, 0, 0xaef217d2, 0x55937bc3, 0xa6f30d4e, 0, 0, 0xa895bbf1, 0x15890074, 0xcdffac31,
      0xe6147c56}},
    {DIMENSION_NETHER,
     404,
     2,
     -77,
     {0, 0, 0xe0ce688e, 0x2521ab1e, 0x3aa7a7d9, 0, 0, 0x11be48b8, 0x2c845eb3, 0x693cb5c7,
      0x5822c90d}},
    {DIMENSION_OVERWORLD,
     2151901553968352745,
     -784427,
     -7,
     {0x4e7e4463, 0x310776dc, 0x4f8d3741, 0xe2e9234e, 0x235ca8ad, 0xece10b01, 0xa68a81cd,
      0x0407131c, 0xae28083e, 0xd85c2365, 0x51eb5d53}},
    {DIMENSION_OVERWORLD,
     404,
     0,
     0,
     {0xcc46e863, 0x7d9febc7, 0xdbfa04c1, 0x95f4738a, 0x07b38077, 0xa173dbff, 0xd5c76c77,
      0xe952add8, 0x79d27da6, 0xe88629f6, 0x7fe6f5f0}},
    {DIMENSION_OVERWORLD,
     404,
     67,
     34,
     {0x6233639f, 0x0b4cca60, 0xc986de4b, 0x3120c23d, 0x750d77ee, 0x4d194fc4, 0xf3679b73,
      0x0c75f401, 0x5e9425c7, 0x5cdfc0f1, 0x5818c556}},
    {DIMENSION_SKY,
     1772835215,
     -12,
     18,
     {0, 0, 0x69c19e81, 0xa6cdcd04, 0xe5adf788, 0, 0, 0x7e020158, 0, 0, 0xdc58ee54}},
    {DIMENSION_SKY,
     404,
     0,
     0,
     {0, 0, 0x2677b7ca, 0xc3fc0d1b, 0x029686cc, 0, 0, 0xf9fc19d4, 0, 0, 0x7fe6f5f0}},
};

static struct world_stacks stacks;
static struct landscape landscape;
static uint32_t sums[FIELD_COUNT];

static void add(enum field field, const double *values, int count)
{
    for (int i = 0; i < count; i++) {
        double value = values[i] + 0.0; /* the sign of a zero means nothing */
        sums[field] = (uint32_t)crc32(sums[field], (const Bytef *)&value, sizeof value);
    }
}

static void add_column(enum field field, const struct perlin_field *noise, int x, int z, int levels)
{
    static struct perlin_line line;
    double values[PERLIN_MAX_LEVELS];

    perlin_line_start(&line, noise->stack, noise->scale_x, z, 1);
    SIMD_PICK(perlin_column)(noise, &line, x, 0, levels, values);
    add(field, values, levels);
}

static void add_lattice_noise(const struct sample *sample)
{
    struct lattice_shape shape = lattice_shape_of(sample->dimension);

    for (int i = 0; i < shape.side * shape.side; i++) {
        int x = sample->x * (shape.side - 1) + i / shape.side;
        int z = sample->z * (shape.side - 1) + i % shape.side;
        add_column(LANDSCAPE_A, &landscape.a, x, z, shape.height - 1);
        add_column(LANDSCAPE_B, &landscape.b, x, z, shape.height - 1);
        add_column(SELECTOR, &landscape.selector, x, z, shape.height - 1);
        add(STRETCH, &(double){perlin_flat(&stacks.stretch, x, z, 1.121)}, 1);
        add(DEPTH, &(double){perlin_flat(&stacks.depth, x, z, 200)}, 1);
    }
}

static void add_climate_and_density(const struct sample *sample)
{
    struct lattice_shape shape = lattice_shape_of(sample->dimension);
    struct beta_climate *climate = beta_climate_new(sample->seed, sample->dimension);
    struct sweep *sweep = sweep_new(&landscape, sample->x, 1);
    struct chunk_climate chunk;
    double lattice[LATTICE_MAX_POINTS];

    beta_climate_at(climate, sample->x, sample->z, &chunk);
    sweep_read_row(sweep, sample->z);
    sweep_lattice(sweep, 0, &chunk, lattice);
    add(TEMPERATURE, chunk.temperature, CHUNK_COLUMNS);
    add(RAINFALL, chunk.rainfall, CHUNK_COLUMNS);
    add(DENSITY, lattice, shape.side * shape.side * shape.height);
    sweep_free(sweep);
    mem_free(climate);
}

static void add_surface_noise(const struct sample *sample)
{
    static struct surface surface;
    struct surface_noise noise;

    surface_start(&surface, &stacks, sample->dimension);
    surface_read_noise(&surface, sample->x, sample->z, &noise);
    for (int x = 0; x < CHUNK_SIDE; x++)
        for (int z = 0; z < CHUNK_SIDE; z++) {
            add(SAND, &noise.sand[z][x], 1);
            add(SOIL, &noise.soil[z][x], 1);
            add(GRAVEL,
                &(double){perlin_flat(&stacks.shore, sample->x * CHUNK_SIDE + x,
                                      sample->z * CHUNK_SIDE + z, 1.0 / 32)},
                1);
        }
}

static void noise_and_density_are_the_games_to_the_last_bit(void)
{
    for (const struct sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        memset(sums, 0, sizeof sums);
        world_stacks_draw(&stacks, sample->seed);
        landscape_start(&landscape, &stacks, sample->dimension);
        add_lattice_noise(sample);
        add_climate_and_density(sample);
        add_surface_noise(sample);
        for (int field = 0; field < FIELD_COUNT; field++)
            if (sample->sums[field] && !CHECK(sums[field] == sample->sums[field]))
                printf("# sample %d, field %d\n", (int)(sample - samples), field);
    }
}

static void the_sine_table_is_the_sine_of_each_step_as_a_float(void)
{
    sine_table_prepare();
    for (int step = 0; step < SINE_STEPS; step++)
        CHECK(sine_of_step(step) == (float)sin(step * PI * 2 / SINE_STEPS));
}

static void floor_saturates_above_and_wraps_below(void)
{
    CHECK(java_floor(-0.5) == -1 && java_floor(-1) == -1 && java_floor(2.9) == 2);
    CHECK(java_floor(3e9) == INT32_MAX && java_floor(-3e9) == INT32_MAX);
    CHECK(java_floor(INT32_MIN) == INT32_MIN && java_trunc(-3e9) == INT32_MIN);
}

static void a_skip_is_that_many_steps(void)
{
    struct java_random stepped = java_open(404);

    for (unsigned steps = 0; steps < 1000; steps++) {
        struct java_random skipped = java_open(404);
        java_skip(&skipped, steps);
        CHECK(skipped.state == stepped.state);
        java_bits(&stepped, 1);
    }
}

static void bytes_that_are_not_text_hash_as_replacement_characters(void)
{
    CHECK(beta_seed_of_text("\xff") == 0xFFFD);
    CHECK(beta_seed_of_text("\xe2\x82") == 0xFFFD);
    CHECK(beta_seed_of_text("\xe9t") == 31 * 0xFFFD + 't');
}

int main(void)
{
    RUN_AT_EACH_WIDTH(noise_and_density_are_the_games_to_the_last_bit);
    RUN(the_sine_table_is_the_sine_of_each_step_as_a_float);
    RUN(floor_saturates_above_and_wraps_below);
    RUN(a_skip_is_that_many_steps);
    RUN(bytes_that_are_not_text_hash_as_replacement_characters);
    return check_finish();
}
