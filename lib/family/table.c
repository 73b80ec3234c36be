#include "family/table.h"

#include <string.h>

#define FAMILY_ADDRESS(facts, views) &(facts),

const struct family *const families[] = {FAMILY_TABLE(FAMILY_ADDRESS) NULL};

const struct family *family_named(const char *name)
{
    const struct family *const *family = families;

    while (family[1] && !(name && strcmp((*family)->name, name) == 0))
        family++;
    return *family;
}
