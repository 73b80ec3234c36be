#include "beta/save/carried.h"

#include <stdlib.h>
#include <string.h>

void carried_add(struct tile *tile, const char *kind, const void *payload, size_t size)
{
    text_format(&tile->unknown, "%s +%zu\n", kind, size);
    text_add_bytes(&tile->unknown, payload, size);
}

/* The stream's reader has checked each line, and that its payload follows. */
const uint8_t *carried_find(const struct tile *tile, const char *kind, size_t *size)
{
    const char *line = text_string(&tile->unknown), *end = line + tile->unknown.length;
    size_t kind_length = strlen(kind);

    while (line < end) {
        const char *payload = strchr(line, '\n') + 1;
        const char *last_word = payload;
        while (last_word > line && last_word[-1] != ' ')
            last_word--;
        *size = last_word > line && *last_word == '+' ? (size_t)strtoull(last_word, NULL, 10) : 0;
        if (strncmp(line, kind, kind_length) == 0 && line[kind_length] == ' ')
            return (const uint8_t *)payload;
        line = payload + *size;
    }
    return NULL;
}
