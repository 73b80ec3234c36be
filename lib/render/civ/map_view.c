/* The tile map: each square's terrain inside a rounded coast, with its river and overlays. */
#include "civ/world.h"
#include "render/civ/river.h"
#include "render/civ/sprites.h"
#include "render/civ/squares.h"
#include "render/legend.h"
#include "render/palette.h"

enum {
    MIN_DETAILED_PIXELS = 8, /* a smaller square is one flat colour */
    ICON_PIXELS = 32,
    LEGEND_ENTRIES = CIV_TERRAINS + CIV_SPECIALS - 1 + 2,
};

/* How far, in squares, the land is blurred to round its corners and to make its shallows. */
#define COAST_BLUR 0.3F
#define SHALLOWS_BLUR 0.9F
#define SHALLOWS_SURF 0.75F /* the share of surf in their colour, at most */

/* Blurred land is sea below the first of these, and beach below the second. */
#define WATERLINE 0.5F
#define BEACH_TOP 0.66F

#define COLOUR_SURF HEX(0x8FD6E8)
#define COLOUR_BEACH HEX(0xE9DFB4)

struct scene {
    struct civ_map map;
    int seed;
    struct colour colours[CIV_TERRAINS];
};

/* The edge squares go on beyond the map, so that the ice has no coast there. */
static enum civ_terrain terrain_near(struct civ_map map, int x, int z)
{
    return civ_terrain_at(map, clamp_int(x, 0, map.width - 1), clamp_int(z, 0, map.depth - 1));
}

/* The blurred value at a point of the middle one of three squares. */
static float blur(const float three[3], float along, float reach)
{
    return three[1] + (three[0] - three[1]) * smoothstep(reach, -reach, along) +
           (three[2] - three[1]) * smoothstep(1 - reach, 1 + reach, along);
}

static void draw_coast(const struct scene *scene, struct image *tile, int x, int z)
{
    float land[3][3], side = (float)tile->width;
    int land_count = 0;

    for (int i = 0; i < 9; i++) {
        bool is_land = terrain_near(scene->map, x + i / 3 - 1, z + i % 3 - 1) != CIV_OCEAN;
        land[i / 3][i % 3] = is_land;
        land_count += is_land;
    }
    for (int row = 0; land_count % 9 != 0 && row < tile->height; row++) {
        float sharp[3], soft[3];
        for (int i = 0; i < 3; i++) {
            sharp[i] = blur(land[i], ((float)row + 0.5F) / side, COAST_BLUR);
            soft[i] = blur(land[i], ((float)row + 0.5F) / side, SHALLOWS_BLUR);
        }
        for (int column = 0; column < tile->width; column++) {
            float along = ((float)column + 0.5F) / side, edge = 1.5F / side;
            float dryness = blur(sharp, along, COAST_BLUR);
            struct colour sea = colour_mix(scene->colours[CIV_OCEAN], COLOUR_SURF,
                                           SHALLOWS_SURF * blur(soft, along, SHALLOWS_BLUR));
            float beach =
                land[1][1] > 0 ? smoothstep(BEACH_TOP + edge, BEACH_TOP - edge, dryness) : 1;
            image_blend(tile, column, row, COLOUR_BEACH, beach);
            image_blend(tile, column, row, sea,
                        smoothstep(WATERLINE + edge, WATERLINE - edge, dryness));
        }
    }
}

/* A bit for each heading on which this terrain lies. */
static unsigned headings_to(enum civ_terrain terrain, struct civ_map map, int x, int z)
{
    unsigned headings = 0;

    for (int heading = 0; heading < CIV_HEADINGS; heading++) {
        struct civ_step step = civ_headings[heading];
        headings |= (unsigned)(civ_terrain_at(map, x + step.x, z + step.z) == terrain) << heading;
    }
    return headings;
}

static void draw_waters(const struct scene *scene, struct image *tile, int x, int z)
{
    enum civ_terrain terrain = civ_terrain_at(scene->map, x, z);
    unsigned rivers = headings_to(CIV_RIVER, scene->map, x, z);
    unsigned oceans = headings_to(CIV_OCEAN, scene->map, x, z);

    draw_coast(scene, tile, x, z);
    if (terrain == CIV_RIVER)
        civ_draw_river(tile, rivers | oceans, (x + z) % 2, scene->colours[CIV_RIVER]);
    else if (terrain == CIV_OCEAN)
        civ_draw_mouths(tile, rivers, scene->colours[CIV_RIVER]);
}

static void draw_ground(const struct scene *scene, struct image *tile, enum civ_terrain terrain)
{
    bool is_detailed = tile->width >= MIN_DETAILED_PIXELS;
    struct colour ground =
        scene->colours[terrain == CIV_RIVER && is_detailed ? CIV_GRASSLAND : terrain];

    image_fill(tile, 0, 0, tile->width, tile->height, ground);
    if (is_detailed)
        civ_draw_terrain(tile, terrain, ground);
}

static void paint_square(const void *context, struct image *tile, int x, int z)
{
    const struct scene *scene = context;
    enum civ_terrain terrain = civ_terrain_at(scene->map, x, z);
    int overlays = civ_overlays_at(scene->map, scene->seed, x, z);

    draw_ground(scene, tile, terrain);
    if (tile->width < MIN_DETAILED_PIXELS)
        return;
    draw_waters(scene, tile, x, z);
    civ_draw_special(tile, civ_special_of(terrain, overlays));
    if (overlays & CIV_HUT)
        civ_draw_hut(tile);
    if (overlays & CIV_SHIELD)
        civ_draw_shield(tile);
}

struct key {
    struct legend_entry entries[LEGEND_ENTRIES];
    struct image icons[LEGEND_ENTRIES];
    int count;
};

static struct image *add_icon(struct key *key, const struct scene *scene, const char *label,
                              enum civ_terrain terrain)
{
    struct image *icon = &key->icons[key->count];

    *icon = image_new(ICON_PIXELS, ICON_PIXELS, COLOUR_PAPER);
    draw_ground(scene, icon, terrain);
    key->entries[key->count++] = (struct legend_entry){label, COLOUR_PAPER, icon};
    return icon;
}

static struct image icon_legend(const struct scene *scene, int width, const char *title)
{
    static const char *const special_names[CIV_SPECIALS] = {
        "", "oasis", "horses", "game", "coal", "gold", "seals", "oil", "gems", "fish",
    };
    const unsigned east_to_west = 1 << 1 | 1 << 3;
    struct key key = {0};

    for (int terrain = 0; terrain < CIV_TERRAINS; terrain++)
        add_icon(&key, scene, civ_terrain_names[terrain], terrain);
    civ_draw_river(&key.icons[CIV_RIVER], east_to_west, false, scene->colours[CIV_RIVER]);
    for (int special = CIV_NO_SPECIAL + 1; special < CIV_SPECIALS; special++) {
        int home = 0;
        while ((int)civ_special_of(home, CIV_SPECIAL) != special)
            home++;
        civ_draw_special(add_icon(&key, scene, special_names[special], home), special);
    }
    civ_draw_hut(add_icon(&key, scene, "hut", CIV_PLAINS));
    civ_draw_shield(add_icon(&key, scene, "shield", CIV_GRASSLAND));

    struct image legend = legend_of_entries(width, title, key.entries, key.count);
    for (int i = 0; i < key.count; i++)
        image_free(&key.icons[i]);
    return legend;
}

static struct image flat_legend(const struct scene *scene, int width, const char *title)
{
    struct legend_entry entries[CIV_TERRAINS];

    for (int terrain = 0; terrain < CIV_TERRAINS; terrain++)
        entries[terrain] =
            (struct legend_entry){civ_terrain_names[terrain], scene->colours[terrain], NULL};
    return legend_of_entries(width, title, entries, CIV_TERRAINS);
}

void civ_view_map(struct world *world, const struct view_request *request, struct picture *picture)
{
    struct scene scene = {.map = civ_world_map(world)};
    struct civ_frame frame = civ_frame_of(scene.map, request);
    struct text title = {0};

    scene.seed = civ_world_seed(world);
    palette_load("civ", request->palette, (struct classes)CLASSES(civ_terrain_names),
                 scene.colours);
    if (scene.seed == CIV_NO_SEED)
        text_add(&title, "Seed unknown, so no specials or huts");
    else
        text_format(&title, "Seed %d", scene.seed);
    struct image legend = frame.scale > MIN_DETAILED_PIXELS - 1
                              ? icon_legend(&scene, frame.pixels.width, title.bytes)
                              : flat_legend(&scene, frame.pixels.width, title.bytes);
    civ_paint_squares(picture, frame, legend, paint_square, &scene);
    text_free(&title);
}
