#include "civ/overlays.h"
#include "civ/survey.h"
#include "civ/world.h"
#include "core/file.h"
#include "core/stream.h"

enum {
    TERRAIN,
    IDS,
    VALUES,
    OVERLAYS,
};

static int layer = TERRAIN;

static const struct option_rule options[] = {
    OPTION_CHOICE("layer", &layer, "terrain|ids|values|overlays", "what to show"),
    OPTION_END,
};

static const struct program program = {
    .name = "civ-text",
    .summary = "Show a Civ map as text, a character to a square.",
    .example = "civ-world --seed 1991 | civ-text",
    .role = ROLE_REPORT,
    .options = options,
    .family = "civ",
    .reads = "terrain",
};

static void print_squares(struct civ_map map, const uint8_t *squares, const char *characters)
{
    char line[CIV_MAX_SIDE + 1];

    for (int z = 0; z < map.depth; z++) {
        for (int x = 0; x < map.width; x++)
            line[x] = characters[*squares++];
        line[map.width] = '\n';
        output_write(line, (size_t)map.width + 1);
    }
}

static void show(struct world *world)
{
    struct civ_map map = civ_world_map(world);

    if (world->number > 0)
        output_write("\n", 1);
    if (layer == TERRAIN) {
        print_squares(map, map.terrain, CIV_TERRAIN_LETTERS);
        return;
    }
    struct civ_survey survey = civ_survey_new(map, civ_world_seed(world));
    const uint8_t *layers[] = {
        [IDS] = survey.ids, [VALUES] = survey.values, [OVERLAYS] = survey.overlays};
    print_squares(map, layers[layer], ".123456789abcdef");
    civ_survey_free(&survey);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), show);
}
