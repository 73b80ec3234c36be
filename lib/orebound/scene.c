#include "orebound/scene.h"

static const char *const road_names[ROAD_COUNT] = {"none", "bed", "verge"};
static const char *const blocked_names[] = {"free", "blocked"};

const struct classes road_classes = CLASSES(road_names);
const struct classes blocked_classes = CLASSES(blocked_names);

struct area scene_around(const struct scene *scene, struct point centre, float reach)
{
    struct place first = scene_place(scene, (struct point){centre.x - reach, centre.z - reach});
    struct place last = scene_place(scene, (struct point){centre.x + reach, centre.z + reach});

    return (struct area){first.x, first.z, last.x - first.x + 1, last.z - first.z + 1};
}

struct size scene_span(const struct scene *scene, float metres)
{
    const struct heightmap *map = &scene->map;

    return (struct size){(int)clamp_float(metres / map->cell_x + 0.5F, 1, (float)map->width),
                         (int)clamp_float(metres / map->cell_z + 0.5F, 1, (float)map->depth)};
}

float scene_height(const struct scene *scene, struct point point)
{
    const struct heightmap *map = &scene->map;
    float x = clamp_float(point.x / map->cell_x - 0.5F, 0, (float)(map->width - 1));
    float z = clamp_float(point.z / map->cell_z - 0.5F, 0, (float)(map->depth - 1));
    int west = (int)x, east = min_int(west + 1, map->width - 1);
    const float *north = map->heights + (int)z * map->width;
    const float *south = map->heights + min_int((int)z + 1, map->depth - 1) * map->width;
    float across = x - (float)west, down = z - (float)(int)z;
    float height = mix_float(mix_float(north[west], north[east], across),
                             mix_float(south[west], south[east], across), down);

    return isnan(height) ? map->heights[scene_cell(scene, point)] : height;
}

static float rise(float from, float to, int cells, float cell)
{
    return cells == 0 || isnan(to - from) ? 0 : (to - from) / ((float)cells * cell);
}

struct gradient scene_gradient(const struct scene *scene, struct place place, struct size span)
{
    const struct heightmap *map = &scene->map;
    int west = max_int(place.x - span.width, 0),
        east = min_int(place.x + span.width, map->width - 1);
    int north = max_int(place.z - span.depth, 0),
        south = min_int(place.z + span.depth, map->depth - 1);
    const float *row = map->heights + place.z * map->width, *column = map->heights + place.x;

    return (struct gradient){
        rise(row[west], row[east], east - west, map->cell_x),
        rise(column[north * map->width], column[south * map->width], south - north, map->cell_z),
    };
}

float gradient_of_degrees(float degrees)
{
    return (float)portable_tan(degrees * RADIANS_PER_DEGREE);
}

float scene_datum(const struct scene *scene)
{
    float lowest = HEIGHTMAP_MAX_HEIGHT_M;

    if (heightmap_has_sea(&scene->map))
        return scene->map.sea_level;
    for (size_t cell = 0; cell < heightmap_cells(&scene->map); cell++)
        lowest = min_float(scene->map.heights[cell], lowest);
    return lowest;
}
