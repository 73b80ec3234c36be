#include "core/geometry.h"

#include "core/maths.h"

struct area area_overlap(struct area a, struct area b)
{
    int x = max_int(a.x, b.x), east = min_int(a.x + a.width, b.x + b.width);
    int z = max_int(a.z, b.z), south = min_int(a.z + a.depth, b.z + b.depth);

    if (east <= x || south <= z)
        return (struct area){x, z, 0, 0};
    return (struct area){x, z, east - x, south - z};
}
