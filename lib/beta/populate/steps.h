/* The steps of one population: which features are tried, how often, and at what heights. */
#ifndef BETA_POPULATE_STEPS_H
#define BETA_POPULATE_STEPS_H

#include "beta/populate/site.h"

/* Serves the Sky too. `tree_noise` makes forests thicker or thinner. */
void populate_overworld(struct site *site, int biome, double tree_noise);
void populate_nether(struct site *site);

#endif
