/* The share that each look of the ground has at a point. */
#ifndef EXPORT_SPLAT_H
#define EXPORT_SPLAT_H

#include <stdint.h>

enum {
    SPLAT_MAX_LOOKS = 32,
    SPLAT_WHOLE = 255,
    SPLAT_MAX_MIXED = 8, /* two from each of four cells */
};

/* Each array has a byte for each cell. `under` and `blend` may both be NULL. */
struct splat_source {
    const uint8_t *look, *under;
    const uint8_t *blend; /* the share of `under`, out of SPLAT_WHOLE */
    int width, depth;     /* 2 or more */
};

/* The strongest look is first, and the weights sum to SPLAT_WHOLE. */
struct splat_mix {
    int count;
    uint8_t looks[SPLAT_MAX_MIXED], weights[SPLAT_MAX_MIXED];
};

/* Cell k's centre lies at k. */
struct splat_mix splat_mix_at(const struct splat_source *source, double x, double z);

/* The two strongest looks, as a word of Terrain3D's control map. */
uint32_t splat_control_word(const struct splat_mix *mix);

#endif
