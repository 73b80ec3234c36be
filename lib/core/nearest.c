#include "core/nearest.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "core/maths.h"

enum {
    MAX_LETTERS = 64,
    MIN_PART_LETTERS = 3,
    LETTERS_PER_SLIP = 3,
};

struct spelling {
    char letters[MAX_LETTERS + 1];
    int count;
};

static struct spelling spell(const char *name)
{
    struct spelling spelling = {0};

    for (; *name && spelling.count < MAX_LETTERS; name++)
        spelling.letters[spelling.count++] =
            (char)(*name == '_' || *name == ' ' ? '-' : tolower((unsigned char)*name));
    return spelling;
}

/* The fewest letters to add, drop, change or swap with the next. */
static int count_slips(const struct spelling *a, const struct spelling *b)
{
    int slips[MAX_LETTERS + 1][MAX_LETTERS + 1] = {{0}};

    for (int i = 0; i <= a->count; i++)
        for (int j = 0; j <= b->count; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            slips[i][j] = min_int(min_int(slips[i - 1][j], slips[i][j - 1]) + 1,
                                  slips[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1])
                slips[i][j] = min_int(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    return slips[a->count][b->count];
}

void nearest_offer(struct nearest *nearest, const char *name)
{
    struct spelling typed = spell(nearest->typed), offered = spell(name);
    int slips = count_slips(&typed, &offered);
    bool is_part =
        min_int(typed.count, offered.count) >= MIN_PART_LETTERS &&
        (strstr(offered.letters, typed.letters) || strstr(typed.letters, offered.letters));

    if (!is_part && slips * LETTERS_PER_SLIP > max_int(typed.count, offered.count))
        return;
    if (!nearest->name || slips < nearest->distance) {
        nearest->name = name;
        nearest->distance = slips;
    }
}

struct hint nearest_hint(const struct nearest *nearest, const char *otherwise)
{
    struct hint hint;

    if (nearest->name)
        snprintf(hint.text, sizeof hint.text, "; did you mean \"%s\"?", nearest->name);
    else
        snprintf(hint.text, sizeof hint.text, "; %s", otherwise);
    return hint;
}

struct hint nearest_option_hint(const struct nearest *nearest)
{
    char option[sizeof "--" + MAX_LETTERS];

    snprintf(option, sizeof option, "--%s", nearest->name ? nearest->name : "");
    return nearest_hint(&(struct nearest){.name = nearest->name ? option : NULL}, "try --help");
}
