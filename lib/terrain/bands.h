/* Work on a grid's rows, shared among threads. */
#ifndef TERRAIN_BANDS_H
#define TERRAIN_BANDS_H

#include <stdbool.h>

enum { BAND_ROWS = 32 };

/* Works on the rows from `first` up to, but not including, `end`. */
typedef void band_job(void *context, int first, int end);

/* Covers `depth` rows with bands of at most BAND_ROWS, and returns when all are done. */
void bands_run(int depth, band_job *job, void *context);

typedef bool row_test(const void *context, int z);

/* Tests every row, so that work which must go in order can skip most of them. The verdicts are for
 * the caller to mem_free. */
bool *bands_test_rows(int depth, row_test *test, const void *context);

#endif
