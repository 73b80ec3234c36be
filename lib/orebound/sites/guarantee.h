/* What a playable island promises. The Depot and the nodes are placed to meet it, and the survey
 * checks it; these figures are all that they share. */
#ifndef OREBOUND_SITES_GUARANTEE_H
#define OREBOUND_SITES_GUARANTEE_H

#include "orebound/rows.h"

/* The first resources of the enum, which every player finds near home; unless one has a total too
 * small for a normal node. */
enum { HOME_RESOURCES = RESOURCE_COAL + 1 };

struct guarantee {
    float home_radius, water_radius; /* metres from the drop point */
    float spacing;                   /* tiles between any two nodes */
    float purity[QUALITY_COUNT];     /* what a node of each quality counts for */
    float totals[RESOURCE_COUNT];    /* of purity */
};

/* clang-format off */
#define GUARANTEE_DEFAULTS {                                                         \
    .home_radius = 200, .water_radius = 400, .spacing = 12,                          \
    .purity = {[QUALITY_SPARSE] = 0.5F, [QUALITY_NORMAL] = 1, [QUALITY_RICH] = 2},   \
    .totals = {[RESOURCE_IRON] = 6, [RESOURCE_LIMESTONE] = 5, [RESOURCE_COPPER] = 5, \
               [RESOURCE_COAL] = 4, [RESOURCE_OIL] = 3, [RESOURCE_SULFUR] = 3,       \
               [RESOURCE_QUARTZ] = 3, [RESOURCE_BAUXITE] = 3, [RESOURCE_GOLD] = 2},  \
}
#define REACH_OPTIONS(to)                                         \
    OPTION_FLOAT("home-radius", &(to).home_radius, 0, 1e7,        \
                 "metres from the drop point to the home nodes"), \
    OPTION_FLOAT("water-radius", &(to).water_radius, 0, 1e7,      \
                 "metres from the drop point to water")
#define NODE_PROMISE_OPTIONS(to)                                                          \
    OPTION_FLOAT("node-spacing", &(to).spacing, 1, 1e4, "least tiles between two nodes"), \
    PURITY_OPTION(to, "sparse", QUALITY_SPARSE),                                          \
    PURITY_OPTION(to, "normal", QUALITY_NORMAL),                                          \
    PURITY_OPTION(to, "rich", QUALITY_RICH),                                              \
    TOTAL_OPTION(to, "iron", RESOURCE_IRON),                                              \
    TOTAL_OPTION(to, "limestone", RESOURCE_LIMESTONE),                                    \
    TOTAL_OPTION(to, "copper", RESOURCE_COPPER),                                          \
    TOTAL_OPTION(to, "coal", RESOURCE_COAL),                                              \
    TOTAL_OPTION(to, "oil", RESOURCE_OIL),                                                \
    TOTAL_OPTION(to, "sulfur", RESOURCE_SULFUR),                                          \
    TOTAL_OPTION(to, "quartz", RESOURCE_QUARTZ),                                          \
    TOTAL_OPTION(to, "bauxite", RESOURCE_BAUXITE),                                        \
    TOTAL_OPTION(to, "gold", RESOURCE_GOLD)

/* These limits keep the count of nodes under SCENE_MAX_NODES. */
#define PURITY_OPTION(to, name, quality)                           \
    OPTION_FLOAT(name "-purity", &(to).purity[quality], 0.25, 100, \
                 "what a " name " node counts for")
#define TOTAL_OPTION(to, name, resource) \
    OPTION_FLOAT(name "-total", &(to).totals[resource], 0, 100, "the purity of all the " name)
/* clang-format on */

#endif
