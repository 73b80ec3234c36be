/* The looks of the ground: the values of the layers "paint" and "paint-under". */
#ifndef OREBOUND_LOOK_H
#define OREBOUND_LOOK_H

enum look {
    LOOK_GRASS,
    LOOK_DRY_GRASS,
    LOOK_FOREST_FLOOR,
    LOOK_MOSS,
    LOOK_MUD,
    LOOK_SAND,
    LOOK_ROCK,
    LOOK_SCREE,
    LOOK_SNOW,
    LOOK_SILT,
    LOOK_LAKE_BED,
    LOOK_LAKE_SHORE,
    LOOK_RIVER_BED,
    LOOK_RIVER_BANK,
    LOOK_DRY_WASH,
    LOOK_GRAVEL,
    LOOK_COUNT
};

extern const char *const look_names[LOOK_COUNT];

#endif
