/* A dungeon is a cobblestone room that opens on a cave, with a spawner and up to two chests. */
#include "beta/populate/features.h"

#include <stdlib.h>

#include "beta/item.h"
#include "beta/populate/write.h"
#include "core/maths.h"
#include "core/memory.h"

enum {
    ROOM_HEIGHT = 4,
    MAX_OPENINGS = 5,
    CHEST_ROUNDS = 2,
    TRIES_PER_CHEST = 3,
    ROLLS_PER_CHEST = 8,
};

/* A rule that says 0 makes no draw for that. */
static const struct loot_rule {
    int16_t item, damage;
    int odds, max_count, variants;
} loot_rules[] = {
    {.item = 329},                             /* saddle */
    {.item = 265, .max_count = 4},             /* iron ingot */
    {.item = 297},                             /* bread */
    {.item = 296, .max_count = 4},             /* wheat */
    {.item = 289, .max_count = 4},             /* gunpowder */
    {.item = 287, .max_count = 4},             /* string */
    {.item = 325},                             /* bucket */
    {.item = 322, .odds = 100},                /* golden apple */
    {.item = 331, .odds = 2, .max_count = 4},  /* redstone */
    {.item = 2256, .odds = 10, .variants = 2}, /* record */
    {.item = 351, .damage = 3},                /* cocoa beans */
};

static const uint8_t mobs[] = {MOB_SKELETON, MOB_ZOMBIE, MOB_ZOMBIE, MOB_SPIDER};

struct room {
    struct cell centre;   /* just above the floor */
    int reach_x, reach_z; /* from there to the walls */
};

bool dungeon_may_hold(int item)
{
    for (const struct loot_rule *rule = loot_rules; rule < loot_rules + COUNT_OF(loot_rules);
         rule++)
        for (int variant = 0; variant < max_int(rule->variants, 1); variant++)
            if (item_class(rule->item + variant, rule->damage) == item)
                return true;
    return false;
}

static bool is_wall(const struct room *room, int x, int z)
{
    return abs(x) == room->reach_x || abs(z) == room->reach_z;
}

static int is_opening(const struct site *site, const struct room *room, int x, int z)
{
    struct cell cell = cell_add(room->centre, (struct cell){x, 0, z});

    return site_is_air(site, cell) && site_is_air(site, cell_up(cell, 1));
}

static bool opens_on_cave(const struct site *site, const struct room *room)
{
    int openings = 0;

    for (int x = -room->reach_x; x <= room->reach_x; x++)
        openings +=
            is_opening(site, room, x, -room->reach_z) + is_opening(site, room, x, room->reach_z);
    for (int z = 1 - room->reach_z; z < room->reach_z; z++)
        openings +=
            is_opening(site, room, -room->reach_x, z) + is_opening(site, room, room->reach_x, z);
    return openings >= 1 && openings <= MAX_OPENINGS;
}

static bool has_floor_and_roof(const struct site *site, const struct room *room)
{
    for (int x = -room->reach_x; x <= room->reach_x; x++)
        for (int z = -room->reach_z; z <= room->reach_z; z++)
            if (!site_is_solid(site, cell_add(room->centre, (struct cell){x, -1, z})) ||
                !site_is_solid(site, cell_add(room->centre, (struct cell){x, ROOM_HEIGHT, z})))
                return false;
    return true;
}

static void build_room(struct site *site, const struct room *room)
{
    for (int x = -room->reach_x; x <= room->reach_x; x++)
        for (int y = ROOM_HEIGHT - 1; y >= -1; y--)
            for (int z = -room->reach_z; z <= room->reach_z; z++) {
                struct cell cell = cell_add(room->centre, (struct cell){x, y, z});
                if ((y >= 0 && !is_wall(room, x, z)) || !site_is_solid(site, cell_up(cell, -1))) {
                    site_put_loudly(site, cell, BLOCK_AIR, PLAIN);
                } else if (site_is_solid(site, cell)) {
                    bool is_mossy = y < 0 && !java_one_in(&site->random, 4);
                    site_put_loudly(site, cell,
                                    is_mossy ? BLOCK_MOSSY_COBBLESTONE : BLOCK_COBBLESTONE, PLAIN);
                }
            }
}

static void fill_chest(struct site *site, struct cell cell)
{
    struct java_random *random = &site->random;
    struct chest_row slots[CHEST_SLOTS] = {0};

    for (int roll = 0; roll < ROLLS_PER_CHEST; roll++) {
        const struct loot_rule *rule = &loot_rules[java_int(random, (int)COUNT_OF(loot_rules))];
        if (rule->odds && !java_one_in(random, rule->odds))
            continue;
        int item = rule->item + (rule->variants ? java_int(random, rule->variants) : 0);
        int count = 1 + (rule->max_count ? java_int(random, rule->max_count) : 0);
        int slot = java_int(random, CHEST_SLOTS);
        slots[slot] = (struct chest_row){site->west + cell.x, cell.y,        site->north + cell.z,
                                         (uint8_t)slot,       (int16_t)item, (uint8_t)count,
                                         rule->damage};
    }
    for (int slot = 0; slot < CHEST_SLOTS; slot++)
        if (slots[slot].count)
            chunk_state_add_item(site_chunk(site, cell), slots[slot]);
}

static bool try_chest(struct site *site, const struct room *room)
{
    struct cell cell = room->centre;
    int solid_sides = 0;

    cell.x += java_int(&site->random, 2 * room->reach_x - 1) - (room->reach_x - 1);
    cell.z += java_int(&site->random, 2 * room->reach_z - 1) - (room->reach_z - 1);
    for (int side = 0; side < SIDE_COUNT; side++)
        solid_sides += site_is_solid(site, cell_add(cell, site_sides[side]));
    if (!site_is_air(site, cell) || solid_sides != 1)
        return false;
    site_put_loudly(site, cell, BLOCK_CHEST, PLAIN);
    fill_chest(site, cell);
    return true;
}

void place_dungeon(struct site *site, struct cell point, struct material material)
{
    struct room room = {.centre = point};

    (void)material;
    room.reach_x = 3 + java_int(&site->random, 2);
    room.reach_z = 3 + java_int(&site->random, 2);
    if (point.y + ROOM_HEIGHT >= site_top(site) || !opens_on_cave(site, &room) ||
        !has_floor_and_roof(site, &room))
        return;
    build_room(site, &room);
    for (int round = 0; round < CHEST_ROUNDS; round++)
        for (int try = 0; try < TRIES_PER_CHEST; try++)
            if (try_chest(site, &room))
                break;
    site_put_loudly(site, point, BLOCK_SPAWNER, PLAIN);
    uint8_t mob = mobs[java_int(&site->random, (int)COUNT_OF(mobs))];
    chunk_state_add_spawner(
        site_chunk(site, point),
        (struct dungeon_row){site->west + point.x, point.y, site->north + point.z, mob});
}
