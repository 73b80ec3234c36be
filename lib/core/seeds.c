#include "core/seeds.h"

#include <inttypes.h>
#include <string.h>

#include "core/progress.h"
#include "core/system.h"

enum { LETTERS_IN_SEED = 8 };

static const char *pick(struct seeds *seeds)
{
    uint64_t chance;

    if (getentropy(&chance, sizeof chance) != 0)
        fail_errno("cannot pick a seed; give --seed");
    if (seeds->style == SEED_LETTERS)
        for (int i = 0; i < LETTERS_IN_SEED; i++, chance /= 26)
            seeds->numeral.text[i] = (char)('a' + chance % 26);
    else
        seeds->numeral =
            format_integer(seeds->style == SEED_16_BITS ? (uint16_t)chance : (int64_t)chance);
    notice("picked --seed %s", seeds->numeral.text);
    return seeds->numeral.text;
}

static const char *next_in_list(struct lines *list, long taken)
{
    if (taken == 0 && isatty(STDIN_FILENO))
        notice("type one seed a line, then Ctrl-D");
    list->file = stdin;
    list->name = "the seed list";
    char *line = lines_next(list);
    if (!line && taken == 0)
        fail("the seed list is empty; give one seed a line on standard input");
    if (line && strlen(line) > SEED_MAX_BYTES)
        lines_fail(list, "a seed may have at most %d bytes", SEED_MAX_BYTES);
    return line ? lines_trim(line) : NULL;
}

static const char *next_in_range(struct seeds *seeds, long taken)
{
    int64_t *ends = seeds->ends;
    int64_t low = seeds->style == SEED_16_BITS ? 0 : INT64_MIN;
    int64_t high = seeds->style == SEED_16_BITS ? UINT16_MAX : INT64_MAX;

    if (taken == 0 &&
        (!parse_integer_pair(seeds->batch, "..", low, high, ends) || ends[0] > ends[1]))
        fail_usage("--seeds takes - or a rising range A..B within %" PRId64 "..%" PRId64
                   ", not \"%s\"",
                   low, high, seeds->batch);
    uint64_t last = (uint64_t)ends[1] - (uint64_t)ends[0];
    if ((uint64_t)taken > last)
        return NULL;
    progress_show("seeds", (double)taken, (double)last + 1);
    seeds->numeral = format_integer(ends[0] + taken);
    return seeds->numeral.text;
}

const char *seeds_next(struct seeds *seeds)
{
    long taken = seeds->taken++;

    if (taken == 0 && seeds->seed && seeds->batch)
        fail_usage("give --seed or --seeds, not both");
    if (seeds->batch)
        return seeds->seed = strcmp(seeds->batch, "-") == 0 ? next_in_list(&seeds->list, taken)
                                                            : next_in_range(seeds, taken);
    if (taken > 0)
        return NULL;
    if (!seeds->seed || !*seeds->seed)
        seeds->seed = pick(seeds);
    if (strlen(seeds->seed) > SEED_MAX_BYTES)
        fail_usage("a seed may have at most %d bytes", SEED_MAX_BYTES);
    return seeds->seed;
}
