#include "civ/freeciv.h"

#include "civ/overlays.h"
#include "formats/markup.h"

/* In the order of extras_vector below. */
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
};

enum {
    PLANES = 3,
    EXTRAS_PER_PLANE = 4,
};

static const int special_extras[CIV_SPECIALS] = {
    [CIV_OASIS] = OASIS, [CIV_HORSES] = HORSES, [CIV_GAME] = GAME,
    [CIV_COAL] = COAL,   [CIV_GOLD] = GOLD,     [CIV_SEALS] = SEALS,
    [CIV_OIL] = OIL,     [CIV_GEMS] = GEMS,     [CIV_FISH] = FISH,
};

/* Freeciv has no river terrain, so that is grassland with an extra. */
static const char terrain_letters[] = "dpgfhmtasj g";

/* The server refuses a file with no list of actions, idle as it is; and from version 3.2, one
 * with no list of city options or no level of skill. */
static const char fixed_sections[] =
    "[savefile]\n"
    "options=\" +version3\"\n"
    "version=40\n"
    "reason=\"Scenario\"\n"
    "rulesetdir=\"civ1\"\n"
    "action_size=1\n"
    "action_vector=\"Found City\"\n"
    "action_decision_size=1\n"
    "action_decision_vector=\"nothing\"\n"
    "city_options_size=3\n"
    "city_options_vector=\"Disband\",\"Sci_Specialists\",\"Tax_Specialists\"\n"
    "extras_size=12\n"
    "extras_vector=\"River\",\"Hut\",\"Oasis\",\"Horses\",\"Resources\",\"Game\",\"Coal\",\"Gold\","
    "\"Seals\",\"Oil\",\"Gems\",\"Fish\"\n"
    "terrident={\"name\",\"identifier\"\n"
    "\"Desert\",\"d\"\n"
    "\"Plains\",\"p\"\n"
    "\"Grassland\",\"g\"\n"
    "\"Forest\",\"f\"\n"
    "\"Hills\",\"h\"\n"
    "\"Mountains\",\"m\"\n"
    "\"Tundra\",\"t\"\n"
    "\"Arctic\",\"a\"\n"
    "\"Swamp\",\"s\"\n"
    "\"Jungle\",\"j\"\n"
    "\"Ocean\",\" \"\n"
    "}\n"
    "\n"
    "[game]\n"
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
static void write_head(FILE *file, struct civ_map map, bool furnished, const char *name)
{
    const char *has_its_own = furnished ? "TRUE" : "FALSE";
    struct text quoted = {0};

    markup_add_backslashed(&quoted, name);
    fprintf(file, "[scenario]\ngame_version=3000000\nis_scenario=TRUE\nname=%s\nplayers=FALSE\n\n",
            quoted.bytes);
    text_free(&quoted);
    fputs(fixed_sections, file);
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
            "have_resources=%s\n"
            "startpos_count=0\n",
            map.width, map.depth, has_its_own, has_its_own);
}

static int extras_at(struct civ_map map, int seed, int x, int z)
{
    enum civ_terrain terrain = civ_terrain_at(map, x, z);
    int overlays = civ_overlays_at(map, seed, x, z);

    return (terrain == CIV_RIVER ? RIVER : 0) | (overlays & CIV_HUT ? HUT : 0) |
           (overlays & CIV_SHIELD ? RESOURCES : 0) |
           special_extras[civ_special_of(terrain, overlays)];
}

void civ_write_freeciv(FILE *file, struct civ_map map, int seed, const char *name)
{
    write_head(file, map, seed != CIV_NO_SEED, name);
    for (int z = 0; z < map.depth; z++) {
        fprintf(file, "t%04d=\"", z);
        for (int x = 0; x < map.width; x++)
            putc(terrain_letters[civ_terrain_at(map, x, z)], file);
        fputs("\"\n", file);
    }
    for (int plane = 0; plane < PLANES; plane++) {
        for (int z = 0; z < map.depth; z++) {
            fprintf(file, "e%02d_%04d=\"", plane, z);
            for (int x = 0; x < map.width; x++) {
                int extras = extras_at(map, seed, x, z) >> (plane * EXTRAS_PER_PLANE);
                putc("0123456789abcdef"[extras & 15], file);
            }
            fputs("\"\n", file);
        }
    }
}
