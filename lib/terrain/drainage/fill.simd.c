/* The fast fill. The filled surface is the fixed point of
 *
 *     level = max(ground, the lowest level of the eight neighbours)
 *
 * from infinity on land, with holes and all beyond the border infinitely low. Only min and max
 * occur, so any order of work gives the same bits. Here, square tiles of one vector a row settle
 * in the order of the lowest level that a neighbour offers them. The cell that takes the lowest
 * offer of all is final, so no tile is visited more often than its rim has cells; on real ground,
 * most are visited once. Threads first settle slabs of tiles, parted by rows that none visits. */
#include "terrain/drainage/fill.h"

#include "core/memory.h"
#include "core/parallel.h"
#include "core/vector.h"
#include "terrain/drainage/direction.h"
#include "terrain/drainage/level_heap.h"

enum {
    SIDE = LANES_32,
    FRAMED = SIDE + 2, /* with the ring of cells around the tile */
};

enum {
    HAS_LAND = 1,
    HAS_OUTLET = 2,
};

/* Each parting dams some valleys, whose tiles must be settled again. */
enum {
    MAX_SLABS = 4,
    MIN_SLAB_CELLS = 256, /* from north to south */
};

#define NO_OFFER INFINITY

/* clang-format off */
#if SIMD_BITS == 512
#define FROM_LEFT   0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14
#define FROM_RIGHT  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 15
#define ZIP_LOW     0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23
#define ZIP_HIGH    8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31
#elif SIMD_BITS == 256
#define FROM_LEFT   0, 0, 1, 2, 3, 4, 5, 6
#define FROM_RIGHT  1, 2, 3, 4, 5, 6, 7, 7
#define ZIP_LOW     0, 8, 1, 9, 2, 10, 3, 11
#define ZIP_HIGH    4, 12, 5, 13, 6, 14, 7, 15
#else
#define FROM_LEFT   0, 0, 1, 2
#define FROM_RIGHT  1, 2, 3, 3
#define ZIP_LOW     0, 4, 1, 5
#define ZIP_HIGH    2, 6, 3, 7
#endif
/* clang-format on */

#ifdef __clang__
#define SHUFFLE(a, b, lanes) __builtin_shufflevector(a, b, lanes)
#else
#define SHUFFLE(a, b, lanes) __builtin_shuffle(a, b, (vi32){lanes})
#endif

struct flood {
    const struct heightmap *map;
    float *levels;
    int tiles_x, tiles_z;
    uint8_t *contents; /* of each tile */
    float *offers;     /* the lowest that each tile has had since its last visit */
    int slab_rows;     /* of tiles, the parting included */
};

/* The tiles from `first` up to `end` that have offers. */
struct queue {
    struct level_heap waiting;
    int first, end;
};

/* A tile's north-west cell, in arrays that go on for a cell on every side of the tile. */
struct window {
    const float *ground;
    float *levels;
    ptrdiff_t stride;
};

/* The cells along one side of a tile, just outside it. */
struct edge {
    vf32 ground, levels;
    vf32 inflow; /* the lowest level that each rim cell has beside it there */
};

static vf32 lowest_of_three(vf32 row)
{
    return vf32_min(vf32_min(SHUFFLE(row, row, FROM_LEFT), row), SHUFFLE(row, row, FROM_RIGHT));
}

static inline void transpose(vf32 rows[SIDE])
{
#pragma GCC unroll 4
    for (int round = 1; round < SIDE; round *= 2) {
        vf32 zipped[SIDE];
#pragma GCC unroll 8
        for (int i = 0; i < SIDE / 2; i++) {
            zipped[2 * i] = SHUFFLE(rows[i], rows[i + SIDE / 2], ZIP_LOW);
            zipped[2 * i + 1] = SHUFFLE(rows[i], rows[i + SIDE / 2], ZIP_HIGH);
        }
#pragma GCC unroll 16
        for (int i = 0; i < SIDE; i++)
            rows[i] = zipped[i];
    }
}

static inline struct edge read_edge(struct window window, ptrdiff_t first, ptrdiff_t step)
{
    float ground[SIDE], levels[SIDE];

    for (int i = 0; i < SIDE; i++) {
        ground[i] = window.ground[first + i * step];
        levels[i] = window.levels[first + i * step];
    }
    struct edge edge = {.ground = vf32_load(ground), .levels = vf32_load(levels)};
    vf32 corners = vf32_all(INFINITY);
    corners[0] = window.levels[first - step];
    corners[SIDE - 1] = window.levels[first + SIDE * step];
    edge.inflow = vf32_min(lowest_of_three(edge.levels), corners);
    return edge;
}

/* Lets levels run down the rows and up them. Returns whether any fell, and says if any is still
 * above the ground. The ground of a hole is NaN, which vf32_max passes over. */
static inline bool sweep(vf32 levels[SIDE], const vf32 ground[SIDE], vf32 down, vf32 up, bool *wet)
{
    vi32 fell = {0}, above = {0};

#pragma GCC unroll 16
    for (int i = 0; i < SIDE; i++) {
        int j = SIDE - 1 - i;
        vf32 upper = vf32_max(ground[i], vf32_min(levels[i], down));
        fell |= upper < levels[i];
        levels[i] = upper;
        vf32 lower = vf32_max(ground[j], vf32_min(levels[j], up));
        fell |= lower < levels[j];
        levels[j] = lower;
        down = lowest_of_three(upper);
        up = lowest_of_three(lower);
    }
#pragma GCC unroll 16
    for (int i = 0; i < SIDE; i++)
        above |= levels[i] > ground[i];
    *wet = vector_mask_bits((vi8)above) != 0;
    return vector_mask_bits((vi8)fell) != 0;
}

/* The lowest level to which a rim would lower a cell of the edge beside it. */
static inline float offer_across(vf32 rim, struct edge edge)
{
    vf32 lowered = vf32_max(edge.ground, lowest_of_three(rim));
    vi32 falls = lowered < edge.levels;

    if (!vector_mask_bits((vi8)falls))
        return NO_OFFER;
    lowered = vf32_select(falls, lowered, vf32_all(NO_OFFER));
    float lowest = NO_OFFER;
    for (int i = 0; i < SIDE; i++)
        lowest = min_float(lowest, lowered[i]);
    return lowest;
}

static float offer_at_corner(struct window window, int way)
{
    ptrdiff_t inner =
        ((direction_z(way) > 0) * window.stride + (direction_x(way) > 0)) * (SIDE - 1);
    ptrdiff_t outer = inner + direction_z(way) * window.stride + direction_x(way);
    float lowered = max_float(window.ground[outer], window.levels[inner]);

    return lowered < window.levels[outer] ? lowered : NO_OFFER;
}

/* Brings a tile to its fixed point, and gives its offer to the tile in each direction. */
static void settle(struct window window, float offers[DIRECTION_COUNT])
{
    struct edge north = read_edge(window, -window.stride, 1);
    struct edge south = read_edge(window, SIDE * window.stride, 1);
    struct edge west = read_edge(window, -1, window.stride);
    struct edge east = read_edge(window, SIDE, window.stride);
    vf32 levels[SIDE], ground_rows[SIDE], ground_columns[SIDE];
    vf32 west_rim, east_rim;

    for (int z = 0; z < SIDE; z++) {
        levels[z] = vf32_load(window.levels + z * window.stride);
        ground_rows[z] = ground_columns[z] = vf32_load(window.ground + z * window.stride);
    }
    transpose(ground_columns);
    for (bool fell = true, wet = true; fell && wet;) {
        fell = sweep(levels, ground_rows, north.inflow, south.inflow, &wet);
        transpose(levels);
        if (wet)
            fell |= sweep(levels, ground_columns, west.inflow, east.inflow, &wet);
        west_rim = levels[0];
        east_rim = levels[SIDE - 1];
        transpose(levels);
    }
    for (int z = 0; z < SIDE; z++)
        vf32_store(window.levels + z * window.stride, levels[z]);

    offers[DIRECTION_N] = offer_across(levels[0], north);
    offers[DIRECTION_S] = offer_across(levels[SIDE - 1], south);
    offers[DIRECTION_W] = offer_across(west_rim, west);
    offers[DIRECTION_E] = offer_across(east_rim, east);
    for (int way = DIRECTION_SE; way < DIRECTION_COUNT; way += 2)
        offers[way] = offer_at_corner(window, way);
}

/* A tile on the border settles in a copy, where all beyond the map is a hole. */
static void settle_on_border(struct flood *flood, int west, int north,
                             float offers[DIRECTION_COUNT])
{
    const struct heightmap *map = flood->map;
    float ground[FRAMED * FRAMED], levels[FRAMED * FRAMED];
    int first = FRAMED + 1;

    for (int i = 0; i < FRAMED * FRAMED; i++)
        ground[i] = levels[i] = -INFINITY;
    for (int z = max_int(north - 1, 0); z < min_int(north + SIDE + 1, map->depth); z++) {
        for (int x = max_int(west - 1, 0); x < min_int(west + SIDE + 1, map->width); x++) {
            ground[first + (z - north) * FRAMED + x - west] = map->heights[z * map->width + x];
            levels[first + (z - north) * FRAMED + x - west] = flood->levels[z * map->width + x];
        }
    }
    settle((struct window){ground + first, levels + first, FRAMED}, offers);
    for (int z = north; z < min_int(north + SIDE, map->depth); z++)
        for (int x = west; x < min_int(west + SIDE, map->width); x++)
            flood->levels[z * map->width + x] = levels[first + (z - north) * FRAMED + x - west];
}

static bool is_on_border(const struct flood *flood, int x, int z)
{
    return x == 0 || z == 0 || x == flood->tiles_x - 1 || z == flood->tiles_z - 1;
}

static void make_offer(struct flood *flood, struct queue *queue, int tile, float level)
{
    if (tile >= queue->first && tile < queue->end && level < flood->offers[tile]) {
        flood->offers[tile] = level;
        level_heap_push(&queue->waiting, level, tile);
    }
}

static void visit(struct flood *flood, struct queue *queue, int tile)
{
    int x = tile % flood->tiles_x, z = tile / flood->tiles_x;
    int width = flood->map->width, first = (z * width + x) * SIDE;
    float offers[DIRECTION_COUNT];

    if (is_on_border(flood, x, z))
        settle_on_border(flood, x * SIDE, z * SIDE, offers);
    else
        settle((struct window){flood->map->heights + first, flood->levels + first, width}, offers);
    flood->offers[tile] = NO_OFFER;
    for (int way = 0; way < DIRECTION_COUNT; way++)
        if (offers[way] < NO_OFFER)
            make_offer(flood, queue, tile + direction_step(way, flood->tiles_x), offers[way]);
}

static void visit_all(struct flood *flood, struct queue *queue)
{
    while (queue->waiting.count > 0) {
        struct level_entry next = level_heap_pop(&queue->waiting);
        if (next.level == flood->offers[next.number])
            visit(flood, queue, next.number);
    }
    level_heap_free(&queue->waiting);
}

/* Drowns the land of one row of tiles, and notes what each tile holds. */
static void drown(void *context, int tile_z, int worker)
{
    struct flood *flood = context;
    const struct heightmap *map = flood->map;
    uint8_t *contents = flood->contents + tile_z * flood->tiles_x;
    const uint64_t all_lanes = vector_mask_bits(vi8_all(-1));

    (void)worker;
    for (int z = tile_z * SIDE; z < min_int((tile_z + 1) * SIDE, map->depth); z++) {
        const float *ground = map->heights + z * map->width;
        float *levels = flood->levels + z * map->width;
        int x = 0;

        for (; x + SIDE <= map->width; x += SIDE) {
            vi32 land = vf32_load(ground + x) > map->sea_level;
            uint64_t lanes = vector_mask_bits((vi8)land);
            vf32_store(levels + x, vf32_select(land, vf32_all(INFINITY), vf32_all(-INFINITY)));
            contents[x / SIDE] |= (lanes ? HAS_LAND : 0) | (lanes != all_lanes ? HAS_OUTLET : 0);
        }
        for (; x < map->width; x++) {
            bool land = ground[x] > map->sea_level;
            levels[x] = land ? INFINITY : -INFINITY;
            contents[x / SIDE] |= land ? HAS_LAND : HAS_OUTLET;
        }
    }
}

/* Gives the sea and the holes of one row of tiles their own heights back. */
static void restore_outlets(void *context, int tile_z, int worker)
{
    struct flood *flood = context;
    const struct heightmap *map = flood->map;
    size_t end = (size_t)min_int((tile_z + 1) * SIDE, map->depth) * map->width;
    const float *restrict ground = map->heights;
    float *restrict levels = flood->levels;

    (void)worker;
    for (size_t cell = (size_t)tile_z * SIDE * map->width; cell < end; cell++)
        levels[cell] = max_float(levels[cell], ground[cell]);
}

static bool is_near_outlet(const struct flood *flood, int tile)
{
    if (is_on_border(flood, tile % flood->tiles_x, tile / flood->tiles_x))
        return true;
    int contents = flood->contents[tile];
    for (int way = 0; way < DIRECTION_COUNT; way++)
        contents |= flood->contents[tile + direction_step(way, flood->tiles_x)];
    return contents & HAS_OUTLET;
}

static void settle_slab(void *context, int slab, int worker)
{
    struct flood *flood = context;
    int first = slab * flood->slab_rows,
        end = min_int(first + flood->slab_rows - 1, flood->tiles_z);
    struct queue queue = {.first = first * flood->tiles_x, .end = end * flood->tiles_x};

    (void)worker;
    for (int tile = queue.first; tile < queue.end; tile++)
        if (flood->contents[tile] & HAS_LAND && is_near_outlet(flood, tile))
            make_offer(flood, &queue, tile, -INFINITY);
    visit_all(flood, &queue);
}

static void settle_partings(struct flood *flood)
{
    struct queue queue = {.end = flood->tiles_x * flood->tiles_z};

    for (int z = flood->slab_rows - 1; z < flood->tiles_z; z += flood->slab_rows)
        for (int x = 0; x < flood->tiles_x; x++)
            make_offer(flood, &queue, z * flood->tiles_x + x, -INFINITY);
    visit_all(flood, &queue);
}

void SIMD_NAME(fill_hollows)(const struct heightmap *map, float *filled)
{
    struct flood flood = {
        .map = map,
        .levels = filled,
        .tiles_x = ceil_div(map->width, SIDE),
        .tiles_z = ceil_div(map->depth, SIDE),
    };
    int tiles = flood.tiles_x * flood.tiles_z;
    int slabs = clamp_int(map->depth / MIN_SLAB_CELLS, 1, min_int(parallel_threads(), MAX_SLABS));

    flood.slab_rows = flood.tiles_z / slabs + 1;
    flood.contents = mem_alloc(tiles, sizeof *flood.contents);
    flood.offers = mem_alloc_unset(tiles, sizeof *flood.offers);
    parallel_for(flood.tiles_z, drown, &flood);
    for (int tile = 0; tile < tiles; tile++)
        flood.offers[tile] = NO_OFFER;
    parallel_for(slabs, settle_slab, &flood);
    settle_partings(&flood);
    if (map->has_holes || heightmap_has_sea(map))
        parallel_for(flood.tiles_z, restore_outlets, &flood);
    mem_free(flood.offers);
    mem_free(flood.contents);
}
