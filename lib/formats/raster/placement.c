#include "formats/raster/placement.h"

#include <math.h>

/* Surveys in metres have coarser cells than this, or lie far from their map's origin. */
#define FINE_CELL_DEGREES 0.1
#define MAX_CELL_DEGREES 10

static bool fits_on_globe(const struct layer *layer)
{
    const struct about *about = &layer->about;

    return about->west >= -180 - about->cell_x &&
           about->west + (layer->width - 1) * about->cell_x <= 360 &&
           about->north - (layer->depth - 1) * about->cell_z >= -90 &&
           about->north <= 90 + about->cell_z;
}

/* A grid at 0,0 is one that was never placed, and not one in the Gulf of Guinea. */
static bool is_placed(const struct layer *layer)
{
    const struct about *about = &layer->about;
    double extent = layer->depth * about->cell_z; /* rounded, as it was in finding the north */

    return about->has_origin && (about->west != 0 || (about->north != extent && about->north != 0));
}

bool placement_is_degrees(const struct layer *layer)
{
    const struct about *about = &layer->about;
    double breadth = layer->width * about->cell_x;
    bool circles_globe = about->west < -179 && fabs(breadth - 360) <= about->cell_x;

    return fits_on_globe(layer) && is_placed(layer) &&
           (about->cell_z <= FINE_CELL_DEGREES || circles_globe);
}

bool placement_might_be_degrees(const struct layer *layer)
{
    double cell = layer->about.cell_z;

    return cell > 0 && fits_on_globe(layer) &&
           (cell < 1 || (cell <= MAX_CELL_DEGREES && is_placed(layer)));
}
