/* Facts about one column of blocks. */
#ifndef BETA_QUERY_COLUMN_H
#define BETA_QUERY_COLUMN_H

#include <stdbool.h>
#include <stdint.h>

#include "beta/chunk.h"

/* The y of a column's highest block that is not air, or -1. */
int column_top(const uint8_t column[CHUNK_HEIGHT]);

/* The y of a column's highest ground up to `ceiling`, or -1. Plants, trees, snow, ice and liquids
 * are not ground. */
int column_ground(const uint8_t column[CHUNK_HEIGHT], int ceiling);

/* The y of the lowest air in a column's tallest open space up to `ceiling`, or -1. That is the
 * Nether's floor, with no speckle from small caves. */
int column_cavern(const uint8_t column[CHUNK_HEIGHT], int ceiling);

/* Whether the block at `y` is air underground. Air over grass is under an overhang, and air over
 * nothing is under a floating island. */
bool column_is_cave(const uint8_t column[CHUNK_HEIGHT], int y);

#endif
