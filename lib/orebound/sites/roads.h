/* The points of interest, and the roads that join them. */
#ifndef OREBOUND_SITES_ROADS_H
#define OREBOUND_SITES_ROADS_H

#include "core/random.h"
#include "orebound/scene.h"
#include "terrain/drawn.h"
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

    float grade;    /* per cent: the most that a road climbs; 0 for no limit, and fords */
    bool is_steady; /* a small change to the ground makes only a small change to the places */

    /* The user's own. Together they number at most PATHS_MAX_SITES. */
    const struct point *chosen;
    int chosen_count;
    struct drawing drawn;
};

/* clang-format off */
#define ROAD_DEFAULTS {                                                                   \
    .places = 6, .place_spacing = 300, .place_slope = 8, .place_lowest = 0.7F, .grid = 4, \
    .slope_cost = 40, .forest_cost = 3, .swamp_cost = 10, .wall_cost = 500,               \
    .waterside_cost = 20, .swell_cost = 3, .curve = 12, .bed_width = 5,                   \
    .verge_width = 1.5F, .bank_run = 1.5F, .grade = NAN,                                  \
}
#define ROAD_OPTIONS(to)                                                                        \
    OPTION_INT("places", &(to).places, 0, PATHS_MAX_SITES, "points of interest to join"),       \
    OPTION_FLOAT("place-spacing", &(to).place_spacing, 0, 1e7, "least metres between them"),    \
    OPTION_FLOAT("place-slope", &(to).place_slope, 0, 89, "their steepest ground, in degrees"), \
    OPTION_FLOAT("place-lowest", &(to).place_lowest, 0, 1,                                      \
                 "they lie in this lowest share of the land"),                                  \
    ROAD_BUILDING_OPTIONS(to)
#define ROAD_BUILDING_OPTIONS(to)                                                               \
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
    OPTION_FLOAT("bank-run", &(to).bank_run, 0.1, 10, "banks rise 1 in this"),                  \
    OPTION_FLOAT("grade", &(to).grade, 0, 100,                                                  \
                 "the steepest climb, in per cent, with bridges; 0, for any, or 15 in generator 2")
/* clang-format on */

/* A point of a road's centre line, with the height of its bed. */
struct road_station {
    struct point at;
    float y;
    int road;
    bool is_over_water; /* as roads_limit_grade finds */
};

/* Whether the stretch from this station to the next, which must exist, is a bridge's. */
static inline bool road_is_deck(const struct road_station *from)
{
    return from[0].road == from[1].road && (from[0].is_over_water || from[1].is_over_water);
}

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

/* Level ground that a road meets at its own height. */
struct road_yard {
    struct point centre;
    float radius, y;
    float building; /* the side of a square in its middle, which the road stops short of */
};

/* Adds a road from the yard to the others, if there are any. */
void roads_add_spur(const struct scene *scene, const struct road_rules *rules,
                    struct road_yard yard, struct road_network *network);

/* Moves the stations up and down until no road is steeper than rules->grade, and each crosses water
 * on a level deck. `levels` has the surface of each wet cell; it and `yard` may be NULL. */
void roads_limit_grade(const struct scene *scene, const struct road_rules *rules,
                       const float *levels, const struct road_yard *yard,
                       const struct road_network *network);

/* The decks that roads_limit_grade has laid, for the caller to mem_free. */
struct bridge *roads_list_bridges(const struct road_rules *rules,
                                  const struct road_network *network, int *count);

/* Cuts and banks the roads into the scene's heights, and marks them in scene->road. The sea and
 * lakes are left as they are, and so are rivers if the roads have bridges. */
void roads_grade(const struct scene *scene, const struct road_rules *rules,
                 const struct road_network *network);

#endif
