/* The colours of Beta's views. A paint is a block's id, or one of those that follow. */
#ifndef RENDER_BETA_PAINTS_H
#define RENDER_BETA_PAINTS_H

#include "beta/biome.h"
#include "beta/block.h"
#include "render/image.h"

enum paint {
    PAINT_SPRUCE_LOG = BLOCK_COUNT,
    PAINT_BIRCH_LOG,
    PAINT_SPRUCE_LEAVES,
    PAINT_BIRCH_LEAVES,
    PAINT_DYED_WOOL, /* the first of 15 */
    PAINT_SHALLOW_WATER = PAINT_DYED_WOOL + 15,
    PAINT_DEEP_WATER,
    PAINT_CAVE,
    PAINT_BACKGROUND,
    PAINT_SPAWN_MARKER,
    PAINT_DUNGEON_MARKER,
    PAINT_SLIME_CHUNK,
    PAINT_BIOMES, /* the first of them */
    PAINT_COUNT = PAINT_BIOMES + BETA_BIOME_COUNT
};

struct paints {
    const char *names[PAINT_COUNT];
    struct colour colours[PAINT_COUNT];
};

void paints_load(struct paints *paints, const char *user_palette);

int paint_of_block(int block, int data);

/* A block's colour at a height: grass and leaves grow paler towards the peaks. */
struct colour paints_at_height(const struct paints *paints, int block, int data, int y);

/* A legend of the paints that are marked. */
struct image paints_legend(const struct paints *paints, const bool is_shown[PAINT_COUNT], int width,
                           const char *title);

#endif
