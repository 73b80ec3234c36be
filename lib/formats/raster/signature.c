#include "formats/raster/signature.h"

#include <string.h>

#include "core/fail.h"
#include "core/memory.h"

#define BY_GDAL "convert it with gdal_translate -of AAIGrid, and read that with from-asc"
#define BYTES(text) text, sizeof(text) - 1

static const struct {
    const char *start;
    size_t length;
    const char *kind, *mend;
} signatures[] = {
    {BYTES("II*\0"), "a TIFF", "read it with from-tiff"},
    {BYTES("MM\0*"), "a TIFF", "read it with from-tiff"},
    {BYTES("II+\0"), "a BigTIFF", "read it with from-tiff"},
    {BYTES("MM\0+"), "a BigTIFF", "read it with from-tiff"},
    {BYTES("CDF\1"), "a netCDF file", BY_GDAL},
    {BYTES("CDF\2"), "a netCDF file", BY_GDAL},
    {BYTES("\x89HDF"), "an HDF5 or netCDF file", BY_GDAL},
    {BYTES("EHFA_"), "an ERDAS image", BY_GDAL},
    {BYTES("DSAA"), "a Surfer grid", BY_GDAL},
    {BYTES("DSBB"), "a Surfer grid", BY_GDAL},
    {BYTES("DSRB"), "a Surfer grid", BY_GDAL},
    {BYTES("north:"), "a GRASS grid", BY_GDAL},
    {BYTES("v/1\1"), "an OpenEXR image", BY_GDAL},
    {BYTES("\xFF\xD8\xFF"), "a JPEG", "convert it to a PNG, and read that with from-png"},
    {BYTES("RIFF"), "a WebP or other RIFF file",
     "convert it to a PNG, and read that with from-png"},
    {BYTES("LASF"), "a cloud of points", "make a grid of it first"},
    {BYTES("PK\3\4"), "a zip or .npz archive", "unzip it first"},
    {BYTES("\x1F\x8B\x08"), "compressed", "pipe it through gzip -dc"},
    {BYTES("\x89PNG"), "a PNG", "read it with from-png"},
    {BYTES("\x93NUMPY"), "a NumPy array", "read it with from-npy"},
    {BYTES("ncols"), "an ESRI ASCII grid", "read it with from-asc"},
    {BYTES("NCOLS"), "an ESRI ASCII grid", "read it with from-asc"},
    {BYTES("worldp"), "a stream already", "give it straight to the next stage"},
};

void signature_refuse_known(const char *name, const void *start, size_t count)
{
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (count >= signatures[i].length &&
            memcmp(start, signatures[i].start, signatures[i].length) == 0)
            fail("%s is %s; %s", name, signatures[i].kind, signatures[i].mend);
}
