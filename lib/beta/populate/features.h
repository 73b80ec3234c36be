/* The features of population. Each is tried at a point, draws what it needs from the site's
 * generator, and more often than not finds no room. */
#ifndef BETA_POPULATE_FEATURES_H
#define BETA_POPULATE_FEATURES_H

#include "beta/populate/site.h"

/* What the feature is made of. Those that are always alike ignore it. */
struct material {
    int block;
    int size; /* of a vein: up to LODE_MAX_SIZE */
    int data; /* of tall grass */
};

typedef void feature(struct site *site, struct cell point, struct material material);

feature place_lake, place_dungeon;
feature place_vein, place_clay;
feature place_flowers, place_brush, place_pumpkins, place_sugar_cane, place_cactus, place_fire;
feature place_spring, place_nether_spring, place_glowstone;

/* Whether a dungeon's chest can have this class of item.h. */
bool dungeon_may_hold(int item);

/* Covers the cold columns in the middle of the site. */
void place_snow(struct site *site);

/* A tree stands on the block under `foot`. */
typedef void tree_grower(struct site *site, struct cell foot);

tree_grower grow_oak, grow_birch, grow_pine, grow_spruce, grow_big_tree;

#endif
