#include "render/beta/paints.h"

#include <string.h>

#include "beta/chunk.h"
#include "core/memory.h"
#include "render/legend.h"
#include "render/palette.h"

static const char *const further_names[] = {
    "spruce-log",     "birch-log",    "spruce-leaves",   "birch-leaves",
    "orange-wool",    "magenta-wool", "light-blue-wool", "yellow-wool",
    "lime-wool",      "pink-wool",    "gray-wool",       "light-gray-wool",
    "cyan-wool",      "purple-wool",  "blue-wool",       "brown-wool",
    "green-wool",     "red-wool",     "black-wool",      "shallow-water",
    "deep-water",     "cave",         "background",      "spawn-marker",
    "dungeon-marker", "slime-chunk",
};

_Static_assert(COUNT_OF(further_names) == PAINT_BIOMES - BLOCK_COUNT, "a name for each paint");

#define UPLAND_TINT HEX(0xC9CC8A)
#define UPLAND_SHARE_AT_TOP 0.55F

void paints_load(struct paints *paints, const char *user_palette)
{
    const char **names = paints->names;

    memcpy(names, block_classes.names, BLOCK_COUNT * sizeof *names);
    memcpy(names + BLOCK_COUNT, further_names, sizeof further_names);
    memcpy(names + PAINT_BIOMES, beta_biome_classes.names, BETA_BIOME_COUNT * sizeof *names);
    palette_load("beta", user_palette, (struct classes){names, PAINT_COUNT}, paints->colours);
}

int paint_of_block(int block, int data)
{
    int species = data & 3; /* 0 oak, 1 spruce, 2 birch */

    if (block == BLOCK_WOOL && data > 0)
        return PAINT_DYED_WOOL + data - 1;
    if (block == BLOCK_LOG && (species == 1 || species == 2))
        return PAINT_SPRUCE_LOG + species - 1;
    if (block == BLOCK_LEAVES && (species == 1 || species == 2))
        return PAINT_SPRUCE_LEAVES + species - 1;
    return block;
}

struct colour paints_at_height(const struct paints *paints, int block, int data, int y)
{
    struct colour colour = paints->colours[paint_of_block(block, data)];
    float rise = (float)(y - SEA_TOP) / (CHUNK_HEIGHT - SEA_TOP);

    if (rise <= 0 || (block != BLOCK_GRASS && block != BLOCK_TALL_GRASS && block != BLOCK_LEAVES))
        return colour;
    return colour_mix(colour, UPLAND_TINT,
                      rise * UPLAND_SHARE_AT_TOP * (block == BLOCK_LEAVES ? 0.4F : 1));
}

struct image paints_legend(const struct paints *paints, const bool is_shown[PAINT_COUNT], int width,
                           const char *title)
{
    struct legend_entry entries[PAINT_COUNT];
    int count = 0;

    for (int paint = 0; paint < PAINT_COUNT; paint++)
        if (is_shown[paint])
            entries[count++] =
                (struct legend_entry){paints->names[paint], paints->colours[paint], NULL};
    return legend_of_entries(width, title, entries, count);
}
