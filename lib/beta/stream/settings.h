/* What a stream says of a Beta world as a whole. */
#ifndef BETA_STREAM_SETTINGS_H
#define BETA_STREAM_SETTINGS_H

#include "beta/chunk.h"
#include "core/world.h"

/* The setting may be any text, so that a world from elsewhere can bring its own. */
int64_t beta_seed(const struct world *world);

/* The Overworld unless it says otherwise. */
enum dimension beta_dimension(const struct world *world);
void beta_set_dimension(struct world *world, enum dimension dimension);

/* In chunks. These fail unless the world is made of whole chunks. */
struct area beta_window(const struct world *world);

/* The window of the larger world that this is one region of, or else its own. */
struct area beta_whole_window(const struct world *world);
void beta_set_whole_window(struct world *world, struct area whole);

#endif
