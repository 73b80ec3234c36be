/* Cuts through a world, one block thick: level, or upright. */
#include <stdlib.h>

#include "core/memory.h"
#include "render/beta/guides.h"
#include "render/beta/plan.h"

/* Of an upright cut. */
enum { MARKED_WITHIN_BLOCKS = 8 };

/* A legend is made before the blocks are seen, so it names those that a cut usually meets. */
static const uint8_t usual_paints[] = {
    BLOCK_STONE,     BLOCK_DIRT,         BLOCK_GRASS,       BLOCK_SAND,     BLOCK_GRAVEL,
    BLOCK_WATER,     BLOCK_LAVA,         BLOCK_COAL_ORE,    BLOCK_IRON_ORE, BLOCK_GOLD_ORE,
    BLOCK_LAPIS_ORE, BLOCK_REDSTONE_ORE, BLOCK_DIAMOND_ORE, BLOCK_SPAWNER,  PAINT_CAVE,
};
static const uint8_t nether_paints[] = {
    BLOCK_NETHERRACK, BLOCK_SOUL_SAND, BLOCK_GRAVEL, BLOCK_GLOWSTONE, BLOCK_LAVA, PAINT_CAVE,
};

static struct image slice_legend(const struct beta_scene *scene, int width)
{
    bool in_nether = scene->dimension == DIMENSION_NETHER;
    const uint8_t *paints = in_nether ? nether_paints : usual_paints;
    bool is_shown[PAINT_COUNT] = {false};
    struct text title = {0};

    for (size_t i = 0; i < (in_nether ? sizeof nether_paints : sizeof usual_paints); i++)
        is_shown[paints[i]] = true;
    text_format(&title, "%c = %d", scene->slice_axis, scene->slice_at);
    struct image legend = paints_legend(&scene->paints, is_shown, width, title.bytes);
    text_free(&title);
    return legend;
}

static uint8_t paint_at(const uint8_t *blocks, const uint8_t *data, int y)
{
    return column_is_cave(blocks, y) ? PAINT_CAVE : (uint8_t)paint_of_block(blocks[y], data[y]);
}

static struct plan_cell look_at_level(const struct beta_scene *scene, struct plan_column column)
{
    int paint = paint_at(column.blocks, column.data, scene->slice_at);

    return (struct plan_cell){.colour = scene->paints.colours[paint]};
}

/* An upright cut runs west to east, or north to south. */
static bool locate(const struct beta_scene *scene, struct spot block, struct place *cell)
{
    bool runs_east = scene->slice_axis == 'z';

    cell->x = runs_east ? block.x - scene->area.x : block.z - scene->area.z;
    cell->z = CHUNK_HEIGHT - 1 - block.y;
    return abs((runs_east ? block.z : block.x) - scene->slice_at) <= MARKED_WITHIN_BLOCKS;
}

static void cut_chunk(const struct tile *tile, struct area cut, uint8_t (*paints)[CHUNK_HEIGHT])
{
    struct area part = area_overlap(tile->area, cut);
    struct contents chunk = contents_of(tile);

    for (int x = part.x; x < part.x + part.width; x++)
        for (int z = part.z; z < part.z + part.depth; z++) {
            int index = chunk_index(x - chunk.area.x, 0, z - chunk.area.z);
            uint8_t *column = paints[x - cut.x + z - cut.z];
            for (int y = 0; y < CHUNK_HEIGHT; y++)
                column[y] = chunk.blocks ? paint_at(chunk.blocks + index, chunk.data + index, y)
                                         : PAINT_BACKGROUND;
        }
}

static void draw_guides(const struct beta_scene *scene, struct area cut, struct area part)
{
    struct area cells = {part.x - cut.x + part.z - cut.z, 0, part.width * part.depth, CHUNK_HEIGHT};

    if (part.width == 0)
        return;
    guides_draw_slime(
        scene, (struct place){part.x, part.z},
        (struct area){cells.x, CHUNK_HEIGHT - SLIME_LEVELS, cells.width, SLIME_LEVELS});
    guides_draw_border(scene, scene->slice_axis == 'z' ? part.x : part.z, cells, true);
}

static struct rulers upright_rulers(const struct beta_scene *scene, struct area cut,
                                    struct size pixels)
{
    bool runs_east = scene->slice_axis == 'z';
    struct ruler along = {{0, 0},
                          {pixels.width, 0},
                          {0, -1},
                          runs_east ? cut.x : cut.z,
                          cut.width * cut.depth,
                          .axis = runs_east ? 'x' : 'z'};
    struct ruler up = {{0, pixels.depth}, {0, 0}, {-1, 0}, 0, CHUNK_HEIGHT, .axis = 'y'};

    return (struct rulers){.edges = {along, up}};
}

static void draw_upright(struct beta_scene *scene)
{
    struct area area = scene->area;
    struct area cut = scene->slice_axis == 'z'
                          ? (struct area){area.x, scene->slice_at, area.width, 1}
                          : (struct area){scene->slice_at, area.z, 1, area.depth};
    struct size cells = {cut.width * cut.depth, CHUNK_HEIGHT};
    double scale = scene_scale(scene, cells);
    struct size pixels = scene_pixels(cells, scale);
    uint8_t(*paints)[CHUNK_HEIGHT] = mem_alloc((size_t)cells.width, sizeof *paints);
    struct colour *row = mem_alloc((size_t)cells.width, sizeof *row);

    scene->locate = locate;
    scene_begin(scene, cells, scale, upright_rulers(scene, cut, pixels),
                slice_legend(scene, pixels.width));
    for (struct tile *tile; (tile = scene_next_chunk(scene)); tile_free(tile)) {
        cut_chunk(tile, cut, paints);
        draw_guides(scene, cut, area_overlap(tile->area, cut));
    }
    for (int y = CHUNK_HEIGHT - 1; y >= 0; y--) {
        for (int along = 0; along < cells.width; along++)
            row[along] = scene->paints.colours[paints[along][y]];
        picture_add_rows(scene->picture, row, 1);
    }
    mem_free(paints);
    mem_free(row);
}

void beta_view_slice(struct beta_scene *scene)
{
    if (!scene->slice_axis) {
        scene->slice_axis = 'z';
        scene->slice_at = scene->area.z + scene->area.depth / 2;
    }
    if (scene->slice_axis == 'y')
        plan_draw(scene, &(struct beta_plan){.look = look_at_level, .legend = slice_legend});
    else
        draw_upright(scene);
}
