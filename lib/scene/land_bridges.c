/* Bridges of timber, each a straight, level deck with rails and piers. */
#include "core/memory.h"
#include "scene/land.h"
#include "scene/surface.h"

#define DECK_THICKNESS_M 0.4F
#define RAMP_M 1.5F /* beyond each end, so that there is no step up from the simplified ground */
#define RAIL_HEIGHT_M 1.0F
#define TIMBER_M 0.2F
#define BAY_M 3.0F /* between posts */
#define FOOTING_M 1.0F

enum { MAX_BAYS = 64, MAX_DECKS = 1 << 14 };

enum { PLANKS, TIMBER, STUFFS };

/* In metres. */
struct deck {
    float x0, z0, x1, z1, y, width;
};

static const struct column deck_columns[] = {
    COLUMN(struct deck, x0), COLUMN(struct deck, z0), COLUMN(struct deck, x1),
    COLUMN(struct deck, z1), COLUMN(struct deck, y),  COLUMN(struct deck, width),
};

/* A deck's own axes: x runs along it from its start, y up from its surface, and z to the right. */
struct site {
    const struct land *land;
    const struct deck *deck;
    float length;
    struct gltf_surface surfaces[STUFFS];
};

static struct gltf_vector in_world(const struct site *site, struct gltf_vector own)
{
    const struct deck *deck = site->deck;
    float east = (deck->x1 - deck->x0) / site->length, south = (deck->z1 - deck->z0) / site->length;

    return (struct gltf_vector){deck->x0 + own.x * east - own.z * south, deck->y + own.y,
                                deck->z0 + own.x * south + own.z * east};
}

static float ground_under(const struct land *land, float x, float z)
{
    const struct heightmap *map = &land->ground.map;

    return land_position(land, (struct frame_point){x / map->cell_x, z / map->cell_z}).y;
}

/* A box between two corners, sheared so that its far end is higher by `rise`. */
static void add_beam(struct site *site, int stuff, struct gltf_vector low, struct gltf_vector high,
                     float rise)
{
    /* A corner's bits 0, 1 and 2 say whether it is high in x, y and z. */
    static const int faces[][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                   {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};

    for (size_t face = 0; face < COUNT_OF(faces); face++) {
        struct gltf_vertex corners[4];
        for (int i = 0; i < 4; i++) {
            int bits = faces[face][i];
            struct gltf_vector own = {bits & 1 ? high.x : low.x,
                                      (bits & 2 ? high.y : low.y) + (bits & 1 ? rise : 0),
                                      bits & 4 ? high.z : low.z};
            corners[i] = (struct gltf_vertex){.position = in_world(site, own)};
        }
        surface_add_face(&site->surfaces[stuff], corners, 4);
    }
}

/* Each post goes on down to the ground, as a pier. */
static void add_railing(struct site *site, float z)
{
    int bays = (int)clamp_float(site->length / BAY_M + 0.5F, 1, MAX_BAYS);

    for (int i = 0; i <= bays; i++) {
        float x = site->length * (float)i / (float)bays;
        struct gltf_vector post = in_world(site, (struct gltf_vector){x, 0, z});
        float foot = min_float(ground_under(site->land, post.x, post.z) - post.y, 0) - FOOTING_M;
        add_beam(site, TIMBER, (struct gltf_vector){x - TIMBER_M, foot, z - TIMBER_M},
                 (struct gltf_vector){x + TIMBER_M, RAIL_HEIGHT_M + TIMBER_M, z + TIMBER_M}, 0);
    }
    add_beam(site, TIMBER, (struct gltf_vector){0, RAIL_HEIGHT_M - TIMBER_M, z - TIMBER_M / 2},
             (struct gltf_vector){site->length, RAIL_HEIGHT_M, z + TIMBER_M / 2}, 0);
}

static void add_deck(struct site *site)
{
    float half = site->deck->width / 2, end = site->length, thick = DECK_THICKNESS_M;

    add_beam(site, PLANKS, (struct gltf_vector){0, -thick, -half},
             (struct gltf_vector){end, 0, half}, 0);
    add_beam(site, PLANKS, (struct gltf_vector){-RAMP_M, -2 * thick, -half},
             (struct gltf_vector){0, -thick, half}, thick);
    add_beam(site, PLANKS, (struct gltf_vector){end, -thick, -half},
             (struct gltf_vector){end + RAMP_M, 0, half}, -thick);
    add_railing(site, -half);
    add_railing(site, half);
}

static bool is_sound(const struct site *site)
{
    const struct deck *deck = site->deck;

    return site->length >= HEIGHTMAP_MIN_CELL_M && deck->width > 0 &&
           deck->width <= HEIGHTMAP_MAX_CELL_M && fabsf(deck->y) <= HEIGHTMAP_MAX_HEIGHT_M &&
           !isnan(ground_under(site->land, deck->x0, deck->z0)) &&
           !isnan(ground_under(site->land, deck->x1, deck->z1));
}

void land_add_bridges(const struct land *land)
{
    static const struct gltf_material stuffs[STUFFS] = {
        {"planks", .srgb = {0xA8, 0x86, 0x58}},
        {"timber", .srgb = {0x6A, 0x4A, 0x30}},
    };
    const char *table_name = land->world->family->bridge_table;
    const struct table *table = table_name ? tile_find_table(land->world->map, table_name) : NULL;
    int group = gltf_begin_group(land->gltf), materials[STUFFS] = {GLTF_NONE, GLTF_NONE};
    struct text name = {0};

    if (!table)
        return;
    if (table->row_count > MAX_DECKS)
        fail("a scene takes at most %d rows of \"%s\"; drop them with grid-pick", MAX_DECKS,
             table->name);
    struct deck *decks = table_unpack(table, &(struct layout)LAYOUT(struct deck, deck_columns));
    for (size_t row = 0; row < table->row_count; row++) {
        float east = decks[row].x1 - decks[row].x0, south = decks[row].z1 - decks[row].z0;
        struct site site = {land, &decks[row], .length = sqrtf(east * east + south * south)};
        if (!is_sound(&site))
            continue;
        for (int i = 0; i < STUFFS; i++) {
            if (materials[i] == GLTF_NONE)
                materials[i] = gltf_add_material(land->gltf, &stuffs[i]);
            site.surfaces[i].material = materials[i];
        }
        add_deck(&site);
        text_clear(&name);
        text_format(&name, "bridge-%zu", row);
        surface_place(land->gltf, name.bytes, true, site.surfaces, STUFFS);
    }
    gltf_end_group(land->gltf, group, table->name);
    text_free(&name);
    mem_free(decks);
}
