/* Blocks as meshes, a square of columns at a time. */
#include "core/memory.h"
#include "core/parallel.h"
#include "scene/surface.h"
#include "scene/voxels.h"

enum { PIECE_SIDE = 64, PIECES_AT_ONCE = 16 };

enum axis { X, Y, Z, AXES };

/* A way that a face can look. If it is mirrored, `across` and then `up` turn clockwise. */
struct facing {
    enum axis out, across, up;
    int sign;
    bool is_mirrored;
};

static const struct facing facings[] = {
    {X, Z, Y, 1, true},  {X, Z, Y, -1, false}, {Z, X, Y, 1, false},
    {Z, X, Y, -1, true}, {Y, X, Z, 1, true},   {Y, X, Z, -1, false},
};

struct piece {
    const struct voxels *blocks;
    int first[AXES], size[AXES];
    struct gltf_surface *surfaces; /* for each look: its sides, and then its top */
};

/* Part of one slice of a piece, in blocks from the piece's corner. */
struct patch {
    int slice, across, up, width, height;
};

static bool is_hidden(const struct voxels *blocks, int look, int neighbour,
                      const struct facing *facing)
{
    enum voxel_shape own = blocks->looks[look].shape, other = blocks->looks[neighbour].shape;
    bool is_top = facing->out == Y && facing->sign > 0;

    if (own == VOXEL_PLANT)
        return true;
    if (is_top && voxel_height(own) < 1)
        return false;
    if (other == VOXEL_CUBE || (own == VOXEL_LIQUID && other == VOXEL_PANE))
        return true;
    if (voxel_height(other) < 1 && facing->out == Y)
        return is_top;
    return look == neighbour;
}

/* Sets each cell of the mask to the look whose face shows there, or to 0. */
static void find_faces(const struct piece *piece, const struct facing *facing, int slice,
                       uint16_t *mask)
{
    const struct voxels *blocks = piece->blocks;
    int at[AXES], step[AXES] = {0};

    step[facing->out] = facing->sign;
    at[facing->out] = piece->first[facing->out] + slice;
    for (int across = 0; across < piece->size[facing->across]; across++)
        for (int up = 0; up < piece->size[facing->up]; up++) {
            at[facing->across] = piece->first[facing->across] + across;
            at[facing->up] = piece->first[facing->up] + up;
            int look = voxels_at(blocks, at[X], at[Y], at[Z]);
            int neighbour = voxels_at(blocks, at[X] + step[X], at[Y] + step[Y], at[Z] + step[Z]);
            *mask++ = (uint16_t)(look && !is_hidden(blocks, look, neighbour, facing) ? look : 0);
        }
}

static void add_patch(struct piece *piece, const struct facing *facing, int look,
                      struct patch patch)
{
    static const struct place order[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const struct voxel_look *block = &piece->blocks->looks[look];
    bool is_top = facing->out == Y && facing->sign > 0;
    float lowering = 1 - voxel_height(block->shape);
    struct gltf_vertex corners[4];

    for (int i = 0; i < 4; i++) {
        struct place corner = order[facing->is_mirrored ? 3 - i : i];
        int at[AXES] = {piece->first[X], piece->first[Y], piece->first[Z]};
        at[facing->out] += patch.slice + (facing->sign > 0);
        at[facing->across] += patch.across + corner.x * patch.width;
        at[facing->up] += patch.up + corner.z * patch.height;
        float drop = is_top || (facing->up == Y && corner.z) ? lowering : 0;
        corners[i] = (struct gltf_vertex){
            {(float)at[X], (float)at[Y] - drop, (float)at[Z]},
            .u = (float)(corner.x * patch.width),
            .v = (float)(!corner.z * patch.height) + (is_top ? 0 : drop),
        };
    }
    surface_add_face(&piece->surfaces[2 * look + (is_top && voxel_has_own_top(block))], corners, 4);
}

static bool is_all(const uint16_t *cells, int count, int look)
{
    for (int i = 0; i < count; i++)
        if (cells[i] != look)
            return false;
    return true;
}

/* Grows each face up as far as its look goes, and then across. */
static void merge_faces(struct piece *piece, const struct facing *facing, int slice, uint16_t *mask)
{
    int width = piece->size[facing->across], height = piece->size[facing->up];

    for (int across = 0; across < width; across++)
        for (int up = 0; up < height; up++) {
            uint16_t *first = mask + (size_t)across * height + up;
            int look = *first;
            if (!look)
                continue;
            struct patch patch = {slice, across, up, 1, 1};
            bool stacks = facing->up != Y || voxel_height(piece->blocks->looks[look].shape) == 1;
            while (stacks && up + patch.height < height && first[patch.height] == look)
                patch.height++;
            while (across + patch.width < width &&
                   is_all(first + (size_t)patch.width * height, patch.height, look))
                patch.width++;
            for (int i = 0; i < patch.width; i++)
                for (int k = 0; k < patch.height; k++)
                    first[(size_t)i * height + k] = 0;
            add_patch(piece, facing, look, patch);
        }
}

/* Each face has a back of its own, and all are lit as the ground is, so that none is black. */
static void add_plant(struct gltf_surface *surface, float x, float y, float z)
{
    static const struct place ends[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    size_t first = surface->vertex_count;

    for (int i = 0; i < 4; i++) {
        float from_x = x + 0.15F + 0.7F * (float)ends[i].x, to_x = 2 * x + 1 - from_x;
        float from_z = z + 0.15F + 0.7F * (float)ends[i].z, to_z = 2 * z + 1 - from_z;
        const struct gltf_vertex corners[] = {
            {{from_x, y, from_z}, .u = 0, 1},
            {{to_x, y, to_z}, .u = 1, 1},
            {{to_x, y + 0.9F, to_z}, .u = 1, 0.1F},
            {{from_x, y + 0.9F, from_z}, .u = 0, 0.1F},
        };
        surface_add_face(surface, corners, 4);
    }
    for (size_t i = first; i < surface->vertex_count; i++)
        surface->vertices[i].normal = (struct gltf_vector){0, 1, 0};
}

static void make_piece(void *context, int index, int worker)
{
    struct piece *piece = (struct piece *)context + index;
    const struct voxels *blocks = piece->blocks;
    uint16_t *mask =
        mem_alloc_unset(max_int(blocks->levels, PIECE_SIDE), PIECE_SIDE * sizeof *mask);

    (void)worker;
    piece->surfaces = mem_alloc(2 * (size_t)blocks->look_count, sizeof *piece->surfaces);
    for (const struct facing *facing = facings; facing < facings + COUNT_OF(facings); facing++)
        for (int slice = 0; slice < piece->size[facing->out]; slice++) {
            find_faces(piece, facing, slice, mask);
            merge_faces(piece, facing, slice, mask);
        }
    mem_free(mask);
    for (int x = piece->first[X]; x < piece->first[X] + piece->size[X]; x++)
        for (int z = piece->first[Z]; z < piece->first[Z] + piece->size[Z]; z++)
            for (int y = 0; y < blocks->levels; y++) {
                int look = voxels_at(blocks, x, y, z);
                if (blocks->looks[look].shape == VOXEL_PLANT)
                    add_plant(&piece->surfaces[2 * look], (float)x, (float)y, (float)z);
            }
}

/* Adds the solid blocks' faces as one node, or else the others'. `materials` are made as needed. */
static void place(struct gltf *gltf, struct piece *piece, bool solid, int *materials)
{
    const struct voxels *blocks = piece->blocks;
    struct gltf_surface *chosen = mem_alloc(2 * (size_t)blocks->look_count, sizeof *chosen);
    struct text name = {0};
    int count = 0;

    for (int i = 0; i < 2 * blocks->look_count; i++) {
        const struct voxel_look *look = &blocks->looks[i / 2];
        if (piece->surfaces[i].index_count == 0 || voxel_is_solid(look->shape) != solid)
            continue;
        if (materials[i] == GLTF_NONE)
            materials[i] = voxel_add_material(gltf, look, i % 2);
        chosen[count] = piece->surfaces[i];
        chosen[count++].material = materials[i];
    }
    text_format(&name, "%s-%d-%d", solid ? "solid" : "loose", piece->first[X] / PIECE_SIDE,
                piece->first[Z] / PIECE_SIDE);
    surface_place(gltf, name.bytes, solid, chosen, count);
    text_free(&name);
    mem_free(chosen);
}

static struct piece piece_numbered(const struct voxels *blocks, int number)
{
    int across = ceil_div(blocks->width, PIECE_SIDE);
    int x = number % across * PIECE_SIDE, z = number / across * PIECE_SIDE;

    return (struct piece){blocks,
                          {x, 0, z},
                          {min_int(PIECE_SIDE, blocks->width - x), blocks->levels,
                           min_int(PIECE_SIDE, blocks->depth - z)},
                          NULL};
}

bool voxels_add_faces(struct gltf *gltf, const struct voxels *blocks)
{
    int total = ceil_div(blocks->width, PIECE_SIDE) * ceil_div(blocks->depth, PIECE_SIDE);
    int *materials = mem_alloc_unset(2 * (size_t)blocks->look_count, sizeof *materials);
    int group = gltf_begin_group(gltf);

    for (int i = 0; i < 2 * blocks->look_count; i++)
        materials[i] = GLTF_NONE;
    for (int done = 0; done < total; done += PIECES_AT_ONCE) {
        struct piece pieces[PIECES_AT_ONCE];
        int count = min_int(PIECES_AT_ONCE, total - done);
        for (int i = 0; i < count; i++)
            pieces[i] = piece_numbered(blocks, done + i);
        parallel_for(count, make_piece, pieces);
        for (int i = 0; i < count; i++) {
            place(gltf, &pieces[i], true, materials);
            place(gltf, &pieces[i], false, materials);
            mem_free(pieces[i].surfaces);
        }
    }
    mem_free(materials);

    bool has_faces = gltf_begin_group(gltf) > group;
    gltf_end_group(gltf, group, "blocks");
    return has_faces;
}
