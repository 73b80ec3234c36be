#include "beta/save/modern.h"

#include <ctype.h>
#include <string.h>

#include "beta/block.h"
#include "beta/chunk.h"
#include "beta/item.h"
#include "beta/save/furnishings.h"
#include "core/memory.h"
#include "formats/block_states.h"

/* The data versions from which tags are laid out anew. */
enum {
    NESTED_SPAWN_DATA = 2860, /* 1.18 */
    ITEM_COMPONENTS = 3837,   /* 1.20.5 */
};

/* Any other item or mob has our name for it, in lower case and with _ for -. */
static const struct {
    const char *ours, *modern;
} renamed[] = {
    {"bed", "red_bed"},
    {"boat", "oak_boat"},
    {"cactus-green", "green_dye"},
    {"chain-boots", "chainmail_boots"},
    {"chain-chestplate", "chainmail_chestplate"},
    {"chain-helmet", "chainmail_helmet"},
    {"chain-leggings", "chainmail_leggings"},
    {"cooked-fish", "cooked_cod"},
    {"dandelion-yellow", "yellow_dye"},
    {"grey-dye", "gray_dye"},
    {"light-grey-dye", "light_gray_dye"},
    {"raw-fish", "cod"},
    {"raw-porkchop", "porkchop"},
    {"record-13", "music_disc_13"},
    {"record-cat", "music_disc_cat"},
    {"rose-red", "red_dye"},
    {"seeds", "wheat_seeds"},
    {"sign", "oak_sign"},
    {"slimeball", "slime_ball"},
    {"wooden-door", "oak_door"},
    {"Monster", "zombie"},
    {"PigZombie", "zombified_piglin"},
};

static void put_id(struct text *nbt, const char *name)
{
    struct text id = {0};

    for (size_t i = 0; i < COUNT_OF(renamed); i++)
        if (strcmp(name, renamed[i].ours) == 0)
            name = renamed[i].modern;
    text_format(&id, "minecraft:%s", name);
    for (char *c = id.bytes; *c; c++)
        *c = (char)(*c == '-' ? '_' : tolower(*c));
    nbt_put_string(nbt, "id", id.bytes);
    text_free(&id);
}

static void put_block_id(struct text *nbt, const char *state)
{
    struct text id = {0};

    text_add_bytes(&id, state, strcspn(state, "["));
    nbt_put_string(nbt, "id", id.bytes);
    text_free(&id);
}

/* Other damage tells dyes, coals, maps and blocks apart. */
static bool is_worn(const struct chest_row *row)
{
    enum { COAL = 263, DYE = 351, MAP = 358 };

    return row->damage > 0 && row->item >= BLOCK_COUNT && row->item != COAL && row->item != DYE &&
           row->item != MAP;
}

/* Returns false, and adds nothing, for an item that Beta 1.7.3 does not have. */
static bool put_stack(struct text *nbt, const struct chest_row *row, struct classes states,
                      int data_version)
{
    const char *name = item_name(row->item, row->damage);
    bool is_block = row->item < BLOCK_COUNT, has_components = data_version >= ITEM_COMPONENTS;

    if (name && is_block)
        name = states.names[block_code(row->item, row->damage & (BLOCK_DATA_VALUES - 1))];
    if (!name || !*name)
        return false;
    nbt_put_integer(nbt, NBT_BYTE, "Slot", row->slot);
    (is_block ? put_block_id : put_id)(nbt, name);
    if (has_components)
        nbt_put_integer(nbt, NBT_INT, "count", row->count);
    else
        nbt_put_integer(nbt, NBT_BYTE, "Count", row->count);
    if (is_worn(row)) {
        nbt_begin_compound(nbt, has_components ? "components" : "tag");
        nbt_put_integer(nbt, NBT_INT, has_components ? "minecraft:damage" : "Damage", row->damage);
        nbt_end(nbt);
    }
    nbt_end(nbt);
    return true;
}

static void put_chest(struct text *nbt, struct furnishings chest, struct classes states,
                      int data_version)
{
    static bool has_warned;
    struct text stacks = {0};
    size_t count = 0;

    for (size_t i = 0; i < chest.count; i++) {
        const struct chest_row *row = &chest.list[i].row;
        if (put_stack(&stacks, row, states, data_version)) {
            count++;
        } else if (!has_warned) {
            notice("leaving out items that have no name, such as %d in the chest at %d,%d,%d",
                   row->item, row->x, row->y, row->z);
            has_warned = true;
        }
    }
    nbt_begin_list(nbt, "Items", count);
    text_add_bytes(nbt, stacks.bytes, stacks.length);
    text_free(&stacks);
}

static void put_spawner(struct text *nbt, int mob, int data_version)
{
    bool is_nested = data_version >= NESTED_SPAWN_DATA;

    nbt_put_integer(nbt, NBT_SHORT, "Delay", NEW_SPAWNER_DELAY_TICKS);
    nbt_begin_compound(nbt, "SpawnData");
    if (is_nested)
        nbt_begin_compound(nbt, "entity");
    put_id(nbt, mob_classes.names[mob]);
    if (is_nested)
        nbt_end(nbt);
    nbt_end(nbt);
}

void modern_add_entities(struct schematic *schematic, const struct schematic_header *header,
                         const struct block_volume *volume)
{
    const struct tile *tile = volume->tile;
    const struct layer *blocks = tile ? tile_find_layer(tile, "blocks") : NULL;
    struct text tags = {0};

    if (!blocks)
        return;

    struct furnishings all = {.area = tile->area, .blocks = blocks->samples};
    furnishings_from_tables(&all, tile);
    for (size_t i = 0; i < all.count;) {
        struct furnishings held = furnishings_at(&all, all.list[i].index);
        bool is_chest = all.blocks[held.list->index] == BLOCK_CHEST;
        text_clear(&tags);
        if (is_chest)
            put_chest(&tags, held, volume->states, header->data_version);
        else
            put_spawner(&tags, held.list->mob, header->data_version);
        schematic_add_entity(schematic, header, furnishing_spot(volume->piece, held.list->index),
                             is_chest ? "minecraft:chest" : "minecraft:mob_spawner", &tags);
        i += held.count;
    }
    text_free(&tags);
    mem_free(all.list);
}
