/* zlib, from memory to memory. These may be called from any thread. */
#ifndef FORMATS_COMPRESS_H
#define FORMATS_COMPRESS_H

#include "core/text.h"

enum wrapping {
    WRAP_ZLIB,
    WRAP_GZIP,  /* with no time and no name, so that it is always the same */
    WRAP_PIECE, /* bare blocks, none of them final, that can be joined to other such pieces */
};

/* Appends the compressed bytes to `packed`. `level` is zlib's, 0 to 9; `count` is under 2 GB. */
void compress_bytes(const void *bytes, size_t count, enum wrapping wrapping, int level,
                    struct text *packed);

/* Replaces `plain` with what the zlib or gzip data holds, up to `limit` bytes. Returns NULL, or
 * what is wrong with it. */
const char *expand_bytes(const void *bytes, size_t count, size_t limit, struct text *plain);

#endif
