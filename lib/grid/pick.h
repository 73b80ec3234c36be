/* Keeping, dropping and renaming a world's layers and tables. */
#ifndef GRID_PICK_H
#define GRID_PICK_H

#include "core/stream.h"

struct pick_rule {
    char name[NAME_MAX_BYTES + 1];
    char new_name[NAME_MAX_BYTES + 1]; /* empty to drop it */
    bool met;
};

/* Start it as {0}. */
struct pick {
    struct pick_rule *rules;
    int count;
    bool drops_others;
    struct text named; /* all that the user has asked to have */
};

enum pick_verb {
    PICK_KEEP,
    PICK_DROP,
    PICK_RENAME,
};

/* Adds rules from a list parted by commas: names, or OLD=NEW to rename. Renaming comes last, and
 * overrides keeping. Fails with a usage error if the rules are at odds. */
void pick_add(struct pick *pick, enum pick_verb verb, const char *list);

/* Fails if a rule names something that the world lacks. A new name replaces what had it. Tiles that
 * are all left empty are dropped, and the world is then in one piece. */
void pick_world(struct world *world, struct pick *pick);

#endif
