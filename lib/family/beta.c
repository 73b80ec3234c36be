#include "beta/chunk.h"
#include "beta/item.h"
#include "family/table.h"

static const struct derivation derivations[] = {
    {"light", "skylight blocklight", .sources = "blocks", .is_quiet = true},
    {"beta-find", "found", .sources = "blocks data"},
    {"beta-count", "counts", .sources = "blocks " SOURCE_SHAPE},
    {"beta-peak", "peak", .sources = "blocks data " SOURCE_SHAPE},
    {"beta-spawners", "pairs", .sources = "blocks dungeons " SOURCE_SHAPE},
    {"beta-loot", "loot", .sources = "blocks chests"},
    {0},
};

const struct family beta_family = {
    .name = "beta",
    .noun = "a Beta world",
    .main_layer = "blocks",
    .is_tiled = true,
    .view_options = "markers blocks slice chunk-grid slime sea from",
    .palette = "beta",
    .class_layer = "biome",
    .height_maker = "beta-heights",
    .blocks_maker = "density",
    .block_table = "beta-states.txt",
    .block_levels = CHUNK_HEIGHT,
    .start_setting = "spawn",
    .items = {"chests", item_name},
    .variant_setting = "dimension",
    .derivations = derivations,
};
