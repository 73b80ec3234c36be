#include "civ/overlays.h"
#include "civ/sheet.h"
#include "civ/world.h"
#include "core/stream.h"

static int seed = CIV_NO_SEED;

static const struct option_rule options[] = {
    OPTION_INT("seed", &seed, 0, CIV_MAX_SEED,
               "places the specials and huts, which a .MAP file does not hold"),
    OPTION_END,
};

static const struct program program = {
    .name = "from-civmap",
    .summary = "Read the terrain of a Civilization 1 .MAP file.",
    .example = "from-civmap --seed 1991 CIVIL0.MAP | grid-render > map.png",
    .role = ROLE_IMPORT,
    .options = options,
    .makes = "terrain",
};

int main(int argc, char **argv)
{
    static struct civ_sheet sheet;
    struct stream *stream = stream_start(&program, argc, argv);
    FILE *input = program_input();

    civ_sheet_load(&sheet, input, program_input_name());

    struct world *world = stream_new_world(stream, "civ");
    struct civ_map map = civ_world_add_map(world, (struct size){CIV_GAME_WIDTH, CIV_GAME_DEPTH});
    int stray = civ_sheet_get_map(&sheet, map);
    if (stray >= 0)
        fail("%s: square %d,%d is no terrain; give a .MAP file, not one of the game's pictures",
             program_input_name(), stray % map.width, stray / map.width);
    if (seed != CIV_NO_SEED)
        world_set_integer(world, "seed", seed);
    return stream_finish(stream);
}
