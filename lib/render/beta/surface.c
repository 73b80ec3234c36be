/* The maps of what is on top: the ground and its water, the Nether's floor, heights and biomes. */
#include "core/memory.h"
#include "render/beta/plan.h"
#include "render/legend.h"

#define WATER_HALF_DEPTH_BLOCKS 4.0F /* about where water hides half of its bed */
#define SHALLOWS_COVER 0.62F
#define DEEP_WATER_BLOCKS 24.0F
#define PLANT_COVER 0.6F
#define ICE_COVER 0.8F
#define NETHER_DARKEST 0.55F /* at y = 0; floors get brighter as they rise */
#define NETHER_LIGHT_PER_BLOCK 0.009F
#define NETHER_RELIEF 0.7F
#define HEIGHT_RELIEF 0.5F
#define BIOME_RELIEF 0.45F

static const struct colour_stop height_stops[] = {
    {0, RGB(0x0E1F4B)},   {40, RGB(0x1F5A9E)},  {62.9F, RGB(0x9CCBE8)},
    {63, RGB(0x4E9A5B)},  {72, RGB(0x9DC266)},  {84, RGB(0xE6D588)},
    {100, RGB(0xB97A4B)}, {114, RGB(0x8A6A62)}, {127, RGB(0xFFFFFF)},
};

static struct colour colour_at(const struct beta_scene *scene, struct plan_column column, int y)
{
    if (y < 0)
        return scene->paints.colours[BLOCK_AIR];
    return paints_at_height(&scene->paints, column.blocks[y], column.data[y], y);
}

static struct plan_cell look_through_water(const struct beta_scene *scene,
                                           struct plan_column column, int top)
{
    const struct colour *colours = scene->paints.colours;
    int bed = top - 1;

    while (bed >= 0 && block_is_water(column.blocks[bed]))
        bed--;

    float depth = (float)(top - bed);
    float clarity = WATER_HALF_DEPTH_BLOCKS / (WATER_HALF_DEPTH_BLOCKS + depth * (1 + depth / 4));
    struct colour water = colour_mix(colours[BLOCK_WATER], colours[PAINT_DEEP_WATER],
                                     min_float(depth / DEEP_WATER_BLOCKS, 1));
    struct colour shallows =
        colour_mix(colour_at(scene, column, bed), colours[PAINT_SHALLOW_WATER], SHALLOWS_COVER);
    struct colour colour = colour_mix(water, shallows, clarity);
    if (column.blocks[top] == BLOCK_ICE)
        colour = colour_mix(colour, colours[BLOCK_ICE], ICE_COVER);
    return (struct plan_cell){colour, (uint8_t)(bed + 1), 0.25F + clarity / 3};
}

/* What is seen when looking down from `y`. */
static struct plan_cell look_down(const struct beta_scene *scene, struct plan_column column, int y)
{
    while (y >= 0 && column.blocks[y] == BLOCK_AIR)
        y--;
    if (y < 0)
        return (struct plan_cell){.colour = colour_at(scene, column, y)};

    int block = column.blocks[y];
    struct plan_cell cell = {colour_at(scene, column, y), (uint8_t)(y + 1), 1};
    if (block_is_water(block) || block == BLOCK_ICE)
        return look_through_water(scene, column, y);
    if (block_is_lava(block)) {
        cell.relief = 0; /* it gives its own light */
    } else if (!block_is_solid(block) && y > 0) {
        cell.height--;
        if (block != BLOCK_SNOW_LAYER)
            cell.colour = colour_mix(colour_at(scene, column, y - 1), cell.colour, PLANT_COVER);
    }
    return cell;
}

static struct plan_cell look_at_top(const struct beta_scene *scene, struct plan_column column)
{
    return look_down(scene, column, min_int(column_top(column.blocks), column.ceiling));
}

void beta_view_top(struct beta_scene *scene)
{
    plan_draw(scene, &(struct beta_plan){.look = look_at_top});
}

static struct plan_cell look_under_roof(const struct beta_scene *scene, struct plan_column column)
{
    int y = column_cavern(column.blocks, column.ceiling);

    if (y < 0)
        return (struct plan_cell){scene->paints.colours[BLOCK_BEDROCK], (uint8_t)column.ceiling, 0};

    struct plan_cell cell = look_down(scene, column, y);
    if (y > 0 && block_facts[column.blocks[y - 1]].emission == 0)
        cell.colour = colour_shade(cell.colour, NETHER_DARKEST + NETHER_LIGHT_PER_BLOCK * (float)y);
    cell.relief *= NETHER_RELIEF;
    return cell;
}

void beta_view_nether(struct beta_scene *scene)
{
    plan_draw(scene, &(struct beta_plan){.look = look_under_roof, .is_dark = true});
}

static struct plan_cell look_at_height(const struct beta_scene *scene, struct plan_column column)
{
    int y = scene_ground(scene, column.blocks, column.ceiling);

    if (y < 0)
        return (struct plan_cell){.colour = scene->paints.colours[PAINT_BACKGROUND]};
    return (struct plan_cell){colour_along(height_stops, COUNT_OF(height_stops), (float)y),
                              (uint8_t)y, HEIGHT_RELIEF};
}

static struct image height_legend(const struct beta_scene *scene, int width)
{
    (void)scene;
    return legend_of_scale(width, "y of the ground", height_stops, COUNT_OF(height_stops));
}

void beta_view_height(struct beta_scene *scene)
{
    plan_draw(scene, &(struct beta_plan){.look = look_at_height, .legend = height_legend});
}

static struct plan_cell look_at_biome(const struct beta_scene *scene, struct plan_column column)
{
    struct colour colour = scene->paints.colours[PAINT_BIOMES + column.biome];

    if (!column.blocks)
        return (struct plan_cell){.colour = colour};

    int ground = column_ground(column.blocks, CHUNK_HEIGHT - 1), level = column.blocks[SEA_TOP];
    if (ground < SEA_TOP && (block_is_water(level) || level == BLOCK_ICE))
        return look_through_water(scene, column, SEA_TOP);
    return (struct plan_cell){colour, (uint8_t)(ground + 1), BIOME_RELIEF};
}

static struct image biome_legend(const struct beta_scene *scene, int width)
{
    bool is_shown[PAINT_COUNT] = {false};

    for (int biome = 0; biome <= BETA_TUNDRA; biome++)
        is_shown[PAINT_BIOMES + biome] =
            scene->dimension == DIMENSION_OVERWORLD && biome != BETA_ICE_DESERT;
    is_shown[BLOCK_WATER] = is_shown[BLOCK_ICE] = scene->request->sea;
    is_shown[PAINT_BIOMES + BETA_HELL] = scene->dimension == DIMENSION_NETHER;
    is_shown[PAINT_BIOMES + BETA_SKY] = scene->dimension == DIMENSION_SKY;
    return paints_legend(&scene->paints, is_shown, width, NULL);
}

void beta_view_biomes(struct beta_scene *scene)
{
    plan_draw(scene, &(struct beta_plan){look_at_biome, biome_legend, .of_biomes = true});
}
