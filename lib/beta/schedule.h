/* The fixed order of population, and the chunks that it needs beyond a window. All in chunks.
 *
 * Population (x, z) works on that chunk and the three east and south of it, and reads what others
 * have left there, so the game's own result depends on the order in which chunks load. Here, even
 * rows go before odd ones, and within a row even x before odd. */
#ifndef BETA_SCHEDULE_H
#define BETA_SCHEDULE_H

#include "core/geometry.h"

struct area area_grown(struct area area, int margin);

enum { SCHEDULE_PHASES = 4 };

/* Of two populations that share a chunk, the one of the lower phase runs first. */
int schedule_phase(int x, int z);

/* Whether the blocks of these chunks depend on this population; and the chunks that all such
 * populations touch. */
bool schedule_blocks_need(struct area chunks, int x, int z);
struct area schedule_blocks_extent(struct area chunks);

/* The same for a window's blocks and light. The extent is the window and its halo. */
bool schedule_needs(struct area window, int x, int z);
struct area schedule_extent(struct area window);

/* What a job that grows `part` of the window `whole` has to save: its part, and the rim of the
 * whole beyond it. The shares of parts that tile the window tile its extent. */
struct area schedule_share(struct area whole, struct area part);

#endif
