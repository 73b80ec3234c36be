#include <string.h>

#include "civ/overlays.h"
#include "civ/text.h"
#include "civ/world.h"
#include "core/stream.h"

static int seed = CIV_NO_SEED;

static const struct option_rule options[] = {
    OPTION_INT("seed", &seed, 0, CIV_MAX_SEED,
               "places the specials and huts, which the text does not hold"),
    OPTION_END,
};

static const struct program program = {
    .name = "from-civtext",
    .summary = "Read a Civ map from text, as civ-text writes it.",
    .example = "from-civtext --seed 1991 edited.txt | to-civsave game",
    .role = ROLE_IMPORT,
    .options = options,
    .makes = "terrain",
};

int main(int argc, char **argv)
{
    static struct civ_text text;
    struct stream *stream = stream_start(&program, argc, argv);

    text.lines = (struct lines){program_input(), program_input_name(), .is_wide = true};
    struct civ_map read = civ_text_next(&text);
    if (read.width == 0)
        fail("%s holds no map; civ-text writes one to start from", program_input_name());
    for (; read.width > 0; read = civ_text_next(&text)) {
        struct world *world = stream_new_world(stream, "civ");
        struct civ_map map = civ_world_add_map(world, (struct size){read.width, read.depth});
        memcpy(map.terrain, read.terrain, text.squares.length);
        if (seed != CIV_NO_SEED)
            world_set_integer(world, "seed", seed);
    }
    return stream_finish(stream);
}
