#include "beta/caves/dig.h"

#include <string.h>

#include "beta/block.h"
#include "beta/exact/java.h"
#include "beta/shapes/stencil.h"
#include "core/maths.h"

/* Caves have flat floors: an ellipsoid is cut off this share of its radius below its centre. */
#define FLOOR_SHARE (-0.7)

enum {
    LOWEST_TESTED = 1,
    TESTED_BELOW = 120,
    LAVA_TOP = 10, /* the highest y at which digging leaves lava */
};

/* Along one axis of the chunk, from `first` to under `end`. It may be empty. */
struct span {
    int first, end;
};

struct box {
    struct span x, y, z;
};

void dig_start(struct dig *dig, enum dimension dimension, int x, int z, uint8_t *blocks)
{
    levels_holding_kernel *find = SIMD_PICK(levels_holding);

    dig->is_nether = dimension == DIMENSION_NETHER;
    dig->west = x * CHUNK_SIDE;
    dig->north = z * CHUNK_SIDE;
    dig->blocks = blocks;
    if (dig->is_nether) {
        find(blocks, CHUNK_COLUMNS, BLOCK_NETHERRACK, BLOCK_NETHERRACK, dig->diggable);
        find(blocks, CHUNK_COLUMNS, BLOCK_FLOWING_LAVA, BLOCK_LAVA, dig->liquid);
    } else {
        find(blocks, CHUNK_COLUMNS, BLOCK_STONE, BLOCK_DIRT, dig->diggable);
        find(blocks, CHUNK_COLUMNS, BLOCK_FLOWING_WATER, BLOCK_WATER, dig->liquid);
    }
    memset(dig->dug, 0, sizeof dig->dug);
    dig->any_grass = levels_anywhere(blocks, BLOCK_GRASS, BLOCK_GRASS);
    dig->any_liquid = (struct levels){0};
    for (int i = 0; i < CHUNK_COLUMNS; i++)
        dig->any_liquid = levels_either(dig->any_liquid, dig->liquid[i]);
}

static struct span span_around(double centre, double radius, int origin, int first, int end)
{
    return (struct span){max_int(java_floor(centre - radius) - origin - 1, first),
                         min_int(java_floor(centre + radius) - origin + 1, end)};
}

/* The game looks only at the shell of the box. */
static bool meets_liquid(const struct dig *dig, struct box box)
{
    int bottom = box.y.first - 1, top = box.y.end + 1;

    if (top < bottom || !levels_any(levels_both(dig->any_liquid, levels_between(bottom, top))))
        return false;
    struct levels wall = levels_between(bottom, top);
    struct levels lids = levels_either(levels_between(bottom, bottom), levels_between(top, top));
    for (int x = box.x.first; x < box.x.end; x++)
        for (int z = box.z.first; z < box.z.end; z++) {
            bool is_wall =
                x == box.x.first || x == box.x.end - 1 || z == box.z.first || z == box.z.end - 1;
            if (levels_any(levels_both(dig->liquid[x * CHUNK_SIDE + z], is_wall ? wall : lids)))
                return true;
        }
    return false;
}

/* Turf that is about to be dug out, at `bottom` plus a bit of `cut`, moves down. */
static void lower_turf(struct dig *dig, int column, int bottom, uint64_t cut)
{
    uint8_t *blocks = dig->blocks + column * CHUNK_HEIGHT;
    struct levels left = levels_both(dig->diggable[column], levels_other(dig->dug[column]));
    bool met_grass = false;

    for (cut &= levels_from(left, bottom); cut;) {
        int bit = 63 - __builtin_clzll(cut), y = bottom + bit;
        cut ^= UINT64_C(1) << bit;
        met_grass |= blocks[y] == BLOCK_GRASS;
        if (met_grass && y > LAVA_TOP && blocks[y - 1] == BLOCK_DIRT) {
            blocks[y - 1] = BLOCK_GRASS;
            dig->any_grass = levels_either(dig->any_grass, levels_between(y - 1, y - 1));
        }
    }
}

static void cut_ellipsoid(struct dig *dig, const struct ellipsoid *shape, struct box box)
{
    struct stencil stencil;

    while (box.y.first < box.y.end &&
           (box.y.first + 0.5 - shape->y) / shape->radius_y <= FLOOR_SHARE)
        box.y.first++;
    if (box.y.first >= box.y.end)
        return;
    stencil_place(&stencil, dig->west + box.x.first + 0.5, box.y.first + 0.5,
                  dig->north + box.z.first + 0.5, box.x.end - box.x.first, box.z.end - box.z.first,
                  box.y.end - box.y.first);
    SIMD_PICK(stencil_draw)(&stencil, shape, 1);

    /* The game digs one block above each that it tests. */
    int bottom = box.y.first + 1;
    bool may_cut_turf = levels_any(levels_both(dig->any_grass, levels_between(bottom, box.y.end)));
    for (int x = 0; x < stencil.width; x++) {
        int first = (box.x.first + x) * CHUNK_SIDE + box.z.first;
        for (int z = 0; z < stencil.depth && may_cut_turf; z++)
            lower_turf(dig, first + z, bottom, stencil.columns[x][z]);
        for (int z = 0; z < stencil.depth; z++)
            dig->dug[first + z] =
                levels_either(dig->dug[first + z], levels_at(stencil.columns[x][z], bottom));
    }
}

/* Returns false if liquid is in the way. */
static bool dig_step(struct dig *dig, const struct trace_step *step, double squash)
{
    double radius = trace_radius(step);
    struct ellipsoid shape = {step->x, step->y, step->z, radius, radius * squash, radius};
    struct box box = {
        .x = span_around(shape.x, radius, dig->west, 0, CHUNK_SIDE),
        .z = span_around(shape.z, radius, dig->north, 0, CHUNK_SIDE),
    };

    if (box.x.first >= box.x.end || box.z.first >= box.z.end)
        return true;
    box.y = span_around(shape.y, shape.radius_y, 0, LOWEST_TESTED, TESTED_BELOW);
    if (meets_liquid(dig, box))
        return false;
    cut_ellipsoid(dig, &shape, box);
    return true;
}

static bool is_near(double place, double middle, double reach, double more)
{
    return (place >= middle - reach - more) & (place <= middle + reach + more);
}

/* A room is one ellipsoid, which drifts along its trace until it is near and can be dug.
 * The game's "near" is generous, but only a room cares about a step that digs nothing. */
void dig_trace(struct dig *dig, const struct trace *trace)
{
    double x = dig->west + CHUNK_SIDE / 2.0, z = dig->north + CHUNK_SIDE / 2.0;
    bool is_room = trace->start.kind == TRACE_ROOM;
    double reach = is_room ? CHUNK_SIDE : DIGGING_MARGIN, radii = is_room ? 2 : 1;

    for (int i = 0; i < trace->step_count; i++) {
        const struct trace_step *step = &trace->steps[i];
        double more = trace_radius(step) * radii;
        if (trace_gives_up(trace, step, x, z))
            return;

        if (is_near(step->x, x, reach, more) && is_near(step->z, z, reach, more) &&
            dig_step(dig, step, trace->start.squash) && is_room)
            return;
    }
}

void dig_finish(const struct dig *dig)
{
    int lava_top = dig->is_nether ? -1 : LAVA_TOP;

    for (int column = 0; column < CHUNK_COLUMNS; column++) {
        uint8_t *blocks = dig->blocks + column * CHUNK_HEIGHT;
        struct levels cut = levels_both(dig->dug[column], dig->diggable[column]);
        while (levels_any(cut)) {
            int y = levels_take(&cut);
            blocks[y] = y <= lava_top ? BLOCK_FLOWING_LAVA : BLOCK_AIR;
        }
    }
}
