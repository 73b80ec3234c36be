#include "beta/build/paste.h"

#include <string.h>

#include "beta/block.h"
#include "beta/query/column.h"
#include "core/maths.h"
#include "core/memory.h"
#include "formats/block_states.h"

enum {
    UNSEEN = UINT16_MAX,
    LEVEL_BORDER_BLOCKS = 2, /* around the building, before the banks begin */
};

struct translation {
    struct classes from, table;
    int stand_in;
    struct text *lacking;
    struct arena arena;
    uint16_t codes[UINT16_MAX + 1];
};

static uint16_t translate(struct translation *translation, int value)
{
    const char *name = translation->from.names[value];
    const char *state = block_state_tidy(name, &translation->arena);
    int code = state ? block_states_find(translation->table, state) : -1;

    if (code < 0) {
        text_format(translation->lacking, "%s%s", translation->lacking->length ? ", " : "", name);
        code = block_code(translation->stand_in, 0);
    }
    return translation->codes[value] = (uint16_t)code;
}

bool building_fits(const struct block_volume *volume)
{
    return volume->height <= CHUNK_HEIGHT &&
           (int64_t)volume->size.width * volume->size.depth <= BUILDING_MAX_BLOCKS / volume->height;
}

struct building building_read(struct block_volume *volume, struct classes table, int stand_in,
                              struct text *lacking)
{
    struct size size = volume->size;
    int height = volume->height;
    uint16_t *codes = mem_alloc((size_t)size.width * size.depth * height, sizeof *codes);
    struct translation *translation = mem_alloc(1, sizeof *translation);
    translation->from = volume->states;
    translation->table = table;
    translation->stand_in = stand_in;
    translation->lacking = lacking;
    memset(translation->codes, 0xFF, sizeof translation->codes);

    while (block_volume_next(volume)) {
        struct area piece = volume->piece;
        const uint16_t *value = volume->values;
        for (int x = piece.x; x < piece.x + piece.width; x++) {
            uint16_t *code = codes + ((size_t)x * size.depth + piece.z) * height;
            for (int left = piece.depth * height; left > 0; left--, value++) {
                uint16_t known = volume->is_numbered ? *value : translation->codes[*value];
                *code++ = known != UNSEEN ? known : translate(translation, *value);
            }
        }
    }
    arena_free(&translation->arena);
    mem_free(translation);
    return (struct building){{0, 0, size.width, size.depth}, 0, height, codes};
}

/* Moves a column's ground to `wanted`, with the same kind of cover, and clears what was on it. */
static void regrade(uint8_t *blocks, uint8_t *data, int ground, int wanted)
{
    bool is_sandy = ground >= 0 && blocks[ground] == BLOCK_SAND;
    int sea = block_is_water(blocks[SEA_TOP]) || blocks[SEA_TOP] == BLOCK_ICE ? SEA_TOP : -1;

    for (int y = max_int(min_int(ground, wanted), 0); y < CHUNK_HEIGHT; y++) {
        if (y <= wanted)
            blocks[y] = is_sandy ? BLOCK_SAND : y == wanted && y >= sea ? BLOCK_GRASS : BLOCK_DIRT;
        else if (y > sea)
            blocks[y] = BLOCK_AIR;
        data[y] = 0;
    }
}

static int distance_outside(int at, int first, int count)
{
    return max_int(max_int(first - at, at - (first + count - 1)), 0);
}

static void paste_column(const struct building *building, int x, int z, uint8_t *blocks,
                         uint8_t *data)
{
    struct area area = building->area;
    int distance =
        max_int(distance_outside(x, area.x, area.width), distance_outside(z, area.z, area.depth));
    int leeway = max_int(distance - LEVEL_BORDER_BLOCKS, 0);
    int ground = column_ground(blocks, CHUNK_HEIGHT - 1);
    int wanted = clamp_int(ground, building->floor - leeway, building->floor + leeway);

    if (leeway == 0 || (wanted != ground && ground >= 0))
        regrade(blocks, data, ground, wanted);
    if (distance > 0)
        return;

    const uint16_t *codes =
        building->codes + ((size_t)(x - area.x) * area.depth + (z - area.z)) * building->height;
    for (int level = 0; level < building->height; level++) {
        blocks[building->floor + level] = (uint8_t)(codes[level] / BLOCK_DATA_VALUES);
        data[building->floor + level] = codes[level] % BLOCK_DATA_VALUES;
    }
}

void building_paste(const struct building *building, struct area area, uint8_t *blocks,
                    uint8_t *data)
{
    const int reach = LEVEL_BORDER_BLOCKS + CHUNK_HEIGHT;
    struct area site = building->area;
    struct area part =
        area_overlap(area, (struct area){site.x - reach, site.z - reach, site.width + 2 * reach,
                                         site.depth + 2 * reach});

    for (int x = part.x; x < part.x + part.width; x++)
        for (int z = part.z; z < part.z + part.depth; z++) {
            int index = chunk_index(x - area.x, 0, z - area.z);
            paste_column(building, x, z, blocks + index, data + index);
        }
}
