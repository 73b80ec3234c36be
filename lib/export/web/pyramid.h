/* A picture cut into square PNGs, at its full size and at each half of that until one holds it all.
 * They are named LEVEL-COLUMN-ROW.png, where level 0 is the full size; those on the right and at
 * the foot may be smaller. It holds one row of tiles for each level. */
#ifndef EXPORT_WEB_PYRAMID_H
#define EXPORT_WEB_PYRAMID_H

#include "export/folder.h"
#include "render/image.h"

enum { PYRAMID_TILE_PIXELS = 512 };

struct pyramid *pyramid_new(struct folder *folder, int width, int height);
void pyramid_free(struct pyramid *pyramid);

int pyramid_levels(const struct pyramid *pyramid);

/* Top first. Rows past the picture's height are ignored. */
void pyramid_add_row(struct pyramid *pyramid, const struct colour *pixels);

#endif
