#include "beta/shapes/levels.h"

#include <stdlib.h>

static void add_level(struct levels *set, int y)
{
    *set = levels_either(*set, levels_between(y, y));
}

void levels_holding_plain(const uint8_t *columns, int count, int first, int last,
                          struct levels *found)
{
    for (int i = 0; i < count; i++, columns += CHUNK_HEIGHT) {
        found[i] = (struct levels){0};
        for (int y = 0; y < CHUNK_HEIGHT; y++)
            if (columns[y] >= first && columns[y] <= last)
                add_level(&found[i], y);
    }
}

void levels_apart_plain(const uint8_t *ones, const uint8_t *others, int count, struct levels *found)
{
    for (int i = 0; i < count; i++, ones += CHUNK_HEIGHT, others += CHUNK_HEIGHT) {
        found[i] = (struct levels){0};
        for (int y = 0; y < CHUNK_HEIGHT; y++)
            if (abs(ones[y] - others[y]) > 1)
                add_level(&found[i], y);
    }
}

struct levels levels_anywhere_plain(const uint8_t *blocks, int first, int last)
{
    struct levels columns[CHUNK_COLUMNS], found = {0};

    levels_holding_plain(blocks, CHUNK_COLUMNS, first, last, columns);
    for (int i = 0; i < CHUNK_COLUMNS; i++)
        found = levels_either(found, columns[i]);
    return found;
}
