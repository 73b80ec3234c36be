/* Where a picture's cells lie, for a program that puts marks on it or reads a pointer over it. */
#ifndef RENDER_AXES_H
#define RENDER_AXES_H

#include "render/picture.h"

/* It keeps no pixel. */
struct picture_sink axes_sink(void);

/* A table on standard output, with a row for each axis. The picture must have begun. */
void axes_write(const struct picture *picture);

#endif
