#include "render/beta/cubes.h"

#include "core/random.h"
#include "render/beta/guides.h"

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

/* Stronger than on a map, since only the tops of cubes take them. */
#define SLIME_TOP_COVER 0.7F
#define BORDER_BOOST 1.5F

enum face {
    FACE_TOP = 1,
    FACE_SOUTH = 2,
    FACE_EAST = 4,
};

struct place cubes_corner(const struct isometric *view, int x, int y, int z)
{
    int west_room = CUBES_MARGIN + view->size.depth + view->size.depth % 2;

    return (struct place){west_room + x - z, CUBES_MARGIN + x + z + 2 * (view->height - 1 - y)};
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

static void draw_solid(const struct beta_scene *scene, struct cube cube, struct cube above,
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

static void draw_water(const struct beta_scene *scene, struct cube above, struct placing at)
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
static void draw_flat(const struct beta_scene *scene, struct cube cube, struct placing at)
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

    const struct cube_stack *stack = &view->stacks[east][south];
    return y < stack->count && is_opaque(stack->cubes[y]);
}

/* From -1 to 1, so that a field of one block does not look like paint. */
static float grain_at(int x, int y, int z)
{
    struct random random = random_at((struct random){(uint64_t)y}, x, z);

    return 2 * random_unit(&random) - 1;
}

/* All of the Nether is a cave, and shading its mouth would veil the whole picture. */
static bool is_cave(const struct beta_scene *scene, const struct cube_stack *stack, int y)
{
    return scene->dimension != DIMENSION_NETHER && column_is_cave(stack->blocks, y);
}

/* That of any border of chunks which passes through a cube that starts at this x or z. */
static float border_strength(const struct beta_scene *scene, int coordinate)
{
    const struct isometric *view = scene->view;
    int border = ceil_div(coordinate, CHUNK_SIDE) * CHUNK_SIDE;

    return border < coordinate + view->stride ? guides_border_strength(scene, border, view->scale)
                                              : 0;
}

/* They lie on top of the ground, trees and water. */
static void draw_guides(const struct beta_scene *scene, const struct cube_stack *stack, int x,
                        int z)
{
    struct isometric *view = scene->view;
    float border =
        max_float(border_strength(scene, stack->block.x), border_strength(scene, stack->block.z));
    int y = stack->count - 1;

    while (y >= 0 && !is_opaque(stack->cubes[y]) && !block_is_water(stack->cubes[y].block))
        y--;
    if (y < 0)
        return;
    if (guides_is_slime(scene, stack->block))
        cover_faces(view, cubes_corner(view, x, y, z), FACE_TOP,
                    scene->paints.colours[PAINT_SLIME_CHUNK], SLIME_TOP_COVER);
    if (border > 0)
        cover_faces(view, cubes_corner(view, x, y, z), FACE_TOP, COLOUR_INK,
                    min_float(BORDER_BOOST * border, 1));
}

static void draw_stack(const struct beta_scene *scene, int east, int south)
{
    struct isometric *view = scene->view;
    const struct cube_stack *stack = &view->stacks[east][south];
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
        at.corner = cubes_corner(view, x, y, z);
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
    if (scene->request->chunk_grid || scene->request->slime)
        draw_guides(scene, stack, x, z);
    view->shadows[south] = shadow;
    view->west_tops[south] = view->north_tops[x] = top;
}

/* A cube is the highest of its blocks that is not air, in the column at its north-west corner. */
void cubes_fill_stack(const struct isometric *view, const uint8_t *blocks, const uint8_t *data,
                      struct cube_stack *stack)
{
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

void cubes_draw_part(const struct beta_scene *scene)
{
    const struct isometric *view = scene->view;

    for (int east = 0; east < view->part.width; east++)
        for (int south = 0; south < view->part.depth; south++)
            draw_stack(scene, east, south);
}
