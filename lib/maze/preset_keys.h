/* What each key of a preset may hold, and which option it becomes. This knows nothing of YAML but
 * how a scalar is spelled. */
#ifndef MAZE_PRESET_KEYS_H
#define MAZE_PRESET_KEYS_H

#include <stdbool.h>

#include "core/text.h"

enum maze_key_type {
    MAZE_KEY_SECTION,
    MAZE_KEY_INTEGER,
    MAZE_KEY_NUMBER,
    MAZE_KEY_BOOLEAN,
    MAZE_KEY_WORD,
    MAZE_KEY_STRING,
    MAZE_KEY_COLOUR,
    MAZE_KEY_BLOCK,
    MAZE_KEY_PALETTE,
};

struct maze_key {
    const char *path;
    enum maze_key_type type;
    int low, high;     /* of a number; a string's least length; a palette's least count */
    const char *words; /* joined by |: a word's choices, or a block that is let through here */
    const char *stage, *option; /* NULL for a key that is only checked */
    const char *otherwise;      /* the option's value if the key is absent, or NULL to give none */
};

enum { MAZE_KEYS = 32 };

extern const struct maze_key maze_keys[MAZE_KEYS];

/* The index of the key with this dotted path, or -1. */
int maze_key_find(const char *path);

/* Checks a scalar, and adds it to `value` as its option wants it; or returns false and adds to
 * `problem`. `is_plain` means unquoted. Not for blocks. */
bool maze_key_take(const struct maze_key *key, const char *scalar, bool is_plain,
                   struct text *value, struct text *problem);

/* Whether the plugin would refuse this block here as air, a fluid or one that falls. */
bool maze_key_refuses_block(const struct maze_key *key, const char *block);

#endif
