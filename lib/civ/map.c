#include "civ/map.h"

const char *const civ_terrain_names[CIV_TERRAINS] = {
    "desert", "plains", "grassland", "forest", "hills", "mountains",
    "tundra", "arctic", "swamp",     "jungle", "ocean", "river",
};

const struct civ_step civ_headings[CIV_HEADINGS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
