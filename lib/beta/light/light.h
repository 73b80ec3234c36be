/* Final light: the one state that the game's rule for light leaves unchanged in every cell. It
 * depends on the blocks alone.
 *
 * Each chunk is lit by itself, and light is then let across the borders. It travels at most 14
 * blocks, so every path lies within some 2 x 2 chunks, and one flood of each such square is enough.
 */
#ifndef BETA_LIGHT_LIGHT_H
#define BETA_LIGHT_LIGHT_H

#include "beta/chunk.h"

#include <stdint.h>

enum light_kind { LIGHT_OF_SKY, LIGHT_OF_BLOCKS, LIGHT_KINDS };

struct lit_chunk {
    const uint8_t *blocks;       /* NULL for a chunk that is missing */
    uint8_t *light[LIGHT_KINDS]; /* to be set */
};

struct lighter *lighter_new(enum dimension dimension);
void lighter_free(struct lighter *lighter);

/* Lights a row of `count` chunks, on several threads, and joins it to the row north of it, if that
 * is not NULL. A row's light is final once the next has been added, or there is no next. */
void lighter_add_row(struct lighter *lighter, const struct lit_chunk *north,
                     const struct lit_chunk *row, int count);

#endif
