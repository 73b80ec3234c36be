/* A recipe as the pairs of a query. The files that come with it become uploads. */
#ifndef STUDIO_RECIPE_IN_H
#define STUDIO_RECIPE_IN_H

#include "studio/query.h"

/* From the disk. Its files are looked for beside it, and then in `folder`. */
void recipe_in_path(struct query *pairs, const char *path, const char *folder);

/* A stock recipe, or an upload of a recipe or of an archive with one in it. */
void recipe_in_name(struct query *pairs, const char *name);

#endif
