/* The rows of the island's tables. x and z are metres east and south of the north-west corner, y is
 * the height of the ground there, and a rotation is in degrees. Class numbers are stored in streams
 * and packs. */
#ifndef OREBOUND_ROWS_H
#define OREBOUND_ROWS_H

#include <stdint.h>

#include "core/table.h"

/* Table "places": the points of interest. */
struct point {
    float x, z;
};

/* Table "roads": the points of each road's centre line, in order. */
struct road_point {
    float x, z;
    uint16_t road;
    float y; /* of its surface or deck; a column only if the roads have a limit to their grade */
};

/* Table "bridges": straight, level decks along the roads, in metres. */
struct bridge {
    float x0, z0, x1, z1;
    float y, width;
};

enum resource {
    RESOURCE_IRON,
    RESOURCE_LIMESTONE,
    RESOURCE_COPPER,
    RESOURCE_COAL,
    RESOURCE_OIL,
    RESOURCE_SULFUR,
    RESOURCE_QUARTZ,
    RESOURCE_BAUXITE,
    RESOURCE_GOLD,
    RESOURCE_COUNT
};

enum quality { QUALITY_SPARSE, QUALITY_NORMAL, QUALITY_RICH, QUALITY_COUNT };

enum mining_biome {
    MINING_RUST_FLATS,
    MINING_COPPERWOOD,
    MINING_SULPHUR_MARSH,
    MINING_ASHEN_HIGHLANDS,
    MINING_COUNT
};

/* Table "nodes". */
struct node {
    float x, z;
    uint8_t resource, quality, mining;
    float y;
    float clearing; /* the radius kept free for its extractor */
};

enum species {
    SPECIES_SPRUCE,
    SPECIES_PINE,
    SPECIES_OAK,
    SPECIES_BIRCH,
    SPECIES_FIR,
    SPECIES_BEECH,
    SPECIES_SNAG,
    SPECIES_COUNT
};

enum rock { ROCK_STONE, ROCK_BOULDER, ROCK_OUTCROP, ROCK_COUNT };

enum cover { COVER_GRASS, COVER_PEBBLE, COVER_STICK, COVER_BOULDER, COVER_COUNT };

/* Tables "trees", where the column of `kind` is called "species", "rocks" and "cover". */
struct prop {
    float x, z;
    uint8_t kind;
    float size; /* metres: a tree's height, or the width of anything else */
    float y, rotation;
    float tint; /* from -1, darker than the kind's usual colour, to 1, lighter */
};

extern const char *const resource_names[RESOURCE_COUNT];
extern const char *const quality_names[QUALITY_COUNT];
extern const char *const mining_names[MINING_COUNT];
extern const char *const species_names[SPECIES_COUNT];
extern const char *const rock_names[ROCK_COUNT];
extern const char *const cover_names[COVER_COUNT];

extern const struct layout place_layout, road_layout, node_layout;
extern const struct layout graded_road_layout, bridge_layout;
extern const struct layout bare_node_layout; /* only x, z, resource and quality */
extern const struct layout tree_layout, rock_layout, cover_layout; /* all of struct prop */

#endif
