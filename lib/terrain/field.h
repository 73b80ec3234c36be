/* A grid of reals, and its copies at other resolutions. Whatever is smooth is worked out on a
 * coarse copy and doubled back up. A coarse cell covers four fine ones, and past its edges a field
 * repeats its rim. Every function that returns a field allocates it. */
#ifndef TERRAIN_FIELD_H
#define TERRAIN_FIELD_H

#include "terrain/heightmap.h"

struct field {
    float *values;
    int width, depth;
};

struct field field_new(int width, int depth); /* unset */
void field_free(struct field field);

static inline struct field field_of_heights(const struct heightmap *map)
{
    return (struct field){map->heights, map->width, map->depth};
}

/* A field without NaN, as a map with cells of 1 m. */
static inline struct heightmap field_as_map(struct field field, float sea_level)
{
    return (struct heightmap){field.values, field.width, field.depth, 1, 1, sea_level, false};
}

static inline size_t field_cells(struct field field)
{
    return (size_t)field.width * (size_t)field.depth;
}

static inline float *field_row(struct field field, int z)
{
    return field.values + (size_t)clamp_int(z, 0, field.depth - 1) * (size_t)field.width;
}

/* The length of a side after so many halvings. */
static inline int field_halved(int side, int halvings)
{
    return ceil_div(side, 1 << halvings);
}

/* The most halvings that leave cells of `cell` metres no larger than `largest`. */
int field_halvings(float cell, float largest);

/* Interpolates between cell centres; cell (i, j) has its centre at i + 0.5, j + 0.5. */
float field_at(struct field field, float x, float z);

/* The means of blocks of 2^halvings cells a side, leaving out NaN. */
struct field field_shrink(struct field field, int halvings);

/* field_shrink of a map's heights, with each hole filled by a smooth guess from round it. */
struct field field_coarse_ground(const struct heightmap *map, int halvings);

/* A coarse field that stands for one 2^halvings times as fine, to be read a row at a time. */
struct smooth_field {
    struct field stored; /* at half the resolution, or the whole of it */
    int width;
    bool is_halved;
};

/* Takes over `coarse`, and enlarges it by cubic interpolation. */
struct smooth_field smooth_field_from(struct field coarse, int halvings, int width, int depth);
void smooth_field_row(const struct smooth_field *field, int z, float *row);

/* Writes every row to `values`, and frees the field. */
void smooth_field_unfold(struct smooth_field field, int depth, float *values);

/* Adds it to `to`, and frees it. */
void smooth_field_add(struct smooth_field field, struct field to);

/* The mean height round each cell, under a bell with a standard deviation of `spread` metres. It
 * has no holes, and its cost does not grow with the bell. */
struct smooth_field field_local_mean(const struct heightmap *map, float spread);

/* The same in place, for a field without NaN; `spread` is in cells. */
void field_blur(struct field field, float spread);

/* The value that `share` of the values lie below, to a 4096th of their range. Only values above
 * `floor` count, and with none the answer is `floor`. */
float field_quantile(struct field field, float floor, float share);

/* The lowest and highest values, leaving out NaN; infinite and reversed if there are none. */
struct extremes {
    float low, high;
};
struct extremes field_extremes(struct field field);

#endif
