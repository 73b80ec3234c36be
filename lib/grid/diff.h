/* Where two worlds differ, and by how much. */
#ifndef GRID_DIFF_H
#define GRID_DIFF_H

#include "core/stream.h"

struct diff_request {
    const char *only; /* names of layers, tables and settings, parted by commas; or NULL for all */
    double tolerance; /* numbers no further apart than this are the same */
};

/* Reads the rest of both worlds, and adds a line to `report`, after `prefix`, for each layer, table
 * and setting that differs. Samples are compared by value, whatever their types, and by class name
 * where both have one. Halo, provenance and other descriptions are not compared. Fails if `only`
 * has a name that neither world has. */
void diff_worlds(struct text *report, const char *prefix, struct world *const worlds[2],
                 const struct diff_request *request);

#endif
