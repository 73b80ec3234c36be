#include "terrain/surround.h"

#include <string.h>

bool surround_is_sea(const struct heightmap *map)
{
    for (int z = 0; z < map->depth; z++) {
        int step = z == 0 || z == map->depth - 1 ? 1 : max_int(map->width - 1, 1);
        for (int x = 0; x < map->width; x += step)
            if (heightmap_is_land(map, (size_t)z * map->width + x))
                return false;
    }
    return true;
}

/* Ground that rose towards the edge goes on rising. */
static void extend(float *edge, ptrdiff_t outward, int margin, int inside)
{
    for (int out = 1; out <= margin; out++)
        edge[out * outward] = 2 * *edge - edge[-min_int(out, inside - 1) * outward];
}

void surround_fill(struct field wide, int margin)
{
    int width = wide.width - 2 * margin, depth = wide.depth - 2 * margin;

    for (int z = margin; z < margin + depth; z++) {
        extend(field_row(wide, z) + margin, -1, margin, width);
        extend(field_row(wide, z) + margin + width - 1, 1, margin, width);
    }
    for (int x = 0; x < wide.width; x++) {
        extend(field_row(wide, margin) + x, -wide.width, margin, depth);
        extend(field_row(wide, margin + depth - 1) + x, wide.width, margin, depth);
    }
}

struct heightmap surround_add(const struct heightmap *map, int margin)
{
    struct field field = field_new(map->width + 2 * margin, map->depth + 2 * margin);
    struct heightmap wide = *map;

    for (int z = 0; z < map->depth; z++)
        memcpy(field_row(field, margin + z) + margin, field_row(field_of_heights(map), z),
               map->width * sizeof *map->heights);
    surround_fill(field, margin);
    wide.heights = field.values;
    wide.width = field.width;
    wide.depth = field.depth;
    return wide;
}

void surround_remove(struct heightmap *wide, const struct heightmap *map)
{
    int margin = (wide->width - map->width) / 2;

    for (int z = 0; z < map->depth; z++)
        memcpy(field_row(field_of_heights(map), z),
               field_row(field_of_heights(wide), margin + z) + margin,
               map->width * sizeof *map->heights);
    field_free(field_of_heights(wide));
}
