#include "beta/query/box_options.h"
#include "beta/query/query.h"
#include "core/memory.h"
#include "core/stream.h"

static double within = 16;
static struct box_request request = BOX_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_DOUBLE("within", &within, 0, 1024, "the most blocks between the two of a pair"),
    BOX_OPTIONS(request),
    OPTION_END,
};

static const struct program program = {
    .name = "beta-spawners",
    .summary = "Find spawners that are close together, as the table \"pairs\".",
    .example = "beta-world --seeds 1..99 --at spawn | beta-spawners | to-tsv pairs --with seed",
    .role = ROLE_FILTER,
    .options = options,
    .family = "beta",
    .reads = "dungeons",
    .makes = "pairs",
};

static void find_pairs(struct world *world)
{
    struct box box = box_requested(&request, world);
    struct dungeon_row *spawners = NULL;
    size_t total = 0, count;

    tile_table(world->map, "dungeons", "populate");
    for (struct tile *tile; (tile = world_read_tile(world)); world_write_tile(world, tile)) {
        struct dungeon_row *rows = contents_rows(tile, "dungeons", &dungeon_layout, &count);
        for (size_t i = 0; i < count; i++)
            if (box_holds(&box, rows[i].x, rows[i].y, rows[i].z)) {
                spawners = mem_grow(spawners, total + 1, sizeof *spawners);
                spawners[total++] = rows[i];
            }
        mem_free(rows);
    }
    tile_adopt_table(world->tail, query_pair_table("pairs", spawners, total, within));
    mem_free(spawners);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), find_pairs);
}
