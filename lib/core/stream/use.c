#include "core/stream/use.h"

#include <string.h>

static bool lists(const char *list, const char *name)
{
    size_t length = strlen(name);

    for (const char *at = list; at && (at = strstr(at, name)); at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

static enum use listed_use(const struct program *program, const char *name)
{
    if (lists(program->changes, name))
        return USE_CHANGE;
    bool reads = lists(program->reads, name), drops = lists(program->drops, name);
    if (lists(program->makes, name))
        return reads || drops ? USE_CHANGE : USE_MAKE;
    return drops ? USE_DROP : reads ? USE_READ : USE_PASS;
}

enum use use_of(const struct program *program, const char *name)
{
    enum use use = listed_use(program, name);

    if (use == USE_PASS && program->use_of)
        use = program->use_of(name);
    return use != USE_PASS ? use : listed_use(program, "*");
}
