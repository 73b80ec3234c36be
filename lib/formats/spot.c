#include "formats/spot.h"

#include <stdio.h>
#include <string.h>

#include "core/number.h"

bool spot_parse(const char *text, struct spot *spot)
{
    const char *comma = strchr(text, ',');
    struct numeral first;
    struct place rest;

    if (!comma || (size_t)(comma - text) >= sizeof first.text)
        return false;
    snprintf(first.text, sizeof first.text, "%.*s", (int)(comma - text), text);
    if (!parse_place(comma + 1, -SPOT_LIMIT, SPOT_LIMIT, &rest) ||
        !parse_int(first.text, -SPOT_LIMIT, SPOT_LIMIT, &spot->x))
        return false;
    spot->y = rest.x;
    spot->z = rest.z;
    return true;
}

bool spot_from_setting(const struct world *world, const char *key, struct spot *spot)
{
    const char *text = world_find(world, key);

    if (text && !spot_parse(text, spot))
        fail("setting \"%s\" is \"%s\", which is not the X,Y,Z of a block", key, text);
    return text;
}

void spot_to_setting(struct world *world, const char *key, struct spot spot)
{
    char text[3 * sizeof(struct numeral)];

    snprintf(text, sizeof text, "%d,%d,%d", spot.x, spot.y, spot.z);
    world_set(world, key, text);
}
