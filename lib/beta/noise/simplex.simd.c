/* A chunk is taken in patches so small that each meets at most 4 x 4 corners of the skewed grid.
 * Their gradients fit in one word, from which every lane shifts out its own. */
#include "beta/noise/simplex.h"

#include "core/vector.h"

enum {
    PATCH_CORNERS = 4,
    BITS_EAST = 4, /* from one corner's gradient to the next */
    BITS_SOUTH = PATCH_CORNERS * BITS_EAST,
    SMALL_PATCH_WIDTH = 8,
    SMALL_PATCH_DEPTH = 4,
};

/* Up to this frequency, a whole chunk is one patch. */
#define WHOLE_CHUNK_FREQUENCY 0.07

/* Adding this rounds a double to a whole number, and leaves that in its low bits. */
#define ROUNDER 0x1.8p52

static const double lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};

struct patch {
    uint64_t gradients; /* the first corner's at the top */
    double shift_base;  /* with a corner's bit number added, its low bits are that within here */
};

static struct patch patch_from(const struct octave *octave, double u, double w)
{
    double skew = (u + w) * SIMPLEX_SKEW;
    int i = simplex_floor(u + skew), j = simplex_floor(w + skew);
    struct patch patch = {0, ROUNDER - (i * BITS_EAST + j * BITS_SOUTH)};

    for (int south = 0; south < PATCH_CORNERS; south++)
        for (int east = 0; east < PATCH_CORNERS; east++)
            patch.gradients = patch.gradients << BITS_EAST |
                              (simplex_gradient(octave, i + east, j + south) >> SLOPE_Y & 15);
    return patch;
}

static inline vf64 one_where(vi64 mask)
{
    return (vf64)(mask & (vi64)vf64_all(1));
}

static inline vf64 floor_lanes(vf64 value)
{
    vf64 nearest = value + ROUNDER - ROUNDER;

    return nearest - one_where((nearest > value) | ((nearest == value) & (value <= 0)));
}

/* Twice the true value, exactly. */
static inline vf64 corner(vu64 gradient, vf64 p, vf64 q)
{
    vf64 near = 0.5 - p * p - q * q;
    vf64 slope = (vf64)(gradient & TOP_SLOPE) * p + (vf64)(gradient << 2 & TOP_SLOPE) * q;

    return (vf64)((vi64)((near * near) * (near * near) * slope) & (near >= 0));
}

static inline vf64 value_at(struct patch patch, vf64 u, double w)
{
    vf64 skew = (u + w) * SIMPLEX_SKEW;
    vf64 i = floor_lanes(u + skew), j = floor_lanes(w + skew);
    vf64 unskew = (i + j) * SIMPLEX_UNSKEW;
    vf64 p = u - (i - unskew), q = w - (j - unskew);
    vi64 goes_east = p > q;
    vf64 east = one_where(goes_east), south = 1 - east;
    vu64 shift = (vu64)(i * (double)BITS_EAST + j * (double)BITS_SOUTH + patch.shift_base) & 63;
    vu64 first = vu64_all(patch.gradients) << shift;

    return SIMPLEX_GAIN / 2 *
           (corner(first, p, q) +
            corner(vu64_select(goes_east, first << BITS_EAST, first << BITS_SOUTH),
                   p - east + SIMPLEX_UNSKEW, q - south + SIMPLEX_UNSKEW) +
            corner(first << (BITS_EAST + BITS_SOUTH), p - 1 + 2 * SIMPLEX_UNSKEW,
                   q - 1 + 2 * SIMPLEX_UNSKEW));
}

void SIMD_NAME(simplex_add)(const struct octave *octave, double frequency, double weight, int x,
                            int z, double sums[CHUNK_COLUMNS])
{
    int width = frequency > WHOLE_CHUNK_FREQUENCY ? SMALL_PATCH_WIDTH : CHUNK_SIDE;
    int depth = frequency > WHOLE_CHUNK_FREQUENCY ? SMALL_PATCH_DEPTH : CHUNK_SIDE;
    double u[CHUNK_SIDE], w[CHUNK_SIDE];

    for (int i = 0; i < CHUNK_SIDE; i += LANES_64) {
        vf64_store(u + i, ((double)(x + i) + vf64_load(lane_numbers)) * frequency + octave->x);
        vf64_store(w + i, ((double)(z + i) + vf64_load(lane_numbers)) * frequency + octave->y);
    }
    for (int north = 0; north < CHUNK_SIDE; north += depth)
        for (int west = 0; west < CHUNK_SIDE; west += width) {
            struct patch patch = patch_from(octave, u[west], w[north]);
            for (int row = north; row < north + depth; row++)
                for (int column = west; column < west + width; column += LANES_64) {
                    double *sum = &sums[chunk_map_index(column, row)];
                    vf64 value = value_at(patch, vf64_load(u + column), w[row]);
                    vf64_store(sum, vf64_load(sum) + weight * value);
                }
        }
}
