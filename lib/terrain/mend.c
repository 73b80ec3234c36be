/* Laplace's equation. Each copy of the map starts from the answer on one half as fine. */
#include "terrain/mend.h"

#include "core/geometry.h"
#include "core/memory.h"
#include "terrain/drainage/fill.h"
#include "terrain/streams/catchment.h"

enum {
    MAX_COPIES = 21,

    /* Holes get as many sweeps as make this many cells' work, so that small ones settle fully. */
    SWEEP_CELLS = 8 << 20,
    MIN_SWEEPS = 12,
    MAX_SWEEPS = 400,
};

struct holes {
    struct place *list;
    size_t count;
};

static void add_if_hole(struct holes *holes, struct field field, int x, int z)
{
    if (!area_holds((struct area){0, 0, field.width, field.depth}, x, z) ||
        !isnan(field_row(field, z)[x]))
        return;
    field_row(field, z)[x] = 0;
    holes->list = mem_grow(holes->list, holes->count + 1, sizeof *holes->list);
    holes->list[holes->count++] = (struct place){x, z};
}

/* Both of these leave 0 in the cells that they list. */
static struct holes take_holes(struct field field)
{
    struct holes holes = {0};

    for (int z = 0; z < field.depth; z++)
        for (int x = 0; x < field.width; x++)
            add_if_hole(&holes, field, x, z);
    return holes;
}

static struct holes take_outer_holes(struct field field)
{
    struct holes holes = {0};

    for (int x = 0; x < field.width; x++) {
        add_if_hole(&holes, field, x, 0);
        add_if_hole(&holes, field, x, field.depth - 1);
    }
    for (int z = 0; z < field.depth; z++) {
        add_if_hole(&holes, field, 0, z);
        add_if_hole(&holes, field, field.width - 1, z);
    }
    for (size_t i = 0; i < holes.count; i++) {
        struct place at = holes.list[i];
        add_if_hole(&holes, field, at.x - 1, at.z);
        add_if_hole(&holes, field, at.x + 1, at.z);
        add_if_hole(&holes, field, at.x, at.z - 1);
        add_if_hole(&holes, field, at.x, at.z + 1);
    }
    return holes;
}

/* `southward` is the weight of the neighbours to north and south, against those to east and west.
 */
static void relax(struct field field, struct holes holes, float southward)
{
    int sweeps = clamp_int((int)(SWEEP_CELLS / (holes.count + 1)), MIN_SWEEPS, MAX_SWEEPS);

    for (; sweeps > 0; sweeps--) {
        for (size_t i = 0; i < holes.count; i++) {
            int x = holes.list[i].x, z = holes.list[i].z;
            float *row = field_row(field, z);
            float across = row[max_int(x - 1, 0)] + row[min_int(x + 1, field.width - 1)];
            float down = field_row(field, z - 1)[x] + field_row(field, z + 1)[x];
            row[x] = mix_float(across, down, southward) / 2;
        }
    }
}

static void fill_from(struct field fine, struct field coarse, float southward)
{
    struct holes holes = take_holes(fine);

    for (size_t i = 0; i < holes.count; i++) {
        struct place at = holes.list[i];
        field_row(fine, at.z)[at.x] =
            field_at(coarse, ((float)at.x + 0.5F) / 2, ((float)at.z + 0.5F) / 2);
    }
    relax(fine, holes, southward);
    mem_free(holes.list);
}

static void stretch_skin(const struct heightmap *map)
{
    struct field copies[MAX_COPIES] = {field_of_heights(map)};
    float wide = map->cell_x * map->cell_x, deep = map->cell_z * map->cell_z;
    int level = 0;

    for (; field_cells(copies[level]) > 1; level++)
        copies[level + 1] = field_shrink(copies[level], 1);
    for (; level > 0; level--) {
        fill_from(copies[level - 1], copies[level], wide / (wide + deep));
        field_free(copies[level]);
    }
}

/* Voids are commonest in gorges, which a skin would dam. So the water that it would hold back is
 * led through the hole, and its bed is put on the map at the height at which it came in. */
static void find_stream_beds(const struct heightmap *map, float relief)
{
    struct field skin = field_shrink(field_of_heights(map), 0);
    struct field sunk = field_new(map->width, map->depth), beds = field_new(map->width, map->depth);
    struct heightmap trial = *map;

    trial.heights = skin.values;
    stretch_skin(&trial);
    fill_hollows(&trial, beds.values);
    for (size_t cell = 0; cell < field_cells(skin); cell++) {
        float height = map->heights[cell];
        sunk.values[cell] = isnan(height) ? skin.values[cell] - relief : height;
        beds.values[cell] = beds.values[cell] > height ? height : INFINITY;
    }
    struct catchment ways = catchment_of(sunk, HEIGHTMAP_NO_SEA, 0, (struct random){0});
    for (int i = ways.count - 1; i >= 0; i--) {
        int cell = ways.order[i], down = ways.down[cell];
        if (isnan(map->heights[down]))
            beds.values[down] = min_float(beds.values[cell], beds.values[down]);
        if (beds.values[cell] < skin.values[cell])
            map->heights[cell] = beds.values[cell];
    }
    catchment_free(&ways);
    field_free(beds);
    field_free(sunk);
    field_free(skin);
}

static void reopen(struct field field, struct holes holes)
{
    for (size_t i = 0; i < holes.count; i++)
        field_row(field, holes.list[i].z)[holes.list[i].x] = NAN;
}

bool mend_holes(const struct heightmap *map, bool inner_only)
{
    struct field heights = field_of_heights(map);
    struct extremes range = field_extremes(heights);

    if (!map->has_holes || range.low > range.high)
        return !map->has_holes;
    struct holes outer = inner_only ? take_outer_holes(heights) : (struct holes){0};
    reopen(heights, outer);
    find_stream_beds(map, range.high - range.low);
    stretch_skin(map);
    reopen(heights, outer);
    mem_free(outer.list);
    return true;
}
