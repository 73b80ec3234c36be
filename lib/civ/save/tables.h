/* The game's own constants, which it takes from a saved game and not from itself. */
#ifndef CIV_SAVE_TABLES_H
#define CIV_SAVE_TABLES_H

#include <stdint.h>

enum {
    CIV_SLOTS = 8, /* the barbarians', then seven that two tribes share */
    CIV_TRIBES = 14,
    CIV_UNIT_TYPES = 28,
    CIV_UNIT_FIGURES = 11,
    CIV_CITY_NAMES = 256,
};

#define CIV_TRIBE_WORDS                                                                         \
    "roman|babylonian|german|egyptian|american|greek|indian|russian|zulu|french|aztec|chinese|" \
    "english|mongol"

struct civ_tribe {
    int number; /* its slot is this modulo CIV_SLOTS */
    const char *adjective, *people, *leader;
    int science; /* the tenths of its trade that the computer spends so */
};

struct civ_unit_type {
    const char *name;
    /* The advance that retires it, domain, moves, fuel, attack, defence, cost, sight, berths, role
     * and the advance that it needs. */
    int16_t figures[CIV_UNIT_FIGURES];
};

extern const struct civ_tribe civ_tribes[CIV_TRIBES];
extern const struct civ_unit_type civ_unit_types[CIV_UNIT_TYPES];
extern const char *const civ_city_names[CIV_CITY_NAMES]; /* 16 to a tribe, then spare ones */

#endif
