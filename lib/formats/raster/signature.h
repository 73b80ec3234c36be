/* Telling a user what a file is, when it is not what its reader takes. */
#ifndef FORMATS_RASTER_SIGNATURE_H
#define FORMATS_RASTER_SIGNATURE_H

#include <stddef.h>

/* If a file that starts with these bytes is of a well-known format, fails, saying which and how to
 * read it. Call it only once the file is known not to be of the reader's own. */
void signature_refuse_known(const char *name, const void *start, size_t count);

#endif
