/* Views: the ways in which grid-render can draw a world. Each family has a table of them. */
#ifndef RENDER_VIEW_H
#define RENDER_VIEW_H

#include <math.h>

#include "core/options.h"
#include "core/world.h"
#include "family/table.h"
#include "render/picture.h"

/* Clockwise. */
enum view_corner {
    VIEW_SOUTH_EAST,
    VIEW_SOUTH_WEST,
    VIEW_NORTH_WEST,
    VIEW_NORTH_EAST,
    VIEW_CORNERS
};

#define VIEW_CORNER_WORDS "south-east|south-west|north-west|north-east"

/* grid-render's options. A view heeds those that make sense for it. */
struct view_request {
    const char *view;    /* or NULL for the family's first */
    double scale;        /* pixels to a cell, or NaN for the view's own choice */
    struct place at;     /* the north-west cell of the part to draw, if view_has_corner */
    struct size size;    /* its size in cells, or 0 x 0 for all the rest */
    const char *layer;   /* for the layer view, or NULL */
    const char *palette; /* the user's file, or NULL */
    const char *blocks;  /* block names parted by commas, or NULL */
    const char *slice;   /* "x=N", "y=N" or "z=N", or NULL */
    int corner;          /* from which to look, or -1 */
    bool route, markers, chunk_grid, slime, sea;
    struct picture_frame frame;
};

enum { VIEW_MAX_COORDINATE = 1 << 29 };

/* clang-format off */
#define VIEW_DEFAULTS {.scale = NAN, .at = {INT32_MIN, INT32_MIN}, .corner = -1}
#define VIEW_OPTIONS(request)                                                                       \
    OPTION_TEXT("view", &(request).view, "NAME", "how to draw it; each family has its own views"),  \
    OPTION_DOUBLE("scale", &(request).scale, 1.0 / 1024, 256, "pixels to a cell"),                  \
    OPTION_PLACE("at", &(request).at, -VIEW_MAX_COORDINATE, VIEW_MAX_COORDINATE,                    \
                 "the north-west cell of the part to draw"),                                        \
    OPTION_SIZE("size", &(request).size, 1, VIEW_MAX_COORDINATE,                                    \
                "the size of that part, in cells"),                                                 \
    OPTION_TEXT("layer", &(request).layer, "NAME", "draw this layer, with a legend"),               \
    OPTION_PATH("palette", &(request).palette, "FILE",                                              \
                "colours to use in place of the stock ones"),                                       \
    OPTION_FLAG("no-legend", &(request).frame.no_legend, "leave out the legend"),                   \
    OPTION_FLAG("route", &(request).route, "mazes: draw the route"),                                \
    OPTION_FLAG("markers", &(request).markers, "Beta: mark the spawn and the dungeons"),            \
    OPTION_FLAG("chunk-grid", &(request).chunk_grid,                                                \
                "Beta: draw the borders of chunks and regions"),                                    \
    OPTION_FLAG("slime", &(request).slime, "Beta: mark the slime chunks"),                          \
    OPTION_FLAG("sea", &(request).sea, "Beta: draw the biome map with its sea"),                    \
    OPTION_CHOICE("from", &(request).corner, VIEW_CORNER_WORDS,                                     \
                  "Beta: draw the isometric view from this corner"),                                \
    OPTION_TEXT("blocks", &(request).blocks, "NAME,...", "Beta: the blocks that an x-ray shows"),   \
    OPTION_TEXT("slice", &(request).slice, "AXIS=N",                                                \
                "Beta: cut through the blocks at x=N, y=N or z=N")
/* clang-format on */

/* Draws the world, of which every layer and table is in hand, reading its tiles if it has any. */
typedef void view_draw(struct world *world, const struct view_request *request,
                       struct picture *picture);

struct view {
    const char *name;
    view_draw *draw;
};

/* Each family's views end with a NULL name. The first is its usual one. */
#define VIEWS_DECLARE(facts, views) extern const struct view views[];
FAMILY_TABLE(VIEWS_DECLARE)

const struct view *view_list(const struct family *family);

bool view_has_corner(const struct view_request *request);

/* The part of `whole` that the user asked for. Fails if that lies outside it. */
struct area view_area(const struct view_request *request, struct area whole);

/* The scale that the user asked for, or else `usual`. */
double view_scale(const struct view_request *request, double usual);

/* Pixels to a cell, each way. */
struct view_scales {
    double x, z;
};

/* Those that draw the layer's cells in proportion, with one pixel to their shorter side. */
struct view_scales view_proportions(const struct layer *layer);

/* Any 2D layer of any world, with a legend: classes in their colours, numbers on a scale. */
view_draw view_layer;

/* Picks the view that the request names, or the best for this world. */
view_draw view_world;

#endif
