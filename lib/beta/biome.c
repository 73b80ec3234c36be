#include "beta/biome.h"

static const char *const names[BETA_BIOME_COUNT] = {
    "rainforest", "swampland", "seasonal-forest", "forest", "savanna", "shrubland", "taiga",
    "desert",     "plains",    "ice-desert",      "tundra", "hell",    "sky",
};

const struct classes beta_biome_classes = CLASSES(names);
