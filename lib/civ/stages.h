/* The six stages that grow a map, in their order. Each changes the map in place, and follows the
 * rules of its dice. Knobs are 0, 1 or 2, and counts are for 80 x 50 squares: see civ_scale. */
#ifndef CIV_STAGES_H
#define CIV_STAGES_H

#include "civ/dice.h"

enum {
    CIV_USUAL_CHUNK_LENGTH = 64,
    CIV_MAX_CHUNK_LENGTH = 1024,
    CIV_MAX_LAND_TARGET = 3200,
    CIV_USUAL_RIVER_ATTEMPTS = 256,
    CIV_MAX_RIVER_ATTEMPTS = 4096,
};

static inline int civ_usual_land_target(int land)
{
    return 320 * (land + 2);
}

static inline int civ_usual_rivers(int land, int climate)
{
    return 2 * (land + climate) + 6;
}

/* Fills the map with ocean, plains, hills and mountains. Returns the number of chunks stamped, or
 * -1 if chunks of this length cannot cover so much land. */
int civ_stamp(struct civ_map map, struct civ_dice *dice, int land_target, int chunk_length);

/* Turns plains into desert, tundra or arctic, by latitude. */
void civ_climate(struct civ_map map, struct civ_dice *dice, int temperature);

/* Sweeps moisture from the ocean over the land, eastward and then westward. */
void civ_rain(struct civ_map map, struct civ_dice *dice, int climate);

/* Strikes random squares, moving each on to its next terrain. */
void civ_age(struct civ_map map, struct civ_dice *dice, int age);

struct civ_river_counts {
    int rivers, attempts;
};

/* Runs rivers from the hills until either limit is met. Returns false if the hills are so scarce
 * that the game's blind search for one would not end in good time. */
bool civ_rivers(struct civ_map map, struct civ_dice *dice, struct civ_river_counts limits,
                struct civ_river_counts *made);

/* Lays the polar ice. */
void civ_poles(struct civ_map map, struct civ_dice *dice);

#endif
