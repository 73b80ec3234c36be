#include <string.h>

#include "beta/query/box_options.h"
#include "beta/query/loot.h"
#include "core/stream.h"

static const char *names;
static bool is_picked[LOOT_MAX_CLASSES];
static struct box_request request = BOX_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_TEXT("items", &names, "NAME,...", "the items to list, if not all"),
    BOX_OPTIONS(request),
    OPTION_END,
};

static const struct program program = {
    .name = "beta-loot",
    .summary = "List what chests hold, by name, as the table \"loot\".",
    .example = "beta-world --seed 404 --size 8x8 | beta-loot --items saddle | to-tsv loot",
    .role = ROLE_FILTER,
    .options = options,
    .family = "beta",
    .reads = "chests",
    .makes = "loot",
};

static void list_loot(struct world *world)
{
    struct box box = box_requested(&request, world);
    struct table *loot = loot_table("loot");

    tile_table(world->map, "chests", "populate");
    for (struct tile *tile; (tile = world_read_tile(world)); world_write_tile(world, tile))
        if (!tile->halo) {
            struct contents chunk = contents_of(tile);
            loot_list(&box, tile, &chunk, is_picked, loot);
        }
    tile_adopt_table(world->tail, loot);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (names)
        contents_pick_items(names, loot_classes(), is_picked);
    else
        memset(is_picked, true, sizeof is_picked);
    return stream_each_world(stream, list_loot);
}
