/* Running an order's stages, from the last one whose output is still in the cache. */
#ifndef STUDIO_CHAIN_H
#define STUDIO_CHAIN_H

#include "studio/order.h"

/* Prints what the last stage prints. */
void chain_print(const struct order *order);

/* Prints an archive of the files that the last stage writes, with what it prints as `name`. */
void chain_print_archive(const struct order *order, const char *name);

/* Prints an archive of the job's folder. */
void chain_print_folder(void);

/* Adds the stages for sh, one a line. */
void chain_add_commands(const struct order *order, struct text *text);

#endif
