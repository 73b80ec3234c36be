#include "scene/voxels.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "formats/block_volume.h"

enum {
    MAX_BLOCKS = 1 << 28,
    MAX_LOOKS = 1024,
    UNSEEN = UINT16_MAX,
};

static uint16_t number_look(struct voxels *blocks, const char *state)
{
    struct voxel_look look = voxel_look_of(state);

    if (look.shape == VOXEL_NONE)
        return 0;
    for (int i = 1; i < blocks->look_count; i++)
        if (blocks->looks[i].shape == look.shape && strcmp(blocks->looks[i].name, look.name) == 0)
            return (uint16_t)i;
    if (blocks->look_count == MAX_LOOKS)
        fail("a scene takes fewer than %d kinds of block", MAX_LOOKS);
    blocks->looks[blocks->look_count] = look;
    return (uint16_t)blocks->look_count++;
}

static void take_piece(struct voxels *blocks, const struct block_volume *volume, uint16_t *of_state)
{
    struct area piece = volume->piece;
    size_t run = (size_t)piece.depth * blocks->height;

    for (int x = 0; x < piece.width; x++) {
        const uint16_t *from = volume->values + x * run;
        uint16_t *to =
            blocks->numbers + ((size_t)(piece.x + x) * blocks->depth + piece.z) * blocks->height;
        for (size_t i = 0; i < run; i++) {
            if (of_state[from[i]] == UNSEEN)
                of_state[from[i]] = number_look(blocks, volume->states.names[from[i]]);
            to[i] = of_state[from[i]];
        }
    }
}

static struct voxels read_blocks(struct block_volume *volume)
{
    struct voxels blocks = {volume->size.width, volume->size.depth, volume->height, volume->height,
                            .look_count = 1};
    uint16_t *of_state = mem_alloc_unset(volume->states.count, sizeof *of_state);

    if ((double)blocks.width * blocks.depth * blocks.height > MAX_BLOCKS)
        fail("a scene takes at most %d blocks, not %dx%dx%d; take a part with grid-crop",
             MAX_BLOCKS, blocks.width, blocks.depth, blocks.height);
    blocks.numbers =
        mem_alloc((size_t)blocks.width * blocks.depth * blocks.height, sizeof(uint16_t));
    blocks.looks = mem_alloc(MAX_LOOKS, sizeof *blocks.looks);
    for (int i = 0; i < volume->states.count; i++)
        of_state[i] = UNSEEN;
    while (block_volume_next(volume))
        take_piece(&blocks, volume, of_state);
    mem_free(of_state);
    return blocks;
}

static enum voxel_shape shape_at(const struct voxels *blocks, int x, int y, int z)
{
    return blocks->looks[voxels_at(blocks, x, y, z)].shape;
}

/* The top level is a roof if any of it is over empty space. */
static bool has_roof(const struct voxels *blocks)
{
    int top = blocks->height - 1;

    for (int x = 0; x < blocks->width; x++)
        for (int z = 0; z < blocks->depth; z++)
            if (top > 0 && voxels_at(blocks, x, top, z) && !voxels_at(blocks, x, top - 1, z))
                return true;
    return false;
}

static bool is_open(const struct voxels *blocks, int x, int y, int z)
{
    enum voxel_shape shape = shape_at(blocks, x, y, z);

    return shape == VOXEL_NONE || shape == VOXEL_PLANT;
}

/* The column's highest block, other than a tree's leaves, with two of the volume's own open above
 * it, which rules out a roof and the tops of a maze's walls. Returns -1 if there is none. */
static int floor_of(const struct voxels *blocks, int x, int z)
{
    for (int y = blocks->levels - 3; y >= 0; y--) {
        const struct voxel_look *look = &blocks->looks[voxels_at(blocks, x, y, z)];
        if (look->shape == VOXEL_LIQUID || strcmp(look->name, "lava") == 0)
            break;
        if (voxel_is_solid(look->shape) && !strstr(look->name, "leaves") &&
            is_open(blocks, x, y + 1, z) && is_open(blocks, x, y + 2, z))
            return y;
    }
    return -1;
}

/* The turn from north that looks down the longest open way. */
static float best_view(const struct voxels *blocks, struct spot eye)
{
    static const struct place steps[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    struct area whole = {0, 0, blocks->width, blocks->depth};
    int best = 0, longest = 0;

    for (int way = 0; way < 4; way++) {
        int length = 0, x = eye.x, z = eye.z;
        for (; area_holds(whole, x, z) && is_open(blocks, x, eye.y, z); length++) {
            x += steps[way].x;
            z += steps[way].z;
        }
        if (length > longest) {
            longest = length;
            best = way;
        }
    }
    return (float)(best * PI / 2);
}

/* On the nearest floor; or, in a world that has none, on top. */
static void add_spawn(struct gltf *gltf, const struct voxels *blocks, struct place wanted)
{
    struct spot best = {wanted.x, blocks->levels - 1, wanted.z};
    double least = INFINITY;

    for (int x = 0; x < blocks->width; x++)
        for (int z = 0; z < blocks->depth; z++) {
            double east = (double)x - wanted.x, south = (double)z - wanted.z;
            int y = east * east + south * south < least ? floor_of(blocks, x, z) : -1;
            if (y >= 0) {
                least = east * east + south * south;
                best = (struct spot){x, y, z};
            }
        }

    float top = (float)best.y + voxel_height(shape_at(blocks, best.x, best.y, best.z));
    struct gltf_vector position = {(float)best.x + 0.5F, top, (float)best.z + 0.5F};
    float turn = best_view(blocks, (struct spot){best.x, best.y + 2, best.z});
    gltf_add_node(gltf, &(struct gltf_node){"spawn", GLTF_NONE, position, .turn = turn});
}

/* The middle of a cell of the plan that the blocks were built from. */
static struct place middle_of_cell(const struct block_volume *volume, const struct layer *plan,
                                   const char *key)
{
    int64_t width = plan->width, depth = plan->depth;
    int64_t cell = world_integer(volume->world, key, 0, width * depth - 1, NULL);

    return (struct place){(int)((2 * (cell % width) + 1) * volume->size.width / (2 * width)),
                          (int)((2 * (cell / width) + 1) * volume->size.depth / (2 * depth))};
}

/* A family with walls starts in a cell, and any other family of blocks at a block. Without a start
 * inside the volume, its middle will do. */
static struct place wanted_start(const struct block_volume *volume)
{
    const struct family *family = volume->world->family;
    const struct layer *plan = tile_find_layer(volume->world->map, family->main_layer);
    const char *key = family->start_setting;
    struct area whole = {volume->origin.x, volume->origin.z, volume->size.width,
                         volume->size.depth};
    struct place middle = {whole.width / 2, whole.depth / 2};
    struct spot spot;

    if (!family->blocks_maker || !key || !world_find(volume->world, key))
        return middle;
    if (family->walled.doors)
        return plan ? middle_of_cell(volume, plan, key) : middle;
    if (spot_from_setting(volume->world, key, &spot) && area_holds(whole, spot.x, spot.z))
        return (struct place){spot.x - whole.x, spot.z - whole.z};
    return middle;
}

void voxels_add_scene(struct gltf *gltf, struct world *world, bool without_roof)
{
    struct block_volume volume = block_volume_open(world, NULL);
    struct place start = wanted_start(&volume);
    struct voxels blocks = read_blocks(&volume);

    if (without_roof && has_roof(&blocks))
        blocks.levels--;
    add_spawn(gltf, &blocks, start);
    if (!voxels_add_faces(gltf, &blocks))
        fail("there is nothing to make a scene of: every block is air");
    mem_free(blocks.numbers);
    mem_free(blocks.looks);
}
