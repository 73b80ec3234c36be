#include "orebound/variety.h"

#include <stdbool.h>

static bool takes(const struct variety *variety, const float *const *measures, int cell)
{
    struct random chance = random_at(variety->stream, cell, 0);

    for (int i = 0; i < MEASURE_COUNT; i++)
        if (!(measures[i][cell] >= variety->low[i] && measures[i][cell] <= variety->high[i]))
            return false;
    return random_unit(&chance) < variety->share;
}

int variety_of(const struct varieties *varieties, int kind, int cell)
{
    for (int i = 0; i < varieties->count; i++)
        if (varieties->list[i].like == kind &&
            takes(&varieties->list[i], varieties->measures, cell))
            return varieties->stock_count + i;
    return kind;
}
