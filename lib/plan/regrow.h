/* From a world's provenance back to the recipe that grows it. */
#ifndef PLAN_REGROW_H
#define PLAN_REGROW_H

#include "core/text.h"
#include "core/world.h"

/* Adds the recipe from which the family's script grows the same world, having asked the script
 * whether it would run the same steps. Fails with the reason if it would not. */
void regrow_add_recipe(struct world *world, struct text *recipe);

#endif
