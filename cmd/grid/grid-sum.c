#include <inttypes.h>

#include "core/stream.h"
#include "grid/inventory.h"

static const struct program program = {
    .name = "grid-sum",
    .summary = "Print a fingerprint of each layer and table.",
    .example = "civ-world --seed 1991 | grid-sum",
    .role = ROLE_REPORT,
    .reads = "*",
};

static void print_sums(struct world *world)
{
    struct inventory inventory = inventory_take(world, true);
    struct text shape = {0};

    for (int i = 0; i < inventory.count; i++) {
        const struct item *item = &inventory.items[i];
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
