#include "render/island/marks.h"

#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "orebound/rows.h"
#include "render/island/symbols.h"
#include "render/palette.h"

#define ROAD_WIDTH_M 4.5F
#define DEPOT_SIDE_M 16.0F
#define CROWN_SHARE 0.23F        /* a crown's radius, of the tree's height */
#define LARGEST_MARK_M 16.0F     /* in radius, whatever a table says */
#define LONGEST_STRETCH_M 2000.F /* between two points of a road */

void key_add_colour(struct key *key, const char *label, struct colour colour)
{
    key->entries[key->count++] = (struct legend_entry){label, colour, NULL};
}

/* A blank icon for the caller to draw on, and the spot in its middle. */
static struct pixel_spot key_add_icon(struct key *key, const struct canvas *canvas,
                                      const char *label)
{
    int side = clamp_int(canvas->image.width / 64, 17, 51);
    struct image *icon = &key->icons[key->count];

    *icon = image_new(side, side, COLOUR_PAPER);
    key->entries[key->count++] = (struct legend_entry){label, COLOUR_PAPER, icon};
    return (struct pixel_spot){icon, (float)side / 2, (float)side / 2, 0.36F * (float)side};
}

struct image key_finish(struct key *key, int width, const char *title)
{
    struct image legend = legend_of_entries(width, title, key->entries, key->count);

    for (int i = 0; i < key->count; i++)
        if (key->entries[i].icon)
            image_free(&key->icons[i]);
    return legend;
}

static float pixels_per_metre(const struct canvas *canvas)
{
    return canvas->scale_x / canvas->ground.map.cell_x;
}

static struct pixel_spot spot_at(struct canvas *canvas, float x, float z, float radius)
{
    const struct heightmap *map = &canvas->ground.map;

    return (struct pixel_spot){&canvas->image,
                               (x / map->cell_x - (float)canvas->area.x) * canvas->scale_x,
                               (z / map->cell_z - (float)canvas->area.z) * canvas->scale_z, radius};
}

static bool in_view(struct pixel_spot spot)
{
    float reach = 2 * spot.radius;

    return spot.x > -reach && spot.x < (float)spot.image->width + reach && spot.y > -reach &&
           spot.y < (float)spot.image->height + reach;
}

/* A symbol is as large on the page at any scale. */
static float symbol_radius(const struct canvas *canvas)
{
    return min_float(1.2F + (float)max_int(canvas->image.width, canvas->image.height) / 190, 24);
}

/* The rows of a table, for the caller to free; none if the world has no such table. */
static void *rows_of(const struct canvas *canvas, const char *name, const struct layout *layout,
                     size_t *count)
{
    const struct table *table = tile_find_table(canvas->world->map, name);

    *count = table ? table->row_count : 0;
    return table ? table_unpack(table, layout) : NULL;
}

void marks_draw_roads(struct canvas *canvas, struct key *key)
{
    static const struct colour coats[] = {RGB(0x7A6446), RGB(0xE6D3A8)};
    float width = max_float(ROAD_WIDTH_M * pixels_per_metre(canvas), 1.4F);
    size_t count;
    struct road_point *points = rows_of(canvas, "roads", &road_layout, &count);
    bool seen = false;

    for (int coat = 0; coat < 2; coat++) {
        for (size_t i = 1; i < count; i++) {
            struct road_point a = points[i - 1], b = points[i];
            struct pixel_spot from = spot_at(canvas, a.x, a.z, width),
                              to = spot_at(canvas, b.x, b.z, width);
            if (a.road != b.road || !(in_view(from) || in_view(to)) ||
                fabsf(a.x - b.x) + fabsf(a.z - b.z) > LONGEST_STRETCH_M)
                continue;
            image_line(&canvas->image, from.x, from.y, to.x, to.y,
                       coat ? 0.85F * width : 1.1F * width + 0.8F, coats[coat], coat ? 1 : 0.6F);
            seen = true;
        }
    }
    if (seen)
        key_add_colour(key, "road", coats[1]);
    mem_free(points);
}

enum { MAX_KINDS = SPECIES_COUNT };

struct prop_style {
    const char *table;
    const struct layout *layout;
    struct classes kinds;
    float radius_share; /* of a prop's size */
    prop_symbol *draw;
    bool casts_shadows, is_listed;
    const struct colour *colours; /* or NULL for the palette's */
};

static void draw_props(struct canvas *canvas, struct key *key, const struct prop_style *style)
{
    struct colour colours[MAX_KINDS];
    bool seen[MAX_KINDS] = {0};
    size_t count;
    struct prop *props = rows_of(canvas, style->table, style->layout, &count);

    if (style->colours)
        memcpy(colours, style->colours, style->kinds.count * sizeof *colours);
    else
        palette_load(ISLAND_PALETTE, canvas->request->palette, style->kinds, colours);
    for (int pass = !style->casts_shadows; pass < 2; pass++) {
        for (size_t i = 0; i < count; i++) {
            float radius = clamp_float(style->radius_share * props[i].size, 0, LARGEST_MARK_M);
            struct pixel_spot spot =
                spot_at(canvas, props[i].x, props[i].z, radius * pixels_per_metre(canvas));
            if (!in_view(spot))
                continue;
            seen[props[i].kind] = true;
            if (pass == 0)
                symbol_shadow(spot);
            else
                style->draw(spot, &props[i], colours[props[i].kind]);
        }
    }
    for (int kind = 0; style->is_listed && kind < style->kinds.count; kind++)
        if (seen[kind])
            style->draw(key_add_icon(key, canvas, style->kinds.names[kind]),
                        &(struct prop){.kind = (uint8_t)kind}, colours[kind]);
    mem_free(props);
}

void marks_draw_props(struct canvas *canvas, struct key *key)
{
    static const struct prop_style styles[] = {
        {"cover", &cover_layout, CLASSES(cover_names), 0.5F, symbol_stone, false, false, NULL},
        {"rocks", &rock_layout, CLASSES(rock_names), 0.5F, symbol_stone, true, false, NULL},
        {"trees", &tree_layout, CLASSES(species_names), CROWN_SHARE, symbol_tree, true, true, NULL},
    };

    for (size_t i = 0; i < COUNT_OF(styles); i++)
        draw_props(canvas, key, &styles[i]);
}

void marks_draw_species(struct canvas *canvas, struct key *key)
{
    static const struct colour colours[SPECIES_COUNT] = {
        RGB(0x14603C), RGB(0xE08A1E), RGB(0x8A4A22), RGB(0xB7D433),
        RGB(0x2F7FC1), RGB(0xC2407A), RGB(0x2B2A28)};
    static const struct prop_style dots = {"trees",     &tree_layout, CLASSES(species_names),
                                           CROWN_SHARE, symbol_dot,   false,
                                           true,        colours};

    tile_table(canvas->world->map, "trees", "trees");
    draw_props(canvas, key, &dots);
}

static void draw_waterfalls(struct canvas *canvas, struct key *key)
{
    size_t count;
    struct point *falls = rows_of(canvas, "waterfalls", &place_layout, &count);
    bool seen = false;

    for (size_t i = 0; i < count; i++) {
        struct pixel_spot spot = spot_at(canvas, falls[i].x, falls[i].z, symbol_radius(canvas));
        if (in_view(spot)) {
            symbol_waterfall(spot);
            seen = true;
        }
    }
    if (seen)
        symbol_waterfall(key_add_icon(key, canvas, "waterfall"));
    mem_free(falls);
}

static void draw_nodes(struct canvas *canvas, struct key *key)
{
    struct colour colours[RESOURCE_COUNT];
    bool seen[RESOURCE_COUNT] = {0};
    size_t count;
    struct node *nodes = rows_of(canvas, "nodes", &node_layout, &count);

    palette_load(ISLAND_PALETTE, canvas->request->palette, (struct classes)CLASSES(resource_names),
                 colours);
    for (size_t i = 0; i < count; i++) {
        float radius = symbol_radius(canvas) * (0.8F + 0.2F * (float)nodes[i].quality);
        struct pixel_spot spot = spot_at(canvas, nodes[i].x, nodes[i].z, radius);
        if (in_view(spot)) {
            symbol_node(spot, colours[nodes[i].resource]);
            seen[nodes[i].resource] = true;
        }
    }
    for (int resource = 0; resource < RESOURCE_COUNT; resource++)
        if (seen[resource])
            symbol_node(key_add_icon(key, canvas, resource_names[resource]), colours[resource]);
    mem_free(nodes);
}

bool marks_find_depot(const struct world *world, double place[2])
{
    const char *depot = world_find(world, "depot");

    if (depot && !(parse_real_pair(depot, ",", place) && fabs(place[0]) + fabs(place[1]) < 1e12))
        fail("the setting \"depot\" is \"%s\", not X,Z in metres; run depot again", depot);
    return depot;
}

void marks_draw_sites(struct canvas *canvas, struct key *key)
{
    double place[2];

    draw_waterfalls(canvas, key);
    draw_nodes(canvas, key);
    if (!marks_find_depot(canvas->world, place))
        return;
    float radius =
        max_float(1.2F * symbol_radius(canvas), DEPOT_SIDE_M / 2 * pixels_per_metre(canvas));
    struct pixel_spot spot =
        spot_at(canvas, (float)place[0], (float)place[1], min_float(radius, 1e4F));
    if (in_view(spot)) {
        symbol_depot(spot);
        symbol_depot(key_add_icon(key, canvas, "Depot"));
    }
}
