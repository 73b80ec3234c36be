/* One world of a stream: its settings, its provenance, and the layers and tables in hand. */
#ifndef CORE_WORLD_H
#define CORE_WORLD_H

#include <stdint.h>

#include "core/arena.h"
#include "core/family.h"
#include "core/tile.h"

enum { WORLD_MAX_SETTINGS = 1024 }; /* and likewise steps, and layers described */

struct setting {
    const char *key, *value;
    bool unsent;
};

struct description {
    const char *name;
    struct about about;
    bool unsent;
};

struct world {
    long number;                 /* in its batch, from 0 */
    const struct family *family; /* that of the setting "family" */

    struct tile *map;   /* what is all in one piece; it comes before any tiles */
    struct area window; /* the cells that its tiles cover; the width is 0 if it has no tiles */
    struct tile *tail;  /* what follows the tiles, such as totals; complete once they are read */

    /* If the program has a use_of: the layers that it let pass, without their samples, and the
     * tables, as layers of no width. */
    struct layer *passed;
    int passed_count, passed_in_map; /* those of the map come first */

    struct setting *settings;
    const char **steps; /* the commands that made it */
    struct description *descriptions;
    int setting_count, step_count, description_count;
    int steps_sent;
    struct text held_notes; /* set and step records that wait until it is known what is stale */

    struct arena arena; /* lasts as long as the world */
    struct stream *stream;
};

/* A setting's value, or NULL. */
const char *world_find(const struct world *world, const char *key);

/* These fail if the setting is missing, saying "run `maker` first", or is not such a number. */
const char *world_get(const struct world *world, const char *key, const char *maker);
int64_t world_integer(const struct world *world, const char *key, int64_t low, int64_t high,
                      const char *maker);
double world_real(const struct world *world, const char *key, double low, double high,
                  const char *maker);

bool world_is(const struct world *world, const char *family);

void world_set(struct world *world, const char *key, const char *value);
void world_set_integer(struct world *world, const char *key, int64_t value);
void world_set_real(struct world *world, const char *key, double value);

/* Says what a layer of the tiles holds, before the first is written. (A layer of the map carries
 * its own `about`.) NULL withdraws the description of a layer that the program changes. */
void world_describe(struct world *world, const char *name, const struct about *about);

/* What was said of a layer, or NULL. */
const struct about *world_about(const struct world *world, const char *name);

/* Adds to the provenance, ahead of the program's own step. */
void world_add_step(struct world *world, const char *command);

/* For the reader, of what need not be written again. world_note keeps the very strings given. */
void world_note(struct world *world, const char *key, const char *value);
void world_note_about(struct world *world, const char *name, const struct about *about);
void world_note_passed(struct world *world, const struct layer *outline);

/* Forgets everything, ready for the next world. */
void world_clear(struct world *world);
void world_free(struct world *world);

#endif
