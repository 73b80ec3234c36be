/* The .prj file that lies beside a grid and names its map projection. Only its units are read. */
#ifndef FORMATS_RASTER_PRJ_H
#define FORMATS_RASTER_PRJ_H

#include <stdbool.h>

#define METRES_PER_FOOT 0.3048
#define METRES_PER_US_FOOT (1200.0 / 3937)

/* A length that is not stated is 0. */
struct map_units {
    bool in_degrees;
    double across_m, up_m; /* the unit of cells and origin, and that of heights */
};

/* From well-known text of either version, or ESRI's older lines of keys and values. */
struct map_units prj_parse(const char *text);

/* States nothing if there is no such file beside `grid_path`. */
struct map_units prj_read_beside(const char *grid_path);

#endif
