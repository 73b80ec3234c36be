#include "core/stream/use.h"

#include "core/names.h"

static enum use listed_use(const struct program *program, const char *name)
{
    if (names_have(program->changes, name))
        return USE_CHANGE;
    bool reads = names_have(program->reads, name), drops = names_have(program->drops, name);
    if (names_have(program->makes, name))
        return reads || drops ? USE_CHANGE : USE_MAKE;
    return drops ? USE_DROP : reads ? USE_READ : USE_PASS;
}

enum use use_by_name(const struct program *program, const char *name)
{
    enum use use = listed_use(program, name);

    return use == USE_PASS && program->use_of ? program->use_of(name) : use;
}

enum use use_of(const struct program *program, const char *name)
{
    enum use use = use_by_name(program, name);

    return use != USE_PASS ? use : listed_use(program, "*");
}
