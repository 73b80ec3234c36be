/* SRTM tiles: one degree square of big-endian 16-bit metres, with no header. */
#ifndef FORMATS_RASTER_HGT_H
#define FORMATS_RASTER_HGT_H

#include <stdio.h>

#include "core/layer.h"

/* The south-west sample's place, in degrees. */
struct hgt_corner {
    int latitude, longitude;
};

/* From a name or path such as N43E007.hgt or srtm/s05w072.SRTMGL1.hgt. */
bool hgt_parse_name(const char *path, struct hgt_corner *corner);

/* Makes `layer` the tile, as i16; its samples are the caller's to mem_free. If `corner` is NULL,
 * the cells get the size in metres that they have at the equator. */
void hgt_read(FILE *file, const char *name, const struct hgt_corner *corner, struct layer *layer);

#endif
