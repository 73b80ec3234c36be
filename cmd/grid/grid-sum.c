#include <inttypes.h>

#include "core/stream.h"
#include "grid/inventory.h"

static bool with_names;

static const struct option_rule options[] = {
    OPTION_FLAG("names", &with_names, "cover the names of classes and columns too"),
    OPTION_END,
};

static const struct program program = {
    .name = "grid-sum",
    .summary = "Print a fingerprint of each layer and table.",
    .example = "civ-world --seed 1991 | grid-sum --names",
    .role = ROLE_REPORT,
    .options = options,
    .reads = "*",
};

static void print_sums(struct world *world)
{
    struct inventory inventory = inventory_take(world, true);
    struct text shape = {0};

    for (int i = 0; i < inventory.count; i++) {
        struct item *item = &inventory.items[i];
        if (with_names)
            item_sum_names(item);
        text_clear(&shape);
        item_add_shape(&shape, item);
        printf("%08" PRIx32 "%08" PRIx32 " %s %s\n", item->crc, item->adler, item->layer.name,
               shape.bytes);
    }
    text_free(&shape);
    inventory_free(&inventory);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), print_sums);
}
