/* level.dat: what a save says of its world as a whole. */
#ifndef BETA_SAVE_LEVEL_H
#define BETA_SAVE_LEVEL_H

#include "beta/query/contents.h"

enum {
    LEVEL_MAX_BYTES = 16 << 20 /* of the file, and of what it inflates to */
};

struct level {
    int64_t seed;
    struct spot spawn;
};

/* Appends the file of a new world, on its first morning. */
void level_encode(const struct level *level, const char *name, struct text *file);

/* If the file is at fault, this adds the reason to `problem` and returns false. */
bool level_decode(const void *file, size_t size, struct level *level, struct text *problem);

/* Reads a save's level.dat, or level.dat_old if only that is there. Returns false if neither is. */
bool level_read(const char *folder, struct level *level);

#endif
