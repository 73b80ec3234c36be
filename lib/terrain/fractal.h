/* Fractal gradient noise. A value depends on its place alone, so any split of a map into bands,
 * and any resolution, gives the same shapes. */
#ifndef TERRAIN_FRACTAL_H
#define TERRAIN_FRACTAL_H

#include "core/random.h"
#include "core/simd.h"
#include "terrain/field.h"

enum {
    FRACTAL_MAX_OCTAVES = 10,
    FRACTAL_RUN = 256, /* the most points in one call of a kernel */
};

/* Each octave has half the period of the one before and `gain` times its strength. */
struct fractal {
    struct random stream;
    float period; /* metres between the first octave's lattice points */
    int octaves;
    float gain;
};

struct fractal_points {
    int count;
    float x[FRACTAL_RUN], z[FRACTAL_RUN]; /* metres */
};

/* Values about 0, with a standard deviation near 1. */
void fractal_sample(const struct fractal *fractal, const struct fractal_points *points,
                    float *values);

/* Noise folded into crests and V-shaped valleys, from 0 to about 1. At each point `sharpness`,
 * from 0 to 1, scales the gain. */
void fractal_sample_ridges(const struct fractal *fractal, const struct fractal_points *points,
                           const float *sharpness, float *values);

/* Moves the points sideways by about `distance` metres, along two fields of this noise. */
void fractal_warp(const struct fractal *fractal, float distance, struct fractal_points *points);

/* The cells of a map, in blocks of 2^halvings a side. */
struct lattice {
    int width, depth;     /* of the map */
    float cell_x, cell_z; /* metres */
    int halvings;
};

static inline struct lattice lattice_of(const struct heightmap *map, int halvings)
{
    return (struct lattice){map->width, map->depth, map->cell_x, map->cell_z, halvings};
}

/* Calls `sample` for the centre of every block, on several threads. It may move the points. */
typedef void lattice_sampler(const void *context, struct fractal_points *points, float *values);
struct field lattice_sample(struct lattice lattice, lattice_sampler *sample, const void *context);

/* A small lattice over the same ground whatever the map's resolution, for taking statistics. */
struct lattice lattice_overview(const struct heightmap *map);

/* fractal_sample over a map, no more finely than its last octave needs. */
struct smooth_field fractal_field(const struct fractal *fractal, const struct heightmap *map);

/* Noise moved and stretched to have a given mean and standard deviation over one map. */
struct levelled_fractal {
    struct fractal fractal;
    float scale, offset;
};

struct levelled_fractal fractal_level(struct fractal fractal, const struct heightmap *map,
                                      float mean, float spread);

/* These hold the values to between 0 and 1. */
void fractal_sample_levelled(const struct levelled_fractal *noise,
                             const struct fractal_points *points, float *values);
void fractal_fill_levelled(const struct levelled_fractal *noise, const struct heightmap *map,
                           float *values);

/* One octave, within about 1 of 0: the points go through `turn` onto the lattice of `key`. */
struct fractal_octave {
    uint32_t key;
    float turn_cos, turn_sin, shift_x, shift_z;
};

typedef void octave_kernel(struct fractal_octave octave, const struct fractal_points *points,
                           float weight, float *sums);
SIMD_DECLARE(octave_kernel, fractal_add_octave);

#endif
