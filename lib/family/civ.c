#include "family/table.h"

static const struct derivation derivations[] = {
    {"civ-survey", "ids values overlays continents oceans continent-count largest-continent",
     .sources = "terrain " SOURCE_SHAPE},
    {0},
};

const struct family civ_family = {
    .name = "civ",
    .noun = "a Civ map",
    .main_layer = "terrain",
    .palette = "civ",
    .class_layer = "terrain",
    .height_maker = "civ-relief",
    .derivations = derivations,
};
