/* Digs channels: short straight pieces, each with a bed between two banks. */
#ifndef TERRAIN_STREAMS_CHANNEL_H
#define TERRAIN_STREAMS_CHANNEL_H

#include "core/geometry.h"
#include "core/simd.h"
#include "terrain/heightmap.h"
#include "terrain/streams/network.h"

enum { CHANNEL_MAX_REACH_CELLS = 96 };

/* Lengths are in metres. Across a piece the ground is cut to `level` at `half_width` from its line;
 * it climbs from there at `bank`, and falls inward at `bank` to `depth` below the level. */
struct channel {
    float x, z, run_x, run_z; /* its upper end, and from there to its lower */
    float level, fall;        /* at its upper end, and from there to its lower */
    float half_width, depth, bank;
    float rounding; /* the radius of a V-shaped floor and of the banks' shoulders */
    float reach;    /* the cut fades away towards this distance from the line */

    /* Behind its upper end the level rises by this slope, so as not to undercut the water above. */
    float climb;
};

/* A piece with its ends and levels, and no section yet. */
static inline struct channel channel_between(const struct station *upper,
                                             const struct station *lower)
{
    return (struct channel){upper->x,
                            upper->z,
                            lower->x - upper->x,
                            lower->z - upper->z,
                            upper->level,
                            .fall = upper->level - lower->level};
}

/* Lowers each cell by the deepest cut that any piece asks for, which takes no land down to the sea
 * outside a piece's width. If `levels` is not NULL, each cell within the width of a piece gets the
 * level of the nearest, and every other cell NaN. */
void channels_dig(const struct channel *channels, int count, const struct heightmap *map,
                  float *levels);

/* Rows of the map from `first`, and what is known of each of their cells so far. */
struct channel_band {
    const struct heightmap *map;
    int first;
    float *cuts;
    float *levels, *nearness; /* NULL, or both; nearness is 0 until a piece covers the cell */
};

typedef void channel_kernel(const struct channel *channel, struct area cells,
                            const struct channel_band *band);
SIMD_DECLARE(channel_kernel, channel_cut);
SIMD_DECLARE(channel_kernel, channel_flood);

#endif
