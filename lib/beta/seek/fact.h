/* The facts about a seed that a question can ask for: the names of beta-seek(1). */
#ifndef BETA_SEEK_FACT_H
#define BETA_SEEK_FACT_H

#include "beta/seek/store.h"

/* What a number stands for, and so what a name in quotes means beside it. */
enum sort { SORT_NONE, SORT_NUMBER, SORT_BIOME, SORT_BLOCK, SORT_ITEM };

/* The arguments that say where. */
enum locus {
    LOCUS_NONE,
    LOCUS_CHUNK,  /* chunk x, z */
    LOCUS_COLUMN, /* x, z */
    LOCUS_BLOCK,  /* x, y, z */
    LOCUS_BOX,    /* x0, z0, x1, z1 */
    LOCUS_LEVELS, /* a box, and perhaps y0, y1 */
};

/* The most that has to be grown, which sets the cost. */
enum growth {
    GROW_NOTHING,
    GROW_CLIMATE,
    GROW_BIOME_MAPS,
    GROW_COLUMN,
    GROW_ROCK,
    GROW_SPAWN_TEST,
    GROW_SPAWN,
    GROW_CHUNKS,
};

/* A fact's arguments. */
struct inquiry {
    double subject;
    struct area area; /* in blocks */
    int low, high;    /* y, within the world; `low` is the greater if that leaves none */
};

/* The seed in hand, and what has been grown of it. */
struct candidate {
    struct scout *scout;
    struct chunk_store *store;
    bool has_spawn;
    struct place spawn;
};

struct fact {
    const char *name, *usage;
    enum sort subject; /* of the first argument, if there is one before the locus */
    enum locus locus;
    enum sort result;
    enum growth growth;
    int64_t (*answer)(struct candidate *candidate, const struct inquiry *inquiry);
};

/* The last has no name. */
extern const struct fact facts[];

struct classes sort_classes(enum sort sort);

struct candidate candidate_new(enum dimension dimension);
void candidate_change_seed(struct candidate *candidate, int64_t seed);
void candidate_free(struct candidate *candidate);

#endif
