/* The world as cubes, seen from above and from a corner. From the south-east, chunks arrive far
 * ones first and are drawn as they come; from any other corner they are held until all are there.
 * In a small picture, one cube stands for several blocks each way. */
#include <limits.h>
#include <math.h>

#include "core/memory.h"
#include "render/beta/cubes.h"
#include "render/beta/hoard.h"
#include "render/beta/turn.h"

enum {
    USUAL_WIDTH_PIXELS = 1600,
    MAX_USUAL_SCALE = 8,
    NETHER_CEILING = 60, /* low enough to open most of its caverns */
};

#define MIN_COLUMN_PIXELS 0.7
#define COS_30_DEGREES 0.8660254037844386

static enum view_corner corner_asked(const struct beta_scene *scene)
{
    return scene->request->corner < 0 ? VIEW_SOUTH_EAST : (enum view_corner)scene->request->corner;
}

/* From the cube at `at` in the world to where it is drawn, and back. */
static struct place turned(const struct beta_scene *scene, struct place at)
{
    const struct isometric *view = scene->view;
    enum view_corner corner = corner_asked(scene);

    return turn_place(corner, turn_size(corner, view->size), at);
}

static struct place unturned(const struct beta_scene *scene, struct place at)
{
    const struct isometric *view = scene->view;

    return turn_place(turn_back(corner_asked(scene)), view->size, at);
}

/* The block at a cube's north-west corner, whose column it shows. */
static struct place block_of(const struct beta_scene *scene, struct place cube)
{
    const struct isometric *view = scene->view;

    return (struct place){scene->area.x + cube.x * view->stride,
                          scene->area.z + cube.z * view->stride};
}

/* Those whose columns lie in the chunk, before any turn. */
static struct area cubes_of(const struct beta_scene *scene, const struct tile *tile)
{
    const struct isometric *view = scene->view;
    struct area blocks = area_overlap(tile->area, scene->area);
    int west = blocks.x - scene->area.x, north = blocks.z - scene->area.z;
    int x = ceil_div(west, view->stride), z = ceil_div(north, view->stride);

    return (struct area){x, z, ceil_div(west + blocks.width, view->stride) - x,
                         ceil_div(north + blocks.depth, view->stride) - z};
}

static int index_in(const struct tile *tile, struct place block)
{
    return chunk_index(block.x - tile->area.x, 0, block.z - tile->area.z);
}

/* Call it when the part in hand ends a row. */
static void send_finished_rows(const struct beta_scene *scene)
{
    struct isometric *view = scene->view;
    int next_z = view->part.z + view->part.depth;

    mosaic_send(&view->mosaic, cubes_corner(view, 0, view->height - 1, next_z).z, scene->picture);
}

static void draw_chunk(const struct beta_scene *scene, const struct tile *tile)
{
    struct isometric *view = scene->view;
    struct contents chunk = contents_of(tile);
    struct area part = view->part = cubes_of(scene, tile);

    for (int east = 0; east < part.width; east++)
        for (int south = 0; south < part.depth; south++) {
            struct cube_stack *stack = &view->stacks[east][south];
            stack->block = block_of(scene, (struct place){part.x + east, part.z + south});
            stack->count = 0;
            int index = index_in(tile, stack->block);
            if (chunk.blocks)
                cubes_fill_stack(view, chunk.blocks + index, chunk.data + index, stack);
        }
    cubes_draw_part(scene);
    if (tile->area.x + CHUNK_SIDE >= scene->area.x + scene->area.width)
        send_finished_rows(scene);
}

static void hoard_chunk(const struct beta_scene *scene, const struct tile *tile,
                        struct hoard *hoard)
{
    struct contents chunk = contents_of(tile);
    struct area part = cubes_of(scene, tile);

    for (int x = part.x; chunk.blocks && x < part.x + part.width; x++)
        for (int z = part.z; z < part.z + part.depth; z++) {
            struct place cube = {x, z};
            int index = index_in(tile, block_of(scene, cube));
            hoard_put(hoard, turned(scene, cube), chunk.blocks + index, chunk.data + index);
        }
}

static void draw_hoarded_part(const struct beta_scene *scene, const struct hoard *hoard,
                              struct area part)
{
    struct isometric *view = scene->view;
    uint8_t blocks[CHUNK_SIDE][CHUNK_SIDE][CHUNK_HEIGHT], data[CHUNK_HEIGHT];

    view->part = part;
    for (int east = 0; east < part.width; east++)
        for (int south = 0; south < part.depth; south++) {
            struct cube_stack *stack = &view->stacks[east][south];
            struct place cube = {part.x + east, part.z + south};
            stack->block = block_of(scene, unturned(scene, cube));
            stack->count = 0;
            if (hoard_get(hoard, cube, blocks[east][south], data))
                cubes_fill_stack(view, blocks[east][south], data, stack);
        }
    cubes_draw_part(scene);
}

static void draw_turned(struct beta_scene *scene)
{
    const struct isometric *view = scene->view;
    struct area whole = {0, 0, view->size.width, view->size.depth};
    struct hoard hoard = hoard_new(view->size);

    for (struct tile *tile; (tile = scene_next_chunk(scene)); tile_free(tile))
        hoard_chunk(scene, tile, &hoard);
    for (int z = 0; z < whole.depth; z += CHUNK_SIDE) {
        for (int x = 0; x < whole.width; x += CHUNK_SIDE)
            draw_hoarded_part(scene, &hoard,
                              area_overlap(whole, (struct area){x, z, CHUNK_SIDE, CHUNK_SIDE}));
        send_finished_rows(scene);
    }
    hoard_free(&hoard);
}

static bool locate(const struct beta_scene *scene, struct spot block, struct place *cell)
{
    const struct isometric *view = scene->view;
    struct place cube = turned(scene, (struct place){(block.x - scene->area.x) / view->stride,
                                                     (block.z - scene->area.z) / view->stride});
    struct place corner = cubes_corner(view, cube.x, block.y / view->stride, cube.z);

    cell->x = (int)(corner.x * view->mosaic.cells_per_column);
    cell->z = (int)((corner.z + 2) * view->mosaic.cells_per_row);
    return block.y <= view->ceiling;
}

static struct ruler_point foot_of(const struct isometric *view, int x, int z)
{
    struct place corner = cubes_corner(view, x, -1, z);

    return (struct ruler_point){corner.x * view->mosaic.cells_per_column * MOSAIC_CELL_PIXELS,
                                corner.z * view->mosaic.cells_per_row * MOSAIC_CELL_PIXELS};
}

/* Along the foot of the left or the right near side. */
static struct ruler ruler_of_side(const struct beta_scene *scene, bool is_left)
{
    const struct isometric *view = scene->view;
    struct ruler_point near = foot_of(view, view->size.width, view->size.depth);
    struct ruler_point far =
        is_left ? foot_of(view, 0, view->size.depth) : foot_of(view, view->size.width, 0);
    struct place start = unturned(scene, (struct place){0, 0});
    struct place next = unturned(scene, (struct place){is_left, !is_left});
    bool is_x = next.x != start.x, rises = next.x > start.x || next.z > start.z;

    return (struct ruler){
        .from = rises ? far : near,
        .to = rises ? near : far,
        .outward = {is_left ? -0.5 : 0.5, COS_30_DEGREES},
        .first = is_x ? scene->area.x : scene->area.z,
        .count = (is_left ? view->size.width : view->size.depth) * view->stride,
        .axis = is_x ? 'x' : 'z',
    };
}

static struct isometric *lay_out(const struct beta_scene *scene)
{
    struct isometric *view = mem_alloc(1, sizeof *view);
    double fitting = (double)USUAL_WIDTH_PIXELS / (scene->area.width + scene->area.depth);
    double scale =
        view_scale(scene->request, fitting < 1 ? fitting : fmin(floor(fitting), MAX_USUAL_SCALE));

    view->scale = scale;
    view->ceiling = scene_ceiling(scene, scene->dimension == DIMENSION_NETHER ? NETHER_CEILING
                                                                              : CHUNK_HEIGHT - 1);
    for (view->stride = 1; view->stride < CHUNK_SIDE && scale * view->stride < MIN_COLUMN_PIXELS;)
        view->stride *= 2;
    view->size =
        turn_size(corner_asked(scene), (struct size){ceil_div(scene->area.width, view->stride),
                                                     ceil_div(scene->area.depth, view->stride)});
    view->height = ceil_div(view->ceiling + 1, view->stride);

    int columns = cubes_corner(view, view->size.width, 0, 0).x + CUBES_MARGIN;
    int rows = cubes_corner(view, view->size.width, -1, view->size.depth).z + CUBES_MARGIN;
    int rows_held = cubes_corner(view, view->size.width, -1, CHUNK_SIDE).z + CUBES_MARGIN;
    view->mosaic = mosaic_new(columns, rows, rows_held, scale * view->stride,
                              scene->paints.colours[PAINT_BACKGROUND]);
    view->north_tops = mem_alloc((size_t)view->size.width, sizeof *view->north_tops);
    return view;
}

void beta_view_isometric(struct beta_scene *scene)
{
    struct isometric *view = scene->view = lay_out(scene);
    struct rulers rulers = {.edges = {ruler_of_side(scene, true), ruler_of_side(scene, false)}};

    scene->locate = locate;
    scene_begin(scene, view->mosaic.cells, MOSAIC_CELL_PIXELS, rulers, (struct image){0});
    if (corner_asked(scene) == VIEW_SOUTH_EAST)
        for (struct tile *tile; (tile = scene_next_chunk(scene)); tile_free(tile))
            draw_chunk(scene, tile);
    else
        draw_turned(scene);
    mosaic_send(&view->mosaic, INT_MAX, scene->picture);
    mosaic_free(&view->mosaic);
    mem_free(view->north_tops);
    mem_free(view);
}
