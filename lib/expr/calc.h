/* Assignments, applied in order to whole worlds.
 *
 * Those that work on single cells follow a world's tiles as they pass. If any looks further, the
 * tiles wait while their 2D layers are worked on in one sheet, so that there are no seams. Halo
 * tiles get values too, if they have the layers, but only the window's cells are neighbours. */
#ifndef EXPR_CALC_H
#define EXPR_CALC_H

#include "core/stream.h"
#include "expr/assignment.h"

/* Start it as {0}. */
struct calc {
    struct assignment *assignments;
    int count;
    struct text targets; /* their names as a family would spell them, parted by spaces */
    struct scope other;  /* its world is NULL if there is none */
    struct tile *other_sheet;
    struct arena arena;
    struct binder binder;
    struct problem problem; /* why a function here has returned false */
};

bool calc_add(struct calc *calc, const char *text);

/* Reads the world that "other." names. It must last as long as the calc. */
void calc_set_other(struct calc *calc, struct world *world);

/* What the assignments do with the layer or table of this name. */
enum use calc_use(const struct calc *calc, const char *name);

bool calc_world(struct calc *calc, struct world *world);

#endif
