/* What the user of a long search is told while it runs: the rate and the time left on a terminal,
 * a warning if that is years, and on an interrupt the seed to resume from. For a program. */
#ifndef BETA_SEEK_WATCH_H
#define BETA_SEEK_WATCH_H

#include "beta/seek/search.h"

/* Call it before any other thread starts. `total` is the number of seeds, or 0 if that is not
 * known. */
void watch_start(struct search *search, double total);
void watch_stop(void);

#endif
