/* The maps of what lies below: caves, and an x-ray of chosen blocks. */
#include "core/memory.h"
#include "render/beta/plan.h"
#include "render/legend.h"

#define USUAL_XRAY "diamond-ore,gold-ore,lapis-ore,redstone-ore,spawner"
#define NETHER_XRAY "glowstone"
#define BACKDROP_LAND HEX(0x3B3D42)
#define BACKDROP_SEA HEX(0x1F2835)
#define BACKDROP_RELIEF 0.8F
#define FAINTEST_CAVE 0.45F /* of its full colour, for a gap of one block */
#define CAVE_STRENGTH_PER_BLOCK 0.09F

static const struct colour_stop cave_stops[] = {
    {0, RGB(0x7A2FA8)},  {20, RGB(0x4F6BE8)}, {40, RGB(0x2FC1C9)},
    {60, RGB(0x9BE564)}, {90, RGB(0xF7EE7F)}, {127, RGB(0xFFFFFF)},
};

/* The surface in dim relief, to find one's way by. */
static struct plan_cell backdrop(const struct beta_scene *scene, struct plan_column column)
{
    int above = scene_ground(scene, column.blocks, CHUNK_HEIGHT - 1) + 1;
    bool is_wet = above < CHUNK_HEIGHT &&
                  (block_is_water(column.blocks[above]) || block_is_lava(column.blocks[above]));

    return (struct plan_cell){is_wet ? BACKDROP_SEA : BACKDROP_LAND, (uint8_t)above,
                              BACKDROP_RELIEF};
}

static struct plan_cell look_for_caves(const struct beta_scene *scene, struct plan_column column)
{
    int ground = column_ground(column.blocks, CHUNK_HEIGHT - 1);
    struct plan_cell cell = backdrop(scene, column);
    int y = min_int(ground, column.ceiling), roof;

    while (y >= 0 && !block_is_lava(column.blocks[y]) &&
           (column.blocks[y] != BLOCK_AIR || !column_is_cave(column.blocks, y)))
        y--;
    if (y < 0)
        return cell;
    for (roof = y; y >= 0 && column.blocks[y] == BLOCK_AIR;)
        y--;

    float strength = min_float(FAINTEST_CAVE + CAVE_STRENGTH_PER_BLOCK * (float)(roof - y), 1);
    struct colour colour = y >= 0 && block_is_lava(column.blocks[y])
                               ? scene->paints.colours[BLOCK_LAVA]
                               : colour_along(cave_stops, COUNT_OF(cave_stops), (float)(y + 1));
    return (struct plan_cell){colour_mix(cell.colour, colour, strength), cell.height, 0};
}

static struct image cave_legend(const struct beta_scene *scene, int width)
{
    (void)scene;
    return legend_of_scale(width, "y of the highest cave's floor", cave_stops,
                           COUNT_OF(cave_stops));
}

void beta_view_caves(struct beta_scene *scene)
{
    plan_draw(scene,
              &(struct beta_plan){.look = look_for_caves, .legend = cave_legend, .is_dark = true});
}

static struct plan_cell look_for_blocks(const struct beta_scene *scene, struct plan_column column)
{
    const bool *is_picked = scene->view;
    struct plan_cell cell = backdrop(scene, column);

    for (int y = min_int(column_top(column.blocks), column.ceiling); y >= 0; y--)
        if (is_picked[column.blocks[y]])
            return (struct plan_cell){scene->paints.colours[column.blocks[y]], cell.height, 0};
    return cell;
}

static struct image xray_legend(const struct beta_scene *scene, int width)
{
    const bool *is_picked = scene->view;

    return paints_legend(&scene->paints, is_picked, width, NULL);
}

void beta_view_xray(struct beta_scene *scene)
{
    bool is_picked[PAINT_COUNT] = {false};
    const char *usual = scene->dimension == DIMENSION_NETHER ? NETHER_XRAY : USUAL_XRAY;

    contents_pick_blocks(scene->request->blocks ? scene->request->blocks : usual, is_picked);
    scene->view = is_picked;
    plan_draw(scene,
              &(struct beta_plan){.look = look_for_blocks, .legend = xray_legend, .is_dark = true});
}
