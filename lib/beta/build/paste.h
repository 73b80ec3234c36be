/* A building set into Beta terrain, on ground that is levelled for it. */
#ifndef BETA_BUILD_PASTE_H
#define BETA_BUILD_PASTE_H

#include "formats/block_volume.h"

enum { BUILDING_MAX_BLOCKS = 1 << 28 };

struct building {
    struct area area;
    int floor, height; /* the y of its lowest blocks, and how many levels it has */
    uint16_t *codes;   /* see block_code(); at (x * depth + z) * height + y */
};

/* Whether a volume is no higher than the world, and has at most BUILDING_MAX_BLOCKS. */
bool building_fits(const struct block_volume *volume);

/* Reads a volume that fits as Beta's blocks, for a building at 0,0,0. A state that `table` lacks
 * becomes the block `stand_in`, and its name is added to `lacking`. */
struct building building_read(struct block_volume *volume, struct classes table, int stand_in,
                              struct text *lacking);

/* Puts the building into the chunk that covers `area`, with open sky above it, earth below it, and
 * banks around it that rise or fall by a block at each step. */
void building_paste(const struct building *building, struct area area, uint8_t *blocks,
                    uint8_t *data);

#endif
