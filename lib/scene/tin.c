#include "scene/tin.h"

#include "core/memory.h"
#include "core/parallel.h"

/* Keeps a place on the map's last row or column out of the triangles that lie beyond it. */
#define EDGE_MARGIN 1e-6

/* The triangles of one size. The middles of their long sides lie on a lattice of `step` samples. */
struct level {
    struct tin *tin;
    int step;
    bool is_diagonal; /* those sides cross squares, and do not run along their edges */
};

static float height_at(const struct heightmap *map, struct place at)
{
    return at.x < map->width && at.z < map->depth ? map->heights[(size_t)at.z * map->width + at.x]
                                                  : NAN;
}

static uint8_t *flag_at(const struct tin *tin, int x, int z)
{
    return &tin->is_halved[(size_t)z * (tin->tiles.width * TIN_TILE + 1) + x];
}

static bool is_halved_at(const struct tin *tin, int x, int z)
{
    return x >= 0 && z >= 0 && x <= tin->tiles.width * TIN_TILE &&
           z <= tin->tiles.depth * TIN_TILE && *flag_at(tin, x, z);
}

/* The triangle's plane: its height at c, and its rise for each sample east and south. */
struct plane {
    double height, east, south;
};

static struct plane plane_of(const struct heightmap *map, struct tin_triangle t)
{
    struct place u = {t.a.x - t.c.x, t.a.z - t.c.z}, v = {t.b.x - t.c.x, t.b.z - t.c.z};
    double height = height_at(map, t.c), per_square = 1.0 / (u.x * u.x + u.z * u.z);
    double along_u = (height_at(map, t.a) - height) * per_square;
    double along_v = (height_at(map, t.b) - height) * per_square;

    return (struct plane){height, along_u * u.x + along_v * v.x, along_u * u.z + along_v * v.z};
}

struct span {
    int first, last;
};

/* Widens the span to where a side, which runs straight or at 45 degrees, crosses row z. */
static inline void cross_side(struct span *span, struct place from, struct place to, int z)
{
    if ((z - from.z) * (z - to.z) > 0)
        return;
    int x = from.x + ((to.x > from.x) - (to.x < from.x)) * (z > from.z ? z - from.z : from.z - z);
    *span = (struct span){min_int(span->first, x), max_int(span->last, x)};
}

/* A triangle will do if it is close to every sample under it, or if there is no ground there. */
static bool will_do(const struct tin *tin, struct tin_triangle t)
{
    const struct heightmap *map = tin->map;
    int west = min_int(min_int(t.a.x, t.b.x), t.c.x), east = max_int(max_int(t.a.x, t.b.x), t.c.x);
    int north = min_int(min_int(t.a.z, t.b.z), t.c.z);
    int south = max_int(max_int(t.a.z, t.b.z), t.c.z);

    if (west < 0 || north < 0 || west >= map->width - 1 || north >= map->depth - 1)
        return true;
    if (east >= map->width || south >= map->depth)
        return false;

    struct plane plane = plane_of(map, t);
    bool is_hole = isnan(plane.east);
    for (int z = north; z <= south; z++) {
        const float *row = map->heights + (size_t)z * map->width;
        double level = plane.height + plane.south * (z - t.c.z);
        struct span span = {east, west};
        cross_side(&span, t.a, t.b, z);
        cross_side(&span, t.b, t.c, z);
        cross_side(&span, t.c, t.a, z);
        for (int x = span.first; x <= span.last; x++)
            if (is_hole ? !isnan(row[x])
                        : !(fabs(level + plane.east * (x - t.c.x) - row[x]) <= tin->error))
                return false;
    }
    return true;
}

/* For the two triangles whose long side runs from `reach` before the middle to as far after it. */
static bool must_halve(const struct tin *tin, int x, int z, struct place reach)
{
    struct place a = {x - reach.x, z - reach.z}, b = {x + reach.x, z + reach.z};
    struct place left = {x + reach.z, z - reach.x}, right = {x - reach.z, z + reach.x};

    /* The smallest have no sample but their corners and this one. */
    if (reach.x * reach.x + reach.z * reach.z == 1) {
        const struct heightmap *map = tin->map;
        float here = height_at(map, (struct place){x, z});
        double between = ((double)height_at(map, a) + height_at(map, b)) / 2;
        if (!map->has_holes && x + 1 < map->width && z + 1 < map->depth)
            return fabs(between - here) > tin->error;
    } else { /* a half cannot be halved unless the whole is */
        int east = (reach.x + reach.z) / 2, south = (reach.z - reach.x) / 2;
        if (is_halved_at(tin, x + east, z + south) || is_halved_at(tin, x - east, z - south) ||
            is_halved_at(tin, x + south, z - east) || is_halved_at(tin, x - south, z + east))
            return true;
    }
    return !will_do(tin, (struct tin_triangle){a, b, left}) ||
           !will_do(tin, (struct tin_triangle){b, a, right});
}

/* A tile is cut from north-west to south-east, and a smaller square towards its parent's centre. */
static struct place reach_at(const struct level *level, int column, int row)
{
    int step = level->step;

    if (!level->is_diagonal)
        return column % 2 ? (struct place){step, 0} : (struct place){0, step};
    bool is_falling = 2 * step == TIN_TILE || (column / 2 + row / 2) % 2 == 0;
    return (struct place){step, is_falling ? step : -step};
}

static void judge_row(void *context, int row, int worker)
{
    const struct level *level = context;
    const struct tin *tin = level->tin;
    int step = level->step, z = row * step;
    int last = min_int(tin->tiles.width * TIN_TILE, tin->map->width + step) / step;

    (void)worker;
    if (level->is_diagonal && row % 2 == 0)
        return;
    for (int column = level->is_diagonal || row % 2 == 0; column <= last; column += 2)
        *flag_at(tin, column * step, z) =
            must_halve(tin, column * step, z, reach_at(level, column, row));
}

struct size tin_tiles(const struct heightmap *map)
{
    return (struct size){ceil_div(map->width - 1, TIN_TILE), ceil_div(map->depth - 1, TIN_TILE)};
}

struct tin tin_build(const struct heightmap *map, float error)
{
    struct tin tin = {map, error, tin_tiles(map), NULL};
    int depth = tin.tiles.depth * TIN_TILE;

    tin.is_halved = mem_alloc((size_t)tin.tiles.width * TIN_TILE + 1, depth + 1);
    for (int step = 1; step < TIN_TILE; step *= 2) {
        int rows = min_int(depth, map->depth + step) / step + 1;
        parallel_for(rows, judge_row, &(struct level){&tin, step, false});
        parallel_for(rows, judge_row, &(struct level){&tin, step, true});
    }
    return tin;
}

void tin_free(struct tin *tin)
{
    mem_free(tin->is_halved);
}

static void cut_tile(struct place tile, struct tin_triangle halves[2])
{
    struct place first = {tile.x * TIN_TILE, tile.z * TIN_TILE};
    struct place last = {first.x + TIN_TILE, first.z + TIN_TILE};

    halves[0] = (struct tin_triangle){first, last, {last.x, first.z}};
    halves[1] = (struct tin_triangle){last, first, {first.x, last.z}};
}

/* Returns false if the triangle stays whole. */
static bool cut_triangle(const struct tin *tin, struct tin_triangle t,
                         struct tin_triangle halves[2])
{
    struct place middle = {(t.a.x + t.b.x) / 2, (t.a.z + t.b.z) / 2};

    if ((t.a.x + t.b.x) % 2 || !*flag_at(tin, middle.x, middle.z))
        return false;
    halves[0] = (struct tin_triangle){t.c, t.a, middle};
    halves[1] = (struct tin_triangle){t.b, t.c, middle};
    return true;
}

static void descend(const struct tin *tin, struct tin_triangle t, tin_visitor *visit, void *context)
{
    const struct heightmap *map = tin->map;
    struct tin_triangle halves[2];

    if (cut_triangle(tin, t, halves)) {
        descend(tin, halves[0], visit, context);
        descend(tin, halves[1], visit, context);
    } else if (!isnan(height_at(map, t.a) + height_at(map, t.b) + height_at(map, t.c))) {
        visit(context, t);
    }
}

void tin_visit(const struct tin *tin, struct place tile, tin_visitor *visit, void *context)
{
    struct tin_triangle halves[2];

    cut_tile(tile, halves);
    descend(tin, halves[0], visit, context);
    descend(tin, halves[1], visit, context);
}

static double square_distance(struct place from, double x, double z)
{
    return (x - from.x) * (x - from.x) + (z - from.z) * (z - from.z);
}

float tin_height(const struct tin *tin, double x, double z)
{
    struct tin_triangle halves[2], t;

    x = fmin(fmax(x, 0), tin->map->width - 1 - EDGE_MARGIN);
    z = fmin(fmax(z, 0), tin->map->depth - 1 - EDGE_MARGIN);
    cut_tile((struct place){(int)x / TIN_TILE, (int)z / TIN_TILE}, halves);
    t = halves[square_distance(halves[1].c, x, z) < square_distance(halves[0].c, x, z)];
    while (cut_triangle(tin, t, halves))
        t = halves[square_distance(t.b, x, z) < square_distance(t.a, x, z)];

    struct plane plane = plane_of(tin->map, t);
    return (float)(plane.height + plane.east * (x - t.c.x) + plane.south * (z - t.c.z));
}
