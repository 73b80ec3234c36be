/* Several worlds that are parts of one, joined. */
#ifndef GRID_JOIN_H
#define GRID_JOIN_H

#include "core/stream.h"

enum { JOIN_MAX_PARTS = 4096 };

/* Writes to `out` one world made of all those in the files, where "-" is stdin. It has the first's
 * provenance, and each setting of the first to have it. Where parts overlap, the later wins. */
void join_files(struct stream *out, const char *const *paths, int count);

#endif
