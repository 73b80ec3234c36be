/* Lettering for legends and markers: a small stroke font, smooth at any size. */
#ifndef RENDER_FONT_H
#define RENDER_FONT_H

#include "render/image.h"

/* `size` is the height of a line in pixels, and (x, y) its top left corner. */
void font_draw(struct image *image, int x, int y, int size, const char *text, struct colour colour);
int font_width(int size, const char *text);

#endif
