/* How each block is drawn: its shape, and a texture that is worked out from two colours. */
#ifndef SCENE_VOXEL_LOOKS_H
#define SCENE_VOXEL_LOOKS_H

#include "formats/gltf.h"
#include "render/colour.h"

enum { VOXEL_NAME_BYTES = 64 };

enum voxel_shape {
    VOXEL_NONE,
    VOXEL_CUBE,
    VOXEL_PANE,   /* a cube that can be seen through */
    VOXEL_LIQUID, /* and walked through */
    VOXEL_SLAB,
    VOXEL_SHEET, /* such as fallen snow */
    VOXEL_PLANT, /* two crossed faces */
};

enum voxel_pattern {
    PATTERN_GRAIN,
    PATTERN_SMOOTH,
    PATTERN_SPECKS, /* of the second colour */
    PATTERN_TURF,   /* the second colour lies on top */
    PATTERN_BRICKS,
    PATTERN_COBBLES,
    PATTERN_PLANKS,
    PATTERN_BARK, /* the second colour is the wood's */
    PATTERN_LEAVES,
    PATTERN_TILE,
    PATTERN_CARVED,
    PATTERN_LAMP,
    PATTERN_GLASS,
    PATTERN_RIPPLES,
    PATTERN_BLADES,
    PATTERN_FLOWER, /* the second colour is the head's */
};

struct voxel_look {
    char name[VOXEL_NAME_BYTES]; /* as "oak_log" */
    enum voxel_shape shape;
    enum voxel_pattern pattern;
    struct colour colour, second;
};

/* For a state such as minecraft:oak_log[axis=y]. An unknown block is a cube, coloured by name. */
struct voxel_look voxel_look_of(const char *state);

static inline bool voxel_has_own_top(const struct voxel_look *look)
{
    return look->pattern == PATTERN_TURF || look->pattern == PATTERN_BARK;
}

/* Returns the material's number. */
int voxel_add_material(struct gltf *gltf, const struct voxel_look *look, bool is_top);

#endif
