/* Opens a TIFF so that libtiff and libgeotiff print nothing, and their errors end the program. */
#ifndef FORMATS_GEOTIFF_SESSION_H
#define FORMATS_GEOTIFF_SESSION_H

#include <stdbool.h>
#include <stdio.h>

#include "core/sample.h"

/* GDAL's tags, which every GIS now follows. Both hold text. */
enum {
    GDAL_TAG_METADATA = 42112,
    GDAL_TAG_NODATA = 42113,
};

struct tiff_session {
    struct tiff *tiff;
    struct gtiff *keys;
    const char *name; /* for messages */
    FILE *scratch;    /* a TIFF is not read or written in order, so a pipe goes by way of this */
};

struct tiff_session tiff_open_input(FILE *file, const char *name);
void tiff_close(struct tiff_session *session);

/* The file goes to standard output when it is closed. */
struct tiff_session tiff_open_output(bool is_big);
void tiff_close_output(struct tiff_session *session);

/* Fails, with what the library last said. */
_Noreturn void tiff_fail(const struct tiff_session *session);

int tiff_sample_format(enum type type);

#endif
