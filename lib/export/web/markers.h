/* The markers of a web map: a world's places, from its settings and from every table with an x and
 * a z that its family does not count as scenery. */
#ifndef EXPORT_WEB_MARKERS_H
#define EXPORT_WEB_MARKERS_H

#include "grid/frame.h"

enum { MARKERS_MAX_ROWS = 1000000 };

/* Gathers from the world's tiles from now on, whoever reads them. */
struct markers *markers_watch(struct world *world);

/* Reads the rest of the world, and adds the markers inside the frame to a JSON array, as the Sheets
 * of share/web/world.d.ts. */
void markers_add_json(struct markers *markers, struct frame frame, struct text *json);

void markers_free(struct markers *markers);

#endif
