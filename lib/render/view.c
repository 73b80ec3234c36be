#include "render/view.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/names.h"

#define UNSEEN_STRETCH 0.01 /* not worth the blur, as after a resize that has rounded one side */
#define MAX_STRETCH 64.0

static const struct view any_views[] = {{"layer", view_layer}, {0}};

#define VIEWS_ROW(facts, views) {&(facts), views},

static const struct offer {
    const struct family *family;
    const struct view *views;
} offers[] = {FAMILY_TABLE(VIEWS_ROW)};

const struct view *view_list(const struct family *family)
{
    const struct offer *offer = offers;

    while (offer->family != family)
        offer++;
    return offer->views;
}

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

struct view_scales view_proportions(const struct layer *layer)
{
    const struct about *about = &layer->about;
    double wide = about->cell_x > 0 && about->cell_z > 0 ? about->cell_x / about->cell_z : 1;
    double latitude = about->north - about->cell_z * layer->depth / 2;

    if (about->in_degrees && fabs(latitude) < 90)
        wide *= portable_cos(latitude * RADIANS_PER_DEGREE);
    if (fabs(wide - 1) < UNSEEN_STRETCH)
        return (struct view_scales){1, 1};
    return (struct view_scales){fmin(fmax(wide, 1), MAX_STRETCH),
                                fmin(fmax(1 / wide, 1), MAX_STRETCH)};
}

double view_scale(const struct view_request *request, double usual)
{
    return isnan(request->scale) ? usual : request->scale;
}

static bool can_draw(const struct family *family, const struct world *world)
{
    return family->is_tiled ? world->window.width > 0
                            : tile_find_layer(world->map, family->main_layer) != NULL;
}

/* The views of the world's family, or else of any heightmap, if it has what they draw. */
static struct offer offer_for(const struct world *world)
{
    for (size_t i = 0; i < COUNT_OF(offers); i++) {
        const struct family *family = offers[i].family;
        if ((family == world->family || family == family_named(NULL)) && can_draw(family, world))
            return offers[i];
    }
    return (struct offer){NULL, any_views};
}

static void check_option(const struct family *family, const char *option, bool is_given)
{
    if (!is_given || (family && names_have(family->view_options, option)))
        return;
    for (int i = 0; families[i]; i++)
        if (names_have(families[i]->view_options, option))
            fail_usage("--%s is only for %s; leave it out", option, families[i]->noun);
}

static void check_options(const struct family *family, const struct view_request *request)
{
    check_option(family, "markers", request->markers);
    check_option(family, "blocks", request->blocks);
    check_option(family, "slice", request->slice);
    check_option(family, "chunk-grid", request->chunk_grid);
    check_option(family, "slime", request->slime);
    check_option(family, "sea", request->sea);
    check_option(family, "from", request->corner >= 0);
    check_option(family, "route", request->route);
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
    struct offer offer = offer_for(world);
    const struct view *views = offer.views;
    const char *name = request->view ? request->view : request->layer ? "layer" : views->name;
    const struct view *view = find_view(views, name);
    struct text names = {0};

    if (request->layer && strcasecmp(name, "layer") != 0)
        fail_usage("--layer is a view of its own; leave out --view");
    check_options(offer.family, request);
    if (strcasecmp(name, "layer") == 0 &&
        (request->chunk_grid || request->slime || request->sea || request->corner >= 0))
        fail_usage("a layer is drawn bare; leave out --chunk-grid, --slime, --sea and --from");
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
