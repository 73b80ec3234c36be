/* Bare samples: the body of a RAW, HGT or NPY file. */
#ifndef FORMATS_RASTER_BARE_H
#define FORMATS_RASTER_BARE_H

#include <stdio.h>

#include "core/geometry.h"

/* Reads the rest of the file, which must be exactly `size` samples of `sample_bytes` each. Returns
 * them for the caller to mem_free. */
void *bare_read(FILE *file, const char *name, struct size size, size_t sample_bytes);

/* Reads `count` bytes or fewer, and returns the length of the file from where it stood. A pipe may
 * never end, so SIZE_MAX stands for one that goes on far beyond `count`. */
size_t bare_read_and_measure(FILE *file, const char *name, void *bytes, size_t count);

/* Turns big-endian samples into little-endian ones, or back. */
void bare_swap(void *samples, size_t count, size_t sample_bytes);

#endif
