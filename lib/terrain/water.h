/* What covers a cell: the values of the layer "water". A missing cell is dry. */
#ifndef TERRAIN_WATER_H
#define TERRAIN_WATER_H

enum water { WATER_DRY, WATER_SEA, WATER_LAKE, WATER_RIVER, WATER_COUNT };

extern const char *const water_names[WATER_COUNT];

/* The first lake or river in a row from column x on, or `end`. */
int water_next_fresh(const unsigned char *row, int x, int end);

#endif
