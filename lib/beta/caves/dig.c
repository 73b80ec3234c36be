#include "beta/caves/dig.h"

#include <math.h>

#include "beta/block.h"
#include "beta/exact/java.h"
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

struct block_range {
    int first, last;
};

static struct block_range liquid_of(const struct dig *dig)
{
    return dig->is_nether ? (struct block_range){BLOCK_FLOWING_LAVA, BLOCK_LAVA}
                          : (struct block_range){BLOCK_FLOWING_WATER, BLOCK_WATER};
}

static struct block_range diggable_of(const struct dig *dig)
{
    return dig->is_nether ? (struct block_range){BLOCK_NETHERRACK, BLOCK_NETHERRACK}
                          : (struct block_range){BLOCK_STONE, BLOCK_DIRT};
}

static bool is_in(struct block_range range, int block)
{
    return (unsigned)(block - range.first) <= (unsigned)(range.last - range.first);
}

void dig_start(struct dig *dig, enum dimension dimension, int x, int z, uint8_t *blocks)
{
    dig->is_nether = dimension == DIMENSION_NETHER;
    dig->west = x * CHUNK_SIDE;
    dig->north = z * CHUNK_SIDE;
    dig->blocks = blocks;
    dig->draw = SIMD_PICK(stencil_draw);
    /* The game digs one block above each that it tests. */
    for (int half = 0; half < 2; half++)
        stencil_place(&dig->dug[half], dig->west + 0.5, half * STENCIL_MAX_HEIGHT - 0.5,
                      dig->north + 0.5, CHUNK_SIDE, CHUNK_SIDE, STENCIL_MAX_HEIGHT);
    dig->any_grass = levels_anywhere(blocks, BLOCK_GRASS, BLOCK_GRASS);
    dig->any_liquid = levels_anywhere(blocks, liquid_of(dig).first, liquid_of(dig).last);
    dig->has_liquid_columns = false;
}

static struct span span_around(double centre, double radius, int origin, int first, int end)
{
    return (struct span){max_int(java_floor(centre - radius) - origin - 1, first),
                         min_int(java_floor(centre + radius) - origin + 1, end)};
}

static struct span span_east(const struct dig *dig, const struct ellipsoid *shape)
{
    return span_around(shape->x, shape->radius_x, dig->west, 0, CHUNK_SIDE);
}

static struct span span_south(const struct dig *dig, const struct ellipsoid *shape)
{
    return span_around(shape->z, shape->radius_z, dig->north, 0, CHUNK_SIDE);
}

/* The game looks only at the shell of a box around the shape, from `bottom` to `top`. */
static bool meets_liquid(struct dig *dig, const struct ellipsoid *shape, int bottom, int top)
{
    if (top < bottom || !levels_any(levels_both(dig->any_liquid, levels_between(bottom, top))))
        return false;
    if (!dig->has_liquid_columns) {
        levels_holding_kernel *find = SIMD_PICK(levels_holding);
        find(dig->blocks, CHUNK_COLUMNS, liquid_of(dig).first, liquid_of(dig).last, dig->liquid);
        dig->has_liquid_columns = true;
    }

    struct span east = span_east(dig, shape), south = span_south(dig, shape);
    struct levels wall = levels_between(bottom, top);
    struct levels lids = levels_either(levels_between(bottom, bottom), levels_between(top, top));
    for (int x = east.first; x < east.end; x++)
        for (int z = south.first; z < south.end; z++) {
            bool is_wall =
                x == east.first || x == east.end - 1 || z == south.first || z == south.end - 1;
            if (levels_any(levels_both(dig->liquid[x * CHUNK_SIDE + z], is_wall ? wall : lids)))
                return true;
        }
    return false;
}

static struct levels dug_levels(const struct dig *dig, int x, int z)
{
    return (struct levels){dig->dug[0].columns[x][z], dig->dug[1].columns[x][z]};
}

static void cut(struct dig *dig, const struct ellipsoid *shape, struct levels levels)
{
    if (levels.low)
        dig->draw(&dig->dug[0], shape, 1, levels.low);
    if (levels.high)
        dig->draw(&dig->dug[1], shape, 1, levels.high);
}

/* Turf that has just been dug out of a column moves down. */
static void lower_turf(struct dig *dig, uint8_t *blocks, struct levels fresh)
{
    bool met_grass = false;

    for (int y; (y = levels_top(fresh)) >= 0; fresh = levels_both(fresh, levels_under(y))) {
        if (!is_in(diggable_of(dig), blocks[y]))
            continue;
        met_grass |= blocks[y] == BLOCK_GRASS;
        if (met_grass && y > LAVA_TOP && blocks[y - 1] == BLOCK_DIRT) {
            blocks[y - 1] = BLOCK_GRASS;
            dig->any_grass = levels_either(dig->any_grass, levels_between(y - 1, y - 1));
        }
    }
}

static void cut_through_turf(struct dig *dig, const struct ellipsoid *shape, struct levels levels)
{
    struct span east = span_east(dig, shape), south = span_south(dig, shape);
    struct levels left[CHUNK_SIDE][CHUNK_SIDE];

    for (int x = east.first; x < east.end; x++)
        for (int z = south.first; z < south.end; z++)
            left[x][z] = levels_other(dug_levels(dig, x, z));
    cut(dig, shape, levels);
    for (int x = east.first; x < east.end; x++)
        for (int z = south.first; z < south.end; z++)
            lower_turf(dig, dig->blocks + chunk_index(x, 0, z),
                       levels_both(dug_levels(dig, x, z), left[x][z]));
}

/* Returns false if liquid is in the way. */
static bool dig_step(struct dig *dig, const struct ellipsoid *shape)
{
    struct span tested = span_around(shape->y, shape->radius_y, 0, LOWEST_TESTED, TESTED_BELOW);

    if (meets_liquid(dig, shape, tested.first - 1, tested.end + 1))
        return false;

    int lowest = max_int((int)(shape->y + FLOOR_SHARE * shape->radius_y - 0.5), tested.first);
    while ((lowest + 0.5 - shape->y) / shape->radius_y <= FLOOR_SHARE)
        lowest++;
    if (lowest >= tested.end)
        return true;

    struct levels levels = levels_between(lowest + 1, tested.end);
    if (levels_any(levels_both(dig->any_grass, levels)))
        cut_through_turf(dig, shape, levels);
    else
        cut(dig, shape, levels);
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
    int x = dig->west + CHUNK_SIDE / 2, z = dig->north + CHUNK_SIDE / 2;
    bool is_room = trace->start.kind == TRACE_ROOM;
    double reach = is_room ? CHUNK_SIDE : DIGGING_MARGIN, radii = is_room ? 2 : 1;
    double far = reach + trace_greatest_radius(&trace->start) * radii + 1, y = trace->start.y;
    struct trace_stop at = trace_outset(trace);
    int patience = -1; /* until it is wanted */

    for (int i = 0; i < trace->step_count; i++) {
        const struct trace_step *step = &trace->steps[i];
        at = trace_move(at, step);
        y += step->up;
        if (java_max(fabs(at.x - x), fabs(at.z - z)) > far || step->is_gap)
            continue;

        double radius = trace_radius(trace, at);
        if (!is_near(at.x, x, reach, radius * radii) || !is_near(at.z, z, reach, radius * radii))
            continue;
        if (patience < 0 && !trace_could_walk(at, x, z))
            patience = trace_patience(trace, x, z);
        if (patience >= 0 && i >= patience)
            return;

        struct ellipsoid shape = {at.x, y, at.z, radius, radius * trace->start.squash, radius};
        if (dig_step(dig, &shape) && is_room)
            return;
    }
}

void dig_finish(const struct dig *dig)
{
    int lava_top = dig->is_nether ? -1 : LAVA_TOP;
    struct block_range diggable = diggable_of(dig);

    for (int column = 0; column < CHUNK_COLUMNS; column++) {
        uint8_t *blocks = dig->blocks + column * CHUNK_HEIGHT;
        for (struct levels left = dug_levels(dig, column / CHUNK_SIDE, column % CHUNK_SIDE);
             levels_any(left);) {
            int y = levels_take(&left);
            if (is_in(diggable, blocks[y]))
                blocks[y] = y <= lava_top ? BLOCK_FLOWING_LAVA : BLOCK_AIR;
        }
    }
}
