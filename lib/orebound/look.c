#include "orebound/look.h"

const char *const look_names[LOOK_COUNT] = {
    "grass",     "dry-grass",  "forest-floor", "moss",   "mud",      "sand",
    "rock",      "scree",      "snow",         "silt",   "lake-bed", "lake-shore",
    "river-bed", "river-bank", "dry-wash",     "gravel",
};
