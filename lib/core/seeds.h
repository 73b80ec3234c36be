/* The seeds that a pipeline's first stage is asked for: --seed, a --seeds batch, or one of its own
 * choosing. Seeds are text here; each family has its own rule for reading one. */
#ifndef CORE_SEEDS_H
#define CORE_SEEDS_H

#include "core/lines.h"
#include "core/number.h"
#include "core/options.h"

enum { SEED_MAX_BYTES = 1024 };

/* What a family's seeds look like, for choosing one and for checking the ends of a range. */
enum seed_style {
    SEED_16_BITS, /* 0 to 65535 */
    SEED_64_BITS, /* signed */
    SEED_LETTERS, /* eight of them */
};

/* Start it as {.style = style}. */
struct seeds {
    enum seed_style style;
    const char *seed; /* each in turn, so a world records the same --seed alone or in a batch */
    const char *batch;
    long taken;
    int64_t ends[2];
    struct numeral numeral;
    struct lines list;
};

#define SEED_OPTIONS(seeds)                                               \
    OPTION_TEXT("seed", &(seeds).seed, "SEED",                            \
                "the world's seed; without it, one is picked and shown"), \
        OPTION_SEEDS("seeds", &(seeds).batch, "grow a batch of worlds; - reads one seed a line")

/* The next seed, or NULL when there are no more. */
const char *seeds_next(struct seeds *seeds);

#endif
