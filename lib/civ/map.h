/* A Civilization 1 map: its squares, their terrains, and the two sets of rules that grow it. */
#ifndef CIV_MAP_H
#define CIV_MAP_H

#include <stdbool.h>
#include <stdint.h>

enum civ_terrain {
    CIV_DESERT,
    CIV_PLAINS,
    CIV_GRASSLAND,
    CIV_FOREST,
    CIV_HILLS,
    CIV_MOUNTAINS,
    CIV_TUNDRA,
    CIV_ARCTIC,
    CIV_SWAMP,
    CIV_JUNGLE,
    CIV_OCEAN,
    CIV_RIVER,
    CIV_TERRAINS,
};

extern const char *const civ_terrain_names[CIV_TERRAINS];
#define CIV_TERRAIN_LETTERS "dpgfhmtasj.r"

enum civ_rules {
    CIV_ARTICLE, /* the published description */
    CIV_DOS,     /* the shipped game, version 475.05 */
};

enum {
    CIV_GAME_WIDTH = 80,
    CIV_GAME_DEPTH = 50,
    CIV_MIN_SIDE = 32,
    CIV_MAX_SIDE = 8192,
    CIV_POLAR_ROWS = 2, /* at each pole */
    CIV_MAX_SEED = 65535,
    CIV_USUAL_KNOB = 1, /* each of the game's four knobs is 0, 1 or 2 */
};

/* Square (x, z) is terrain[z * width + x], and always a civ_terrain. Nothing wraps around. */
struct civ_map {
    int width, depth;
    uint8_t *terrain;
};

static inline bool civ_on_map(struct civ_map map, int x, int z)
{
    return (unsigned)x < (unsigned)map.width && (unsigned)z < (unsigned)map.depth;
}

/* Beyond the map lies ocean. */
static inline enum civ_terrain civ_terrain_at(struct civ_map map, int x, int z)
{
    return civ_on_map(map, x, z) ? map.terrain[z * map.width + x] : CIV_OCEAN;
}

static inline bool civ_is_polar(struct civ_map map, int z)
{
    return z < CIV_POLAR_ROWS || z >= map.depth - CIV_POLAR_ROWS;
}

/* A count that is given for the game's 80 x 50 squares, in proportion to this map's area. */
static inline int civ_scale(struct civ_map map, int count)
{
    return (int)((int64_t)count * map.width * map.depth / (CIV_GAME_WIDTH * CIV_GAME_DEPTH));
}

/* The row of the game's own map that lies at the latitude of row z. */
static inline int civ_game_row(struct civ_map map, int z)
{
    return CIV_GAME_DEPTH * z / map.depth;
}

/* Rivers start, and land is stamped, along these: north, east, south, west. */
enum { CIV_HEADINGS = 4 };

struct civ_step {
    int x, z;
};

extern const struct civ_step civ_headings[CIV_HEADINGS];

#endif
