#include "maze/preset_keys.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "core/number.h"
#include "maze/style.h"

#define GROW "maze-grow"
#define BRAID "maze-braid"
#define BUILD "maze-build"

/* clang-format off */
const struct maze_key maze_keys[MAZE_KEYS] = {
    {"display-name", MAZE_KEY_STRING, 1, 0, NULL, NULL, NULL, NULL},
    {"description",  MAZE_KEY_STRING, 0, 0, NULL, NULL, NULL, NULL},
    {"accent",       MAZE_KEY_COLOUR, 0, 0, NULL, NULL, NULL, NULL},
    {"difficulty",   MAZE_KEY_WORD, 0, 0, "easy|medium|hard", NULL, NULL, NULL},
    {"snapshot",     MAZE_KEY_BOOLEAN, 0, 0, NULL, NULL, NULL, NULL},
    {"placement",    MAZE_KEY_WORD, 0, 0, "clear|safe|replace", NULL, NULL, NULL},
    {"algorithm",    MAZE_KEY_WORD, 0, 0, "perfect|braided", NULL, NULL, NULL},
    {"complexity",   MAZE_KEY_NUMBER, 0, 1, NULL, GROW, "complexity", NULL},

    {"advanced",                 MAZE_KEY_SECTION, 0, 0, NULL, NULL, NULL, NULL},
    {"advanced.branching",       MAZE_KEY_NUMBER, 0, 1, NULL, GROW, "branching", NULL},
    {"advanced.turn-bias",       MAZE_KEY_NUMBER, 0, 1, NULL, GROW, "turn-bias", NULL},
    {"advanced.horizontal-bias", MAZE_KEY_NUMBER, 0, 1, NULL, GROW, "horizontal-bias", NULL},
    {"advanced.braid-chance",    MAZE_KEY_NUMBER, 0, 1, NULL, BRAID, "braid-chance", NULL},

    {"path-width",     MAZE_KEY_INTEGER, 1, MAZE_MAX_PATH_WIDTH, NULL, BUILD, "path-width", NULL},
    {"wall-thickness", MAZE_KEY_INTEGER, 1, MAZE_MAX_WALL_THICKNESS, NULL, BUILD, "wall-thickness", NULL},
    {"wall-height",    MAZE_KEY_INTEGER, MAZE_MIN_WALL_HEIGHT, MAZE_MAX_WALL_HEIGHT, NULL, BUILD, "wall-height", NULL},
    {"roof",           MAZE_KEY_BOOLEAN, 0, 0, NULL, BUILD, "roof", NULL},

    {"palette",              MAZE_KEY_SECTION, 0, 0, NULL, NULL, NULL, NULL},
    {"palette.floor",        MAZE_KEY_PALETTE, 1, 0, NULL, BUILD, "floor", NULL},
    {"palette.wall",         MAZE_KEY_PALETTE, 1, 0, NULL, BUILD, "wall", NULL},
    {"palette.ceiling",      MAZE_KEY_PALETTE, 1, 0, NULL, BUILD, "ceiling", NULL},
    {"palette.cap",          MAZE_KEY_PALETTE, 1, 0, "cobweb", BUILD, "cap", NULL},
    {"palette.wall-inlay",   MAZE_KEY_PALETTE, 0, 0, "lava", BUILD, "inlay", NULL},
    {"palette.pattern",      MAZE_KEY_WORD, 0, 0, "random|sections", BUILD, "pattern", NULL},
    {"palette.section-size", MAZE_KEY_INTEGER, 1, MAZE_MAX_SECTION_SIZE, NULL, BUILD, "section-size", NULL},

    /* A file's cap chance is the one default that is not also that of the plugin's own preset. */
    {"decoration",                 MAZE_KEY_SECTION, 0, 0, NULL, NULL, NULL, NULL},
    {"decoration.cap-chance",      MAZE_KEY_NUMBER, 0, 1, NULL, BUILD, "cap-chance", "0.15"},
    {"decoration.inlay-chance",    MAZE_KEY_NUMBER, 0, 1, NULL, BUILD, "inlay-chance", NULL},
    {"decoration.light-spacing",   MAZE_KEY_INTEGER, 0, MAZE_MAX_LIGHT_SPACING, NULL, BUILD, "light-spacing", NULL},
    {"decoration.light",           MAZE_KEY_BLOCK, 0, 0, NULL, BUILD, "light", NULL},
    {"decoration.entrance-marker", MAZE_KEY_BLOCK, 0, 0, NULL, BUILD, "entrance-marker", NULL},
    {"decoration.exit-marker",     MAZE_KEY_BLOCK, 0, 0, NULL, BUILD, "exit-marker", NULL},
};
/* clang-format on */

/* What YAML 1.1 takes for a boolean. */
static const char truths[] = "true|True|TRUE|yes|Yes|YES|on|On|ON";
static const char falsehoods[] = "false|False|FALSE|no|No|NO|off|Off|OFF";

static const char unfit_blocks[] =
    "air|cave_air|void_air|water|lava|cobweb|sand|red_sand|gravel|suspicious_sand|"
    "suspicious_gravel|anvil|chipped_anvil|damaged_anvil|dragon_egg";

typedef int comparison(const char *a, const char *b, size_t length);

/* The word of "a|b|c" that is the first `length` bytes of `text`, or NULL. */
static const char *find_word(const char *words, const char *text, size_t length,
                             comparison *compare)
{
    while (words && *words) {
        size_t word_length = strcspn(words, "|");
        if (word_length == length && compare(words, text, length) == 0)
            return words;
        words += word_length + (words[word_length] == '|');
    }
    return NULL;
}

int maze_key_find(const char *path)
{
    for (int key = 0; key < MAZE_KEYS; key++)
        if (strcmp(maze_keys[key].path, path) == 0)
            return key;
    return -1;
}

/* YAML 1.1 would read 010 as eight, so that is no number here rather than the wrong one. */
static bool read_number(const char *scalar, double *number)
{
    const char *digits = scalar + (*scalar == '+' || *scalar == '-');
    bool is_octal = digits[0] == '0' && digits[1] && !digits[strspn(digits, "0123456789")];

    return !is_octal && !digits[strspn(digits, "0123456789.eE+-")] && parse_real(scalar, number);
}

static bool take_number(const struct maze_key *key, const char *scalar, bool is_plain,
                        struct text *value, struct text *problem)
{
    bool is_whole = key->type == MAZE_KEY_INTEGER;
    double number;

    if (is_plain && read_number(scalar, &number) && number >= key->low && number <= key->high &&
        (!is_whole || number == floor(number))) {
        text_add(value, is_whole ? format_integer((int)number).text : format_real(number).text);
        return true;
    }
    text_format(problem, "must be a %snumber from %d to %d%s", is_whole ? "whole " : "", key->low,
                key->high, is_plain ? "" : ", without quotes");
    return false;
}

bool maze_key_take(const struct maze_key *key, const char *scalar, bool is_plain,
                   struct text *value, struct text *problem)
{
    size_t length = strlen(scalar);
    bool is_true = is_plain && find_word(truths, scalar, length, strncmp);
    bool is_boolean = is_true || (is_plain && find_word(falsehoods, scalar, length, strncmp));
    const char *word = find_word(key->words, scalar, length, strncasecmp);
    const char *wanted = NULL;
    double number;

    switch (key->type) {
    case MAZE_KEY_BOOLEAN:
        text_add(value, is_true ? "true" : "false");
        wanted = is_boolean ? NULL : "true or false, without quotes";
        break;
    case MAZE_KEY_WORD:
        if (word)
            text_add_bytes(value, word, length);
        wanted = word ? NULL : key->words;
        break;
    case MAZE_KEY_COLOUR:
        if (scalar[0] != '#' || length != 7 || strspn(scalar + 1, "0123456789abcdefABCDEF") != 6)
            wanted = "a colour in quotes, such as '#8BD5CA'";
        break;
    case MAZE_KEY_STRING:
        if (is_boolean || (is_plain && read_number(scalar, &number)))
            wanted = "text, which needs quotes if it looks like a number or a boolean";
        else if (length - strspn(scalar, " \t\r\n") < (size_t)key->low)
            wanted = "some text";
        break;
    default:
        return take_number(key, scalar, is_plain, value, problem);
    }
    if (wanted)
        text_format(problem, "must be %s", wanted);
    return !wanted;
}

bool maze_key_refuses_block(const struct maze_key *key, const char *block)
{
    static const char namespace[] = "minecraft:";

    if (strncmp(block, namespace, strlen(namespace)) != 0)
        return false;
    const char *name = block + strlen(namespace);
    size_t length = strcspn(name, "[");
    return strstr(name, "_concrete_powder") || (find_word(unfit_blocks, name, length, strncmp) &&
                                                !find_word(key->words, name, length, strncmp));
}
