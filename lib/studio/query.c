#include "studio/query.h"

#include <string.h>

struct query query_new(struct arena *arena)
{
    return (struct query){{.arena = arena}, {.arena = arena}};
}

void query_add(struct query *query, const char *key, const char *value)
{
    words_add(&query->keys, key);
    words_add(&query->values, value);
}

const char *query_value(const struct query *query, const char *key)
{
    for (int i = query->keys.count; i-- > 0;)
        if (strcmp(query->keys.list[i], key) == 0)
            return query->values.list[i];
    return NULL;
}

struct query query_take_command(struct query *rest)
{
    struct query taken = query_new(rest->keys.arena), left = taken;

    for (int i = 0; i < rest->keys.count; i++) {
        bool is_later = left.keys.count > 0 || (i > 0 && strcmp(rest->keys.list[i], "do") == 0);
        query_add(is_later ? &left : &taken, rest->keys.list[i], rest->values.list[i]);
    }
    *rest = left;
    return taken;
}
