/* Palette files, as in worldpipe-palette(5): a name and a colour on each line. */
#ifndef RENDER_PALETTE_H
#define RENDER_PALETTE_H

#include "core/sample.h"
#include "render/colour.h"

/* Gives each class a colour: from `user_path` if that is not NULL and names the class, else from
 * share/palettes/`stock`.txt if `stock` is not NULL and that does, else by its index. Fails if the
 * user's file has a name that is neither a class nor in the stock palette. */
void palette_load(const char *stock, const char *user_path, struct classes classes,
                  struct colour *colours);

#endif
