#include "family/table.h"

/* The doors are chosen and not worked out, so only a change in the numbering of cells ends them. */
static const struct derivation derivations[] = {
    {"maze-route", "entrance entrance-side exit exit-side", .sources = SOURCE_SHAPE},
    {"maze-route", "route distance route-length dead-ends", .sources = "cells " SOURCE_SHAPE},
    {"maze-build", "blocks", .sources = "cells"},
    {"maze-build", "bounds", .sources = "cells " SOURCE_SHAPE},
    {0},
};

const struct family maze_family = {
    .name = "maze",
    .noun = "a maze",
    .main_layer = "cells",
    .view_options = "route",
    .palette = "maze",
    .class_layer = "cells",
    .walled = {"entrance exit", "route"},
    .blocks_maker = "maze-build",
    .start_setting = "entrance",
    .scenery_tables = "route",
    .input = {"shaped", "a mask"},
    .derivations = derivations,
};
