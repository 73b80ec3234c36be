/* Questions about the blocks in a box, answered a chunk at a time. */
#ifndef BETA_QUERY_QUERY_H
#define BETA_QUERY_QUERY_H

#include "beta/query/box.h"
#include "beta/records.h"

struct block_row {
    int32_t x, y, z;
    uint8_t block, data;
};

struct count_row {
    uint8_t block, y;
    double count; /* a whole number, which may pass 32 bits */
};

struct pair_row {
    int32_t x, y, z;
    uint8_t mob;
    int32_t x2, y2, z2;
    uint8_t mob2;
    float distance;
};

struct block_counts {
    uint64_t of[BLOCK_COUNT][CHUNK_HEIGHT];
};

enum count_by {
    COUNT_BY_BOTH,
    COUNT_BY_BLOCK,
    COUNT_BY_HEIGHT,
};

#define COUNT_BY_WORDS "both|block|height" /* for OPTION_CHOICE */

/* A table for block rows, with none yet. */
struct table *query_block_table(const char *name);

/* Appends the picked blocks to a query_block_table. */
void query_find(const struct box *box, const struct contents *chunk,
                const bool is_picked[BLOCK_COUNT], struct table *found);

/* Raises `peak`, whose y starts as -1, to the highest ground. Of equals it keeps the furthest
 * north, and then the furthest west. */
void query_peak(const struct box *box, const struct contents *chunk, struct block_row *peak);
struct table *query_peak_table(const char *name, const struct block_row *peak);

void query_count(const struct box *box, const struct contents *chunk, struct block_counts *counts);

/* The counts of picked blocks that are not 0. */
struct table *query_count_table(const char *name, const struct block_counts *counts,
                                const bool is_picked[BLOCK_COUNT], enum count_by by);

/* Every two spawners at most `within` blocks apart. Sorts the spawners, north first. */
struct table *query_pair_table(const char *name, struct dungeon_row *spawners, size_t count,
                               double within);

#endif
