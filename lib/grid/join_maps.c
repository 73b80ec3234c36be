#include "grid/join_maps.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/stream.h"
#include "grid/frame.h"
#include "grid/gather.h"
#include "grid/patch.h"

/* Files give their cell size and corner to a limited number of digits. */
#define CELL_TOLERANCE 1e-6
#define PLACE_TOLERANCE_CELLS 0.05

static void check_cells(const struct about *first, const struct about *other)
{
    if (first->in_degrees != other->in_degrees ||
        fabs(patch_cell_x(other) / patch_cell_x(first) - 1) > CELL_TOLERANCE ||
        fabs(patch_cell_z(other) / patch_cell_z(first) - 1) > CELL_TOLERANCE)
        fail("one part has cells of %gx%g and another of %gx%g; match them with --cell-size or "
             "grid-resize",
             patch_cell_x(first), patch_cell_z(first), patch_cell_x(other), patch_cell_z(other));
}

static int whole_cells(double cells)
{
    if (!(fabs(cells) <= LAYER_MAX_SIDE))
        fail("the parts lie more than %d cells apart; check their origins", LAYER_MAX_SIDE);
    if (fabs(cells - rint(cells)) > PLACE_TOLERANCE_CELLS)
        fail("one part lies %g cells from another, so their grids do not meet; check their origins",
             fabs(cells));
    return (int)rint(cells);
}

/* A part with no origin can only lie over the first, as further layers of the same ground. */
static struct area locate(const struct layer *first, const struct layer *other)
{
    const struct about *ours = &first->about, *theirs = &other->about;
    struct area area = {0, 0, other->width, other->depth};

    if (theirs->cell_x > 0 || theirs->has_origin)
        check_cells(ours, theirs);
    if (theirs->has_origin) {
        area.x = whole_cells((theirs->west - ours->west) / patch_cell_x(ours));
        area.z = whole_cells((ours->north - theirs->north) / patch_cell_z(ours));
    } else if (other->width != first->width || other->depth != first->depth) {
        fail("layer \"%s\" is %dx%d, not %dx%d, and has no origin to place it; give it one, or "
             "use grid-resize",
             other->name, other->width, other->depth, first->width, first->depth);
    }
    return area;
}

void join_maps_add(struct map_join *join, const struct world *world, struct world *part)
{
    struct tile *map = part->map;

    if (map->layer_count == 0)
        fail("one of the parts has no layer, and so no place; keep one with grid-pick");
    frame_check_one_grid(map);
    part->map = tile_new((struct area){0}, false);
    for (int i = 0; i < map->layer_count; i++) {
        struct about *about = &map->layers[i]->about;
        const struct about *lasting = world_about(world, map->layers[i]->name);
        if (lasting) {
            about->unit = lasting->unit;
            about->classes = lasting->classes;
            about->other = lasting->other;
        }
    }
    join->parts = mem_grow(join->parts, join->count + 1, sizeof(struct tile *));
    join->parts[join->count++] = map;
    map->area = locate(frame_ruler(join->parts[0]), frame_ruler(map));
}

static void paste_layers(struct tile *map, const struct tile *part, const struct about *place,
                         struct size size)
{
    for (int i = 0; i < part->layer_count; i++) {
        const struct layer *piece = part->layers[i];
        struct layer *layer = tile_find_layer(map, piece->name);
        if (!layer) {
            layer = patch_add_blank(map, piece, size);
            layer->about.cell_x = place->cell_x;
            layer->about.cell_z = place->cell_z;
            layer->about.in_degrees = place->in_degrees;
            layer->about.has_origin = place->has_origin;
            layer->about.west = place->west;
            layer->about.north = place->north;
        }
        patch_check_alike(layer, piece);
        if (!type_facts[layer->type].is_real &&
            (layer->about.has_nodata != piece->about.has_nodata ||
             layer->about.nodata != piece->about.nodata))
            fail("layer \"%s\" has another no-data value in one part; see grid-scale", layer->name);
        patch_copy(layer, (struct place){part->area.x, part->area.z}, piece,
                   (struct area){0, 0, piece->width, piece->depth});
    }
}

static struct move move_of(const struct tile *part, const struct world *world)
{
    return (struct move){frame_of_layer(frame_ruler(part)),
                         frame_of_world(world),
                         {1, 1},
                         {part->area.x, part->area.z}};
}

static bool covers_earlier(const struct map_join *join, int index)
{
    for (int i = 0; i < index; i++)
        if (area_overlap(join->parts[i]->area, join->parts[index]->area).width > 0)
            return true;
    return false;
}

static bool differ_where_they_meet(const struct tile *earlier, const struct tile *later,
                                   const char *name)
{
    const struct layer *under = tile_find_layer(earlier, name),
                       *over = tile_find_layer(later, name);
    struct area both = area_overlap(earlier->area, later->area);

    return under && both.width > 0 &&
           !patch_same(under, (struct place){both.x - earlier->area.x, both.z - earlier->area.z},
                       over,
                       (struct area){both.x - later->area.x, both.z - later->area.z, both.width,
                                     both.depth});
}

/* A part that lies over an earlier one with other values is an edit of it. */
static void note_edits(const struct map_join *join, int index, struct world *world)
{
    const struct tile *part = join->parts[index];

    for (int earlier = 0; earlier < index; earlier++)
        for (int i = 0; i < part->layer_count; i++)
            if (differ_where_they_meet(join->parts[earlier], part, part->layers[i]->name))
                world_alter(world, part->layers[i]->name);
}

static void replace_rows(struct table *earlier, const struct table *later)
{
    size_t bytes = earlier->row_count * earlier->layout.row_size;

    if (bytes > 0 && (bytes != later->row_count * later->layout.row_size ||
                      memcmp(earlier->rows, later->rows, bytes) != 0))
        notice("replaced the earlier %s; to keep a table, rename it with grid-pick", earlier->name);
    earlier->row_count = 0;
}

/* Its rows replace the earlier ones on its ground, or all of them in a table with no places. */
static void paste_tables(struct world *world, struct tile *part, bool covers)
{
    struct move move = move_of(part, world);
    struct frame covered = {part->area, move.to.cell_x, move.to.cell_z};

    for (int i = 0; i < part->table_count; i++) {
        struct table *earlier = tile_find_table(world->map, part->tables[i]->name);
        if (earlier && !frame_has_places(earlier))
            replace_rows(earlier, part->tables[i]);
        else if (earlier && covers)
            frame_sift(earlier, covered, false);
        frame_move_table(part->tables[i], &move);
    }
    gather_tables(world->map, part);
}

void join_maps_finish(struct map_join *join, struct world *world)
{
    struct area bounds = join->parts[0]->area;
    struct about place = frame_ruler(join->parts[0])->about;

    for (int i = 0; i < join->count; i++)
        bounds = patch_bounds(bounds, join->parts[i]->area);
    if (bounds.width != join->parts[0]->area.width || bounds.depth != join->parts[0]->area.depth)
        world_alter(world, SOURCE_SHAPE);
    if (bounds.x != 0 || bounds.z != 0)
        patch_move_origin(&place, bounds.x, bounds.z);
    for (int i = 0; i < join->count; i++) {
        struct tile *part = join->parts[i];
        part->area.x -= bounds.x;
        part->area.z -= bounds.z;
        paste_layers(world->map, part, &place, (struct size){bounds.width, bounds.depth});
        paste_tables(world, part, covers_earlier(join, i));
        note_edits(join, i, world);
    }
    struct move first = move_of(join->parts[0], world);
    frame_move_settings(world, &first);
    for (int i = 0; i < join->count; i++)
        tile_free(join->parts[i]);
    mem_free(join->parts);
}
