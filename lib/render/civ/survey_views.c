/* The survey's two views. They survey the terrain afresh, and so work after any stage. */
#include <stdio.h>

#include "civ/survey.h"
#include "civ/world.h"
#include "core/memory.h"
#include "core/number.h"
#include "render/civ/squares.h"
#include "render/font.h"
#include "render/legend.h"

enum {
    MIN_NUMBERED_PIXELS = 16,
    VALUES = CIV_MAX_LAND_VALUE - CIV_MIN_LAND_VALUE + 1,
};

#define COLOUR_OPEN_SEA HEX(0x1F3F66)
#define COLOUR_LESSER_SEA HEX(0x4F8FC9)
#define COLOUR_NO_SITE HEX(0x85847E)

static const struct colour continent_colours[CIV_BODY_IDS] = {
    RGB(0xF2C14E), RGB(0x7BC96F), RGB(0xF08A6C), RGB(0xB99AE6), RGB(0x63D2C6),
    RGB(0xF49AC8), RGB(0xC9DB5A), RGB(0xD9A066), RGB(0xFFF3B0), RGB(0xE05A6B),
    RGB(0x3FA875), RGB(0xD16BD1), RGB(0xFF9F1C), RGB(0xC4F1D4), RGB(0xBDBDBD),
};

static const struct colour value_colours[VALUES] = {
    RGB(0xFFF8DC), RGB(0xFDEBA4), RGB(0xFCD570), RGB(0xFAB54D),
    RGB(0xF6903C), RGB(0xEE6A38), RGB(0xE0453F), RGB(0xD0286A),
};

struct scene {
    struct civ_map map;
    struct civ_survey survey;
};

/* A `number` of 0 is not shown. */
static void fill_square(struct image *tile, struct colour colour, int number, struct colour ink)
{
    int size = tile->height * 3 / 4;

    image_fill(tile, 0, 0, tile->width, tile->height, colour);
    if (number == 0 || tile->width < MIN_NUMBERED_PIXELS)
        return;
    struct numeral label = format_integer(number);
    font_draw(tile, (tile->width - font_width(size, label.text)) / 2, (tile->height - size) / 2,
              size, label.text, ink);
}

/* An id is written once for each corner that its body turns to the north-west. */
static void paint_body(const void *context, struct image *tile, int x, int z)
{
    const struct scene *scene = context;
    struct civ_map map = scene->map;
    bool is_land = civ_is_surveyed_land(map, x, z);
    bool is_corner = (x == 0 || civ_is_surveyed_land(map, x - 1, z) != is_land) &&
                     (z == 0 || civ_is_surveyed_land(map, x, z - 1) != is_land);
    int id = scene->survey.ids[z * map.width + x];

    if (is_land)
        fill_square(tile, continent_colours[id - 1], is_corner ? id : 0, COLOUR_INK);
    else if (id == 1)
        fill_square(tile, COLOUR_OPEN_SEA, 0, COLOUR_PAPER);
    else
        fill_square(tile, COLOUR_LESSER_SEA, is_corner ? id : 0, COLOUR_PAPER);
}

static void paint_value(const void *context, struct image *tile, int x, int z)
{
    const struct scene *scene = context;
    int value = scene->survey.values[z * scene->map.width + x];
    struct colour colour = COLOUR_OPEN_SEA;

    if (value > 0)
        colour = value_colours[value - CIV_MIN_LAND_VALUE];
    else if (civ_is_surveyed_land(scene->map, x, z))
        colour = COLOUR_NO_SITE;
    fill_square(tile, colour, value, COLOUR_INK);
}

static struct image body_legend(const struct scene *scene, int width)
{
    struct legend_entry entries[CIV_BODY_IDS + 2];
    char labels[CIV_BODY_IDS][64];
    int count = 0;

    for (; count < min_int(scene->survey.census.continents.count, CIV_BODY_IDS); count++) {
        struct civ_body body = scene->survey.census.continents.by_id[count];
        snprintf(labels[count], sizeof labels[count], "%d: %u / %u", body.id, body.squares,
                 body.sites);
        entries[count] = (struct legend_entry){labels[count], continent_colours[count], NULL};
    }
    entries[count++] = (struct legend_entry){"ocean 1", COLOUR_OPEN_SEA, NULL};
    entries[count++] = (struct legend_entry){"other seas", COLOUR_LESSER_SEA, NULL};
    return legend_of_entries(width, "Continents: squares / city sites", entries, count);
}

static struct image value_legend(const struct scene *scene, int width)
{
    struct legend_entry entries[VALUES + 2] = {{"ocean", COLOUR_OPEN_SEA, NULL},
                                               {"no site", COLOUR_NO_SITE, NULL}};
    struct numeral labels[VALUES];

    (void)scene;
    for (int i = 0; i < VALUES; i++) {
        labels[i] = format_integer(CIV_MIN_LAND_VALUE + i);
        entries[2 + i] = (struct legend_entry){labels[i].text, value_colours[i], NULL};
    }
    return legend_of_entries(width, "Land value of each city site", entries, COUNT_OF(entries));
}

static void draw(struct world *world, const struct view_request *request, struct picture *picture,
                 civ_square_painter *paint, struct image (*legend)(const struct scene *, int))
{
    struct scene scene = {.map = civ_world_map(world)};
    struct civ_frame frame = civ_frame_of(scene.map, request);

    scene.survey = civ_survey_new(scene.map, civ_world_seed(world));
    civ_paint_squares(picture, frame, legend(&scene, frame.pixels.width), paint, &scene);
    civ_survey_free(&scene.survey);
}

void civ_view_continents(struct world *world, const struct view_request *request,
                         struct picture *picture)
{
    draw(world, request, picture, paint_body, body_legend);
}

void civ_view_values(struct world *world, const struct view_request *request,
                     struct picture *picture)
{
    draw(world, request, picture, paint_value, value_legend);
}
