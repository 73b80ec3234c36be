/* What the programs that bring in a heightmap share: options for what a format does not say, and
 * the world that they make. */
#ifndef FORMATS_RASTER_IMPORT_H
#define FORMATS_RASTER_IMPORT_H

#include "core/stream.h"

extern const struct option_rule import_options[];

/* --range and --keep-type as well, for formats whose samples have a type. */
extern const struct option_rule import_typed_options[];

/* stream_start, then a check of those options. */
struct stream *import_start(const struct program *program, int argc, char **argv);

/* Makes the layer, whose samples it takes over, into a world, and ends the stream. `stored` is the
 * type that the file had. Returns the exit status. */
int import_finish(struct stream *stream, struct layer *layer, enum type stored);

#endif
