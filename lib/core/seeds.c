#include "core/seeds.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "core/lines.h"
#include "core/number.h"
#include "core/progress.h"

enum { LETTERS_IN_SEED = 8 };

static const char *seed, *batch;

const struct option_rule seed_options[] = {
    OPTION_TEXT("seed", &seed, "SEED", "the world's seed; without it, one is picked and shown"),
    OPTION_PATH("seeds", &batch, "A..B", "grow a batch of worlds; - reads one seed a line"),
    OPTION_END,
};

static const char *pick(enum seed_style style)
{
    static struct numeral picked;
    uint64_t chance;

    if (getentropy(&chance, sizeof chance) != 0)
        fail_errno("cannot pick a seed; give --seed");
    if (style == SEED_LETTERS)
        for (int i = 0; i < LETTERS_IN_SEED; i++, chance /= 26)
            picked.text[i] = (char)('a' + chance % 26);
    else
        picked = format_integer(style == SEED_16_BITS ? (uint16_t)chance : (int64_t)chance);
    notice("picked --seed %s", picked.text);
    return picked.text;
}

static const char *next_in_list(long taken)
{
    static struct lines list = {.name = "the seed list"};

    if (taken == 0 && isatty(STDIN_FILENO))
        notice("type one seed a line, then Ctrl-D");
    list.file = stdin;
    char *line = lines_next(&list);
    if (!line && taken == 0)
        fail("the seed list is empty; give one seed a line on standard input");
    if (line && strlen(line) > SEED_MAX_BYTES)
        lines_fail(&list, "a seed may have at most %d bytes", SEED_MAX_BYTES);
    return line ? lines_trim(line) : NULL;
}

static const char *next_in_range(enum seed_style style, long taken)
{
    static struct numeral numeral;
    static int64_t ends[2];
    int64_t low = style == SEED_16_BITS ? 0 : INT64_MIN;
    int64_t high = style == SEED_16_BITS ? UINT16_MAX : INT64_MAX;

    if (taken == 0 && (!parse_integer_pair(batch, "..", low, high, ends) || ends[0] > ends[1]))
        fail_usage("--seeds takes - or a rising range A..B within %" PRId64 "..%" PRId64
                   ", not \"%s\"",
                   low, high, batch);
    uint64_t last = (uint64_t)ends[1] - (uint64_t)ends[0];
    if ((uint64_t)taken > last)
        return NULL;
    progress_show("seeds", (double)taken, (double)last + 1);
    numeral = format_integer(ends[0] + taken);
    return numeral.text;
}

const char *seeds_next(enum seed_style style)
{
    static long calls;
    long taken = calls++;

    if (taken == 0 && seed && batch)
        fail_usage("give --seed or --seeds, not both");
    if (batch)
        return seed = strcmp(batch, "-") == 0 ? next_in_list(taken) : next_in_range(style, taken);
    if (taken > 0)
        return NULL;
    if (!seed || !*seed)
        seed = pick(style);
    if (strlen(seed) > SEED_MAX_BYTES)
        fail_usage("a seed may have at most %d bytes", SEED_MAX_BYTES);
    return seed;
}
