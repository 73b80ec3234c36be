#include "export/web/site.h"

#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "export/web/markers.h"
#include "export/web/pyramid.h"
#include "formats/markup.h"
#include "formats/raster/png_write.h"

#define LEAFLET "studio/vendor/leaflet/"

static const struct page_file {
    const char *name, *shared;
} zoomable_page[] = {{"leaflet.js", LEAFLET "dist/leaflet.js"},
                     {"leaflet.css", LEAFLET "dist/leaflet.css"},
                     {"leaflet-licence.txt", LEAFLET "LICENSE"},
                     {"map.js", "web/map.bundle.js"},
                     {"map.css", "studio/map/map.css"},
                     {"base.css", "studio/style/base.css"},
                     {"page.css", "web/page.css"},
                     {"index.html", "web/index.html"},
                     {0}},
  still_page[] = {{"base.css", "studio/style/base.css"},
                  {"page.css", "web/page.css"},
                  {"still.js", "web/still.js"},
                  {"index.html", "web/still.html"},
                  {0}};

struct site {
    struct folder *folder;
    struct picture *picture;
    struct pyramid *pyramid;
    struct rulers rulers;
    struct text json; /* the WorldMap of share/web/world.d.ts */
};

static void add_legend(struct folder *folder, const struct image *legend)
{
    struct text file = {0};

    png_write(&file, &(struct png_samples){legend->pixels, legend->width, legend->height, TYPE_U8,
                                           .channels = 3});
    folder_add(folder, "legend.png", &file);
}

static void begin(void *context, struct size with_legend)
{
    struct site *site = context;
    const struct picture_plan *plan = picture_plan_of(site->picture);
    bool has_legend = with_legend.depth > plan->pixels.depth;

    site->rulers = plan->rulers;
    site->pyramid = pyramid_new(folder_add_folder(site->folder, "tiles"), plan->pixels.width,
                                plan->pixels.depth);
    if (has_legend)
        add_legend(site->folder, &plan->legend);
    text_format(
        &site->json,
        "\"width\": %d, \"height\": %d, \"tileSize\": %d, \"levels\": %d, \"legend\": %s,\n",
        plan->pixels.width, plan->pixels.depth, PYRAMID_TILE_PIXELS, pyramid_levels(site->pyramid),
        has_legend ? "true" : "false");
}

static void add_row(void *context, const struct colour *pixels)
{
    const struct site *site = context;

    pyramid_add_row(site->pyramid, pixels);
}

static void add_string(struct text *json, const char *key, const char *value)
{
    text_format(json, "\"%s\": ", key);
    markup_add_json(json, value ? value : "");
    text_add(json, ",\n");
}

static void add_names(struct text *json, const struct world *world)
{
    const char *variant = world->family->variant_setting, *typed = world_find(world, "seed-text");
    const char *family = world_find(world, "family");

    add_string(json, "family", family ? family : world->family->name);
    add_string(json, "seed", typed ? typed : world_find(world, "seed"));
    add_string(json, "variant", variant ? world_find(world, variant) : NULL);
}

static void add_axis(struct text *json, const struct ruler *ruler, double from, double to)
{
    double pixels = (to - from) / ruler->count;

    text_format(json, "{\"name\": \"%c\", \"pixels\": %.17g, \"origin\": %.17g}", ruler->axis,
                pixels, from - pixels * ruler->first);
}

/* Only a picture from straight above has markers, and one from a corner has no axes either. */
static void add_places(struct site *site, struct world *world, struct markers *markers)
{
    const struct ruler *across = &site->rulers.edges[0], *down = &site->rulers.edges[1];
    bool is_square = across->from.y == across->to.y && down->from.x == down->to.x;
    const struct layer *ruler = world->map->layer_count ? frame_ruler(world->map) : NULL;
    struct frame frame = ruler ? frame_of_layer(ruler) : frame_of_window(world->window);

    frame.area = (struct area){across->first, down->first, across->count, down->count};
    if (ruler && ruler->about.cell_x > 0)
        text_format(&site->json, "\"metres\": [%.17g, %.17g],\n", frame.cell_x, frame.cell_z);
    if (is_square) {
        text_add(&site->json, "\"axes\": [");
        add_axis(&site->json, across, across->from.x, across->to.x);
        text_add(&site->json, ", ");
        add_axis(&site->json, down, down->from.y, down->to.y);
        text_add(&site->json, "],\n");
    }
    text_add(&site->json, "\"sheets\": [");
    if (is_square && down->axis == 'z')
        markers_add_json(markers, frame, &site->json);
    text_add(&site->json, "]");
}

static bool add_page(struct folder *folder)
{
    char *leaflet = file_shared_path(zoomable_page->shared);
    bool zooms = access(leaflet, F_OK) == 0;

    for (const struct page_file *file = zooms ? zoomable_page : still_page; file->name; file++)
        folder_add_shared(folder, file->name, file->shared);
    mem_free(leaflet);
    return zooms;
}

bool site_export(struct folder *folder, struct world *world, const struct view_request *request)
{
    struct site site = {.folder = folder};
    struct markers *markers = markers_watch(world);

    /* A script, since a page that is opened from a disk may not read a file of JSON. */
    text_add(&site.json, "const worldMap = {\n");
    site.picture = picture_new((struct picture_sink){begin, add_row, NULL, &site}, request->frame);
    view_world(world, request, site.picture);
    picture_finish(site.picture);
    add_names(&site.json, world);
    add_places(&site, world, markers);
    text_add(&site.json, "};\n");
    folder_add(folder, "world.js", &site.json);
    markers_free(markers);
    pyramid_free(site.pyramid);
    return add_page(folder);
}
