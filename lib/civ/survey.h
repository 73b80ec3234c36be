/* What the game works out from a finished map. It does so before it lays the poles, so all of this
 * reads the polar rows as ocean. Each array has a byte for every square. */
#ifndef CIV_SURVEY_H
#define CIV_SURVEY_H

#include "civ/map.h"

enum {
    CIV_BODY_IDS = 15, /* from 1, largest first; all bodies that are left over share the last */
    CIV_MIN_LAND_VALUE = 8,
    CIV_MAX_LAND_VALUE = 15,
};

/* A continent or an ocean: squares that are joined through edges or corners. */
struct civ_body {
    uint8_t id;
    uint32_t squares;
    uint32_t sites; /* where a city could be founded */
};

struct civ_bodies {
    int count; /* however many share the last id */
    struct civ_body by_id[CIV_BODY_IDS];
};

struct civ_census {
    struct civ_bodies continents, oceans;
};

static inline bool civ_is_surveyed_land(struct civ_map map, int x, int z)
{
    return !civ_is_polar(map, z) && map.terrain[z * map.width + x] != CIV_OCEAN;
}

/* Gives each square the id of its continent or ocean. The two are numbered apart. */
void civ_number_bodies(struct civ_map map, uint8_t *ids, struct civ_census *census);

/* Gives each site its land value and every other square 0, and adds the sites to the census. */
void civ_value_land(struct civ_map map, const uint8_t *overlays, const uint8_t *ids,
                    uint8_t *values, struct civ_census *census);

/* All of the above and the overlays, for a caller that has no arrays of its own. */
struct civ_survey {
    uint8_t *overlays, *ids, *values;
    struct civ_census census;
};

struct civ_survey civ_survey_new(struct civ_map map, int seed);
void civ_survey_free(struct civ_survey *survey);

#endif
