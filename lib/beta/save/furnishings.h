/* What a chunk's chests and spawners hold, gathered from the tables "chests" and "dungeons" or from
 * a save's tile entities. Either way, as in the game, a record counts only if its block is there.
 */
#ifndef BETA_SAVE_FURNISHINGS_H
#define BETA_SAVE_FURNISHINGS_H

#include "beta/records.h"
#include "formats/nbt.h"
#include "formats/spot.h"

enum { NEW_SPAWNER_DELAY_TICKS = 20 };

/* A spawner's mob, or one slot of a chest. */
struct furnishing {
    int index;    /* of its block in the chunk */
    size_t order; /* of two for one block and slot, the later wins */
    struct chest_row row;
    uint8_t mob;
};

/* Start it as {area, blocks}, and mem_free its list. */
struct furnishings {
    struct area area;
    const uint8_t *blocks;
    struct furnishing *list; /* by block, and then by slot */
    size_t count;
};

void furnishings_from_tables(struct furnishings *all, const struct tile *tile);
void furnishings_from_entities(struct furnishings *all, struct nbt_compound level);

/* Adds the tables that have rows to the tile. */
void furnishings_to_tables(const struct furnishings *all, struct tile *tile);

/* Drops the rows of a tile whose blocks have gone. */
void furnishings_sift(struct tile *tile, const uint8_t *blocks);

/* Those of one block, as a part of the same list. */
struct furnishings furnishings_at(const struct furnishings *all, int index);

/* Between places in the world and the blocks of `area`, which may be a part of a chunk. A place
 * outside it is -1. */
int furnishing_index(struct area area, struct spot spot);
struct spot furnishing_spot(struct area area, int index);

struct spot furnishing_entity_spot(struct nbt_compound entity);

#endif
