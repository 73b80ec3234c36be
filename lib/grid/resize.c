#include "grid/resize.h"

#include "core/memory.h"
#include "grid/frame.h"
#include "grid/gather.h"
#include "grid/patch.h"

/* An integer with no unit may be a code, such as a direction, and the mean of two is neither. */
static bool is_measure(const struct layer *layer)
{
    return type_facts[layer->type].is_real ||
           (layer->about.unit && layer->about.classes.count == 0);
}

/* Where the new grid's edge lies, in old cells from the old one's. */
static double edge(struct resample_axis axis)
{
    return axis.first - (axis.step - 1) / 2;
}

static void resize_layer(struct layer *layer, struct resample_grid grid,
                         enum resample_method method)
{
    struct about *about = &layer->about;
    struct layer old = *layer;
    bool is_smooth = is_measure(layer) && !layer->height;

    layer->width = grid.x.count;
    layer->depth = grid.z.count;
    layer_check_limits(layer);
    layer->samples = resample_layer(&old, grid, is_smooth ? method : RESAMPLE_NEAREST);
    mem_free(old.samples);
    if (about->has_origin)
        patch_move_origin(about, edge(grid.x), edge(grid.z));
    about->cell_x = patch_cell_x(&old.about) * grid.x.step;
    about->cell_z = patch_cell_z(&old.about) * grid.z.step;
}

static struct resample_axis plan_axis(int from, int to, bool by_corners)
{
    if (by_corners && (from < 2 || to < 2))
        fail("--align corners needs at least two cells a side, before and after");
    return by_corners ? resample_by_corners(from, to) : resample_by_cells(from, to);
}

void resize_world(struct world *world, const struct resize_request *request)
{
    struct tile *map = world->map;
    struct move move = {.from = frame_of_world(world)};
    struct resample_grid grid = {
        plan_axis(move.from.area.width, request->size.width, request->by_corners),
        plan_axis(move.from.area.depth, request->size.depth, request->by_corners),
    };

    if (grid.x.count != move.from.area.width || grid.z.count != move.from.area.depth)
        world_alter(world, SOURCE_SHAPE);
    gather_tiles(world, NULL, GATHER_ANY);
    frame_check_one_grid(map);
    for (int i = 0; i < map->layer_count; i++)
        resize_layer(map->layers[i], grid, request->method);
    move.to = frame_of_world(world);
    move.scale = (struct frame_point){1 / grid.x.step, 1 / grid.z.step};
    move.shift = (struct frame_point){-edge(grid.x) / grid.x.step, -edge(grid.z) / grid.z.step};
    for (int i = 0; i < map->table_count; i++)
        frame_move_table(map->tables[i], &move);
    frame_move_settings(world, &move);
}
