#include "beta/query/box.h"

bool box_holds_column(const struct box *box, int x, int z)
{
    int64_t east = (int64_t)x - box->centre.x, south = (int64_t)z - box->centre.z;

    return area_holds(box->area, x, z) &&
           (box->radius < 0 || east * east + south * south <= (int64_t)box->radius * box->radius);
}

bool box_holds(const struct box *box, int x, int y, int z)
{
    return y >= box->low && y <= box->high && box_holds_column(box, x, z);
}

void box_each_column(const struct box *box, const struct contents *chunk, box_visit *visit,
                     void *context)
{
    struct area part = area_overlap(box->area, chunk->area);

    for (int x = part.x; chunk->blocks && x < part.x + part.width; x++)
        for (int z = part.z; z < part.z + part.depth; z++)
            if (box_holds_column(box, x, z))
                visit(context, x, z, chunk_index(x - chunk->area.x, 0, z - chunk->area.z));
}
