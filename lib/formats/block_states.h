/* Block states such as minecraft:oak_log[axis=y], and tables that give one to each of the numbered
 * blocks of the older game. */
#ifndef FORMATS_BLOCK_STATES_H
#define FORMATS_BLOCK_STATES_H

#include "core/arena.h"
#include "core/sample.h"

/* A block's code is its id and its four bits of data together. */
enum {
    BLOCK_DATA_VALUES = 16,
    BLOCK_CODES = 256 * BLOCK_DATA_VALUES,
};

static inline int block_code(int id, int data)
{
    return id * BLOCK_DATA_VALUES + data;
}

/* The state in lower case and with its namespace, or NULL if the text is not a block state. */
const char *block_state_tidy(const char *text, struct arena *arena);

/* Reads lines of "ID STATE" and "ID:DATA STATE" from a path, or for NULL from the installed table
 * called `stock`. Returns the state of each code, or "". */
struct classes block_states_load(const char *path, const char *stock, struct arena *arena);

/* The lowest code with this state; or else with this block in any state; or else -1. */
int block_states_find(struct classes states, const char *state);

#endif
