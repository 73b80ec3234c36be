#include "scene/voxel_looks.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/names.h"
#include "core/random.h"

/* Names are patterns as in sh, parted by spaces. In each table, the first row to match holds. */

static const struct {
    const char *names;
    enum voxel_shape shape;
} shapes[] = {
    {"air *_air light barrier structure_void moving_piston *rail *_sign *_button *_plate *door "
     "ladder lever repeater redstone_wire vine",
     VOXEL_NONE},
    {"water nether_portal", VOXEL_LIQUID},
    {"*glass *glass_pane ice spawner iron_bars", VOXEL_PANE},
    {"*_slab *_bed cake", VOXEL_SLAB},
    {"snow *_carpet", VOXEL_SHEET},
    {"*_grass grass *fern dead_bush *_sapling dandelion poppy *_tulip *_mushroom sugar_cane wheat "
     "*torch fire cobweb",
     VOXEL_PLANT},
    {"*", VOXEL_CUBE},
};

static const struct {
    const char *names;
    enum voxel_pattern pattern;
} patterns[] = {
    {"grass_block podzol mycelium", PATTERN_TURF},
    {"*_ore gravel bedrock netherrack soul_sand coarse_dirt rooted_dirt sponge", PATTERN_SPECKS},
    {"*lantern glowstone *light lava magma_block crying_obsidian *_lamp", PATTERN_LAMP},
    {"*glass *glass_pane spawner iron_bars", PATTERN_GLASS},
    {"water nether_portal *ice", PATTERN_RIPPLES},
    {"dandelion poppy *_tulip *_mushroom *torch", PATTERN_FLOWER},
    {"*_grass grass *fern dead_bush *_sapling sugar_cane wheat fire cobweb", PATTERN_BLADES},
    {"*_leaves moss_block", PATTERN_LEAVES},
    {"*_log *_wood *_stem cactus *pumpkin", PATTERN_BARK},
    {"chiseled_* chest crafting_table furnace dispenser jukebox note_block", PATTERN_CARVED},
    {"*bricks *brick_* *_tiles cut_*", PATTERN_BRICKS},
    {"*cobble*", PATTERN_COBBLES},
    {"*_planks oak_* spruce_* birch_* bookshelf", PATTERN_PLANKS},
    {"snow* *_concrete *terracotta *_wool *_carpet clay", PATTERN_SMOOTH},
    {"polished_* smooth_* *_block", PATTERN_TILE},
    {"*", PATTERN_GRAIN},
};

/* A second colour of 0 is the first again. */
static const struct {
    const char *names;
    uint32_t colour, second;
} colours[] = {
    /* clang-format off */
    {"grass_block", 0x82603F, 0x62A03E}, {"podzol mycelium", 0x82603F, 0x63502E},
    {"*dirt farmland mud", 0x82603F, 0x6B4C31}, {"gravel", 0x8C8582, 0x6C6663},
    {"bedrock", 0x4A4A4D, 0x232325}, {"clay", 0x9DA3B2, 0}, {"*red_sand*", 0xB8652A, 0},
    {"soul_s*", 0x5C4637, 0x3F2F25}, {"sand", 0xD8CA94, 0}, {"*sandstone*", 0xD2C086, 0},
    {"water", 0x2F72C8, 0}, {"lava magma_block", 0xE8590F, 0xFFB52E}, {"fire", 0xFFA526, 0},
    {"snow* calcite *quartz* cobweb cake", 0xE4EAF0, 0}, {"blue_ice", 0x74A7F0, 0},
    {"*ice", 0x9DC0EE, 0}, {"glass glass_pane", 0xD5EBF0, 0}, {"spawner iron_bars", 0x27313B, 0},

    {"*coal_ore", 0x808080, 0x1C1C1E}, {"*iron_ore", 0x808080, 0xD8A585},
    {"deepslate_gold_ore", 0x505055, 0xF7D038}, {"*gold_ore", 0x808080, 0xF7D038},
    {"*diamond_ore", 0x808080, 0x4DEDE6}, {"*lapis_ore", 0x808080, 0x2F57D9},
    {"*redstone_ore", 0x808080, 0xDB2A22}, {"*emerald_ore", 0x808080, 0x2FC96A},
    {"gold_block", 0xF2CF3E, 0}, {"iron_block", 0xD8D8D8, 0}, {"diamond_block", 0x66DDD6, 0},
    {"emerald_block", 0x2FC46A, 0}, {"lapis_block", 0x24479E, 0}, {"*copper*", 0xBE6A4E, 0},
    {"redstone_block tnt", 0xB8281C, 0}, {"coal_block *blackstone*", 0x26232A, 0},

    {"sea_lantern", 0x8CC4BC, 0xE6F5EE}, {"crying_obsidian", 0x24123F, 0x9A3BF0},
    {"*lantern glowstone *light *_lamp", 0xD99A45, 0xFFE9A8}, {"nether_portal", 0x7A2BD9, 0},
    {"*redstone*torch", 0x75603F, 0xF23A22}, {"*torch", 0x75603F, 0xFFD560},

    {"spruce_leaves", 0x2F5F3C, 0}, {"birch_leaves", 0x5E8F3C, 0},
    {"flowering_* cherry_leaves", 0x54852E, 0xDB84C8}, {"azalea_leaves", 0x54852E, 0},
    {"*_leaves", 0x3C7D2A, 0}, {"moss_*", 0x5E8A34, 0}, {"cactus", 0x2F7F2C, 0x5FA347},
    {"birch_log birch_wood", 0xD8D6CB, 0xC8B57C}, {"spruce_log spruce_wood", 0x47331C, 0x7A5B36},
    {"*_log *_wood", 0x6B5131, 0xB08D57}, {"*pumpkin", 0xD67F1E, 0xB8701F},
    {"dandelion", 0x4C8A2E, 0xF4E13A}, {"poppy *_tulip", 0x4C8A2E, 0xD92B2B},
    {"red_mushroom*", 0xD9CFB8, 0xD63C35}, {"brown_mushroom*", 0xD9CFB8, 0xA67C5B},
    {"dead_bush", 0x96703A, 0}, {"wheat hay_block sponge", 0xBFAE42, 0}, {"sugar_cane", 0x94C45E, 0},
    {"*_grass grass *fern *_sapling", 0x5A9838, 0},
    {"spruce_* dark_oak_* jukebox note_block", 0x6B4D2E, 0}, {"birch_*", 0xC8B57C, 0},
    {"*_planks oak_* bookshelf chest crafting_table *piston*", 0xA98650, 0},

    {"mossy_*", 0x7C7E78, 0x5A7A42}, {"cracked_deepslate*", 0x47474C, 0x333337},
    {"*deepslate* *basalt", 0x535358, 0}, {"cracked_*", 0x797979, 0x626262}, {"*tuff*", 0x686C64, 0},
    {"*andesite*", 0x8A8C8B, 0}, {"*diorite*", 0xC2C2C4, 0}, {"*granite* terracotta", 0x9A6A55, 0},
    {"obsidian", 0x1F1630, 0}, {"netherrack", 0x843834, 0x602624}, {"*nether_brick*", 0x3A1C21, 0},
    {"brick*", 0x9A5A4A, 0}, {"*prismarine*", 0x5C9C8E, 0}, {"end_stone*", 0xDADDA0, 0},
    {"purpur*", 0xA77BA7, 0}, {"smooth_stone*", 0xA0A0A0, 0},
    {"*stone* furnace dispenser", 0x808080, 0},

    {"white_*", 0xE6E6E6, 0}, {"orange_*", 0xD9772F, 0}, {"magenta_*", 0xB04ABA, 0},
    {"light_blue_*", 0x689BD8, 0}, {"yellow_*", 0xDDC32C, 0}, {"lime_*", 0x62B42C, 0},
    {"pink_*", 0xD9839B, 0}, {"gray_*", 0x45484B, 0}, {"light_gray_*", 0x9A9E9E, 0},
    {"cyan_*", 0x277F95, 0}, {"purple_*", 0x7A34B4, 0}, {"blue_*", 0x383F94, 0},
    {"brown_*", 0x5E3B22, 0}, {"green_*", 0x4A6222, 0}, {"red_*", 0xA42D29, 0},
    {"black_*", 0x1B1B1E, 0},
    /* clang-format on */
};

static bool matches(const char *names, const char *name)
{
    for (struct name pattern; names_next(&names, &pattern);)
        if (fnmatch(pattern.text, name, 0) == 0)
            return true;
    return false;
}

static void choose_colours(struct voxel_look *look)
{
    struct random random = random_named(look->name, "block");
    struct colour any = HEX(random_next(&random));

    look->colour = look->second = colour_mix(any, HEX(0x8C8880), 0.65F);
    for (size_t i = 0; i < COUNT_OF(colours); i++)
        if (matches(colours[i].names, look->name)) {
            look->colour = HEX(colours[i].colour);
            look->second = colours[i].second ? HEX(colours[i].second) : look->colour;
            return;
        }
}

struct voxel_look voxel_look_of(const char *state)
{
    size_t end = strcspn(state, "["), colon = strcspn(state, ":");
    size_t start = colon < end ? colon + 1 : 0;
    struct voxel_look look = {0};
    int shape = 0, pattern = 0;

    snprintf(look.name, sizeof look.name, "%.*s", (int)(end - start), state + start);
    while (!matches(shapes[shape].names, look.name))
        shape++;
    while (!matches(patterns[pattern].names, look.name))
        pattern++;
    look.shape = strstr(state, "type=double") ? VOXEL_CUBE : shapes[shape].shape;
    look.pattern = patterns[pattern].pattern;
    choose_colours(&look);
    return look;
}
