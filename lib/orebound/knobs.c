#include "orebound/knobs.h"

struct tile_rules tile_knobs = {.size = 2, .step = 0.55F, .freeboard = 0.25F};

const struct option_rule tile_options[] = {
    OPTION_FLOAT("tile-size", &tile_knobs.size, 0.01, 1000, "metres; the side of a building tile"),
    OPTION_FLOAT("tile-step", &tile_knobs.step, 0, 1000,
                 "metres; the most that its corners may differ"),
    OPTION_FLOAT("freeboard", &tile_knobs.freeboard, 0, 1000,
                 "metres; the least that it stands above the sea"),
    OPTION_END,
};

struct guarantee guarantee_knobs = {
    .home_radius = 200,
    .water_radius = 400,
    .spacing = 12,
    .purity = {[QUALITY_SPARSE] = 0.5F, [QUALITY_NORMAL] = 1, [QUALITY_RICH] = 2},
    .totals =
        {
            [RESOURCE_IRON] = 6,
            [RESOURCE_LIMESTONE] = 5,
            [RESOURCE_COPPER] = 5,
            [RESOURCE_COAL] = 4,
            [RESOURCE_OIL] = 3,
            [RESOURCE_SULFUR] = 3,
            [RESOURCE_QUARTZ] = 3,
            [RESOURCE_BAUXITE] = 3,
            [RESOURCE_GOLD] = 2,
        },
};

const struct option_rule reach_options[] = {
    OPTION_FLOAT("home-radius", &guarantee_knobs.home_radius, 0, 1e7,
                 "metres from the drop point to the home nodes"),
    OPTION_FLOAT("water-radius", &guarantee_knobs.water_radius, 0, 1e7,
                 "metres from the drop point to water"),
    OPTION_END,
};

/* These limits keep the count of nodes under SCENE_MAX_NODES. */
#define PURITY(name, quality)                                                 \
    OPTION_FLOAT(name "-purity", &guarantee_knobs.purity[quality], 0.25, 100, \
                 "what a " name " node counts for")
#define TOTAL(name, resource)                                              \
    OPTION_FLOAT(name "-total", &guarantee_knobs.totals[resource], 0, 100, \
                 "the purity of all the " name)

const struct option_rule purity_options[] = {
    OPTION_FLOAT("node-spacing", &guarantee_knobs.spacing, 1, 1e4, "least tiles between two nodes"),
    PURITY("sparse", QUALITY_SPARSE),
    PURITY("normal", QUALITY_NORMAL),
    PURITY("rich", QUALITY_RICH),
    TOTAL("iron", RESOURCE_IRON),
    TOTAL("limestone", RESOURCE_LIMESTONE),
    TOTAL("copper", RESOURCE_COPPER),
    TOTAL("coal", RESOURCE_COAL),
    TOTAL("oil", RESOURCE_OIL),
    TOTAL("sulfur", RESOURCE_SULFUR),
    TOTAL("quartz", RESOURCE_QUARTZ),
    TOTAL("bauxite", RESOURCE_BAUXITE),
    TOTAL("gold", RESOURCE_GOLD),
    OPTION_END,
};

struct paint_rules paint_knobs = {
    .rock_slope = 36,
    .ridge = 0.7F,
    .gully = 0.4F,
    .scree_reach = 8,
    .snow_reach = 12,
    .shore_reach = 3,
    .bank_reach = 3,
    .silt_depth = 5,
    .variant_spacing = 9,
    .variants = 4,
};

const struct option_rule paint_options[] = {
    OPTION_FLOAT("rock-slope", &paint_knobs.rock_slope, 1, 89, "degrees at which half is rock"),
    OPTION_FLOAT("ridge", &paint_knobs.ridge, 0.01, 100, "metres; a crest this sharp is bare"),
    OPTION_FLOAT("gully", &paint_knobs.gully, 0.01, 100, "metres; a gully this deep is a dry wash"),
    OPTION_FLOAT("scree-reach", &paint_knobs.scree_reach, 0, 1e4, "metres of scree below a cliff"),
    OPTION_FLOAT("snow-reach", &paint_knobs.snow_reach, 0, 1e4,
                 "metres that snow spreads in the shade"),
    OPTION_FLOAT("shore-reach", &paint_knobs.shore_reach, 0, 1e4, "metres of shore round a lake"),
    OPTION_FLOAT("bank-reach", &paint_knobs.bank_reach, 0, 1e4, "metres of bank beside a river"),
    OPTION_FLOAT("silt-depth", &paint_knobs.silt_depth, 0.01, 1e4, "metres of sea over pure silt"),
    OPTION_FLOAT("variant-spacing", &paint_knobs.variant_spacing, 0.01, 1e4,
                 "metres between the points that pick a variant"),
    OPTION_FLOAT("variants", &paint_knobs.variants, 1, 256, "variants of each texture"),
    OPTION_END,
};
