#include <string.h>

#include "beta/query/box_options.h"
#include "beta/query/query.h"
#include "core/memory.h"
#include "core/stream.h"

static const char *names;
static bool is_picked[BLOCK_COUNT];
static int by = COUNT_BY_BOTH;
static struct box_request request = BOX_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_TEXT("blocks", &names, "NAME,...", "the blocks to count, if not all"),
    OPTION_CHOICE("by", &by, COUNT_BY_WORDS,
                  "a row for each block at each height, or for each one"),
    BOX_OPTIONS(request),
    OPTION_END,
};

static const struct program program = {
    .name = "beta-count",
    .summary = "Count blocks by kind and height, as the table \"counts\".",
    .example = "beta-world --seed 404 | beta-count --blocks diamond-ore | to-tsv counts",
    .role = ROLE_FILTER,
    .options = options,
    .family = "beta",
    .makes = "counts",
};

static void count(struct world *world)
{
    struct box box = box_requested(&request, world);
    struct block_counts *counts = mem_alloc(1, sizeof *counts);

    for (struct tile *tile; (tile = world_read_tile(world)); world_write_tile(world, tile))
        if (!tile->halo) {
            struct contents chunk = contents_of(tile);
            query_count(&box, &chunk, counts);
        }
    tile_adopt_table(world->tail, query_count_table("counts", counts, is_picked, by));
    mem_free(counts);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (names)
        contents_pick_blocks(names, is_picked);
    else
        memset(is_picked, true, sizeof is_picked);
    return stream_each_world(stream, count);
}
