#include "render/view.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"

static const struct view any_views[] = {{"layer", view_layer}, {0}};

/* The first that fits a world is used. */
static const struct family_views {
    const char *family; /* or NULL for any */
    const char *layer;  /* that its map must have, or NULL */
    bool needs_tiles;
    const struct view *views;
} families[] = {
    {"beta", NULL, true, beta_views},     {"civ", "terrain", false, civ_views},
    {"maze", "cells", false, maze_views}, {NULL, "height", false, island_views},
    {NULL, NULL, false, any_views},
};

bool view_has_corner(const struct view_request *request)
{
    return request->at.x >= -VIEW_MAX_COORDINATE;
}

struct area view_area(const struct view_request *request, struct area whole)
{
    struct place at = view_has_corner(request) ? request->at : (struct place){whole.x, whole.z};
    struct area wanted = {at.x, at.z, request->size.width, request->size.depth};

    if (wanted.width == 0) {
        wanted.width = max_int(whole.x + whole.width - at.x, 0);
        wanted.depth = max_int(whole.z + whole.depth - at.z, 0);
    }
    struct area area = area_overlap(wanted, whole);
    if (area.width == 0)
        fail_usage("--at %d,%d is outside the world, which is %dx%d cells from %d,%d", at.x, at.z,
                   whole.width, whole.depth, whole.x, whole.z);
    return area;
}

double view_scale(const struct view_request *request, double usual)
{
    return isnan(request->scale) ? usual : request->scale;
}

static const struct view *views_of(const struct world *world)
{
    const struct family_views *entry = families;

    while ((entry->family && !world_is(world, entry->family)) ||
           (entry->layer && !tile_find_layer(world->map, entry->layer)) ||
           (entry->needs_tiles && !world->window.width))
        entry++;
    return entry->views;
}

static const struct view *find_view(const struct view *views, const char *name)
{
    for (; views->name; views++)
        if (strcasecmp(views->name, name) == 0)
            return views;
    return NULL;
}

void view_world(struct world *world, const struct view_request *request, struct picture *picture)
{
    const struct view *views = views_of(world);
    const char *name = request->view ? request->view : request->layer ? "layer" : views->name;
    const struct view *view = find_view(views, name);
    struct text names = {0};
    const struct {
        bool is_given;
        const char *option, *owner;
        const struct view *views;
    } own_options[] = {
        {request->markers, "markers", "a Beta world", beta_views},
        {request->blocks, "blocks", "a Beta world", beta_views},
        {request->slice, "slice", "a Beta world", beta_views},
        {request->route, "route", "a maze", maze_views},
    };

    if (request->layer && strcasecmp(name, "layer") != 0)
        fail_usage("--layer is a view of its own; leave out --view");
    for (size_t i = 0; i < COUNT_OF(own_options); i++)
        if (own_options[i].is_given && own_options[i].views != views)
            fail_usage("--%s is only for %s; leave it out", own_options[i].option,
                       own_options[i].owner);
    if (!view)
        view = find_view(any_views, name);
    if (view) {
        view->draw(world, request, picture);
        return;
    }
    for (; views->name; views++)
        if (!find_view(any_views, views->name))
            text_format(&names, "%s, ", views->name);
    fail_usage("this world has no view \"%s\"; its views are %slayer", name, text_string(&names));
}
