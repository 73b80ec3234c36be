/* Colours for exports: flat ones, since the engine or viewer brings its own light. */
#ifndef EXPORT_TINT_H
#define EXPORT_TINT_H

#include "render/colour.h"
#include "terrain/ground.h"

enum { TINT_MAX_CLASSES = 4096 };

/* How many classes the layer has: as many as it names, or else one more than its highest value.
 * Fails unless every cell is missing or one of them. */
int tint_count_classes(const struct layer *layer);

/* The colours of that many classes, for the caller to mem_free. `palette` is a path or NULL. */
struct colour *tint_classes(const struct world *world, const struct layer *layer, int count,
                            const char *palette);

/* A colour for each cell, for the caller to mem_free: by `classes`, or by height if that is NULL.
 * Lakes and rivers are blue if the map has the layer "water". */
struct colour *tint_ground(struct world *world, const struct ground *ground,
                           const struct layer *classes, const char *palette);

/* Washes the sea's blue over such colours, where the ground is at or below its level. */
void tint_sea(const struct ground *ground, struct colour *colours);

/* Paints the roads over such colours, if the map has the layer "road". */
void tint_roads(struct world *world, const struct ground *ground, struct colour *colours);

#endif
