/* Slime chunks and the names of items, against the game's. */
#include <string.h>

#include "beta/item.h"
#include "beta/slime.h"
#include "check.h"
#include "core/memory.h"

static void slime_chunks_are_the_games(void)
{
    static const char *const rows[] = {
        "0010000100000100", "0000000001000000", "1000000010000000", "0110000000000000",
        "0100000000000010", "0000000000000000", "0000000001001010", "0000100000100000",
    };

    for (int z = 0; z < 8; z++)
        for (int x = 0; x < 16; x++)
            CHECK(is_slime_chunk(404, x - 8, z - 4) == (rows[z][x] == '1'));
}

static void items_are_named_by_id_and_damage(void)
{
    static const struct {
        int id, damage;
        const char *name;
    } items[] = {
        {256, 40, "iron-shovel"}, {263, 0, "coal"},        {263, 1, "charcoal"},
        {265, 0, "iron-ingot"},   {287, 0, "string"},      {289, 0, "gunpowder"},
        {296, 0, "wheat"},        {297, 0, "bread"},       {322, 0, "golden-apple"},
        {325, 0, "bucket"},       {329, 0, "saddle"},      {331, 0, "redstone"},
        {351, 0, "ink-sac"},      {351, 3, "cocoa-beans"}, {351, 15, "bone-meal"},
        {359, 0, "shears"},       {2256, 0, "record-13"},  {2257, 0, "record-cat"},
        {4, 0, "cobblestone"},
    };

    for (size_t i = 0; i < COUNT_OF(items); i++) {
        const char *name = item_name(items[i].id, items[i].damage);
        CHECK(name && strcmp(name, items[i].name) == 0);
    }
    CHECK(!item_name(0, 0) && !item_name(97, 0) && !item_name(360, 0) && !item_name(-1, 0));
    CHECK(item_class(351, 15) == item_classes.count - 1 && item_class(4, 0) == -1);
}

int main(void)
{
    RUN(slime_chunks_are_the_games);
    RUN(items_are_named_by_id_and_damage);
    return check_finish();
}
