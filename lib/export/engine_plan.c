#include "export/engine_plan.h"

#include <stdint.h>

#include "core/memory.h"

/* A size a little under the map's is better than one of twice the map's. */
#define MIN_SHARE_OF_CELLS 0.9

enum {
    TERRAIN3D_USUAL_REGION = 256,
    TERRAIN3D_REGIONS_FROM_ORIGIN = 16,
};

static const int unity_sizes[] = {33, 65, 129, 257, 513, 1025, 2049, 4097};
static const struct engine_landscape landscapes[] = {
    {127, 63, 1},  {253, 63, 1},  {505, 63, 1},   {1009, 63, 1},
    {2017, 63, 2}, {4033, 63, 2}, {8129, 127, 2},
};

static int size_count(enum engine engine)
{
    return engine == ENGINE_UNITY ? COUNT_OF(unity_sizes) : COUNT_OF(landscapes);
}

static int size_at(enum engine engine, int index)
{
    return engine == ENGINE_UNITY ? unity_sizes[index] : landscapes[index].samples;
}

/* The index of the first legal size that is at least `samples`, or else of the last. */
static int choose_size(enum engine engine, double samples)
{
    int index = 0;

    while (index + 1 < size_count(engine) && size_at(engine, index) < samples)
        index++;
    return index;
}

void engine_check(const struct engine_request *request)
{
    enum engine engine = request->engine;
    struct text sizes = {0};

    encode_check(&(struct encoding){TYPE_U16, request->range, NAN});
    if (engine == ENGINE_TERRAIN3D && request->tiles > 1)
        fail_usage("Terrain3D cuts a terrain into regions itself; leave out --tiles");
    if (engine == ENGINE_TERRAIN3D || !request->samples ||
        size_at(engine, choose_size(engine, request->samples)) == request->samples)
        return;
    for (int i = 0; i < size_count(engine); i++)
        text_format(&sizes, "%s%d", i ? ", " : "", size_at(engine, i));
    fail_usage("for this engine --samples takes one of %s", sizes.bytes);
}

static struct resample_axis tiled_axis(int cells, int tiles, int tile_quads)
{
    if (tiles * tile_quads > ENGINE_MAX_SAMPLES)
        fail("%d tiles of %d samples are more than %d a side; give fewer --tiles or --samples",
             tiles, tile_quads + 1, ENGINE_MAX_SAMPLES);
    return resample_by_corners(cells, tiles * tile_quads + 1);
}

/* The shorter side gets as many whole components as keep the map's shape best. */
static int landscape_quads(const struct engine_landscape *landscape, int cells, int longer)
{
    int quads = landscape->section_quads * landscape->sections;
    double wanted = (landscape->samples - 1.0) * (cells - 1) / (longer - 1);

    return max_int(1, (int)rint(wanted / quads)) * quads;
}

/* Terrain3D has one spacing for both axes, so oblong cells are made square. */
static struct resample_axis even_axis(int cells, double cell, double spacing)
{
    double count = fmax(2, rint((cells - 1) * cell / spacing) + 1);

    if (count > ENGINE_MAX_SAMPLES)
        fail("Terrain3D imports at most %d samples a side, not %.0f; give --samples",
             ENGINE_MAX_SAMPLES, count);
    return (struct resample_axis){(int)count, 0, spacing / cell};
}

/* Terrain3D would fill the rest of a region with height 0, so the map's edge is carried on. */
static void fill_regions(struct engine_plan *plan)
{
    struct resample_grid *grid = &plan->grid;
    int side = TERRAIN3D_USUAL_REGION;

    while (side * TERRAIN3D_REGIONS_FROM_ORIGIN < max_int(grid->x.count, grid->z.count))
        side *= 2;
    plan->region_side = side;
    plan->map_samples = (struct size){grid->x.count, grid->z.count};
    grid->x.count = ceil_div(grid->x.count, side) * side;
    grid->z.count = ceil_div(grid->z.count, side) * side;
}

static void plan_grid(struct engine_plan *plan, int samples, const struct heightmap *map)
{
    int longer = max_int(map->width, map->depth), tiles = plan->tiles;
    int index = choose_size(plan->engine, samples ? samples : MIN_SHARE_OF_CELLS * longer / tiles);

    if (plan->engine == ENGINE_UNITY) {
        plan->grid.x = tiled_axis(map->width, tiles, unity_sizes[index] - 1);
        plan->grid.z = tiled_axis(map->depth, tiles, unity_sizes[index] - 1);
    } else if (plan->engine == ENGINE_UNREAL) {
        plan->landscape = &landscapes[index];
        plan->grid.x =
            tiled_axis(map->width, tiles, landscape_quads(plan->landscape, map->width, longer));
        plan->grid.z =
            tiled_axis(map->depth, tiles, landscape_quads(plan->landscape, map->depth, longer));
    } else {
        double reach = fmax((map->width - 1.0) * map->cell_x, (map->depth - 1.0) * map->cell_z);
        double spacing = samples ? reach / (samples - 1) : min_float(map->cell_x, map->cell_z);
        plan->grid.x = even_axis(map->width, map->cell_x, spacing);
        plan->grid.z = even_axis(map->depth, map->cell_z, spacing);
        fill_regions(plan);
    }
}

struct engine_plan engine_plan(const struct engine_request *request, const struct heightmap *map,
                               struct census heights)
{
    struct engine_plan plan = {request->engine, request->tiles, .range = request->range};

    if (map->width < 2 || map->depth < 2)
        fail("a terrain needs at least 2x2 cells, not %dx%d", map->width, map->depth);
    plan_grid(&plan, request->samples, map);
    plan.spacing_x = plan.grid.x.step * map->cell_x;
    plan.spacing_z = plan.grid.z.step * map->cell_z;
    if (isnan(plan.range.low)) {
        heights.high += (heights.high - heights.low) / UINT16_MAX; /* see engine_encoding */
        plan.range = encode_round_range(heights, 0);
    }
    return plan;
}

struct encoding engine_encoding(const struct engine_plan *plan)
{
    struct encoding encoding = {TYPE_U16, plan->range, .nodata = 0};

    /* Unity and Unreal divide by 65536, so their highest sample is a step below the range's top. */
    if (plan->engine != ENGINE_TERRAIN3D)
        encoding.range.high -= (plan->range.high - plan->range.low) / (UINT16_MAX + 1);
    return encoding;
}

/* Between the four samples round a place on the new grid, as the height file has them. */
static double ground_at(const struct engine_plan *plan, double x, double z)
{
    int width = plan->grid.x.count, depth = plan->grid.z.count;
    double sum = 0;

    x = fmin(fmax(x, 0), width - 1);
    z = fmin(fmax(z, 0), depth - 1);
    int west = min_int((int)x, width - 2), north = min_int((int)z, depth - 2);
    for (int row = north; row <= north + 1; row++)
        for (int column = west; column <= west + 1; column++) {
            double height = plan->heights[(size_t)row * width + column];
            sum += (1 - fabs(x - column)) * (1 - fabs(z - row)) *
                   fmin(fmax(height, plan->range.low), plan->range.high);
        }
    return sum;
}

void engine_position(const struct engine_plan *plan, struct frame_point point, double position[3])
{
    double x = (point.x - 0.5) / plan->grid.x.step, z = (point.z - 0.5) / plan->grid.z.step;
    double east = x * plan->spacing_x, south = z * plan->spacing_z, up = ground_at(plan, x, z);
    double north = (plan->grid.z.count - 1) * plan->spacing_z - south;
    const double positions[][3] = {
        [ENGINE_UNITY] = {east, up, north},
        [ENGINE_UNREAL] = {east * CM_PER_M, south * CM_PER_M, up * CM_PER_M},
        [ENGINE_TERRAIN3D] = {east, up, south},
    };

    for (int axis = 0; axis < 3; axis++)
        position[axis] = positions[plan->engine][axis];
}
