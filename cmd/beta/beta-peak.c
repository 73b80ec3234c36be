#include "beta/query/box_options.h"
#include "beta/query/query.h"
#include "core/stream.h"

static struct box_request request = BOX_DEFAULTS;

static const struct option_rule options[] = {
    BOX_OPTIONS(request),
    OPTION_END,
};

static const struct program program = {
    .name = "beta-peak",
    .summary = "Find the highest ground, as the table \"peak\".",
    .example = "beta-world --seeds 1..9 --until density | beta-peak | to-tsv peak --with seed",
    .role = ROLE_FILTER,
    .options = options,
    .family = "beta",
    .makes = "peak",
};

static void find_peak(struct world *world)
{
    struct box box = box_requested(&request, world);
    struct block_row peak = {.y = -1};

    for (struct tile *tile; (tile = world_read_tile(world)); world_write_tile(world, tile))
        if (!tile->halo) {
            struct contents chunk = contents_of(tile);
            query_peak(&box, &chunk, &peak);
        }
    tile_adopt_table(world->tail, query_peak_table("peak", &peak));
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), find_peak);
}
