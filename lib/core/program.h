/* What every program says of itself, and the manners that follow from it. */
#ifndef CORE_PROGRAM_H
#define CORE_PROGRAM_H

#include <stdio.h>

#include "core/options.h"

#define WORLDPIPE_VERSION "0.1.0"

enum role {
    ROLE_FILTER, /* a stream to a stream */
    ROLE_SOURCE, /* nothing to a stream */
    ROLE_IMPORT, /* a file of another format to a stream */
    ROLE_EXPORT, /* a stream to binary data */
    ROLE_REPORT, /* a stream to text, or to files */
    ROLE_HELPER, /* its options to text, for a script */
};

/* What a program does with a layer or table; see the lists in struct program. */
enum use {
    USE_PASS,
    USE_READ,
    USE_CHANGE,
    USE_DROP,
    USE_MAKE,
};

struct program {
    const char *name;
    const char *summary;
    const char *example;
    enum role role;
    const struct option_rule *options;

    /* The family of world that it takes, or NULL for any. */
    const char *family;

    /* The layers and tables that it handles, as names parted by spaces, or "*" for all. Any other
     * passes through unread. These may be set after the options are parsed. */
    const char *reads;   /* passed on at once, and not to be changed */
    const char *changes; /* passed on when the program is done with the world */
    const char *drops;   /* read, and not passed on */
    const char *makes;   /* added; one of the same name in the input is dropped unread */

    /* What was derived from the layers that it alters is dropped; see core/stream/stale.h. */
    const char *alters; /* if they are not just those that it changes or makes by name */
    const char *spares; /* derived things that stay true all the same */

    /* The user hears of each table that it drops, but for these: parts of every world it takes. */
    const char *drops_quietly;

    /* For a program whose user names the layers and tables: asked of any that the lists leave out.
     * Those that it passes are noted in world->passed. */
    enum use (*use_of)(const char *name);

    /* Told each setting as it is read, for a program whose lists depend on the world. A world's
     * first is "family", and those that a stage sets come before the layers that it makes. */
    void (*heed_setting)(const char *key);

    /* Follows the options in its provenance: the operands that are part of the request. */
    const char *step_ending;

    /* A filter that changes nothing, and passes on only the worlds given to world_keep. Its halo
     * tiles are empty. */
    bool selects;

    /* Whether an export or report is given halo tiles. A filter always is. */
    bool takes_halo;
};

/* Parses the command line, and answers --help, --describe and --version. Returns the FILE operand
 * or NULL. */
const char *program_start(const struct program *program, int argc, char **argv);

bool program_has_file(void); /* a FILE operand other than "-" */

/* The input of an import: its FILE operand or else stdin, and what messages should call it. */
FILE *program_input(void);
const char *program_input_name(void);

/* Flushes and checks stdout. Returns the exit status. */
int program_finish(void);

#endif
