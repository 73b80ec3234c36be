#include "civ/overlays.h"
#include "civ/survey.h"
#include "civ/world.h"
#include "core/stream.h"

static const struct program program = {
    .name = "civ-survey",
    .summary = "Number the continents and oceans of a Civ map, and value its land.",
    .example = "civ-world --seed 1991 --until civ-poles | civ-survey | to-tsv continents",
    .role = ROLE_FILTER,
    .family = "civ",
    .reads = "terrain",
    .makes = "ids values overlays continents oceans",
};

static const struct column columns[] = {
    COLUMN(struct civ_body, id),
    COLUMN(struct civ_body, squares),
    COLUMN(struct civ_body, sites),
};
static const struct layout continent_layout = LAYOUT(struct civ_body, columns);
static const struct layout ocean_layout = {columns, 2, sizeof(struct civ_body)}; /* no sites */

static uint8_t *add_layer(struct world *world, const char *name)
{
    return tile_add_like(world->map, name, TYPE_U8, tile_find_layer(world->map, "terrain"))
        ->samples;
}

static void survey(struct world *world)
{
    struct civ_map map = civ_world_map(world);
    uint8_t *ids = add_layer(world, "ids");
    uint8_t *values = add_layer(world, "values");
    uint8_t *overlays = add_layer(world, "overlays");
    struct civ_census census;

    civ_overlays(map, civ_world_seed(world), overlays);
    civ_number_bodies(map, ids, &census);
    civ_value_land(map, overlays, ids, values, &census);
    tile_add_table(world->map, "continents", &continent_layout, census.continents.by_id,
                   CIV_BODY_IDS);
    tile_add_table(world->map, "oceans", &ocean_layout, census.oceans.by_id, CIV_BODY_IDS);
    world_set_integer(world, "continent-count", census.continents.count);
    world_set_integer(world, "largest-continent", census.continents.by_id[0].squares);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), survey);
}
