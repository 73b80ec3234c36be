/* Erosion by streams and rain: valleys, gullies on their flanks, and fill on their floors. */
#ifndef TERRAIN_ERODE_H
#define TERRAIN_ERODE_H

#include "terrain/drops.h"
#include "terrain/streams/beds.h"
#include "terrain/streams/valleys.h"

struct erode_params {
    float rain; /* drops to a cell, over all scales together */

    /* Metres. Rain also falls on copies of the map with cells up to this size, and streams run on
     * the coarsest. A map with larger cells gets rain alone. */
    float coarsest;

    struct drop_params drop;
    struct valley_params valleys;
    struct bed_params beds;

    bool keeps_rim; /* streams do not cut land at the edge of the map */
};

/* clang-format off */
#define ERODE_DEFAULTS {                                                             \
    .rain = 0.25F, .coarsest = 8,                                                    \
    .drop = {.steps = 40, .capacity = 2, .digging = 0.25F, .settling = 0.1F,         \
             .inertia = 0.05F, .evaporation = 0.02F},                                \
    .valleys = {.depth = 55, .shelves = 0.4F, .lake_depth = 1.4F},                   \
    .beds = {.area = 5000, .depth = 1.1F, .winding = 1, .ledge = 3.5F},              \
}
#define ERODE_OPTIONS(to)                                                                          \
    OPTION_FLOAT("rain", &(to).rain, 0, 16, "drops to a cell"),                                    \
    OPTION_INT("steps", &(to).drop.steps, 1, DROPS_MAX_STEPS, "the most cells that a drop rolls"), \
    OPTION_FLOAT("coarsest", &(to).coarsest, 0, 1e6,                                               \
                 "rain also falls on copies of the map with cells of up to so many metres"),       \
    OPTION_FLOAT("capacity", &(to).drop.capacity, 0, 10, "how much soil a drop can carry"),        \
    OPTION_FLOAT("digging", &(to).drop.digging, 0, 1,                                              \
                 "the share of its spare room filled in a step"),                                  \
    OPTION_FLOAT("settling", &(to).drop.settling, 0, 1, "the share of its excess shed in a step"), \
    OPTION_FLOAT("inertia", &(to).drop.inertia, 0, 0.9, "the share of its heading that it keeps"), \
    OPTION_FLOAT("evaporation", &(to).drop.evaporation, 0, 0.2,                                    \
                 "the share of its water lost in a step"),                                         \
    OPTION_FLOAT("valley-depth", &(to).valleys.depth, 0, 1e4,                                      \
                 "the most that streams cut, in metres"),                                          \
    OPTION_FLOAT("shelves", &(to).valleys.shelves, 0, 1,                                           \
                 "the share of the map in which hard rock leaves high shelves"),                   \
    OPTION_FLOAT("lake-depth", &(to).valleys.lake_depth, 0, 1e7,                                   \
                 "a basin deeper than so many metres is spared"),                                  \
    OPTION_FLOAT("bed-area", &(to).beds.area, 100, 1e12,                                           \
                 "the square metres that a stream must drain to have a bed"),                      \
    OPTION_FLOAT("bed-depth", &(to).beds.depth, 0, 20, "of a large stream's bed, in metres"),      \
    OPTION_FLOAT("winding", &(to).beds.winding, 0, 2, "how far the beds meander"),                 \
    OPTION_FLOAT("ledge", &(to).beds.ledge, 0, 20, "the height of a step in a bed, in metres")
/* clang-format on */

#define ERODE_RANDOM_NAME "erosion"

void erode(const struct erode_params *params, struct random random, const struct heightmap *map);

#endif
