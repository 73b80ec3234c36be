/* Land that rises while its rivers cut it, once the two are in balance. By the stream-power law the
 * slope at each place then grows with its rate of uplift, and falls with the area that it drains.
 */
#ifndef TERRAIN_UPLIFT_UPLIFT_H
#define TERRAIN_UPLIFT_UPLIFT_H

#include "core/random.h"
#include "terrain/heightmap.h"

struct uplift_params {
    float rise;    /* metres that the summit gains; NaN to suit the map */
    float spacing; /* metres: between streams; NaN to suit the map */
    float lowland; /* the rate at which the lowest land rises, as a share of the highest's */
    float floors;  /* the breadth of valley floors; 0 for none */
    float finest;  /* metres: finer cells than this are interpolated */
};

/* clang-format off */
#define UPLIFT_DEFAULTS {.rise = NAN, .spacing = NAN, .lowland = 0.1F, .floors = 1, .finest = 2}
#define UPLIFT_OPTIONS(to)                                                                    \
    OPTION_FLOAT("rise", &(to).rise, 0, 1e5, "metres that the summit gains"),                 \
    OPTION_FLOAT("spacing", &(to).spacing, 0.01, 1e6, "metres between streams"),     \
    OPTION_FLOAT("lowland", &(to).lowland, 0.01, 1,                                           \
                 "how fast the lowest land rises, as a share of the highest"),                \
    OPTION_FLOAT("floors", &(to).floors, 0, 4, "the breadth of valley floors"),               \
    OPTION_FLOAT("finest", &(to).finest, 0, 1e6, "metres; finer cells are interpolated")
/* clang-format on */

/* The ground as it came tells how fast each place rises. Afterwards every cell drains. The sea, the
 * coastline and holes stay as they are. */
void uplift(const struct uplift_params *params, struct random random, const struct heightmap *map);

#endif
