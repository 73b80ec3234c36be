#include "civ/save/game.h"

#include <stdio.h>
#include <string.h>

#include "civ/save/routes.h"
#include "core/memory.h"

/* Where the fields start. They hold 16-bit words unless noted, and most have one for each slot. */
enum field {
    TURN = 0,
    PLAYER = 2,
    PLAYER_BIT = 4,
    SEED = 6,
    YEAR = 8,
    DIFFICULTY = 10,
    LIVING_BITS = 12,
    RESEARCH = 14,
    LEADERS = 16, /* text */
    PEOPLES = 128,
    ADJECTIVES = 224,
    MONEY = 312,
    ADVANCE_COUNTS = 1240,
    GOVERNMENTS = 1336,
    LAND_AND_SETTLERS = 1768,
    TAXES = 1848,
    LAST_CONTACTS = 1880,
    START_XS = 1896,
    TRIBES = 1912,
    CONTINENT_SIZES = 2696, /* by id */
    OCEAN_SIZES = 2824,
    SITE_COUNTS = 2952,
    CITIES = 5384, /* bytes */
    UNIT_TYPES = 8968,
    UNITS = 9920,    /* bytes */
    SEEN_BY = 22208, /* bytes, by columns */
    GOAL_STATES = 26208,
    CITY_NAMES = 26992,
    WONDER_CITIES = 34418,
    ADVANCE_SOURCES = 34910,
    OPTION_BITS = 35492,
    LAND_ROUTES = 35494,
    DEBUG_BITS = 35758,
    SCIENCES = 35760,
    HISTORIAN_TURN = 35776,
    SPACESHIP_PARTS = 35794,
    SPACESHIP_ARRIVALS = 37240,
    PALACE_PIECES = 37256,
    CITY_NAME_XS = 37304,
    RIVALS = 37820,
    SECOND_TRIBE_BITS = 37854,
};

enum {
    LEADER_BYTES = 14,
    PEOPLE_BYTES = 12,
    ADJECTIVE_BYTES = 11,
    NAME_BYTES = 12, /* of a unit type; a city's has a zero after it */
    CITY_COUNT = 128,
    CITY_BYTES = 28,
    CITY_STATUS = 6,
    CITY_NAME = 22,
    UNITS_PER_SLOT = 128,
    UNIT_BYTES = 12,
    UNIT_TYPE = 3,
    UNIT_THIRDS = 4,
    WHOLE_MOVE = 3, /* thirds */
    NONE = 255,
    USUAL_OPTIONS = 250,
    OPTION_ADVICE = 1,
};

/* The words of an open game that are not 0, whatever its map. All ones means none. */
static const struct {
    enum field field;
    int count, value;
} open_words[] = {
    {PLAYER, 1, 1},
    {PLAYER_BIT, 1, 2},
    {YEAR, 1, -4000},
    {RESEARCH, 1, -1},
    {GOVERNMENTS, CIV_SLOTS, 1},
    {LAND_AND_SETTLERS, 2 * CIV_SLOTS, 1},
    {TAXES, CIV_SLOTS, 4},
    {LAST_CONTACTS, CIV_SLOTS, -1},
    {TRIBES, CIV_SLOTS, -1},
    {GOAL_STATES, CIV_SLOTS * 16 / 2, -1},
    {WONDER_CITIES, 22, -1},
    {ADVANCE_SOURCES, CIV_SLOTS * 72 / 2, -1},
    {OPTION_BITS, 1, USUAL_OPTIONS},
    {DEBUG_BITS, 1, 15},
    {SCIENCES, CIV_SLOTS, 4},
    {HISTORIAN_TURN, 1, 80},
    {SPACESHIP_PARTS, CIV_SLOTS * 180 / 2, -1},
    {SPACESHIP_ARRIVALS, CIV_SLOTS, -1},
    {PALACE_PIECES, 3, -1},
    {PALACE_PIECES + 6 * 2, 3, -1},
    {CITY_NAME_XS, CIV_CITY_NAMES / 2, -1},
};

static void put_word(uint8_t *field, int index, int value)
{
    field[2 * index] = (uint8_t)value;
    field[2 * index + 1] = (uint8_t)((unsigned)value >> 8);
}

static void put_text(uint8_t *field, int index, size_t size, const char *text, char filler)
{
    memset(field + index * size, filler, size);
    memcpy(field + index * size, text, strnlen(text, size));
}

static void put_names(uint8_t *game, int slot, const char *leader, const char *people,
                      const char *adjective)
{
    put_text(game + LEADERS, slot, LEADER_BYTES, leader, '\0');
    put_text(game + PEOPLES, slot, PEOPLE_BYTES, people, '\0');
    put_text(game + ADJECTIVES, slot, ADJECTIVE_BYTES, adjective, '\0');
}

static uint8_t *unit_of(uint8_t *game, int slot, int number)
{
    return game + UNITS + (slot * UNITS_PER_SLOT + number) * UNIT_BYTES;
}

static void put_tables(uint8_t *game)
{
    uint8_t *at = game + UNIT_TYPES;

    for (int type = 0; type < CIV_UNIT_TYPES; type++, at += NAME_BYTES + 2 * CIV_UNIT_FIGURES) {
        put_text(at, 0, NAME_BYTES, civ_unit_types[type].name, '\0');
        for (int i = 0; i < CIV_UNIT_FIGURES; i++)
            put_word(at + NAME_BYTES, i, civ_unit_types[type].figures[i]);
    }
    for (int i = 0; i < CIV_CITY_NAMES; i++)
        put_text(game + CITY_NAMES + i * (NAME_BYTES + 1), 0, NAME_BYTES, civ_city_names[i], ' ');
}

/* The set-up makes its settlers in the first two records, and nobody is given moves on the turn
 * that a game is loaded: so those records have one already. */
static void put_empty_records(uint8_t *game)
{
    for (int city = 0; city < CITY_COUNT; city++) {
        game[CITIES + city * CITY_BYTES + CITY_STATUS] = NONE;
        game[CITIES + city * CITY_BYTES + CITY_NAME] = NONE;
    }
    for (int slot = 0; slot < CIV_SLOTS; slot++)
        for (int number = 0; number < UNITS_PER_SLOT; number++) {
            unit_of(game, slot, number)[UNIT_TYPE] = NONE;
            unit_of(game, slot, number)[UNIT_THIRDS] = slot > 0 && number < 2 ? WHOLE_MOVE : 0;
        }
}

static void put_census(uint8_t *game, const struct civ_census *census)
{
    for (int id = 1; id <= CIV_BODY_IDS; id++) {
        const struct civ_body *land = &census->continents.by_id[id - 1];
        const struct civ_body *sea = &census->oceans.by_id[id - 1];
        put_word(game + CONTINENT_SIZES, id, id < CIV_BODY_IDS ? (int)land->squares : 1);
        put_word(game + OCEAN_SIZES, id, id < CIV_BODY_IDS ? (int)sea->squares : 1);
        put_word(game + SITE_COUNTS, id, (int)land->sites);
    }
}

void civ_game_open(uint8_t game[CIV_GAME_BYTES], struct civ_map map,
                   const struct civ_survey *survey, int seed)
{
    char label[32];

    memset(game, 0, CIV_GAME_BYTES);
    for (size_t i = 0; i < COUNT_OF(open_words); i++)
        for (int word = 0; word < open_words[i].count; word++)
            put_word(game + open_words[i].field, word, open_words[i].value);
    put_word(game + SEED, 0, seed);
    put_names(game, 0, "Attila", "Barbarians", "Barbarian");
    snprintf(label, sizeof label, "Seed %d", seed);
    put_names(game, 1, label, "new world", ""); /* what the menu of saved games shows */
    put_tables(game);
    put_empty_records(game);
    put_census(game, &survey->census);
    civ_land_routes(map, game + LAND_ROUTES);
}

static void put_settler(uint8_t *game, int slot, struct place start)
{
    const uint8_t x = (uint8_t)start.x, z = (uint8_t)start.z, seen_by = (uint8_t)(1 << slot);
    /* Status, place, type, thirds of a move, fuel, goal, heading, seen by, next in stack, home. */
    const uint8_t settler[UNIT_BYTES] = {0,    x, z,    0,       WHOLE_MOVE, 0,
                                         NONE, 0, NONE, seen_by, NONE,       NONE};

    memcpy(unit_of(game, slot, 0), settler, sizeof settler);
    put_word(game + START_XS, slot, x);
    for (int column = x - 1; column <= x + 1; column++)
        for (int row = z - 1; row <= z + 1; row++)
            game[SEEN_BY + column * CIV_GAME_DEPTH + row] |= seen_by;
}

static void put_civilisation(uint8_t *game, const struct civ_setup *setup, int slot)
{
    const struct civ_tribe *tribe = setup->tribes[slot];
    bool is_player = tribe == setup->tribe;

    put_names(game, slot, is_player && setup->leader ? setup->leader : tribe->leader, tribe->people,
              tribe->adjective);
    put_word(game + TRIBES, slot, tribe->number);
    put_word(game + MONEY, slot, is_player && setup->difficulty == 0 ? 50 : 0);
    put_word(game + ADVANCE_COUNTS, slot, 1);
    put_word(game + TAXES, slot, is_player ? 5 : 9 - tribe->science);
    put_word(game + SCIENCES, slot, is_player ? 5 : tribe->science);
    game[SECOND_TRIBE_BITS] |= (uint8_t)((tribe->number > CIV_SLOTS) << slot);
    put_settler(game, slot, setup->starts[slot]);
}

void civ_game_make_ready(uint8_t game[CIV_GAME_BYTES], struct civ_sheet *sheet, struct civ_map map,
                         const struct civ_setup *setup)
{
    int player = civ_slot_of(setup->tribe), last_slot = setup->rivals + 1;

    put_word(game + TURN, 0, 1);
    put_word(game + YEAR, 0, -3980);
    put_word(game + PLAYER, 0, player);
    put_word(game + PLAYER_BIT, 0, 1 << player);
    put_word(game + DIFFICULTY, 0, setup->difficulty);
    put_word(game + LIVING_BITS, 0, (2 << last_slot) - 1);
    put_word(game + OPTION_BITS, 0, USUAL_OPTIONS | (setup->difficulty == 0 ? OPTION_ADVICE : 0));
    put_word(game + HISTORIAN_TURN, 0, setup->historian_turn);
    put_word(game + RIVALS, 0, setup->rivals);
    for (int slot = 1; slot <= last_slot; slot++) {
        put_civilisation(game, setup, slot);
        civ_sheet_put_unit(sheet, setup->starts[slot], slot);
    }
    civ_sheet_reveal_around(sheet, map, setup->starts[player]);
}
