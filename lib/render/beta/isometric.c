/* The world as cubes, seen from above and from the south-east. Chunks arrive far ones first, so
 * each cube is simply painted over those before it. In a small picture, one cube stands for several
 * blocks each way. */
#include <limits.h>
#include <math.h>

#include "core/memory.h"
#include "core/random.h"
#include "render/beta/mosaic.h"
#include "render/beta/scene.h"

enum {
    USUAL_WIDTH_PIXELS = 1600,
    MAX_USUAL_SCALE = 8,
    NETHER_CEILING = 60, /* low enough to open most of its caverns */
    MARGIN = 4,          /* columns and rows around the world; even */
};

#define MIN_COLUMN_PIXELS 0.7

/* The sun stands in the west. */
#define SOUTH_FACE_LIGHT 0.82F
#define EAST_FACE_LIGHT 0.63F
#define SHADOW_LIGHT 0.74F
#define SHADOW_FALL_CUBES 0.9F /* for each cube eastward */
#define NOOK_LIGHT 0.88F       /* on ground beside a higher cube */

#define WATER_SURFACE_COVER 0.38F
#define WATER_MURK 0.045F /* of each block that the eye passes through */
#define WET_COVER 0.5F    /* on the bed, so that earth does not look muddy */
#define PLANT_COVER 0.7F
#define CAVE_MOUTH_COVER 0.7F
#define SNOW_EDGE_COVER 0.3F

#define GRAIN 0.035F /* the most by which a cube's brightness differs from its kind's */
#define LEAF_GRAIN 0.1F

struct cube {
    uint8_t block, data;
};

struct stack {
    struct cube cubes[CHUNK_HEIGHT + 1]; /* with air on top */
    int count;
    const uint8_t *blocks; /* of the column that it stands for */
};

struct isometric {
    int stride; /* blocks to a cube */
    int ceiling;
    struct size size; /* in cubes, as are all places here */
    int height;
    struct mosaic mosaic;

    struct stack stacks[CHUNK_SIDE][CHUNK_SIDE]; /* of the chunk in hand */
    struct area part;                            /* that they cover */

    /* What the stacks to the west and north leave for those that follow. */
    int *north_tops, west_tops[CHUNK_SIDE];
    float shadows[CHUNK_SIDE];
};

enum face {
    FACE_TOP = 1,
    FACE_SOUTH = 2,
    FACE_EAST = 4,
};

/* The far corner of a cube's top face. */
static struct place corner_of(const struct isometric *view, int x, int y, int z)
{
    int west_room = MARGIN + view->size.depth + view->size.depth % 2;

    return (struct place){west_room + x - z, MARGIN + x + z + 2 * (view->height - 1 - y)};
}

static void cover(struct isometric *view, int column, int row, struct colour colour, float share)
{
    struct colour *triangle = mosaic_row(&view->mosaic, row) + column;

    *triangle = share < 1 ? colour_mix(*triangle, colour, share) : colour;
}

static void cover_faces(struct isometric *view, struct place corner, unsigned faces,
                        struct colour colour, float share)
{
    for (int side = 0; side < 2; side++) {
        if (faces & FACE_TOP)
            cover(view, corner.x - 1 + side, corner.z + 1, colour, share);
        for (int row = 2; row <= 3 && (faces & (side ? FACE_EAST : FACE_SOUTH)); row++)
            cover(view, corner.x - 1 + side, corner.z + row, colour, share);
    }
}

static bool is_opaque(struct cube cube)
{
    return block_is_solid(cube.block) || block_is_lava(cube.block) ||
           cube.block == BLOCK_SUGAR_CANE;
}

/* Where one cube lies, and how it is lit. */
struct placing {
    struct place corner;
    unsigned cut_faces;     /* those on the picture's south and east sides */
    bool is_on_far_side[2]; /* west, north */
    float sun, nooks[2], grain;
    int y_blocks;
};

static void draw_top(struct isometric *view, const struct placing *at, int row,
                     struct colour colour, float share)
{
    for (int side = 0; side < 2; side++)
        cover(view, at->corner.x - 1 + side, at->corner.z + row,
              colour_shade(colour, at->sun * at->nooks[side]), share);
}

static void draw_solid(const struct scene *scene, struct cube cube, struct cube above,
                       struct placing at)
{
    struct isometric *view = scene->view;
    float grain = 1 + at.grain * (cube.block == BLOCK_LEAVES ? LEAF_GRAIN : GRAIN);
    struct colour top =
        colour_shade(paints_at_height(&scene->paints, cube.block, cube.data, at.y_blocks), grain);
    if (block_is_water(above.block))
        top = colour_mix(top, scene->paints.colours[PAINT_SHALLOW_WATER], WET_COVER);

    struct colour side = top;

    if (block_facts[cube.block].emission == LIGHT_MAX) {
        cover_faces(view, at.corner, FACE_TOP | FACE_SOUTH | FACE_EAST, top, 1);
        return;
    }
    if (cube.block == BLOCK_GRASS)
        side = colour_mix(top, scene->paints.colours[BLOCK_DIRT], 0.5F);
    draw_top(view, &at, 1, top, 1);
    cover_faces(view, at.corner, FACE_SOUTH, colour_shade(side, SOUTH_FACE_LIGHT), 1);
    cover_faces(view, at.corner, FACE_EAST, colour_shade(side, EAST_FACE_LIGHT), 1);
}

static void draw_water(const struct scene *scene, struct cube above, struct placing at)
{
    struct isometric *view = scene->view;
    const struct colour *colours = scene->paints.colours;

    /* Or the background would shine through the water along the far sides. */
    for (int side = 0; side < 2; side++)
        for (int row = 1; row <= 2 && at.is_on_far_side[side]; row++)
            cover(view, at.corner.x - 1 + side, at.corner.z + row, colours[BLOCK_WATER], 1);
    cover_faces(view, at.corner, FACE_TOP | FACE_SOUTH | FACE_EAST, colours[PAINT_DEEP_WATER],
                min_float(WATER_MURK * (float)view->stride, 1));
    cover_faces(view, at.corner, at.cut_faces, colours[BLOCK_WATER], WATER_SURFACE_COVER / 2);
    if (!block_is_water(above.block))
        draw_top(view, &at, 1, colour_mix(colours[BLOCK_WATER], colours[PAINT_SHALLOW_WATER], 0.5F),
                 WATER_SURFACE_COVER);
}

/* Snow, plants and the like lie flat on the cube below. */
static void draw_flat(const struct scene *scene, struct cube cube, struct placing at)
{
    struct colour colour = paints_at_height(&scene->paints, cube.block, cube.data, at.y_blocks);

    if (cube.block == BLOCK_SNOW_LAYER) {
        draw_top(scene->view, &at, 3, colour, 1);
        at.corner.z += 2;
        cover_faces(scene->view, at.corner, FACE_SOUTH | FACE_EAST, colour, SNOW_EDGE_COVER);
    } else {
        cover(scene->view, at.corner.x - (at.grain < 0), at.corner.z + 3,
              colour_shade(colour, at.sun), PLANT_COVER);
    }
}

/* Whether a neighbour in the same chunk hides the face. One in the next chunk paints over it. */
static bool is_hidden_by(const struct isometric *view, int east, int south, int y)
{
    if (east == view->part.width || south == view->part.depth)
        return false;

    const struct stack *stack = &view->stacks[east][south];
    return y < stack->count && is_opaque(stack->cubes[y]);
}

/* From -1 to 1, so that a field of one block does not look like paint. */
static float grain_at(int x, int y, int z)
{
    struct random random = random_at((struct random){(uint64_t)y}, x, z);

    return 2 * random_unit(&random) - 1;
}

/* All of the Nether is a cave, and shading its mouth would veil the whole picture. */
static bool is_cave(const struct scene *scene, const struct stack *stack, int y)
{
    return scene->dimension != DIMENSION_NETHER && column_is_cave(stack->blocks, y);
}

static void draw_stack(const struct scene *scene, int east, int south)
{
    struct isometric *view = scene->view;
    const struct stack *stack = &view->stacks[east][south];
    int x = view->part.x + east, z = view->part.z + south;
    float shadow = x > 0 ? view->shadows[south] - SHADOW_FALL_CUBES : 0;
    int west_top = x > 0 ? view->west_tops[south] : 0, top = 0;
    struct placing at = {.cut_faces = (z == view->size.depth - 1 ? FACE_SOUTH : 0) |
                                      (x == view->size.width - 1 ? FACE_EAST : 0),
                         .is_on_far_side = {x == 0, z == 0}};

    for (int y = 0; y < stack->count; y++)
        top = is_opaque(stack->cubes[y]) ? y + 1 : top;
    shadow = max_float(shadow, (float)top);

    for (int y = 0; y < stack->count; y++) {
        struct cube cube = stack->cubes[y];
        if (is_opaque(stack->cubes[y + 1]) && is_hidden_by(view, east + 1, south, y) &&
            is_hidden_by(view, east, south + 1, y))
            continue;

        bool is_flat = !is_opaque(cube) && !block_is_water(cube.block);
        int level = is_flat ? y : y + 1; /* of the face that looks up */
        at.corner = corner_of(view, x, y, z);
        at.sun = mix_float(1, SHADOW_LIGHT, smoothstep(0, 1, shadow - (float)level));
        at.nooks[0] = west_top > level ? NOOK_LIGHT : 1;
        at.nooks[1] = view->north_tops[x] > level ? NOOK_LIGHT : 1;
        at.grain = grain_at(x, y, z);
        at.y_blocks = y * view->stride;

        if (cube.block == BLOCK_AIR && at.cut_faces && is_cave(scene, stack, at.y_blocks))
            cover_faces(view, at.corner, at.cut_faces, scene->paints.colours[PAINT_CAVE],
                        CAVE_MOUTH_COVER);
        else if (block_is_water(cube.block))
            draw_water(scene, stack->cubes[y + 1], at);
        else if (!is_flat)
            draw_solid(scene, cube, stack->cubes[y + 1], at);
        else if (cube.block != BLOCK_AIR)
            draw_flat(scene, cube, at);
    }
    view->shadows[south] = shadow;
    view->west_tops[south] = view->north_tops[x] = top;
}

/* A cube is the highest of its blocks that is not air, in the column at its north-west corner. */
static void fill_stack(const struct isometric *view, const struct contents *chunk, int index,
                       struct stack *stack)
{
    const uint8_t *blocks = chunk->blocks + index, *data = chunk->data + index;
    int top = min_int(column_top(blocks), view->ceiling), stride = view->stride;

    stack->count = ceil_div(top + 1, stride);
    stack->blocks = blocks;
    for (int cube = 0; cube < stack->count; cube++) {
        int y = min_int((cube + 1) * stride - 1, top);
        while (y > cube * stride && blocks[y] == BLOCK_AIR)
            y--;
        stack->cubes[cube] = (struct cube){blocks[y], data[y]};
    }
    stack->cubes[stack->count] = (struct cube){BLOCK_AIR, 0};
}

static void draw_chunk(const struct scene *scene, const struct tile *tile)
{
    struct isometric *view = scene->view;
    struct contents chunk = contents_of(tile);
    struct area blocks = area_overlap(tile->area, scene->area), *part = &view->part;
    int stride = view->stride;

    part->x = ceil_div(blocks.x - scene->area.x, stride);
    part->z = ceil_div(blocks.z - scene->area.z, stride);
    part->width = ceil_div(blocks.x + blocks.width - scene->area.x, stride) - part->x;
    part->depth = ceil_div(blocks.z + blocks.depth - scene->area.z, stride) - part->z;

    for (int east = 0; east < part->width; east++)
        for (int south = 0; south < part->depth; south++) {
            int x = scene->area.x + (part->x + east) * stride - tile->area.x;
            int z = scene->area.z + (part->z + south) * stride - tile->area.z;
            view->stacks[east][south].count = 0;
            if (chunk.blocks)
                fill_stack(view, &chunk, chunk_index(x, 0, z), &view->stacks[east][south]);
        }
    for (int east = 0; east < part->width; east++)
        for (int south = 0; south < part->depth; south++)
            draw_stack(scene, east, south);
}

static bool locate(const struct scene *scene, struct spot block, struct place *cell)
{
    const struct isometric *view = scene->view;
    struct place corner =
        corner_of(view, (block.x - scene->area.x) / view->stride, block.y / view->stride,
                  (block.z - scene->area.z) / view->stride);

    cell->x = (int)(corner.x * view->mosaic.cells_per_column);
    cell->z = (int)((corner.z + 2) * view->mosaic.cells_per_row);
    return block.y <= view->ceiling;
}

static struct isometric *lay_out(const struct scene *scene)
{
    struct isometric *view = mem_alloc(1, sizeof *view);
    double fitting = (double)USUAL_WIDTH_PIXELS / (scene->area.width + scene->area.depth);
    double scale =
        view_scale(scene->request, fitting < 1 ? fitting : fmin(floor(fitting), MAX_USUAL_SCALE));

    view->ceiling = scene_ceiling(scene, scene->dimension == DIMENSION_NETHER ? NETHER_CEILING
                                                                              : CHUNK_HEIGHT - 1);
    for (view->stride = 1; view->stride < CHUNK_SIDE && scale * view->stride < MIN_COLUMN_PIXELS;)
        view->stride *= 2;
    view->size = (struct size){ceil_div(scene->area.width, view->stride),
                               ceil_div(scene->area.depth, view->stride)};
    view->height = ceil_div(view->ceiling + 1, view->stride);

    int columns = corner_of(view, view->size.width, 0, 0).x + MARGIN;
    int rows = corner_of(view, view->size.width, -1, view->size.depth).z + MARGIN;
    int rows_held = corner_of(view, view->size.width, -1, CHUNK_SIDE).z + MARGIN;
    view->mosaic = mosaic_new(columns, rows, rows_held, scale * view->stride,
                              scene->paints.colours[PAINT_BACKGROUND]);
    view->north_tops = mem_alloc((size_t)view->size.width, sizeof *view->north_tops);
    return view;
}

void beta_view_isometric(struct scene *scene)
{
    struct isometric *view = scene->view = lay_out(scene);

    scene->locate = locate;
    scene_begin(scene, view->mosaic.cells, MOSAIC_EASEL_SCALE, NULL);
    for (struct tile *tile; (tile = scene_next_chunk(scene)); tile_free(tile)) {
        draw_chunk(scene, tile);
        if (tile->area.x + CHUNK_SIDE >= scene->area.x + scene->area.width) {
            int next_z = view->part.z + view->part.depth;
            mosaic_send(&view->mosaic, corner_of(view, 0, view->height - 1, next_z).z,
                        scene->easel);
        }
    }
    mosaic_send(&view->mosaic, INT_MAX, scene->easel);
    easel_finish(scene->easel);
    mosaic_free(&view->mosaic);
    mem_free(view->north_tops);
    mem_free(view);
}
