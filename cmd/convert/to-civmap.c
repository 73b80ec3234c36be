#include "civ/sheet.h"
#include "civ/world.h"
#include "core/file.h"
#include "core/stream.h"

static const char *artwork_path;

static const struct option_rule options[] = {
    OPTION_PATH("artwork", &artwork_path, "FILE",
                "a .MAP saved by the game, from which to copy its icons"),
    OPTION_END,
};

static const struct program program = {
    .name = "to-civmap",
    .summary = "Write a Civ map as the game's .MAP file.",
    .example = "civ-world --seed 1991 --rules dos | to-civmap > CIVIL0.MAP",
    .role = ROLE_EXPORT,
    .options = options,
    .family = "civ",
    .reads = "terrain",
};

int main(int argc, char **argv)
{
    static struct civ_sheet sheet;
    struct stream *stream = stream_start(&program, argc, argv);
    struct world *world = stream_only_world(stream);
    struct civ_map map = civ_world_game_map(world);
    struct text file = {0};

    if (artwork_path) {
        FILE *artwork = file_open(artwork_path);
        civ_sheet_load(&sheet, artwork, artwork_path);
        fclose(artwork);
    }
    civ_sheet_put_map(&sheet, map, civ_world_seed(world));
    stream_no_more_worlds(stream);

    const char *problem = civ_pic_encode(sheet.pixels, &file);
    if (problem)
        fail("%s; leave out --artwork", problem);
    output_write(file.bytes, file.length);
    text_free(&file);
    return stream_finish(stream);
}
