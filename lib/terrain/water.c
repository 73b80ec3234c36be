#include "terrain/water.h"

const char *const water_names[WATER_COUNT] = {"dry", "sea", "lake", "river"};
