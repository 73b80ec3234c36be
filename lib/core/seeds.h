/* The seeds that a pipeline's first stage is asked for: --seed, a --seeds batch, or one of its own
 * choosing. Seeds are text here; each family has its own rule for reading one. */
#ifndef CORE_SEEDS_H
#define CORE_SEEDS_H

#include "core/options.h"

enum { SEED_MAX_BYTES = 1024 };

/* For OPTION_TABLE. Each world records its own --seed, so it is the same alone or in a batch. */
extern const struct option_rule seed_options[];

/* What a family's seeds look like, for choosing one and for checking the ends of a range. */
enum seed_style {
    SEED_16_BITS, /* 0 to 65535 */
    SEED_64_BITS, /* signed */
    SEED_LETTERS, /* eight of them */
};

/* The next seed, or NULL when there are no more. */
const char *seeds_next(enum seed_style style);

#endif
