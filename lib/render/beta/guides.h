/* What a seed hunter has drawn over a map: the borders of chunks, and slime chunks. */
#ifndef RENDER_BETA_GUIDES_H
#define RENDER_BETA_GUIDES_H

#include "render/beta/scene.h"

enum { SLIME_LEVELS = 16 }; /* slimes appear below this y */

/* How strongly to draw the border at this x or z, at so many pixels to a block; 0 for not at all.
 * A region's is stronger than a chunk's, and is all that a small picture has. */
float guides_border_strength(const struct beta_scene *scene, int coordinate, double scale);

/* Whether this block's chunk is to be shown as a slime chunk. */
bool guides_is_slime(const struct beta_scene *scene, struct place block);

/* For a flat picture. `cells` are one chunk's; the border is that on their left, or their top. */
void guides_draw_slime(const struct beta_scene *scene, struct place block, struct area cells);
void guides_draw_border(const struct beta_scene *scene, int coordinate, struct area cells,
                        bool on_left);

#endif
