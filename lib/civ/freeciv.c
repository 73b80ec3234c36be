#include "civ/freeciv.h"

#include <ctype.h>

#include "civ/overlays.h"
#include "civ/starts.h"
#include "formats/markup.h"

/* In the order of a ruleset's extras below. */
enum extra {
    RIVER = 1 << 0,
    HUT = 1 << 1,
    OASIS = 1 << 2,
    HORSES = 1 << 3,
    RESOURCES = 1 << 4,
    GAME = 1 << 5,
    COAL = 1 << 6,
    GOLD = 1 << 7,
    SEALS = 1 << 8,
    OIL = 1 << 9,
    GEMS = 1 << 10,
    FISH = 1 << 11,
    FOREST_GAME = 1 << 12,
};

enum { EXTRAS_PER_PLANE = 4 };

/* Freeciv takes an extra that its ruleset lacks without a word, and dies of such a terrain. */
static const struct ruleset {
    const char *name, *arctic;
    int extra_count;
    const char *extras;
} rulesets[] = {
    [CIV_FREECIV_CIV1] = {"civ1", "Arctic", 12,
                          "River Hut Oasis Horses Resources Game Coal Gold Seals Oil Gems Fish"},
    [CIV_FREECIV_CLASSIC] = {"classic", "Glacier", 13,
                             "River Hut Oasis Buffalo Resources Game Coal Gold Ivory Peat Gems "
                             "Fish Pheasant"},
};

static const int special_extras[CIV_SPECIALS] = {
    [CIV_OASIS] = OASIS, [CIV_HORSES] = HORSES, [CIV_GAME] = GAME,
    [CIV_COAL] = COAL,   [CIV_GOLD] = GOLD,     [CIV_SEALS] = SEALS,
    [CIV_OIL] = OIL,     [CIV_GEMS] = GEMS,     [CIV_FISH] = FISH,
};

/* Freeciv has no river terrain, so that is grassland with an extra. */
static const char terrain_letters[] = "dpgfhmtasj g";

/* The server refuses a file with no list of actions, idle as it is; and from version 3.2, one
 * with no list of city options. */
static void write_vocabulary(FILE *file, const struct ruleset *ruleset)
{
    fprintf(file,
            "[savefile]\n"
            "options=\" +version3\"\n"
            "version=40\n"
            "reason=\"Scenario\"\n"
            "rulesetdir=\"%s\"\n"
            "action_size=1\n"
            "action_vector=\"Found City\"\n"
            "action_decision_size=1\n"
            "action_decision_vector=\"nothing\"\n"
            "city_options_size=3\n"
            "city_options_vector=\"Disband\",\"Sci_Specialists\",\"Tax_Specialists\"\n"
            "extras_size=%d\n"
            "extras_vector=\"",
            ruleset->name, ruleset->extra_count);
    for (const char *at = ruleset->extras; *at; at++)
        fputs(*at == ' ' ? "\",\"" : (char[]){*at, '\0'}, file);
    fputs("\"\nterrident={\"name\",\"identifier\"\n", file);
    for (int terrain = 0; terrain < CIV_RIVER; terrain++) {
        const char *name = terrain == CIV_ARCTIC ? ruleset->arctic : civ_terrain_names[terrain];
        fprintf(file, "\"%c%s\",\"%c\"\n", toupper(*name), name + 1, terrain_letters[terrain]);
    }
    fputs("}\n\n", file);
}

static const char game_sections[] = "[game]\n"
                                    "server_state=\"S_S_INITIAL\"\n"
                                    "phase_mode=\"Concurrent\"\n"
                                    "phase_mode_stored=\"Concurrent\"\n"
                                    "level=\"Easy\"\n"
                                    "turn=0\n"
                                    "year=-4000\n"
                                    "save_players=FALSE\n"
                                    "save_known=FALSE\n"
                                    "\n"
                                    "[random]\n"
                                    "saved=FALSE\n"
                                    "\n";

/* The topology is set because the ruleset would otherwise pick an isometric map. */
static void write_head(FILE *file, struct civ_map map, const struct civ_scenario *scenario)
{
    const char *has_its_own = scenario->seed != CIV_NO_SEED ? "TRUE" : "FALSE";
    struct text quoted = {0};

    markup_add_backslashed(&quoted, scenario->name);
    fprintf(file, "[scenario]\ngame_version=3000000\nis_scenario=TRUE\nname=%s\nplayers=FALSE\n\n",
            quoted.bytes);
    text_free(&quoted);
    write_vocabulary(file, &rulesets[scenario->ruleset]);
    fputs(game_sections, file);
    fprintf(file,
            "[settings]\n"
            "set={\"name\",\"value\"\n"
            "\"generator\",\"SCENARIO\"\n"
            "\"mapsize\",\"XYSIZE\"\n"
            "\"topology\",\"WRAPX\"\n"
            "\"xsize\",%d\n"
            "\"ysize\",%d\n"
            "}\n"
            "set_count=5\n"
            "\n"
            "[map]\n"
            "have_huts=%s\n"
            "have_resources=%s\n",
            map.width, map.depth, has_its_own, has_its_own);
}

static void write_starts(FILE *file, struct civ_map map, const struct civ_scenario *scenario)
{
    struct place starts[CIV_FREECIV_MAX_STARTS];
    int count = civ_spread_starts(map, scenario->seed, scenario->starts, starts);

    fprintf(file, "startpos_count=%d\n", count);
    if (count == 0)
        return;
    fputs("startpos={\"x\",\"y\",\"exclude\",\"nations\"\n", file);
    for (int i = 0; i < count; i++)
        fprintf(file, "%d,%d,FALSE,\"\"\n", starts[i].x, starts[i].z);
    fputs("}\n", file);
}

static int extras_at(struct civ_map map, const struct civ_scenario *scenario, int x, int z)
{
    enum civ_terrain terrain = civ_terrain_at(map, x, z);
    int overlays = civ_overlays_at(map, scenario->seed, x, z);
    int special = special_extras[civ_special_of(terrain, overlays)];

    if (special == GAME && terrain == CIV_FOREST && scenario->ruleset == CIV_FREECIV_CLASSIC)
        special = FOREST_GAME;
    return (terrain == CIV_RIVER ? RIVER : 0) | (overlays & CIV_HUT ? HUT : 0) |
           (overlays & CIV_SHIELD ? RESOURCES : 0) | special;
}

void civ_write_freeciv(FILE *file, struct civ_map map, const struct civ_scenario *scenario)
{
    write_head(file, map, scenario);
    write_starts(file, map, scenario);
    for (int z = 0; z < map.depth; z++) {
        fprintf(file, "t%04d=\"", z);
        for (int x = 0; x < map.width; x++)
            putc(terrain_letters[civ_terrain_at(map, x, z)], file);
        fputs("\"\n", file);
    }
    for (int plane = 0; plane * EXTRAS_PER_PLANE < rulesets[scenario->ruleset].extra_count;
         plane++) {
        for (int z = 0; z < map.depth; z++) {
            fprintf(file, "e%02d_%04d=\"", plane, z);
            for (int x = 0; x < map.width; x++) {
                int extras = extras_at(map, scenario, x, z) >> (plane * EXTRAS_PER_PLANE);
                putc("0123456789abcdef"[extras & 15], file);
            }
            fputs("\"\n", file);
        }
    }
}
