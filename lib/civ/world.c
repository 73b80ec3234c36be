#include "civ/world.h"

#include "civ/overlays.h"
#include "core/file.h"
#include "core/memory.h"

static const char *const rules_names[] = {[CIV_ARTICLE] = "article", [CIV_DOS] = "dos"};

struct civ_map civ_world_add_map(struct world *world, struct size size)
{
    struct layer *layer = tile_add_layer(world->map, "terrain", TYPE_U8, size.width, size.depth, 0);

    layer->about.classes = (struct classes)CLASSES(civ_terrain_names);
    return (struct civ_map){size.width, size.depth, layer->samples};
}

static bool side_fits(int side)
{
    return side >= CIV_MIN_SIDE && side <= CIV_MAX_SIDE;
}

struct civ_map civ_world_map(const struct world *world)
{
    const struct layer *layer = tile_layer(world->map, "terrain", TYPE_U8, "civ-stamp");

    if (!side_fits(layer->width) || !side_fits(layer->depth))
        fail("the map is %dx%d; each side of a Civ map must be from %d to %d", layer->width,
             layer->depth, CIV_MIN_SIDE, CIV_MAX_SIDE);
    layer_check_below(layer, CIV_TERRAINS);
    return (struct civ_map){layer->width, layer->depth, layer->samples};
}

struct civ_map civ_world_game_map(const struct world *world)
{
    struct civ_map map = civ_world_map(world);

    if (map.width != CIV_GAME_WIDTH || map.depth != CIV_GAME_DEPTH)
        fail("the map is %dx%d, and a .MAP file holds only 80x50; try to-freeciv", map.width,
             map.depth);
    return map;
}

struct civ_dice civ_world_dice(const struct world *world)
{
    const char *name = world_get(world, "rules", "civ-stamp");
    int rules = classes_find((struct classes)CLASSES(rules_names), name);

    if (rules < 0)
        fail("the setting \"rules\" must be article or dos, not \"%s\"", name);
    struct civ_dice dice = {.rules = (enum civ_rules)rules};
    dice.state = (uint32_t)world_integer(world, "random-state", 0, UINT32_MAX, "civ-stamp");
    dice.draws = world_integer(world, "draws", 0, INT64_MAX / 2, "civ-stamp");
    return dice;
}

static int optional_setting(const struct world *world, const char *key, int high, int otherwise)
{
    return world_find(world, key) ? (int)world_integer(world, key, 0, high, NULL) : otherwise;
}

int civ_world_seed(const struct world *world)
{
    return optional_setting(world, "seed", CIV_MAX_SEED, CIV_NO_SEED);
}

int civ_world_knob(const struct world *world, const char *name)
{
    return optional_setting(world, name, 2, CIV_USUAL_KNOB);
}

void civ_world_set_rules(struct world *world, enum civ_rules rules)
{
    world_set(world, "rules", rules_names[rules]);
}

void civ_world_set_dice(struct world *world, struct civ_dice dice)
{
    world_set_integer(world, "random-state", dice.state);
    world_set_integer(world, "draws", dice.draws);
}

void civ_sheet_load(struct civ_sheet *sheet, FILE *file, const char *name)
{
    uint8_t *bytes = mem_alloc_unset(CIV_PIC_MAX_BYTES + 1, 1);
    size_t size = file_read(file, name, bytes, CIV_PIC_MAX_BYTES + 1);
    const char *problem = size > CIV_PIC_MAX_BYTES ? "the file is over 1 MiB"
                                                   : civ_pic_decode(bytes, size, sheet->pixels);

    if (problem)
        fail("%s: %s; give a whole Civilization .MAP file", name, problem);
    mem_free(bytes);
}
