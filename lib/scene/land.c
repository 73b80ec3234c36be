#include "scene/land.h"

#include "core/memory.h"
#include "formats/raster/encode.h"
#include "grid/gather.h"
#include "terrain/water.h"

#define USUAL_ERROR_M 0.25F
#define USUAL_ERROR_CELLS 0.05F

enum { MAX_TILES = 4096 };

float land_fresh_level(const struct land *land, size_t cell)
{
    bool is_fresh =
        land->levels && (land->water[cell] == WATER_LAKE || land->water[cell] == WATER_RIVER);

    return is_fresh && fabsf(land->levels[cell]) <= HEIGHTMAP_MAX_HEIGHT_M ? land->levels[cell]
                                                                           : NAN;
}

static bool is_on_map(const struct heightmap *map, struct frame_point point)
{
    return point.x >= 0 && point.x <= map->width && point.z >= 0 && point.z <= map->depth;
}

struct gltf_vector land_position(const struct land *land, struct frame_point point)
{
    const struct heightmap *map = &land->ground.map;

    if (!is_on_map(map, point))
        return (struct gltf_vector){0, NAN, 0};
    return (struct gltf_vector){(float)(point.x * map->cell_x),
                                tin_height(&land->tin, point.x - 0.5, point.z - 0.5),
                                (float)(point.z * map->cell_z)};
}

static bool is_dry(const struct land *land, size_t cell)
{
    return heightmap_is_land(&land->ground.map, cell) &&
           !(land->water && land->water[cell] != WATER_DRY);
}

/* The nearest place with ground under it, and dry ground if there is any. Cells on the map's edge
 * are a last resort, since the ground ends at their centres. */
static struct gltf_vector nearest_footing(const struct land *land, struct frame_point wanted)
{
    const struct heightmap *map = &land->ground.map;
    double penalty = (double)map->width * map->width + (double)map->depth * map->depth;
    struct gltf_vector best = {0, NAN, 0};
    double least = INFINITY;

    for (int z = 0; z < map->depth; z++)
        for (int x = 0; x < map->width; x++) {
            struct frame_point centre = {x + 0.5, z + 0.5};
            double east = centre.x - wanted.x, south = centre.z - wanted.z;
            double cost = east * east + south * south;
            if (cost >= least)
                continue;
            cost += penalty * (x == 0 || z == 0 || x == map->width - 1 || z == map->depth - 1);
            cost += 2 * penalty * !is_dry(land, (size_t)z * map->width + x);
            struct gltf_vector footing = cost < least ? land_position(land, centre) : best;
            if (cost < least && !isnan(footing.y)) {
                least = cost;
                best = footing;
            }
        }
    return best;
}

/* Returns false, and leaves `point` alone, unless the setting names a place on the map. */
static bool find_place(const struct land *land, const char *key, struct frame_point *point)
{
    struct frame_point found;

    if (!key || !frame_setting_point(land->frame, land->world, key, &found) ||
        !is_on_map(&land->ground.map, found))
        return false;
    *point = found;
    return true;
}

/* It has its back to the first of the family's places, so as not to stare at that marker. */
static void add_spawn(const struct land *land)
{
    const struct family *family = land->world->family;
    struct frame_point start = {land->ground.map.width / 2.0, land->ground.map.depth / 2.0}, behind;
    struct gltf_node spawn = {"spawn", .mesh = GLTF_NONE};

    if (family->place_settings && find_place(land, family->start_setting, &start) &&
        find_place(land, family->place_settings[0], &behind))
        spawn.turn = (float)portable_atan2(behind.x - start.x, behind.z - start.z);
    spawn.position = nearest_footing(land, start);
    if (isnan(spawn.position.y))
        fail("there is no ground to make a scene of: it needs 2x2 cells that are not missing");
    gltf_add_node(land->gltf, &spawn);
}

static void find_water(struct land *land)
{
    struct world *world = land->world;
    const char *levels = tile_find_layer(world->map, "water-level") ? "water-level" : "filled";

    if (!tile_find_layer(world->map, "water"))
        return;
    land->water = ground_classes(world, &land->ground, "water", WATER_COUNT, NULL);
    if (tile_find_layer(world->map, levels))
        land->levels = ground_samples(world, &land->ground, levels, TYPE_F32, NULL);
}

static void simplify(struct land *land)
{
    const struct heightmap *map = &land->ground.map;
    struct size tiles = tin_tiles(map);
    float error = land->request->error;

    if (map->width < 2 || map->depth < 2)
        fail("a scene needs at least 2x2 cells, not %dx%d", map->width, map->depth);
    if (tiles.width * tiles.depth > MAX_TILES)
        fail("a scene has at most %d tiles of %dx%d cells; shrink the map with grid-resize",
             MAX_TILES, TIN_TILE, TIN_TILE);
    if (isnan(error))
        error = max_float(USUAL_ERROR_M, USUAL_ERROR_CELLS * heightmap_cell(map));
    land->tin = tin_build(map, error);
}

void land_add_scene(struct gltf *gltf, struct world *world, const struct scene_request *request)
{
    const char *heights = request->layer ? request->layer : "height";
    const char *layers[] = {heights,       "water",          "water-level", "filled",
                            "biome",       "road",           "paint",       "paint-under",
                            "paint-blend", request->classes, NULL};
    struct land land = {.gltf = gltf, .world = world, .request = request};
    bool was_tiled = world->map->layer_count == 0;

    gather_tiles(world, layers, GATHER_FLAT);
    land.ground = gather_ground(world, heights);
    land.frame = was_tiled ? frame_of_window(world->window) : frame_of_layer(land.ground.layer);
    land.lowest = (float)encode_census(land.ground.layer).low;
    find_water(&land);
    simplify(&land);

    add_spawn(&land);
    land_paint(&land);
    land_add_props(&land);
    land_add_bridges(&land);
    land_add_tiles(&land);
    mem_free(land.colours);
    tin_free(&land.tin);
}
