/* An island, or any other heightmap: the same stages and views serve both. */
#include <stddef.h>

#include "family/table.h"

/* None of these is a total, so each holds for a part of the map as it did for the whole. */
static const struct derivation derivations[] = {
    {"biomes", "biome", .influences = "height moisture temperature"},
    {"flood", "filled water", .sources = "height"},
    {"flow", "direction flow", .sources = "height filled"},
    {"roads", "road places roads bridges", .influences = "height water biome"},
    {"rivers", "water-level waterfalls sealed", .sources = "height water"},
    {"depot", "blocked", .sources = "height water"},
    {"nodes", "nodes", .sources = "height", .influences = "water biome road blocked"},
    {"trees", "trees", .sources = "height",
     .influences = "water biome road blocked nodes moisture temperature flow"},
    {"rocks", "rocks", .sources = "height", .influences = "water biome road nodes"},
    {"paint", "paint paint-under paint-blend paint-variant", .sources = "height water biome road"},
    {"varieties", "variety", .sources = "biome", .influences = "height moisture temperature"},
    {"cover", "cover", .sources = "height", .influences = "water biome road nodes"},
    {0},
};

static const struct prop_table props[] = {
    {"trees", "species", "tree"},
    {"rocks", "kind", "rock"},
    {"nodes", "resource", "ore"},
    {0},
};

const struct family heightmap_family = {
    .name = "heightmap",
    .noun = "a heightmap",
    .main_layer = "height",
    .palette = "island",
    .class_layer = "biome",
    .overlays = "water road",
    .start_setting = "drop",
    .props = props,
    .bridge_table = "bridges",
    .scenery_tables = "trees rocks cover roads",
    .input = {"guide", "a sketch"},
    .place_settings = (const char *const[]){"depot", "drop", NULL},
    .derivations = derivations,
};
