/* Reading the chunks of one dimension of a save folder. */
#ifndef BETA_SAVE_READER_H
#define BETA_SAVE_READER_H

#include "beta/save/saved_chunk.h"
#include "beta/terrain/climate.h"

struct save_reader {
    char *regions_folder;
    struct chunk_style style;
    struct beta_climate *climate; /* for the biomes, which a save does not have; or NULL */
    bool skip_damaged; /* with a notice, as if it were missing; otherwise it is a failure */
};

/* The smallest area, in chunks, that holds all of them. Its width is 0 if there are none. */
struct area save_reader_bounds(const struct save_reader *reader);

/* Reads chunks eastward from `first`: `count` of them, or fewer where their region ends. Returns
 * how many. Each gives a new tile, which has no layers if the chunk is missing. */
int save_reader_run(const struct save_reader *reader, struct place first, int count,
                    struct tile *tiles[REGION_SIDE]);

#endif
