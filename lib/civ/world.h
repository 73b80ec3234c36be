/* A Civ map as a stream holds it: the layer "terrain", and settings that carry the dice. Also
 * the reading of one from a file. */
#ifndef CIV_WORLD_H
#define CIV_WORLD_H

#include <stdio.h>

#include "civ/dice.h"
#include "civ/sheet.h"
#include "core/world.h"

#define CIV_RULES_WORDS "article|dos"

/* Adds the layer, for the caller to fill. */
struct civ_map civ_world_add_map(struct world *world, struct size size);

/* These fail unless the world has what they return, and it is sound. */
struct civ_map civ_world_map(const struct world *world);
struct civ_map civ_world_game_map(const struct world *world); /* of the game's own size */
struct civ_dice civ_world_dice(const struct world *world);
int civ_world_seed(const struct world *world); /* or CIV_NO_SEED */

/* The knob that an earlier stage recorded, or the usual if that stage was left out. */
int civ_world_knob(const struct world *world, const char *name);

void civ_world_set_rules(struct world *world, enum civ_rules rules);
void civ_world_set_dice(struct world *world, struct civ_dice dice);

/* Reads a .MAP file, or fails. */
void civ_sheet_load(struct civ_sheet *sheet, FILE *file, const char *name);

#endif
