/* What spawners and chests hold: the rows of the tables "dungeons" and "chests". Places are world
 * blocks. A row is in the tile of the chunk that has its block, in the order of that chunk's
 * blocks and then by slot. */
#ifndef BETA_RECORDS_H
#define BETA_RECORDS_H

#include <stdint.h>

#include "core/table.h"

/* Dungeons have the first three. The others can be met in a world that has been played. */
enum mob {
    MOB_SKELETON,
    MOB_ZOMBIE,
    MOB_SPIDER,
    MOB_PIG,
};

enum { CHEST_SLOTS = 27 };

struct dungeon_row {
    int32_t x, y, z;
    uint8_t mob; /* named as a save names it: "Skeleton" */
};

/* One occupied slot. A chest with nothing in it has no row. */
struct chest_row {
    int32_t x, y, z;
    uint8_t slot;
    int16_t item; /* the game's number */
    uint8_t count;
    int16_t damage;
};

/* In blocks, in a straight line. */
double spawner_distance(const struct dungeon_row *a, const struct dungeon_row *b);

extern const struct classes mob_classes;
extern const struct layout dungeon_layout, chest_layout;

#endif
