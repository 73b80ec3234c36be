/* The ground with its texture, and the lakes and rivers, tile by tile; and the sea. */
#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "formats/glb.h"
#include "formats/raster/png_write.h"
#include "scene/land.h"
#include "scene/surface.h"

#define SEA_REACH 8       /* times the map's longer side, beyond each edge */
#define SEA_FLOOR_GAP_M 1 /* below the lowest ground */

enum { SAMPLES = TIN_TILE + 1 };

static const struct gltf_material water = {
    "water",       .srgb = {0x2F, 0x86, 0xB4}, .clearness = 0.55F,
    .gloss = 0.8F, .clarity = GLTF_CLEAR,      .is_two_sided = true,
};

struct piece {
    const struct land *land;
    struct place tile;
    struct area samples; /* it shares its edges with its neighbours */
    struct gltf_surface ground, water;
    struct text png;
    uint32_t *numbers; /* for each sample: one more than that of its vertex, or 0 if it has none */
};

static float height_at(const struct heightmap *map, int x, int z)
{
    if (x < 0 || z < 0 || x >= map->width || z >= map->depth)
        return NAN;
    return map->heights[(size_t)z * map->width + x];
}

struct gltf_vector land_normal(const struct heightmap *map, struct place at)
{
    float here = height_at(map, at.x, at.z);
    float east = glb_rise(height_at(map, at.x - 1, at.z), here, height_at(map, at.x + 1, at.z));
    float south = glb_rise(height_at(map, at.x, at.z - 1), here, height_at(map, at.x, at.z + 1));

    return surface_unit_vector(-east / map->cell_x, 1, -south / map->cell_z);
}

static struct gltf_vector position_of(const struct heightmap *map, struct place at, float y)
{
    return (struct gltf_vector){((float)at.x + 0.5F) * map->cell_x, y,
                                ((float)at.z + 0.5F) * map->cell_z};
}

static uint32_t *number_at(const struct piece *piece, struct place at)
{
    return &piece->numbers[(at.z - piece->samples.z) * SAMPLES + at.x - piece->samples.x];
}

static uint32_t ground_vertex(struct piece *piece, struct place at)
{
    const struct heightmap *map = &piece->land->ground.map;
    uint32_t *number = number_at(piece, at);

    if (!*number) {
        struct gltf_vertex vertex = {
            position_of(map, at, height_at(map, at.x, at.z)),
            land_normal(map, at),
            ((float)(at.x - piece->samples.x) + 0.5F) / (float)piece->samples.width,
            ((float)(at.z - piece->samples.z) + 0.5F) / (float)piece->samples.depth,
        };
        *number = 1 + surface_add_vertex(&piece->ground, vertex);
    }
    return *number - 1;
}

static void add_triangle(void *context, struct tin_triangle triangle)
{
    struct piece *piece = context;
    uint32_t a = ground_vertex(piece, triangle.a);
    uint32_t b = ground_vertex(piece, triangle.b);
    uint32_t c = ground_vertex(piece, triangle.c);

    surface_add_triangle(&piece->ground, a, b, c);
}

static void make_texture(struct piece *piece)
{
    struct area area = piece->samples;
    size_t width = piece->land->ground.map.width;
    struct png_writer *writer = png_writer_open(
        &piece->png, &(struct png_samples){NULL, area.width, area.depth, TYPE_U8, .channels = 3});

    for (int z = area.z; z < area.z + area.depth; z++)
        png_writer_add_row(writer, piece->land->colours + z * width + area.x);
    png_writer_close(writer);
}

static float fresh_at(const struct land *land, int x, int z)
{
    const struct heightmap *map = &land->ground.map;

    if (x < 0 || z < 0 || x >= map->width || z >= map->depth)
        return NAN;
    return land_fresh_level(land, (size_t)z * map->width + x);
}

/* A dry sample takes its lowest wet neighbour's level, so that the water runs on into the bank. */
static float water_level(const struct land *land, struct place at)
{
    float level = fresh_at(land, at.x, at.z);

    if (!isnan(level))
        return level;
    for (int z = at.z - 1; z <= at.z + 1; z++)
        for (int x = at.x - 1; x <= at.x + 1; x++)
            level = fminf(level, fresh_at(land, x, z));
    return level;
}

static uint32_t water_vertex(struct piece *piece, int x, int z)
{
    struct place at = {x, z};
    uint32_t *number = number_at(piece, at);

    if (!*number) {
        float level = water_level(piece->land, at);
        struct gltf_vertex vertex = {position_of(&piece->land->ground.map, at, level),
                                     .normal = {0, 1, 0}};
        *number = 1 + surface_add_vertex(&piece->water, vertex);
    }
    return *number - 1;
}

/* These two are for the square whose north-west sample this is. */
static bool is_wet(const struct land *land, int x, int z)
{
    return !isnan(fresh_at(land, x, z)) || !isnan(fresh_at(land, x + 1, z)) ||
           !isnan(fresh_at(land, x, z + 1)) || !isnan(fresh_at(land, x + 1, z + 1));
}

static bool is_level_eastward(const struct land *land, int x, int z)
{
    for (int row = z; row <= z + 1; row++)
        if (water_level(land, (struct place){x, row}) !=
            water_level(land, (struct place){x + 1, row}))
            return false;
    return is_wet(land, x, z);
}

/* A run of level squares along a row is one. */
static void add_water_row(struct piece *piece, int z)
{
    int last = piece->samples.x + piece->samples.width - 1;

    for (int west = piece->samples.x, east; west < last; west = east) {
        east = west + 1;
        if (!is_wet(piece->land, west, z))
            continue;
        if (is_level_eastward(piece->land, west, z))
            while (east < last && is_level_eastward(piece->land, east, z))
                east++;
        uint32_t north_west = water_vertex(piece, west, z);
        uint32_t south_west = water_vertex(piece, west, z + 1);
        uint32_t north_east = water_vertex(piece, east, z);
        uint32_t south_east = water_vertex(piece, east, z + 1);
        surface_add_triangle(&piece->water, north_west, south_west, north_east);
        surface_add_triangle(&piece->water, north_east, south_west, south_east);
    }
}

static void make_piece(void *context, int index, int worker)
{
    struct piece *piece = (struct piece *)context + index;
    const struct land *land = piece->land;

    (void)worker;
    piece->numbers = mem_alloc(SAMPLES * SAMPLES, sizeof *piece->numbers);
    tin_visit(&land->tin, piece->tile, add_triangle, piece);
    make_texture(piece);
    memset(piece->numbers, 0, sizeof *piece->numbers * SAMPLES * SAMPLES);
    for (int row = 0; land->levels && row + 1 < piece->samples.depth; row++)
        add_water_row(piece, piece->samples.z + row);
    mem_free(piece->numbers);
}

static void add_ground(struct gltf *gltf, struct piece *pieces, int count)
{
    int group = gltf_begin_group(gltf);
    struct text name = {0};

    for (struct piece *piece = pieces; piece < pieces + count; piece++) {
        text_clear(&name);
        text_format(&name, "ground-%d-%d", piece->tile.x, piece->tile.z);
        if (piece->ground.index_count)
            piece->ground.material =
                gltf_add_material(gltf, &(struct gltf_material){name.bytes, .png = &piece->png});
        surface_place(gltf, name.bytes, true, &piece->ground, 1);
        text_free(&piece->png);
    }
    gltf_end_group(gltf, group, "ground");
    text_free(&name);
}

static void add_sheet(const struct land *land, const char *name, int material, float y)
{
    const struct heightmap *map = &land->ground.map;
    float width = (float)map->width * map->cell_x, depth = (float)map->depth * map->cell_z;
    float reach = SEA_REACH * max_float(width, depth);
    const float xs[] = {-reach, 0, width, width + reach}, zs[] = {-reach, 0, depth, depth + reach};
    struct gltf_surface sheet = {.material = material};

    /* The part over the map is a face of its own, whose depth a renderer can work out closely. */
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            const struct gltf_vertex corners[] = {
                {.position = {xs[column], y, zs[row]}},
                {.position = {xs[column], y, zs[row + 1]}},
                {.position = {xs[column + 1], y, zs[row + 1]}},
                {.position = {xs[column + 1], y, zs[row]}},
            };
            surface_add_face(&sheet, corners, COUNT_OF(corners));
        }
    surface_place(land->gltf, name, false, &sheet, 1);
}

/* It has a floor beyond the map too, or the map would show through it as a square. */
static void add_sea(const struct land *land, int material)
{
    struct colour abyss = LAND_ABYSS;
    struct gltf_material floor = {"sea-floor", .srgb = {abyss.red, abyss.green, abyss.blue}};

    add_sheet(land, "sea", material, land->ground.map.sea_level);
    add_sheet(land, floor.name, gltf_add_material(land->gltf, &floor),
              land->lowest - SEA_FLOOR_GAP_M);
}

static void add_water(const struct land *land, struct piece *pieces, int count)
{
    int group = gltf_begin_group(land->gltf), material = GLTF_NONE;
    struct text name = {0};

    if (land->lowest <= land->ground.map.sea_level) {
        material = gltf_add_material(land->gltf, &water);
        add_sea(land, material);
    }
    for (struct piece *piece = pieces; piece < pieces + count; piece++) {
        if (piece->water.index_count && material == GLTF_NONE)
            material = gltf_add_material(land->gltf, &water);
        piece->water.material = material;
        text_clear(&name);
        text_format(&name, "water-%d-%d", piece->tile.x, piece->tile.z);
        surface_place(land->gltf, name.bytes, false, &piece->water, 1);
    }
    gltf_end_group(land->gltf, group, "water");
    text_free(&name);
}

void land_add_tiles(const struct land *land)
{
    struct area whole = {0, 0, land->ground.map.width, land->ground.map.depth};
    struct size tiles = land->tin.tiles;
    int count = tiles.width * tiles.depth;
    struct piece *pieces = mem_alloc(count, sizeof *pieces);

    for (int i = 0; i < count; i++) {
        struct place tile = {i % tiles.width, i / tiles.width};
        struct area samples = {tile.x * TIN_TILE, tile.z * TIN_TILE, SAMPLES, SAMPLES};
        pieces[i] = (struct piece){land, tile, .samples = area_overlap(samples, whole)};
    }
    parallel_for(count, make_piece, pieces);
    add_ground(land->gltf, pieces, count);
    add_water(land, pieces, count);
    mem_free(pieces);
}
