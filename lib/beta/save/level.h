/* level.dat: what a save says of its world as a whole. */
#ifndef BETA_SAVE_LEVEL_H
#define BETA_SAVE_LEVEL_H

#include "core/problem.h"
#include "formats/spot.h"

enum {
    LEVEL_MAX_BYTES = 16 << 20 /* of the file, and of what it inflates to */
};

/* The games that a save can be from. */
enum edition {
    EDITION_BETA,       /* 1.3 to 1.7.3 */
    EDITION_EARLIER,    /* with a file for each chunk */
    EDITION_LATER,      /* with the same files as ours, but other terrain and more blocks */
    EDITION_RELABELLED, /* says that it has a later game's files, and does not */
    EDITION_ANVIL,      /* has them */
};

struct level {
    int64_t seed;
    struct spot spawn;
    enum edition edition;
    char game[64];   /* the edition, as a message names it */
    struct text nbt; /* all that was read, for the owner to free; empty for a new world */
};

/* Appends the file: what was read, with this seed and spawn, or else that of a new world on its
 * first morning. A `name` of NULL leaves the world's as it is. */
void level_encode(const struct level *level, const char *name, struct text *file);

/* Fills an empty level from a file's inflated bytes. */
bool level_decode(const void *nbt, size_t size, struct level *level, struct problem *problem);

/* Fills an empty level from a save's level.dat or, as the game does if that is missing or damaged,
 * from level.dat_old. Returns false if neither is there. Fails if the save's chunks are not in
 * files like ours. */
bool level_read(const char *folder, struct level *level);

/* Puts a level that was read into a world's tail, unless level_encode would give the same without
 * it; and takes one out into an empty level, returning false if there is none. */
void level_carry(const struct level *level, struct tile *tail);
bool level_take_carried(const struct tile *tail, struct level *level);

#endif
