/* The blocks of Beta 1.7.3: their ids and names, and what light and plants make of them. */
#ifndef BETA_BLOCK_H
#define BETA_BLOCK_H

#include <stdbool.h>
#include <stdint.h>

#include "core/sample.h"

enum block {
    BLOCK_AIR = 0,
    BLOCK_STONE = 1,
    BLOCK_GRASS = 2,
    BLOCK_DIRT = 3,
    BLOCK_COBBLESTONE = 4,
    BLOCK_PLANKS = 5,
    BLOCK_SAPLING = 6,
    BLOCK_BEDROCK = 7,
    BLOCK_FLOWING_WATER = 8,
    BLOCK_WATER = 9,
    BLOCK_FLOWING_LAVA = 10,
    BLOCK_LAVA = 11,
    BLOCK_SAND = 12,
    BLOCK_GRAVEL = 13,
    BLOCK_GOLD_ORE = 14,
    BLOCK_IRON_ORE = 15,
    BLOCK_COAL_ORE = 16,
    BLOCK_LOG = 17,
    BLOCK_LEAVES = 18,
    BLOCK_SPONGE = 19,
    BLOCK_GLASS = 20,
    BLOCK_LAPIS_ORE = 21,
    BLOCK_LAPIS_BLOCK = 22,
    BLOCK_DISPENSER = 23,
    BLOCK_SANDSTONE = 24,
    BLOCK_NOTE_BLOCK = 25,
    BLOCK_BED = 26,
    BLOCK_POWERED_RAIL = 27,
    BLOCK_DETECTOR_RAIL = 28,
    BLOCK_STICKY_PISTON = 29,
    BLOCK_COBWEB = 30,
    BLOCK_TALL_GRASS = 31,
    BLOCK_DEAD_BUSH = 32,
    BLOCK_PISTON = 33,
    BLOCK_PISTON_HEAD = 34,
    BLOCK_WOOL = 35,
    BLOCK_MOVING_PISTON = 36,
    BLOCK_DANDELION = 37,
    BLOCK_ROSE = 38,
    BLOCK_BROWN_MUSHROOM = 39,
    BLOCK_RED_MUSHROOM = 40,
    BLOCK_GOLD_BLOCK = 41,
    BLOCK_IRON_BLOCK = 42,
    BLOCK_DOUBLE_SLAB = 43,
    BLOCK_SLAB = 44,
    BLOCK_BRICKS = 45,
    BLOCK_TNT = 46,
    BLOCK_BOOKSHELF = 47,
    BLOCK_MOSSY_COBBLESTONE = 48,
    BLOCK_OBSIDIAN = 49,
    BLOCK_TORCH = 50,
    BLOCK_FIRE = 51,
    BLOCK_SPAWNER = 52,
    BLOCK_WOODEN_STAIRS = 53,
    BLOCK_CHEST = 54,
    BLOCK_REDSTONE_WIRE = 55,
    BLOCK_DIAMOND_ORE = 56,
    BLOCK_DIAMOND_BLOCK = 57,
    BLOCK_CRAFTING_TABLE = 58,
    BLOCK_WHEAT = 59,
    BLOCK_FARMLAND = 60,
    BLOCK_FURNACE = 61,
    BLOCK_LIT_FURNACE = 62,
    BLOCK_SIGN = 63,
    BLOCK_WOODEN_DOOR = 64,
    BLOCK_LADDER = 65,
    BLOCK_RAIL = 66,
    BLOCK_COBBLESTONE_STAIRS = 67,
    BLOCK_WALL_SIGN = 68,
    BLOCK_LEVER = 69,
    BLOCK_STONE_PRESSURE_PLATE = 70,
    BLOCK_IRON_DOOR = 71,
    BLOCK_WOODEN_PRESSURE_PLATE = 72,
    BLOCK_REDSTONE_ORE = 73,
    BLOCK_LIT_REDSTONE_ORE = 74,
    BLOCK_UNLIT_REDSTONE_TORCH = 75,
    BLOCK_REDSTONE_TORCH = 76,
    BLOCK_STONE_BUTTON = 77,
    BLOCK_SNOW_LAYER = 78,
    BLOCK_ICE = 79,
    BLOCK_SNOW_BLOCK = 80,
    BLOCK_CACTUS = 81,
    BLOCK_CLAY = 82,
    BLOCK_SUGAR_CANE = 83,
    BLOCK_JUKEBOX = 84,
    BLOCK_FENCE = 85,
    BLOCK_PUMPKIN = 86,
    BLOCK_NETHERRACK = 87,
    BLOCK_SOUL_SAND = 88,
    BLOCK_GLOWSTONE = 89,
    BLOCK_PORTAL = 90,
    BLOCK_JACK_O_LANTERN = 91,
    BLOCK_CAKE = 92,
    BLOCK_REPEATER = 93,
    BLOCK_LIT_REPEATER = 94,
    BLOCK_LOCKED_CHEST = 95,
    BLOCK_TRAPDOOR = 96,
    BLOCK_COUNT
};

enum {
    LIGHT_MAX = 15,
    OPAQUE = 255,
};

enum block_shape {
    SHAPE_OPEN,  /* air, liquids, plants and the like */
    SHAPE_SOLID, /* stops liquids */
    SHAPE_FULL,  /* solid, and bears snow and mushrooms too */
};

struct block_facts {
    uint8_t opacity;  /* the levels of light that it takes away */
    uint8_t emission; /* the level of light that it gives */
    uint8_t shape;
};

extern const struct classes block_classes;

/* By id. An id that the game does not have is like air, which is what the game loads it as. */
extern const struct block_facts block_facts[256];

static inline bool block_is_water(int block)
{
    return block == BLOCK_FLOWING_WATER || block == BLOCK_WATER;
}

static inline bool block_is_lava(int block)
{
    return block == BLOCK_FLOWING_LAVA || block == BLOCK_LAVA;
}

static inline bool block_is_liquid(int block)
{
    return block_is_water(block) || block_is_lava(block);
}

static inline bool block_is_solid(int block)
{
    return block_facts[block].shape != SHAPE_OPEN;
}

static inline bool block_is_full(int block)
{
    return block_facts[block].shape == SHAPE_FULL;
}

#endif
