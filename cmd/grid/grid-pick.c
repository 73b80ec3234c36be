#include "grid/pick.h"

static const char *keep, *drop, *renames;
static struct pick pick;

static const struct option_rule options[] = {
    OPTION_TEXT("keep", &keep, "NAME,...", "the only layers and tables to pass on"),
    OPTION_TEXT("drop", &drop, "NAME,...", "layers and tables to leave out"),
    OPTION_TEXT("rename", &renames, "OLD=NEW,...", "new names; what had one of them is dropped"),
    OPTION_END,
};

static struct program program = {
    .name = "grid-pick",
    .summary = "Keep, drop or rename layers and tables.",
    .example = "orebound-world --seed 7 | grid-pick --keep height,biome,trees > lean.wp",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "*",
};

static void apply(struct world *world)
{
    pick_world(world, &pick);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (!keep && !drop && !renames)
        fail_usage("nothing to do; give --keep, --drop or --rename");
    if (keep && drop)
        fail_usage("--keep drops all the rest; leave out --drop");
    if (keep || drop)
        pick_add(&pick, keep ? PICK_KEEP : PICK_DROP, keep ? keep : drop);
    if (renames)
        pick_add(&pick, PICK_RENAME, renames);
    program.spares = pick.named.bytes;
    return stream_each_world(stream, apply);
}
