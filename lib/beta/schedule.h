/* The fixed order of population, and the chunks that it needs beyond a window. All in chunks.
 *
 * Population (x, z) works on that chunk and the three east and south of it, and reads what others
 * have left there, so the game's own result depends on the order in which chunks load. Here, even
 * rows go before odd ones, and within a row even x before odd. */
#ifndef BETA_SCHEDULE_H
#define BETA_SCHEDULE_H

#include "core/geometry.h"

struct area area_grown(struct area area, int margin);

/* Whether the window's blocks or light depend on this population. */
bool schedule_needs(struct area window, int x, int z);

/* The chunks that those populations touch: the window and its halo. */
struct area schedule_extent(struct area window);

/* What a job that grows `part` of the window `whole` has to save: its part, and the rim of the
 * whole beyond it. The shares of parts that tile the window tile its extent. */
struct area schedule_share(struct area whole, struct area part);

#endif
