#include "beta/query/box_options.h"
#include "beta/query/query.h"
#include "core/stream.h"

static const char *names;
static bool is_picked[BLOCK_COUNT];
static struct box_request request = BOX_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_TEXT("blocks", &names, "NAME,...", "the blocks to find, by name or id"),
    BOX_OPTIONS(request),
    OPTION_END,
};

static const struct program program = {
    .name = "beta-find",
    .summary = "List where certain blocks are, as the table \"found\".",
    .example = "beta-world --seed 404 --size 4x4 | beta-find --blocks diamond-ore | to-tsv found",
    .role = ROLE_FILTER,
    .options = options,
    .family = "beta",
    .makes = "found",
};

static void find_in_chunk(void *box, struct tile *tile, int worker)
{
    (void)worker;
    if (tile->halo)
        return;

    struct contents chunk = contents_of(tile);
    struct table *found = query_block_table("found");
    query_find(box, &chunk, is_picked, found);
    if (found->row_count > 0)
        tile_adopt_table(tile, found);
    else
        table_free(found);
}

static void find(struct world *world)
{
    struct box box = box_requested(&request, world);

    tile_adopt_table(world->map, query_block_table("found"));
    world_each_tile(world, find_in_chunk, &box);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (!names)
        fail_usage("say what to find, as in --blocks diamond-ore,gold-ore");
    contents_pick_blocks(names, is_picked);
    return stream_each_world(stream, find);
}
