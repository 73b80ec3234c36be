/* The columns of a whole area, packed in runs, for a view that must draw them in another order than
 * they come in. */
#ifndef RENDER_BETA_HOARD_H
#define RENDER_BETA_HOARD_H

#include <stdint.h>

#include "beta/chunk.h"
#include "core/geometry.h"
#include "core/text.h"

enum { HOARD_MAX_COLUMNS = 1 << 25 };

struct hoard {
    struct size size;
    size_t *starts; /* of each column's runs, plus 1; or 0 if it was never put */
    struct text runs;
};

struct hoard hoard_new(struct size size);
void hoard_free(struct hoard *hoard);

void hoard_put(struct hoard *hoard, struct place at, const uint8_t blocks[CHUNK_HEIGHT],
               const uint8_t data[CHUNK_HEIGHT]);

/* Returns false if the column was never put. */
bool hoard_get(const struct hoard *hoard, struct place at, uint8_t blocks[CHUNK_HEIGHT],
               uint8_t data[CHUNK_HEIGHT]);

#endif
