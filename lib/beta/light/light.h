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

/* Lights a row's chunks from `first` up to `end`, on several threads, and joins them to those west
 * of them and to the row north, if that is not NULL. Add each row from west to east. A chunk's
 * light is final once all of its eight neighbours that exist have been added. */
void lighter_add_span(struct lighter *lighter, const struct lit_chunk *north,
                      const struct lit_chunk *row, int first, int end);

#endif
