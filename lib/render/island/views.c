/* The views of an island, or of any other heightmap. */
#include <strings.h>

#include "orebound/biome.h"
#include "render/island/layers.h"
#include "render/island/marks.h"
#include "render/island/scenery.h"
#include "render/palette.h"

#define CLOSE_UP_M 360.0F
#define COLOUR_GREY HEX(0xC4C2BC)

enum { CLOSE_UP_MIN_CELLS = 64 };

static void key_biomes(const struct canvas *canvas, const uint8_t *biomes, struct key *key)
{
    const struct area area = canvas->area;
    struct colour colours[BIOME_COUNT];
    bool seen[BIOME_COUNT] = {0};

    palette_load(ISLAND_PALETTE, canvas->request->palette, (struct classes)CLASSES(biome_names),
                 colours);
    for (int z = area.z; z < area.z + area.depth; z++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            size_t cell = (size_t)z * canvas->ground.map.width + x;
            if (!seen[biomes[cell]])
                seen[biomes[cell]] = !isnan(canvas->ground.map.heights[cell]);
        }
    }
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        if (seen[biome])
            key_add_colour(key, biome_names[biome], colours[biome]);
}

static void draw_relief(struct canvas *canvas, struct picture *picture)
{
    const uint8_t *biomes = scenery_biomes(canvas);
    struct colour_stop stops[HEIGHT_STOPS];
    struct key key = {0};

    scenery_paint(canvas, !tile_find_table(canvas->world->map, "roads"));
    if (biomes)
        key_biomes(canvas, biomes, &key);
    marks_draw_roads(canvas, &key);
    marks_draw_props(canvas, &key);
    marks_draw_sites(canvas, &key);
    canvas_finish(canvas,
                  key.count ? key_finish(&key, canvas->image.width, NULL)
                            : legend_of_scale(canvas->image.width, "height (m)", stops,
                                              scenery_height_stops(&canvas->ground.map, stops)),
                  picture);
}

static void view_relief(struct world *world, const struct view_request *request,
                        struct picture *picture)
{
    if (tile_find_layer(world->map, "height")->type != TYPE_F32) {
        view_layer(world, request, picture);
        return;
    }
    struct ground ground = ground_of(world);
    struct canvas canvas = canvas_open(world, request, &ground, (struct area){0});
    draw_relief(&canvas, picture);
}

/* The first of the cells on one axis that lie round `middle` metres; sets how many. */
static int frame(double middle, float cell, int side, int *count)
{
    *count = min_int((int)clamp_float(CLOSE_UP_M / cell, CLOSE_UP_MIN_CELLS, (float)side), side);
    return (int)fmax(fmin(middle / cell - *count / 2.0, side - *count), 0);
}

static void view_close_up(struct world *world, const struct view_request *request,
                          struct picture *picture)
{
    struct ground ground = ground_of(world);
    const struct heightmap *map = &ground.map;
    double middle[2] = {map->width * (double)map->cell_x / 2, map->depth * (double)map->cell_z / 2};
    struct area usual;

    marks_find_depot(world, middle);
    usual.x = frame(middle[0], map->cell_x, map->width, &usual.width);
    usual.z = frame(middle[1], map->cell_z, map->depth, &usual.depth);
    struct canvas canvas = canvas_open(world, request, &ground, usual);
    draw_relief(&canvas, picture);
}

static struct texel paint_grey(const void *context, const struct lit_cell *cell)
{
    struct tint grey = tint_lit(tint_of(COLOUR_GREY), cell->light);

    (void)context;
    return (struct texel){grey, grey, -1};
}

static void view_shade(struct world *world, const struct view_request *request,
                       struct picture *picture)
{
    struct ground ground = ground_of(world);
    struct canvas canvas = canvas_open(world, request, &ground, (struct area){0});

    canvas_paint(&canvas, paint_grey, NULL, false);
    canvas_finish(&canvas, (struct image){0}, picture);
}

static struct texel paint_pale(const void *context, const struct lit_cell *cell)
{
    const struct heightmap *map = context;
    struct tint land = tint_lit(tint_of(HEX(0xE9E6DA)), mix_float(1, cell->light, 0.4F));

    return (struct texel){land, tint_of(HEX(0xC3D9E4)), cell->height > map->sea_level ? -1 : 1};
}

static void view_trees(struct world *world, const struct view_request *request,
                       struct picture *picture)
{
    struct ground ground = ground_of(world);
    struct canvas canvas = canvas_open(world, request, &ground, (struct area){0});
    struct key key = {0};

    canvas_paint(&canvas, paint_pale, &ground.map, false);
    marks_draw_species(&canvas, &key);
    canvas_finish(&canvas, key_finish(&key, canvas.image.width, "trees"), picture);
}

/* A view that is named after the layer it shows. */
static void view_named_layer(struct world *world, const struct view_request *request,
                             struct picture *picture)
{
    struct view_request named = *request;

    for (const struct view *view = island_views; view->name; view++)
        if (strcasecmp(view->name, request->view) == 0)
            named.layer = view->name;
    island_view_layer(world, &named, picture);
}

const struct view island_views[] = {
    {"relief", view_relief},
    {"close-up", view_close_up},
    {"shade", view_shade},
    {"trees", view_trees},
    {"height", view_named_layer},
    {"moisture", view_named_layer},
    {"temperature", view_named_layer},
    {"biome", view_named_layer},
    {"water", view_named_layer},
    {"flow", view_named_layer},
    {"road", view_named_layer},
    {"blocked", view_named_layer},
    {"paint", view_named_layer},
    {"layer", island_view_layer},
    {0},
};
