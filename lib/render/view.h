/* Views: the ways in which grid-render can draw a world. Each family has a table of them. */
#ifndef RENDER_VIEW_H
#define RENDER_VIEW_H

#include "core/options.h"
#include "core/world.h"
#include "render/picture.h"

/* grid-render's options. A view heeds those that make sense for it. */
struct view_request {
    const char *view; /* or NULL for the family's first */
    double scale;     /* pixels to a cell, or NaN for the view's own choice */
    struct place at;  /* the north-west cell of the part to draw, if `has_at` */
    struct size size; /* its size in cells, or 0 x 0 for all the rest */
    bool has_at;
    const char *layer;   /* for the layer view, or NULL */
    const char *palette; /* the user's file, or NULL */
    const char *blocks;  /* block names parted by commas, or NULL */
    const char *slice;   /* "x=N", "y=N" or "z=N", or NULL */
    bool route, markers, no_legend;
};

/* Those options, for OPTION_TABLE; and what they ask for, once they are parsed. */
extern const struct option_rule view_options[];
struct view_request view_requested(void);

/* Draws the world, of which every layer and table is in hand, reading its tiles if it has any. */
typedef void view_draw(struct world *world, const struct view_request *request,
                       struct picture *picture);

struct view {
    const char *name;
    view_draw *draw;
};

/* Each ends with a NULL name. */
extern const struct view beta_views[], civ_views[], island_views[], maze_views[];

/* The part of `whole` that the user asked for. Fails if that lies outside it. */
struct area view_area(const struct view_request *request, struct area whole);

/* The scale that the user asked for, or else `usual`. */
double view_scale(const struct view_request *request, double usual);

/* Any 2D layer of any world, with a legend: classes in their colours, numbers on a scale. */
view_draw view_layer;

/* Picks the view that the request names, or the best for this world. */
view_draw view_world;

#endif
