/* The points of interest, and the roads that join them. */
#ifndef OREBOUND_SITES_ROADS_H
#define OREBOUND_SITES_ROADS_H

#include "core/random.h"
#include "orebound/scene.h"
#include "terrain/paths.h"

/* Lengths are in metres and slopes in degrees. */
struct road_rules {
    int places; /* at most PATHS_MAX_SITES */
    float place_spacing, place_slope;
    float place_lowest; /* the share of the land, from the lowest up, that counts as low */

    float grid; /* the side of the blocks that routes are searched on */
    float slope_cost, forest_cost, swamp_cost, wall_cost, waterside_cost;
    float swell_cost; /* at most, in swells that bend a road on a plain */

    float curve; /* the length over which a course, and its rise and fall, are smoothed */
    float bed_width, verge_width;
    float bank_run; /* for each metre that a bank rises */
};

/* clang-format off */
#define ROAD_DEFAULTS {                                                                   \
    .places = 6, .place_spacing = 300, .place_slope = 8, .place_lowest = 0.7F, .grid = 4, \
    .slope_cost = 40, .forest_cost = 3, .swamp_cost = 10, .wall_cost = 500,               \
    .waterside_cost = 20, .swell_cost = 3, .curve = 12, .bed_width = 5,                   \
    .verge_width = 1.5F, .bank_run = 1.5F,                                                \
}
#define ROAD_OPTIONS(to)                                                                        \
    OPTION_INT("places", &(to).places, 0, PATHS_MAX_SITES, "points of interest to join"),       \
    OPTION_FLOAT("place-spacing", &(to).place_spacing, 0, 1e7, "least metres between them"),    \
    OPTION_FLOAT("place-slope", &(to).place_slope, 0, 89, "their steepest ground, in degrees"), \
    OPTION_FLOAT("place-lowest", &(to).place_lowest, 0, 1,                                      \
                 "they lie in this lowest share of the land"),                                  \
    OPTION_FLOAT("grid", &(to).grid, 1, 1000, "metres between the points of the search"),       \
    OPTION_FLOAT("slope-cost", &(to).slope_cost, 0, 1000, "added for a slope of 1 in 1"),       \
    OPTION_FLOAT("forest-cost", &(to).forest_cost, 0, 5000, "added under a canopy"),            \
    OPTION_FLOAT("swamp-cost", &(to).swamp_cost, 0, 5000, "added in wetland"),                  \
    OPTION_FLOAT("wall-cost", &(to).wall_cost, 0, 5000, "added for water or cliff"),            \
    OPTION_FLOAT("waterside-cost", &(to).waterside_cost, 0, 5000, "added at the water's edge"), \
    OPTION_FLOAT("swell-cost", &(to).swell_cost, 0, 5000,                                       \
                 "added in patches, to bend roads on a plain"),                                 \
    OPTION_FLOAT("curve", &(to).curve, 0, 100, "metres over which a road is smoothed"),         \
    OPTION_FLOAT("bed-width", &(to).bed_width, 0.1, 50, "metres"),                              \
    OPTION_FLOAT("verge-width", &(to).verge_width, 0, 20, "metres on each side"),               \
    OPTION_FLOAT("bank-run", &(to).bank_run, 0.1, 10, "banks rise 1 in this")
/* clang-format on */

/* A point of a road's centre line, with the height of its bed. */
struct road_station {
    struct point at;
    float y;
    int road;
};

/* A road runs from a place or a junction to another. */
struct road_network {
    struct point places[PATHS_MAX_SITES];
    int place_count, road_count;
    struct road_station *stations; /* each road's in order; for the caller to mem_free */
    int station_count;
};

/* Picks as many of the places as there is room for, and routes the roads. */
struct road_network roads_route(const struct scene *scene, const struct road_rules *rules,
                                struct random random);

/* Cuts and banks the roads into the scene's heights, and marks them in scene->road. The sea and
 * lakes are left as they are. */
void roads_grade(const struct scene *scene, const struct road_rules *rules,
                 const struct road_network *network);

#endif
