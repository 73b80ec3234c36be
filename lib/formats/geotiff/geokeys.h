/* A coordinate system is GeoTIFF's keys, which travel in the setting "geokeys" as words of the form
 * NUMBER=VALUE. A value is whole numbers or reals, parted by commas, or text in double quotes,
 * within which a quote is doubled:
 *
 *     1024=1 1026="WGS 84 / UTM zone 11N" 2057=6378137.0 3072=32611
 */
#ifndef FORMATS_GEOTIFF_GEOKEYS_H
#define FORMATS_GEOTIFF_GEOKEYS_H

#include "core/text.h"
#include "formats/raster/prj.h"

#define GEOKEYS_SETTING "geokeys"

struct gtiff;

/* Leaves out the key that says which part of a cell the origin is. The vertical system is left out
 * too unless `with_vertical`, as it must be once the heights' unit has changed. */
void geokeys_spell(struct gtiff *keys, bool with_vertical, struct text *text);

/* Sets the keys in the text. Returns false if it is malformed. */
bool geokeys_parse(struct gtiff *keys, const char *text);

/* Adds the text for a system's EPSG number. Returns false if that is of no known map or globe. */
bool geokeys_spell_epsg(int code, struct text *text);

struct map_units geokeys_units(struct gtiff *keys);

#endif
