#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "civ/overlays.h"
#include "civ/save/game.h"
#include "civ/world.h"
#include "core/maths.h"
#include "core/stream.h"
#include "export/folder.h"

static const char *path;
static bool is_ready, replace;
static int slot, tribe;
static struct civ_setup setup = {.rivals = CIV_MAX_RIVALS};

static const struct option_rule options[] = {
    OPTION_OPERAND("DIR", &path, "the folder for the two files, which may be the game's own"),
    OPTION_INT("slot", &slot, 0, 3, "the N of CIVILN.MAP and CIVILN.SVE"),
    OPTION_FLAG("replace", &replace, "overwrite a game in that slot"),
    OPTION_FLAG("ready", &is_ready, "skip the game's questions; the options below imply this"),
    OPTION_LEVEL("difficulty", &setup.difficulty, CIV_DIFFICULTY_WORDS, "how hard the game is"),
    OPTION_INT("rivals", &setup.rivals, CIV_MIN_RIVALS, CIV_MAX_RIVALS, "computer players"),
    OPTION_CHOICE("tribe", &tribe, CIV_TRIBE_WORDS, "the player's"),
    OPTION_TEXT("leader", &setup.leader, "NAME", "the player's name, if not the tribe's leader's"),
    OPTION_END,
};

static const struct program program = {
    .name = "to-civsave",
    .summary = "Write a Civ map as a new saved game for Civilization 1.",
    .example = "civ-world --seed 1991 --rules dos | to-civsave --tribe zulu --difficulty king game",
    .role = ROLE_REPORT,
    .options = options,
    .family = "civ",
    .reads = "terrain",
};

static void check_options(void)
{
    size_t length = 0;

    is_ready = is_ready || options_given("difficulty") || options_given("rivals") ||
               options_given("tribe") || setup.leader;
    setup.tribe = &civ_tribes[tribe];
    if (civ_slot_of(setup.tribe) > setup.rivals + 1)
        fail_usage("the game offers the %s only with %d rivals or more; raise --rivals",
                   setup.tribe->people, civ_slot_of(setup.tribe) - 1);
    while (setup.leader && isprint((unsigned char)setup.leader[length]))
        length++;
    if (setup.leader && (length == 0 || length > CIV_LEADER_MAX_BYTES || setup.leader[length]))
        fail_usage("--leader takes 1 to %d characters of plain ASCII", CIV_LEADER_MAX_BYTES);
}

static void make_game(struct world *world, struct civ_sheet *sheet, uint8_t *game)
{
    struct civ_map map = civ_world_game_map(world);
    int seed = max_int(civ_world_seed(world), 0); /* the game must have one, for its huts */
    struct civ_survey survey = civ_survey_new(map, seed);
    uint32_t state =
        world_find(world, "random-state") ? civ_world_dice(world).state : (uint32_t)seed;

    civ_sheet_put_map(sheet, map, seed);
    civ_game_open(game, map, &survey, seed);
    if (is_ready && !civ_set_up(&setup, map, &survey, state))
        fail("the map has too little good land for %d tribes; lower --rivals, or grow more land",
             setup.rivals + 1);
    if (is_ready)
        civ_game_make_ready(game, sheet, map, &setup);
    civ_survey_free(&survey);
}

static void check_slot_is_free(const char *name)
{
    struct text file = {0};

    text_format(&file, "%s/%s", path, name);
    if (!replace && access(file.bytes, F_OK) == 0)
        fail("%s is there already; choose another --slot, or give --replace", file.bytes);
    text_free(&file);
}

int main(int argc, char **argv)
{
    static struct civ_sheet sheet;
    static uint8_t game[CIV_GAME_BYTES];
    struct stream *stream = stream_start(&program, argc, argv);
    struct text map_file = {0}, game_file = {0};
    char map_name[] = "CIVIL0.MAP", game_name[] = "CIVIL0.SVE";

    check_options();
    *strchr(map_name, '0') = *strchr(game_name, '0') = (char)('0' + slot);
    check_slot_is_free(game_name);
    check_slot_is_free(map_name);
    make_game(stream_only_world(stream), &sheet, game);
    stream_no_more_worlds(stream);

    const char *problem = civ_pic_encode(sheet.pixels, &map_file);
    if (problem)
        fail("%s", problem);
    text_add_bytes(&game_file, game, sizeof game);

    struct folder *folder = folder_open(path, true);
    folder_add(folder, map_name, &map_file);
    folder_add(folder, game_name, &game_file);
    folder_publish(folder);
    return stream_finish(stream);
}
