/* The scene of a world of blocks, and its parts. A block is a metre, and the origin is the lowest
 * north-west corner of the window. */
#ifndef SCENE_VOXELS_H
#define SCENE_VOXELS_H

#include "core/world.h"
#include "scene/voxel_looks.h"

struct voxels {
    int width, depth, height;
    int levels;               /* that are shown, from the bottom */
    uint16_t *numbers;        /* of looks, at (x * depth + z) * height + y */
    struct voxel_look *looks; /* the first is of nothing */
    int look_count;
};

/* There is nothing outside the volume. */
static inline int voxels_at(const struct voxels *blocks, int x, int y, int z)
{
    if (x < 0 || y < 0 || z < 0 || x >= blocks->width || y >= blocks->levels || z >= blocks->depth)
        return 0;
    return blocks->numbers[((size_t)x * blocks->depth + z) * blocks->height + y];
}

static inline bool voxel_is_solid(enum voxel_shape shape)
{
    return shape != VOXEL_NONE && shape != VOXEL_LIQUID && shape != VOXEL_PLANT;
}

/* The height of a block's top over its bottom. */
static inline float voxel_height(enum voxel_shape shape)
{
    return shape == VOXEL_SLAB ? 0.5F : shape == VOXEL_SHEET ? 0.125F : 1;
}

void voxels_add_scene(struct gltf *gltf, struct world *world, bool without_roof);

/* The faces that can be seen, with neighbours of one look merged. Returns false if there is none.
 */
bool voxels_add_faces(struct gltf *gltf, const struct voxels *blocks);

#endif
