/* Work on a grid's rows, shared among threads. */
#ifndef TERRAIN_BANDS_H
#define TERRAIN_BANDS_H

enum { BAND_ROWS = 32 };

/* Works on the rows from `first` up to, but not including, `end`. */
typedef void band_job(void *context, int first, int end);

/* Covers `depth` rows with bands of at most BAND_ROWS, and returns when all are done. */
void bands_run(int depth, band_job *job, void *context);

#endif
