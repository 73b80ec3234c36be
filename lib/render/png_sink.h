/* A picture as a PNG on standard output. */
#ifndef RENDER_PNG_SINK_H
#define RENDER_PNG_SINK_H

#include "render/picture.h"

struct picture_sink png_sink(void);

#endif
