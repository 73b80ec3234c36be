/* What a request asks for: the pairs after the ? of its address, in order. */
#ifndef STUDIO_QUERY_H
#define STUDIO_QUERY_H

#include "core/words.h"

struct query {
    struct words keys, values;
};

struct query query_new(struct arena *arena);
void query_add(struct query *query, const char *key, const char *value);

/* The last value of the key, or NULL. */
const char *query_value(const struct query *query, const char *key);

/* Cuts off the pairs before the next "do", other than one at the very start, and returns them. */
struct query query_take_command(struct query *rest);

#endif
