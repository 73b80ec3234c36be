/* Maps as text, a letter to a square, as civ-text writes them and people edit them. */
#ifndef CIV_TEXT_H
#define CIV_TEXT_H

#include "civ/map.h"
#include "core/lines.h"
#include "core/text.h"

/* Start it as {.lines = {.file = file, .name = name, .is_wide = true}}. */
struct civ_text {
    struct lines lines;
    struct text squares;
    char *held; /* the first row of the next map */
};

/* The next map, which lasts until the next call; its width is 0 at the end of the file. Fails with
 * the line at fault. */
struct civ_map civ_text_next(struct civ_text *text);

#endif
