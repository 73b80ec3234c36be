#include "beta/item.h"

#include "beta/block.h"
#include "core/memory.h"

/* clang-format off */
static const char *const names[] = {
    /* By id, from 256. */
    "iron-shovel", "iron-pickaxe", "iron-axe", "flint-and-steel", "apple", "bow", "arrow", "coal",
    "diamond", "iron-ingot", "gold-ingot", "iron-sword", "wooden-sword", "wooden-shovel",
    "wooden-pickaxe", "wooden-axe", "stone-sword", "stone-shovel", "stone-pickaxe", "stone-axe",
    "diamond-sword", "diamond-shovel", "diamond-pickaxe", "diamond-axe", "stick", "bowl",
    "mushroom-stew", "golden-sword", "golden-shovel", "golden-pickaxe", "golden-axe", "string",
    "feather", "gunpowder", "wooden-hoe", "stone-hoe", "iron-hoe", "diamond-hoe", "golden-hoe",
    "seeds", "wheat", "bread", "leather-helmet", "leather-chestplate", "leather-leggings",
    "leather-boots", "chain-helmet", "chain-chestplate", "chain-leggings", "chain-boots",
    "iron-helmet", "iron-chestplate", "iron-leggings", "iron-boots", "diamond-helmet",
    "diamond-chestplate", "diamond-leggings", "diamond-boots", "golden-helmet", "golden-chestplate",
    "golden-leggings", "golden-boots", "flint", "raw-porkchop", "cooked-porkchop", "painting",
    "golden-apple", "sign", "wooden-door", "bucket", "water-bucket", "lava-bucket", "minecart",
    "saddle", "iron-door", "redstone", "snowball", "boat", "leather", "milk-bucket", "brick",
    "clay-ball", "sugar-cane", "paper", "book", "slimeball", "chest-minecart", "furnace-minecart",
    "egg", "compass", "fishing-rod", "clock", "glowstone-dust", "raw-fish", "cooked-fish",
    "ink-sac", "bone", "sugar", "cake", "bed", "repeater", "cookie", "map", "shears",
    /* The records, and then the items that differ from another only in their damage. */
    "record-13", "record-cat", "charcoal",
    "rose-red", "cactus-green", "cocoa-beans", "lapis-lazuli", "purple-dye", "cyan-dye",
    "light-grey-dye", "grey-dye", "pink-dye", "lime-dye", "dandelion-yellow", "light-blue-dye",
    "magenta-dye", "orange-dye", "bone-meal",
};
/* clang-format on */

/* In the order of the names. A run with no `first_damage` takes any damage. */
static const struct run {
    int first_id, first_damage, count;
} runs[] = {{256, 0, 104}, {2256, 0, 2}, {263, 1, 1}, {351, 1, 15}};

const struct classes item_classes = CLASSES(names);

int item_class(int id, int damage)
{
    int found = -1, first_class = 0;

    for (const struct run *run = runs; run < runs + COUNT_OF(runs); run++) {
        int place = run->first_damage ? damage - run->first_damage : id - run->first_id;
        if (place >= 0 && place < run->count && (!run->first_damage || id == run->first_id))
            found = first_class + place;
        first_class += run->count;
    }
    return found;
}

const char *item_name(int id, int damage)
{
    int class = item_class(id, damage);

    if (class >= 0)
        return names[class];
    return id > BLOCK_AIR && id < BLOCK_COUNT ? block_classes.names[id] : NULL;
}
