/* Stacks of cubes, painted on an isometric plane, far ones first. The viewer stands over the
 * south-east; for any other corner it is the world that is turned, and these directions with it. */
#ifndef RENDER_BETA_CUBES_H
#define RENDER_BETA_CUBES_H

#include "render/beta/mosaic.h"
#include "render/beta/scene.h"

enum { CUBES_MARGIN = 4 }; /* columns and rows around the world; even */

struct cube {
    uint8_t block, data;
};

struct cube_stack {
    struct cube cubes[CHUNK_HEIGHT + 1]; /* with air on top */
    int count;
    const uint8_t *blocks; /* of the column that it stands for */
    struct place block;    /* where that lies in the world */
};

struct isometric {
    double scale; /* pixels to a block */
    int stride;   /* blocks to a cube */
    int ceiling;
    struct size size; /* in cubes, as are all places here */
    int height;
    struct mosaic mosaic;

    struct cube_stack stacks[CHUNK_SIDE][CHUNK_SIDE]; /* in hand */
    struct area part;                                 /* that they cover */

    /* What the stacks to the west and north leave for those that follow. */
    int *north_tops, west_tops[CHUNK_SIDE];
    float shadows[CHUNK_SIDE];
};

/* The far corner of a cube's top face. */
struct place cubes_corner(const struct isometric *view, int x, int y, int z);

/* From a column of blocks, which must last until the stack is drawn. */
void cubes_fill_stack(const struct isometric *view, const uint8_t *blocks, const uint8_t *data,
                      struct cube_stack *stack);

/* Draws the stacks in hand. `scene->view` is the struct isometric. */
void cubes_draw_part(const struct beta_scene *scene);

#endif
