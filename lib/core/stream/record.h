/* The text lines of a stream, as worldpipe(5) spells them. */
#ifndef CORE_STREAM_RECORD_H
#define CORE_STREAM_RECORD_H

#include <stdint.h>

#include "core/stream/inlet.h"
#include "core/tile.h"

#define STREAM_MAGIC "worldpipe "
#define STREAM_OPENING STREAM_MAGIC "1\n"
#define RECORD_MAX_PAYLOAD (INT64_C(1) << 32)

enum { RECORD_MAX_COORDINATE = 1 << 29 }; /* of a window or tile, and its greatest side */

enum record_kind {
    RECORD_SET,
    RECORD_GRID,
    RECORD_STEP,
    RECORD_END,
    RECORD_TILE,
    RECORD_ABOUT,
    RECORD_TABLE,
    RECORD_WORLD,
    RECORD_WINDOW,
    RECORD_ABORT,
    RECORD_OPENING,
    RECORD_UNKNOWN,
};

struct record {
    enum record_kind kind;
    size_t payload;    /* bytes that follow the line */
    const char *line;  /* as it came, until the inlet is next used */
    size_t length;     /* of `line` */
    const char *input; /* its name, for messages */
    struct text words; /* a copy of the line, which parsing cuts up */
    char *rest;        /* the words not yet taken */
    bool is_plain;     /* known to hold no escape and no length */
};

/* Reads a line, and takes its kind and the length of its payload. */
void record_read(struct record *record, struct inlet *inlet);

/* Fails, quoting the line. */
_Noreturn void record_fail(const struct record *record, const char *problem);

/* Makes the words not yet taken last as long as `arena`. Call it once at most for a record. */
void record_keep(struct record *record, struct arena *arena);

/* Each of these takes words from the record, or fails. What they return lasts until the next
 * record is read, or else as long as `arena`. */
const char *record_word(struct record *record); /* "" if there are no more */
const char *record_name(struct record *record);
const char *record_text(struct record *record); /* all the rest */
struct area record_area(struct record *record);
struct about record_about(struct record *record, struct arena *arena);
struct layer record_layer(struct record *record, const char *name);  /* without its samples */
struct table *record_table(struct record *record, const char *name); /* without its rows */

/* Each of these adds a whole line. spell_about adds none, if there is nothing to say. */
void spell_text(struct text *line, const char *kind, const char *name, const char *text);
void spell_area(struct text *line, const char *kind, struct area area, bool halo);
void spell_about(struct text *line, const char *name, const struct about *about);
void spell_layer(struct text *line, const struct layer *layer);
void spell_table(struct text *line, const struct table *table);

#endif
