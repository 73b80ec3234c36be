/* An order as a recipe, with the files that it names. */
#ifndef STUDIO_RECIPE_OUT_H
#define STUDIO_RECIPE_OUT_H

#include "studio/order.h"

/* A recipe has no place for the commands that feed its script, so each is a comment of its pairs.
 */
#define RECIPE_FEED_MARK "#:"
#define RECIPE_USE_MARK "# Grow it again with: "

void recipe_out_print(struct order *order);

/* Prints an archive of NAME.recipe and its files. */
void recipe_out_print_archive(struct order *order, const char *name);

/* Replaces the recipe at `path`, keeping its comments, and writes its files beside it. */
void recipe_out_save(struct order *order, const char *path);

#endif
