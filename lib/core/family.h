/* What a family of worlds offers the general tools, which know nothing else of it. Each family has
 * a file in lib/family, and a row in family/table.h. Lists of names are parted by spaces. */
#ifndef CORE_FAMILY_H
#define CORE_FAMILY_H

#include <stdbool.h>

/* Among the sources of a derivation: the world's extent and grid, as a crop or a resize changes. */
#define SOURCE_SHAPE "(shape)"

/* What a stage works out from other layers, and so goes out of date when one of them changes. */
struct derivation {
    const char *stage;
    const char *products;   /* layers, tables and settings */
    const char *sources;    /* a change in one makes the products false, so they are dropped */
    const char *influences; /* the stage would now choose otherwise, so they are only reported */
    bool is_quiet; /* whatever needs them asks for them, so dropping them needs no notice */
};

/* A table of things that stand on the ground. */
struct prop_table {
    const char *name;
    const char *kind_column; /* of classes, which name their models and colours */
    const char *model;       /* for a kind that has none of its own; see scene/models.c */
};

struct family {
    const char *name; /* as in the setting "family" */
    const char *noun; /* for one of its worlds, in a message */

    /* Its views draw this layer, which comes in tiles or else in one piece. */
    const char *main_layer;
    bool is_tiled;
    const char *view_options; /* those that no other family's views take */
    const char *palette;      /* in share/palettes */
    const char *class_layer;  /* the classes that best tell its ground */
    const char *overlays;     /* layers of classes that lie on that, where they are not 0 */

    /* If that layer holds each cell's open sides, as bits from the north: the settings of its
     * doors, and the table of the way between them. */
    struct {
        const char *doors, *path;
    } walled;

    /* The stages to run for the layers "height" and "blocks", or NULL if there are none. */
    const char *height_maker, *blocks_maker;

    /* If its blocks are numbered: the table in share/ that gives their states, and their levels. */
    const char *block_table;
    int block_levels;

    /* For a scene: the setting that says where a walk starts; the tables of things that stand
     * about, ended by {0}; and that of bridges' decks. Any may be NULL. */
    const char *start_setting;
    const struct prop_table *props;
    const char *bridge_table;

    /* For a map's markers: the tables of places that are scenery, and so get none; and the table,
     * if any, whose columns "item" and "damage" are numbers that this can name (or give NULL). */
    const char *scenery_tables;
    struct {
        const char *table;
        const char *(*name)(int item, int damage);
    } items;

    /* A setting that marks a world as grown from a file, which no recipe can stand for. */
    struct {
        const char *setting, *noun;
    } input;

    const char *variant_setting;          /* tells apart worlds of one seed; or NULL */
    const char *const *place_settings;    /* each holds X,Z in metres; ended by NULL; or NULL */
    const struct derivation *derivations; /* in the order of its pipeline; ended by {0} */
};

/* Ended by NULL. */
extern const struct family *const families[];

/* A name that no family has, or NULL, gives the last: that of any heightmap. */
const struct family *family_named(const char *name);

#endif
