#include "orebound/rows.h"

const char *const resource_names[RESOURCE_COUNT] = {
    "iron", "limestone", "copper", "coal", "oil", "sulfur", "quartz", "bauxite", "gold",
};
const char *const quality_names[QUALITY_COUNT] = {"sparse", "normal", "rich"};
const char *const mining_names[MINING_COUNT] = {
    "rust-flats",
    "copperwood",
    "sulphur-marsh",
    "ashen-highlands",
};
const char *const species_names[SPECIES_COUNT] = {
    "spruce", "pine", "oak", "birch", "fir", "beech", "snag",
};
const char *const rock_names[ROCK_COUNT] = {"stone", "boulder", "outcrop"};
const char *const cover_names[COVER_COUNT] = {"grass", "pebble", "stick", "boulder"};

static const struct column place_columns[] = {COLUMN(struct point, x), COLUMN(struct point, z)};

static const struct column road_columns[] = {
    COLUMN(struct road_point, x),
    COLUMN(struct road_point, z),
    COLUMN(struct road_point, road),
    COLUMN(struct road_point, y),
};

static const struct column bridge_columns[] = {
    COLUMN(struct bridge, x0), COLUMN(struct bridge, z0), COLUMN(struct bridge, x1),
    COLUMN(struct bridge, z1), COLUMN(struct bridge, y),  COLUMN(struct bridge, width),
};

static const struct column node_columns[] = {
    COLUMN(struct node, x),
    COLUMN(struct node, z),
    CLASS_COLUMN(struct node, resource, resource_names),
    CLASS_COLUMN(struct node, quality, quality_names),
    CLASS_COLUMN(struct node, mining, mining_names),
    COLUMN(struct node, y),
    COLUMN(struct node, clearing),
};

#define PROP_COLUMNS(kind_column, names)                                                  \
    COLUMN(struct prop, x), COLUMN(struct prop, z),                                       \
        {kind_column, TYPE_U8, offsetof(struct prop, kind), CLASSES(names)},              \
        COLUMN(struct prop, size), COLUMN(struct prop, y), COLUMN(struct prop, rotation), \
        COLUMN(struct prop, tint)

static const struct column tree_columns[] = {PROP_COLUMNS("species", species_names)};
static const struct column rock_columns[] = {PROP_COLUMNS("kind", rock_names)};
static const struct column cover_columns[] = {PROP_COLUMNS("kind", cover_names)};

const struct layout place_layout = LAYOUT(struct point, place_columns);
const struct layout road_layout = {road_columns, 3, sizeof(struct road_point)};
const struct layout graded_road_layout = LAYOUT(struct road_point, road_columns);
const struct layout bridge_layout = LAYOUT(struct bridge, bridge_columns);
const struct layout node_layout = LAYOUT(struct node, node_columns);
const struct layout bare_node_layout = {node_columns, 4, sizeof(struct node)};
const struct layout tree_layout = LAYOUT(struct prop, tree_columns);
const struct layout rock_layout = LAYOUT(struct prop, rock_columns);
const struct layout cover_layout = LAYOUT(struct prop, cover_columns);
