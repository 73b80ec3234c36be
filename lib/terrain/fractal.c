#include "terrain/fractal.h"

#include <string.h>

#include "terrain/bands.h"

#define OCTAVE_SPREAD 0.36F    /* the standard deviation of one octave */
#define SAMPLES_PER_PERIOD 4   /* enough for a cubic to rebuild an octave */
#define CREST_ROUNDING 0.0004F /* squared: keeps a crest from being sharper than the grid */

enum { OVERVIEW_SIDE = 48 };

/* Each octave's lattice is turned and shifted at random, so that none lines up with the map. */
static struct fractal_octave octave_of(const struct fractal *fractal, int number)
{
    struct random random = random_at(fractal->stream, number, 0);
    float frequency = (float)(1 << number) / fractal->period;
    struct fractal_octave octave = {.key = (uint32_t)random_next(&random)};

    /* The tangent of half the angle, here of 11 to 79 degrees, gives its sine and cosine. */
    float half = 0.1F + 0.72F * random_unit(&random);
    octave.turn_cos = frequency * (1 - half * half) / (1 + half * half);
    octave.turn_sin = frequency * 2 * half / (1 + half * half);
    octave.shift_x = random_unit(&random);
    octave.shift_z = random_unit(&random);
    return octave;
}

void fractal_sample(const struct fractal *fractal, const struct fractal_points *points,
                    float *values)
{
    octave_kernel *add_octave = SIMD_PICK_LOOPS(fractal_add_octave);
    float variance = 0, strength = 1;

    for (int number = 0; number < fractal->octaves; number++, strength *= fractal->gain)
        variance += strength * strength;
    strength = 1 / (OCTAVE_SPREAD * sqrtf(variance));
    memset(values, 0, points->count * sizeof *values);
    for (int number = 0; number < fractal->octaves; number++, strength *= fractal->gain)
        add_octave(octave_of(fractal, number), points, strength, values);
}

/* Each octave is weighted by the one before, so spurs grow from ridges and valleys stay open. */
void fractal_sample_ridges(const struct fractal *fractal, const struct fractal_points *points,
                           const float *sharpness, float *restrict values)
{
    octave_kernel *add_octave = SIMD_PICK_LOOPS(fractal_add_octave);
    int count = points->count;
    float weights[FRACTAL_RUN], gain = fractal->gain;

    for (int i = 0; i < count; i++) {
        values[i] = 0;
        weights[i] = 1 - gain;
    }
    for (int number = 0; number < fractal->octaves; number++) {
        float noise[FRACTAL_RUN] = {0};
        add_octave(octave_of(fractal, number), points, 1, noise);
        for (int i = 0; i < count; i++) {
            float crest = max_float(1 - sqrtf(noise[i] * noise[i] + CREST_ROUNDING), 0);
            crest *= crest;
            values[i] += weights[i] * crest;
            weights[i] *= gain * sharpness[i] * min_float(0.35F + crest, 1);
        }
    }
}

void fractal_warp(const struct fractal *fractal, float distance, struct fractal_points *points)
{
    struct fractal other = *fractal;
    float east[FRACTAL_RUN], south[FRACTAL_RUN];
    int count = points->count;

    other.stream = random_at(fractal->stream, 0, 1);
    fractal_sample(fractal, points, east);
    fractal_sample(&other, points, south);
    for (int i = 0; i < count; i++) {
        points->x[i] += distance * east[i];
        points->z[i] += distance * south[i];
    }
}

struct sampling {
    struct field field;
    float step_x, step_z;
    lattice_sampler *sample;
    const void *context;
};

static void sample_band(void *context, int first, int end)
{
    const struct sampling *job = context;
    struct fractal_points points;

    for (int z = first; z < end; z++) {
        for (int x = 0; x < job->field.width; x += FRACTAL_RUN) {
            int count = points.count = min_int(FRACTAL_RUN, job->field.width - x);
            for (int i = 0; i < count; i++) {
                points.x[i] = ((float)(x + i) + 0.5F) * job->step_x;
                points.z[i] = ((float)z + 0.5F) * job->step_z;
            }
            job->sample(job->context, &points, field_row(job->field, z) + x);
        }
    }
}

struct field lattice_sample(struct lattice lattice, lattice_sampler *sample, const void *context)
{
    float block = (float)(1 << lattice.halvings);
    struct field field = field_new(field_halved(lattice.width, lattice.halvings),
                                   field_halved(lattice.depth, lattice.halvings));
    struct sampling job = {field, lattice.cell_x * block, lattice.cell_z * block, sample, context};

    bands_run(field.depth, sample_band, &job);
    return field;
}

struct lattice lattice_overview(const struct heightmap *map)
{
    return (struct lattice){OVERVIEW_SIDE, OVERVIEW_SIDE,
                            (float)map->width * map->cell_x / OVERVIEW_SIDE,
                            (float)map->depth * map->cell_z / OVERVIEW_SIDE, 0};
}

static struct smooth_field sample_smoothly(const struct fractal *fractal,
                                           const struct heightmap *map, lattice_sampler *sample,
                                           const void *context)
{
    float finest = fractal->period / (float)(1 << (fractal->octaves - 1));
    int halvings = field_halvings(max_float(map->cell_x, map->cell_z), finest / SAMPLES_PER_PERIOD);

    return smooth_field_from(lattice_sample(lattice_of(map, halvings), sample, context), halvings,
                             map->width, map->depth);
}

static void sample_plain(const void *fractal, struct fractal_points *points, float *values)
{
    fractal_sample(fractal, points, values);
}

struct smooth_field fractal_field(const struct fractal *fractal, const struct heightmap *map)
{
    return sample_smoothly(fractal, map, sample_plain, fractal);
}

struct levelled_fractal fractal_level(struct fractal fractal, const struct heightmap *map,
                                      float mean, float spread)
{
    struct field overview = lattice_sample(lattice_overview(map), sample_plain, &fractal);
    double count = (double)field_cells(overview), sum = 0, squares = 0;

    for (size_t i = 0; i < field_cells(overview); i++) {
        sum += overview.values[i];
        squares += (double)overview.values[i] * overview.values[i];
    }
    field_free(overview);

    /* Noise far broader than the map is all but level on it, and is not blown up. */
    double middle = sum / count, variance = fmax(squares / count - middle * middle, 0.1);
    double scale = spread / sqrt(variance);
    return (struct levelled_fractal){fractal, (float)scale, (float)(mean - scale * middle)};
}

static void sample_unclamped(const struct levelled_fractal *noise,
                             const struct fractal_points *points, float *values)
{
    float scale = noise->scale, offset = noise->offset;

    fractal_sample(&noise->fractal, points, values);
    for (int i = 0, count = points->count; i < count; i++)
        values[i] = offset + scale * values[i];
}

static void hold_to_unit(float *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] = clamp_float(values[i], 0, 1);
}

void fractal_sample_levelled(const struct levelled_fractal *noise,
                             const struct fractal_points *points, float *values)
{
    sample_unclamped(noise, points, values);
    hold_to_unit(values, points->count);
}

static void sample_for_filling(const void *noise, struct fractal_points *points, float *values)
{
    sample_unclamped(noise, points, values);
}

struct filling {
    struct smooth_field noise;
    struct field whole;
};

static void fill_band(void *context, int first, int end)
{
    const struct filling *job = context;

    for (int z = first; z < end; z++) {
        smooth_field_row(&job->noise, z, field_row(job->whole, z));
        hold_to_unit(field_row(job->whole, z), job->whole.width);
    }
}

void fractal_fill_levelled(const struct levelled_fractal *noise, const struct heightmap *map,
                           float *values)
{
    struct filling job = {sample_smoothly(&noise->fractal, map, sample_for_filling, noise),
                          {values, map->width, map->depth}};

    bands_run(map->depth, fill_band, &job);
    field_free(job.noise.stored);
}
